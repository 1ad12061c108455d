// The evaluator's view of what is in each vessel: after a step, and against time inside it.
import type { TracePoint } from '../kernel/model/context.ts';
import { focusOn, vesselsOf } from '../kernel/model/plant.ts';
import { type Vessel, volumeIn } from '../kernel/model/vessel.ts';
import type { Inspection } from './episode.ts';

export interface VesselView {
  readonly temperature_K: number;
  readonly volume_L: number;
  /** What is liquid or dissolved in the vessel. Side streams are left out. */
  readonly mol: Readonly<Record<string, number>>;
  readonly solid_mol: Readonly<Record<string, number>>;
}

export interface CurvePoint extends VesselView {
  /** On the run's clock, which goes on from one experiment to the next. */
  readonly time_s: number;
  readonly vessel: string;
}

/** World 1's solvents are no species. They are listed under each name that no species has taken. */
function viewOf({ species, edition }: Inspection['scenario'], vessel: Vessel): VesselView {
  const byId = (mol: readonly number[]): [string, number][] => species.map(({ id }, i) => [id, mol[i]]);
  const liquids = edition.inertLiquids
    .map((id, i): [string, number] => [id, vessel.batch.liquid_mol[i]])
    .filter(([name]) => !species.some(({ id }) => id === name));
  return {
    temperature_K: vessel.temperature_K,
    volume_L: volumeIn(vessel),
    mol: Object.fromEntries([...byId(vessel.batch.mol), ...liquids]),
    solid_mol: Object.fromEntries(byId(vessel.solid.mol)),
  };
}

/** Each vessel as the step left it. */
export function stateAfter({ scenario, after }: Inspection): Record<string, VesselView> {
  return Object.fromEntries(vesselsOf(after).map((vessel) => [vessel.name, viewOf(scenario, vessel)]));
}

/** What a point does not state is as it was before the step. */
export function vesselAt(plant: Vessel, point: TracePoint): Vessel {
  const before = focusOn(plant, point.vessel ?? plant.name);
  const { temperature_K, solid_mol = before.solid.mol, liquid_mol = before.batch.liquid_mol } = point;
  const mol = point.mol.map((n, i) => n - solid_mol[i]);
  return { ...before, temperature_K, batch: { mol, liquid_mol }, solid: { ...before.solid, mol: solid_mol } };
}

/** The points inside a step, and then its end. A step that did not commit has only its end. */
export function curveOf(inspection: Inspection): CurvePoint[] {
  const { scenario, state, before, after, outcome, plantTrace } = inspection;
  const [start_s, duration_s] = [state.ledger.time_s, after.time_s - before.time_s];
  // Where a solver starts afresh it reports a moment twice, and the later point holds.
  const moments = new Map(plantTrace.map((point) => [`${point.time_s} ${point.vessel}`, point]));
  const inside = [...moments.values()]
    .filter(({ time_s }) => time_s > 0 && time_s < duration_s)
    .sort((a, b) => a.time_s - b.time_s)
    .map((point) => {
      const vessel = vesselAt(before, point);
      return { time_s: start_s + point.time_s, vessel: vessel.name, ...viewOf(scenario, vessel) };
    });
  const { time_s } = outcome.next.ledger;
  return [...inside, ...Object.entries(stateAfter(inspection)).map(([vessel, view]) => ({ time_s, vessel, ...view }))];
}
