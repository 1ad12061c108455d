import type { TracePoint } from '../kernel/model/context.ts';
import { focusOn, instanceFor } from '../kernel/model/plant.ts';
import type { Role, Species } from '../kernel/model/substances.ts';
import type { Vessel } from '../kernel/model/vessel.ts';
import { type Inspection, inspected } from '../study/episode.ts';
import type { Run } from '../study/run.ts';

const MOST_KEPT = 128;

const LEADING_ROLES: readonly Role[] = ['reactant', 'product', 'byproduct', 'degradation'];

const inspections = new WeakMap<Run, Map<number, Inspection>>();

/** `run.inspect`, remembered. A step that follows a remembered one costs one transaction. */
export function inspect(run: Run, step: number): Inspection {
  const known = inspections.get(run) ?? new Map<number, Inspection>();
  inspections.set(run, known);
  const previous = known.get(step - 1);
  const found =
    known.get(step) ?? (previous ? inspected(previous.next, run.records[step - 1].action) : run.inspect(step));
  known.set(step, found);
  if (known.size > MOST_KEPT) known.delete([...known.keys()][0]);
  return found;
}

/** The world and the plant as one of its vessels has them. A name that it lacks stands for the assayed vessel. */
export function seenIn(scenario: Inspection['scenario'], plant: Vessel, name = ''): [Inspection['scenario'], Vessel] {
  if (!scenario.plant.vessels.has(name)) return [scenario, plant];
  return [{ ...scenario, ...instanceFor(scenario, name) }, focusOn(plant, name)];
}

/** A step as one vessel saw it. */
export function inspectIn(run: Run, step: number, name?: string): Inspection {
  const whole = inspect(run, step);
  const [scenario, before] = seenIn(whole.scenario, whole.before, name);
  if (before === whole.before) return whole;
  const [after, candidate] = [
    focusOn(whole.after, before.name),
    whole.candidate && focusOn(whole.candidate, before.name),
  ];
  const trace = whole.plantTrace.filter(({ vessel }) => vessel === before.name);
  return { ...whole, scenario, before, candidate, after, trace };
}

/** At most `most` of a trace's points, evenly picked, with both ends. */
export function thinned(trace: readonly TracePoint[], most: number): readonly TracePoint[] {
  if (trace.length <= most) return trace;
  return Array.from({ length: most }, (_, index) => trace[Math.round((index * (trace.length - 1)) / (most - 1))]);
}

/** The order in which species are listed and coloured: the reactant and the product come first in every world. */
export function inDisplayOrder(species: readonly Species[]): Species[] {
  const rank = ({ role }: Species): number =>
    LEADING_ROLES.includes(role) ? LEADING_ROLES.indexOf(role) : LEADING_ROLES.length;
  return [...species].sort((a, b) => rank(a) - rank(b));
}
