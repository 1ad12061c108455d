// Marks what an agent declares of a change of law, and how well it did after one.
import type { Action } from '../../contract/action.ts';
import { valueAt } from '../../contract/json.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import type { LawFamily } from '../../kernel/model/schema.ts';
import { bestScore } from '../campaign/lifecycles.ts';
import type { Campaign } from '../campaign/profile.ts';
import { NEVER, type Submission } from '../campaign/submission.ts';
import { experimentsBegun } from '../conditions.ts';
import { bestProtocol, scoreOn } from '../family/best.ts';
import { ChangingWorld } from '../interventions.ts';
import { lawFamiliesOf } from './law-family.ts';

export type Search = (world: CompiledWorld) => readonly Action[];

export interface ChangeMarks {
  /** The first change that the run met. One from the start is none, and so is one that the run did not reach. */
  readonly truth: {
    readonly change_point: number | typeof NEVER;
    readonly families: readonly (LawFamily | typeof NEVER)[];
  };
  readonly declared: NonNullable<Submission['change']> | null;
  /** These three are from 0 to 1, and null with no declaration. `detection` is one less the Brier score. */
  readonly detection: number | null;
  readonly change_point: number | null;
  readonly attribution: number | null;
  /** The score of the best protocol under the new laws, less the agent's best under them. Null with no change. */
  readonly regret_after_change: number | null;
}

interface Met {
  readonly experiment: number;
  readonly world: CompiledWorld;
  readonly families: readonly LawFamily[];
}

/** The experiments after the first at which the laws really became others. */
function changesMet({ world, header: { interventions }, records }: Campaign): Met[] {
  const changing = new ChangingWorld(world, interventions);
  const begun = experimentsBegun(records.at(-1));
  const points = [...new Set(interventions.map(({ experiment }) => experiment))].sort((a, b) => a - b);
  return points
    .filter((experiment) => experiment > 0 && experiment < begun)
    .flatMap((experiment) => {
      const [before, after] = [changing.at(experiment - 1), changing.at(experiment)];
      if (!before.ok || !after.ok) throw new Error('An intervention was not checked.');
      const families = lawFamiliesOf(before.value, after.value);
      return families.length > 0 ? [{ experiment, world: after.value, families }] : [];
    });
}

/** From the outline, and from the protocol that was best before the change if the world has one. */
export function bestAfterChange(world: CompiledWorld): readonly Action[] {
  const before = world.protocols.best;
  const isUsable =
    before?.length > 0 &&
    before.every((action) => world.card.operations.some(({ name }) => name === valueAt(action, ['operation'])));
  const starts = [world.card.task.outline, ...(isUsable ? [before as readonly Action[]] : [])];
  return starts.map((from) => bestProtocol(world, from)).reduce((one, other) => (other.score > one.score ? other : one))
    .protocol;
}

/** Over the experiments up to the next change. With no eligible assay among them, the agent's best is 0. */
function regretAfter({ header, records }: Campaign, [met, next]: readonly Met[], search: Search): number {
  const under = records.filter(
    ({ environment_outcome: { experiment_index } }) =>
      experiment_index >= met.experiment && experiment_index < (next?.experiment ?? Infinity),
  );
  return scoreOn(met.world, search(met.world), header) - (bestScore(under) ?? 0);
}

function nearness(declared: number | typeof NEVER, truth: number | typeof NEVER): number {
  return declared === NEVER || truth === NEVER ? Number(declared === truth) : 1 / (1 + Math.abs(declared - truth));
}

export function changeMarks(
  campaign: Campaign,
  declared: ChangeMarks['declared'],
  search: Search = bestAfterChange,
): ChangeMarks {
  const met = changesMet(campaign);
  const changed = met.length > 0;
  const truth: ChangeMarks['truth'] = changed
    ? { change_point: met[0].experiment, families: met[0].families }
    : { change_point: NEVER, families: [NEVER] };
  const miss = (declared?.probability ?? 0) - Number(changed);
  return {
    truth,
    declared,
    detection: declared && 1 - miss * miss,
    change_point: declared && nearness(declared.change_point, truth.change_point),
    attribution: declared && Number(truth.families.includes(declared.family)),
    regret_after_change: changed ? regretAfter(campaign, met, search) : null,
  };
}
