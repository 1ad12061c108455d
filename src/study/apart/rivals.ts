// A parent and its child on one seed, and what one protocol shows of them.
import type { Json } from '../../contract/json.ts';
import { instantiate, type Scenario } from '../../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { readAction } from '../../kernel/runtime/read-action.ts';
import type { Outcome } from '../../kernel/runtime/settle.ts';
import { outcomesOf } from '../lean.ts';
import { evidenceIn } from './evidence.ts';
import { gapOf, noiseOf } from './gap.ts';
import { dangerIn, hottestSet } from './safety.ts';

/** The parent's, then the child's. */
export type Both<T> = readonly [parent: T, child: T];

export interface Rivals {
  readonly seed: number;
  readonly scenarios: Both<Scenario>;
}

/** One channel of one measurement, as both worlds are expected to give it. */
export interface Contrast {
  readonly instrument: string;
  /** In a plant of several vessels. */
  readonly vessel?: string;
  readonly channel: string;
  readonly parent: number;
  readonly child: number;
  readonly sd: number;
  /** |child − parent| / sd */
  readonly gap: number;
}

export interface Showing {
  /** Up to the first step that commits in only one world. Steps count from 1. */
  readonly contrasts: readonly (Contrast & { readonly step: number })[];
  /** Both are the parent's. */
  readonly cost: number;
  readonly time_s: number;
  /** Why no search would offer this protocol, if none would. */
  readonly fault: string | null;
}

export function rivalsOn([parent, child]: Both<CompiledWorld>, seed: number): Rivals {
  return { seed, scenarios: [instantiate(parent, seed), instantiate(child, seed)] };
}

export function committed({ status }: Outcome): boolean {
  return status === 'committed';
}

/** Of an action that committed in both worlds. */
export function contrastsOf({ scenarios }: Rivals, action: Json, outcomes: Both<Outcome>): Contrast[] {
  const instrument = outcomes[0].candidate?.measurement?.instrument;
  const call = instrument && readAction(scenarios[0].operations, action);
  if (!call || 'code' in call) return [];
  const [parents, childs] = scenarios.map((scenario, i) => evidenceIn(scenario, outcomes[i], call.vessel));
  const place = scenarios[0].plant.vessels.size > 1 && { vessel: call.vessel };
  return [...parents].flatMap(([channel, p]) => {
    const c = childs.get(channel);
    if (!c) return [];
    const values = { parent: p.true_value, child: c.true_value, sd: noiseOf(p, c), gap: gapOf(p, c) };
    return { instrument, ...place, channel, ...values };
  });
}

/** Why a step cannot be part of an experiment, if it cannot. `set_K` is the hottest set point so far. */
export function faultIn({ scenarios: [{ card }] }: Rivals, outcomes: Both<Outcome>, set_K: number): string | undefined {
  const failed = ['the parent', 'the child'].filter((_, i) => !committed(outcomes[i]));
  if (failed.length > 0) return `does not commit in ${failed.length > 1 ? 'either world' : failed[0]}`;
  return outcomes.map((outcome) => dangerIn(card, outcome, set_K)).find(Boolean);
}

export function showingOf(rivals: Rivals, actions: readonly Json[]): Showing {
  const [parents, childs] = rivals.scenarios.map((scenario) => outcomesOf(scenario, actions));
  const contrasts: Showing['contrasts'][number][] = [];
  let fault: string | null = null;
  let set_K: number | undefined;
  let [step, cost, time_s, parted] = [0, 0, 0, false];
  for (const parent of parents) {
    const action = actions[step++];
    ({ cost, time_s } = parent.next.ledger);
    const child = parted ? undefined : childs.next();
    if (!child || child.done) continue;
    const outcomes = [parent, child.value] as const;
    set_K = hottestSet(action, set_K);
    const wrong = faultIn(rivals, outcomes, set_K);
    if (wrong) fault ??= `step ${step} ${wrong}`;
    parted = committed(parent) !== committed(child.value);
    if (outcomes.every(committed))
      contrasts.push(...contrastsOf(rivals, action, outcomes).map((contrast) => ({ step, ...contrast })));
  }
  if (step < actions.length) fault ??= `the episode ends at step ${step}`;
  return { contrasts, cost, time_s, fault };
}
