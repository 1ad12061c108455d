// What a sweep is asked, what it finds, and what must be said beside that.
import type { Change, Effect, PairedEffect, Probe, RunSpec, SweepPoint } from '../../worker/forks.ts';
import { lawCell, type Provenance } from '../charts/provenance.ts';
import { axisTitle, type Table } from '../charts/series.ts';

export type SweepKind = 'range' | 'seeds' | 'ranking';

export interface SweepPlan {
  readonly spec: RunSpec;
  readonly probe: Probe;
  /** Browser storage has them under this name. */
  readonly trials: readonly SweepPoint[];
  readonly log?: boolean;
  /** The world and the actions, as they were named when it was run. */
  readonly setting: Provenance['conditions'];
}

type SweptEffect = Effect & { readonly seed: number; readonly gap: number };

export interface Sweep {
  readonly plan: SweepPlan;
  readonly effects: readonly SweptEffect[];
  /** The forks that gave no effect, and why. */
  readonly refusals: readonly (SweepPoint & { readonly reason: string })[];
  readonly paired: PairedEffect | null;
}

export function seedPoints(change: Change, first: number, count: number): SweepPoint[] {
  return Array.from({ length: count }, (_, i) => ({ ...change, seed: first + i }));
}

export function samePlan(a: SweepPlan, b: SweepPlan): boolean {
  // The actions may be many, and are mostly the very same list.
  const shared = a.spec.actions === b.spec.actions;
  const text = ({ spec, probe, trials }: SweepPlan): string =>
    JSON.stringify([spec.worldText, shared || spec.actions, probe, trials]);
  return text(a) === text(b);
}

export function probeLabel({ channel, quantity }: Probe): string {
  return `${channel === 'physical_state' ? 'Hidden' : 'Observed'}: ${quantity}`;
}

export function splitRemark({ split }: Effect): string | null {
  return split === null ? null : `status differs at step ${split}`;
}

export function warningsOf({ plan, effects, refusals }: Sweep): string[] {
  const splits = effects.filter(({ split }) => split !== null).length;
  return [
    refusals.length > 0 && `${refusals.length} of ${plan.trials.length} forks gave no value. ${refusals[0].reason}`,
    splits > 0 &&
      `In ${splits} of the forks an action has another status in the child, so its effect is not the law's alone.`,
  ].filter((warning) => warning !== false);
}

/** All that the sweep held fixed. */
export function provenanceOf(kind: SweepKind, sweep: Sweep): Provenance {
  const { setting, probe, trials } = sweep.plan;
  const [{ change, from, seed }] = sweep.effects;
  const conditions = {
    ...setting,
    ...(kind === 'seeds' ? { Seeds: `${trials[0].seed} to ${trials[trials.length - 1].seed}` } : { Seed: seed }),
    ...(kind !== 'ranking' && { Law: change.path, 'Parent value': lawCell(from) }),
    ...(kind === 'seeds' && { 'Child value': lawCell(change.value) }),
    'Effect on': probeLabel(probe),
  };
  return { conditions, warnings: warningsOf(sweep) };
}

export function ranked({ effects }: Sweep): SweptEffect[] {
  return effects.toSorted((a, b) => Math.abs(b.gap) - Math.abs(a.gap));
}

/** Every law that was tried, also one that gave no value. */
export function rankingTable(sweep: Sweep): Table {
  const [{ unit }] = sweep.effects;
  const sides = ['Parent', 'Child', 'Gap'].map((side) =>
    axisTitle({ name: `${side} ${sweep.plan.probe.quantity}`, unit }),
  );
  return {
    header: ['Law', 'Tried value', ...sides, 'Parent value', 'Noise σ', 'Remark'],
    rows: [
      ...ranked(sweep).map((effect) => {
        const { change, parent, child, gap, from, sd } = effect;
        return [change.path, lawCell(change.value), parent, child, gap, lawCell(from), sd, splitRemark(effect)];
      }),
      ...sweep.refusals.map(({ path, reason }) => [path, ...Array(6).fill(null), reason]),
    ],
  };
}
