// Many forks, each reduced to the effect on one quantity.

import type { Json } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Probe } from '../../formats/fork.ts';
import { mean } from '../../kernel/numerics/math.ts';
import { asSteps, rerunAll } from '../rerun.ts';
import type { Run } from '../run.ts';
import { marginOfMean, studentT975, varianceOfMean } from '../statistics.ts';
import { type Change, lawsByPath, lawValue } from './change.ts';
import { statusDivergence } from './divergence.ts';
import { childOf } from './fork.ts';
import { type Checkpoint, checkpointOf } from './quantities.ts';
import { valuesToTry } from './values-to-try.ts';

export interface Effect extends Checkpoint {
  readonly change: Change;
  /** The law's value in the parent. */
  readonly from: Json;
  /** The first step at which the two runs' statuses differ. */
  readonly split: number | null;
}

export function effectOf(parent: Run, actions: readonly Json[], change: Change, probe: Probe): Result<Effect> {
  const begun = childOf(parent, change, { hashed: false });
  if (!begun.ok) return begun;
  const child = begun.value;
  rerunAll(child, asSteps(actions));
  const checkpoint = checkpointOf(parent, child, probe);
  if (!checkpoint.ok) return checkpoint;
  const from = lawValue(parent.world, change.path);
  return ok({ ...checkpoint.value, change, from, split: statusDivergence(parent, child) });
}

/** The effect of the first of a law's values to try that can be made. */
export function effectOfTrying(parent: Run, actions: readonly Json[], path: string, probe: Probe): Result<Effect> {
  const law = lawsByPath(parent.world).get(path);
  let effect: Result<Effect> = fail(`${path} has no other value to try.`);
  for (const value of law ? valuesToTry(parent.world, law) : []) {
    effect = effectOf(parent, actions, { path, value }, probe);
    if (effect.ok) break;
  }
  return effect;
}

export interface PairedEffect {
  readonly count: number;
  readonly mean: number;
  /** Half the width of the 95% interval of the mean. */
  readonly margin: number;
  /** The margin that as many independent runs of each world would leave. */
  readonly unpairedMargin: number;
}

/** The mean of child − parent over seeds. It needs two pairs. */
export function pairedEffect(pairs: readonly Pick<Checkpoint, 'parent' | 'child'>[]): PairedEffect | null {
  const count = pairs.length;
  if (count < 2) return null;
  const gaps = pairs.map(({ parent, child }) => child - parent);
  const apart = varianceOfMean(pairs.map(({ parent }) => parent)) + varianceOfMean(pairs.map(({ child }) => child));
  return {
    count,
    mean: mean(gaps),
    margin: marginOfMean(gaps),
    unpairedMargin: studentT975(2 * count - 2) * Math.sqrt(apart),
  };
}
