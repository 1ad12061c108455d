// Moves a point that the contract rules out, such as a flow run shorter than its residence time, to one that it admits.
import type { JsonObject } from '../../contract/json.ts';
import type { Stop } from '../../contract/reply.ts';
import { type Axis, actionsAt, coordinatesOf, isAxis, type Point, tidy, type Workflow } from './space.ts';
import type { CaseRunner } from './unit.ts';

export interface Admission {
  readonly runner: CaseRunner;
  readonly document: JsonObject;
  /** The outline's own values. */
  readonly centre: Point;
  /** By axis, how far the contract lets a value go beyond the span that is sampled. */
  readonly reach?: ReadonlyMap<string, readonly [min: number, max: number]>;
}

const DIGITS = 3;

/** The first action that does not commit. */
function firstStop(
  { runner, document }: Admission,
  workflow: Workflow,
  point: Point,
): (Stop & { step: number }) | undefined {
  const { run } = runner.run({ document, seed: Number(point.seed), actions: actionsAt(workflow, point) });
  for (const { step, environment_outcome } of run?.records ?? []) {
    const stop = environment_outcome.receipt.stopped_by;
    if (stop) return { ...stop, step };
  }
  return undefined;
}

/** The round value nearest to `refused` that passes, by bisection. */
function nearest(refused: number, passing: number, passes: (value: number) => boolean): number {
  const middle = Number(((refused + passing) / 2).toPrecision(DIGITS));
  const between = Math.min(refused, passing) < middle && middle < Math.max(refused, passing);
  if (!between) return passing;
  return passes(middle) ? nearest(refused, middle, passes) : nearest(middle, passing, passes);
}

/**
 * Moves one axis at a time: within its span if that will do, and else as little beyond it as will. The `held` axis is
 * what the case is about, so it moves last and least. A point that nothing mends is returned as it is.
 */
export function admitted(admission: Admission, workflow: Workflow, point: Point, held?: string): Point {
  const refusal = firstStop(admission, workflow, point);
  // Only this check depends on the values of earlier steps.
  if (refusal?.check !== 'state_limits') return point;
  const { step } = refusal;
  const { centre, reach } = admission;
  const upToRefusal = (moved: Point): string => JSON.stringify(actionsAt(workflow, moved).slice(0, step));
  const helps = (moved: Point): boolean => {
    if (upToRefusal(moved) === upToRefusal(point)) return false;
    const stop = firstStop(admission, workflow, moved);
    return !stop || stop.step > step || (stop.step === step && stop.gate !== 'preflight');
  };
  const axes = coordinatesOf([workflow]).filter(isAxis).reverse();
  const others = axes.filter(({ id }) => id !== held);
  const inSpan = ({ id, min, max }: Axis): number[] => {
    const middle = Number(centre[id]);
    return [tidy((Number(point[id]) + middle) / 2), middle, max, min];
  };
  const atCentre = (some: readonly Axis[]): Point => ({
    ...point,
    ...Object.fromEntries(some.map(({ id }) => [id, centre[id]])),
  });

  function* leastMoves({ id }: Axis, goals: readonly number[]): Generator<Point> {
    const passes = (value: number): boolean => helps({ ...point, [id]: value });
    const goal = goals.find(passes);
    if (goal !== undefined) yield { ...point, [id]: nearest(Number(point[id]), goal, passes) };
  }

  function* moves(): Generator<Point> {
    for (const one of others) for (const value of inSpan(one)) yield { ...point, [one.id]: value };
    for (const one of others) yield* leastMoves(one, reach?.get(one.id) ?? []);
    yield atCentre(others);
    for (const one of axes) if (one.id === held) yield* leastMoves(one, inSpan(one));
    yield atCentre(axes);
  }

  for (const moved of moves()) if (helps(moved)) return admitted(admission, workflow, moved, held);
  return point;
}
