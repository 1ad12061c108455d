// Holds a file to the evaluator's world and conditions, since the file brings its own.

import { type Difference, differences } from '../contract/differences.ts';
import { briefly, worldDifferences } from '../contract/world-differences.ts';
import type { Header } from '../formats/record.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { canonicalJson } from '../kernel/numerics/hash.ts';
import { feedbackInWords, plannedInWords, seedsInWords } from './conditions.ts';
import type { Cause } from './replay-causes.ts';
import { runOptionsOf } from './rerun.ts';
import type { RunOptions } from './run.ts';

/** With no seed, the file's is taken. With no changes or feedback, the file may have none. */
export interface Against extends Pick<RunOptions, 'seed' | 'seeds' | 'interventions' | 'hidden' | 'feedback'> {
  readonly world: CompiledWorld;
}

export function optionsUnder({ seed, seeds, interventions, hidden, feedback }: Against, header: Header): RunOptions {
  const drawn = seed === undefined ? { seed: header.seed, seeds: { ...header.seeds, ...seeds } } : { seed, seeds };
  return { ...runOptionsOf(header), ...drawn, interventions, hidden, feedback };
}

/** The order of the changes is left to the results to judge. */
function changesIn({ interventions }: Header): string[] {
  return interventions.map((change) => canonicalJson(change)).sort();
}

/** Where the header's seed and conditions are not those that were asked for. */
export function setupMismatches(recorded: Header, asked: Header): { difference: Difference; cause: Cause }[] {
  const mismatch = (
    path: keyof Header,
    kind: Cause['kind'],
    message: string,
  ): { difference: Difference; cause: Cause } => ({
    difference: { path, recorded: recorded[path] ?? null, replayed: asked[path] ?? null },
    cause: { kind, step: 0, diverges: true, message },
  });
  const [was, wanted] = [recorded, asked].map(({ interventions }) => plannedInWords(interventions));
  return [
    recorded.seed !== asked.seed &&
      mismatch('seed', 'other_seed', `The run was made with seed ${recorded.seed}, not ${asked.seed}.`),
    recorded.seed === asked.seed &&
      differences(recorded.seeds, asked.seeds).length > 0 &&
      mismatch(
        'seeds',
        'other_seed',
        `The run was made with seed ${seedsInWords(recorded)}, not ${seedsInWords(asked)}.`,
      ),
    differences(changesIn(recorded), changesIn(asked)).length > 0 &&
      mismatch('interventions', 'other_conditions', `Changed laws in the run: ${was}. Asked for: ${wanted}.`),
    differences(recorded.feedback, asked.feedback).length > 0 &&
      mismatch(
        'feedback',
        'other_conditions',
        `Feedback in the run: ${feedbackInWords(recorded.feedback)}. Asked for: ${feedbackInWords(asked.feedback)}.`,
      ),
  ].filter((entry) => entry !== false);
}

/** The world's part in the first step that gives other results. `explained`: the seed or the conditions differ too. */
export function otherWorld(recorded: CompiledWorld, other: CompiledWorld, step: number, explained: boolean): Cause[] {
  const changes = briefly(worldDifferences(recorded, other));
  if (explained && !changes) return [];
  const message = `The run was made in another world: ${changes || 'its laws, or their changes, stand in another order'}.`;
  return [{ kind: 'other_world', step, diverges: true, message }];
}
