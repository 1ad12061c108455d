import type { StepRecord } from '../../formats/record.ts';
import { stateQuantities } from '../quantities.ts';
import type { Run } from '../run.ts';
import { framesOf } from './frames.ts';
import { evolvingState } from './quantities.ts';

/** Steps count from 1. `null`: never. */
export interface Divergence {
  /** The hidden physical state differs after this step. */
  readonly state: number | null;
  /** Something in the reply to the agent differs: a reading, a spectrum, the risk, a status. */
  readonly observation: number | null;
  /** A reading's true values lie further apart than twice its instrument's noise. */
  readonly aboveNoise: number | null;
  /** One run commits and the other does not, or they stop at different gates. */
  readonly status: number | null;
}

export const NOISE_MULTIPLE = 2;

/** A step that only one run reached differs in every respect. */
function firstStep(parent: Run, child: Run, differ: (p: StepRecord, c: StepRecord) => boolean): number | null {
  const shared = Math.min(parent.records.length, child.records.length);
  for (let i = 0; i < shared; i++) if (differ(parent.records[i], child.records[i])) return i + 1;
  return parent.records.length === child.records.length ? null : shared + 1;
}

function standsOut({ environment_outcome: p }: StepRecord, { environment_outcome: c }: StepRecord): boolean {
  return Object.entries(p.readings ?? {}).some(([name, { true_value, sd }]) => {
    const other = c.readings?.[name];
    return other !== undefined && Math.abs(other.true_value - true_value) > NOISE_MULTIPLE * sd;
  });
}

export function statusesDiffer(
  { environment_outcome: p }: StepRecord,
  { environment_outcome: c }: StepRecord,
): boolean {
  return p.transaction_status !== c.transaction_status || p.rollback_reason !== c.rollback_reason;
}

export function statusDivergence(parent: Run, child: Run): number | null {
  return firstStep(parent, child, statusesDiffer);
}

/** The state's hash alone would not do: it covers a law that the vessel carries, and not the pressure, which follows from one. */
function stateDivergence(parent: Run, child: Run): number | null {
  const quantities = stateQuantities(parent.world);
  const [p, c] = [parent, child].map((run) => ({ scenario: run.start.scenario, frames: framesOf(run) }));
  return firstStep(parent, child, ({ step }) => {
    const [a, b] = [p.frames[step].vessel, c.frames[step].vessel];
    if (quantities.some(({ read }) => read(p.scenario, a) !== read(c.scenario, b))) return true;
    if (JSON.stringify(evolvingState(a)) === JSON.stringify(evolvingState(b))) return false;
    return parent.world.edition.hashState(a) !== child.world.edition.hashState(b);
  });
}

/** The vessels that own the law which this world's fork changed. */
function ownersOfChange({ lineage, card }: Run['world']): (string | undefined)[] {
  const [section, name] = lineage.at(-1)?.path.split('.') ?? [];
  if (section === 'vessels') return [name];
  return card.task.components.filter(({ kind }) => kind === section).map(({ vessel }) => vessel);
}

/**
 * Of the vessels that differ after a step, the one whose law changed, since a loop carries the difference upstream too.
 * Otherwise it is the furthest upstream, and null in a world of one vessel.
 */
export function partingVessel(parent: Run, child: Run, step: number | null): string | null {
  const [p, c] = [parent, child].map((run) => framesOf(run)[step ?? 0]?.vessel);
  if (!p || !c) return null;
  const differing = stateQuantities(parent.world).filter(
    ({ read }) => read(parent.start.scenario, p) !== read(child.start.scenario, c),
  );
  const owners = ownersOfChange(child.world);
  const first = differing.find(({ vessel }) => owners.includes(vessel)) ?? differing.at(0);
  return (step && first?.vessel) || null;
}

export function divergenceOf(parent: Run, child: Run): Divergence {
  const reply = (record: StepRecord): string => JSON.stringify(record.agent_visible_observation);
  return {
    state: stateDivergence(parent, child),
    observation: firstStep(parent, child, (p, c) => reply(p) !== reply(c)),
    aboveNoise: firstStep(parent, child, standsOut),
    status: statusDivergence(parent, child),
  };
}
