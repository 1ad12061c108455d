// A recipe whose quantities and choices are left open, and the points at which it is tried.
import type { Action } from '../../contract/action.ts';
import type { Json, JsonPath } from '../../contract/json.ts';

/** A continuous coordinate, with inclusive bounds. */
export interface Axis {
  readonly id: string;
  readonly min: number;
  readonly max: number;
  readonly unit: string;
}

/** A discrete coordinate. */
export interface Factor {
  readonly id: string;
  readonly levels: readonly Json[];
  /** Where a level goes in the world document. Without this it is a choice that a workflow reads. */
  readonly sets?: readonly JsonPath[];
}

export type Coordinate = Axis | Factor;

/** A value for each axis and a level for each factor, by id. */
export type Point = Readonly<Record<string, Json>>;

/** Builds its actions from the coordinates that it asks for. `at` gives an axis's value, or the index of a factor's level. */
export type Workflow = (at: (coordinate: Coordinate) => number) => Action[];

export function axis(id: string, min: number, max: number, unit = ''): Axis {
  return { id, min, max, unit };
}

/** One of the four entries of a material table. */
export function material(id: string): Factor {
  return { id, levels: [0, 1, 2, 3] };
}

export function isAxis(coordinate: Coordinate): coordinate is Axis {
  return 'min' in coordinate;
}

/** Drops the rounding error of arithmetic on decimal bounds. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

export function coordinatesOf(workflows: readonly Workflow[]): Coordinate[] {
  const found = new Map<string, Coordinate>();
  for (const workflow of workflows) {
    workflow((coordinate) => {
      found.set(coordinate.id, coordinate);
      return 0;
    });
  }
  return [...found.values()];
}

export function actionsAt(workflow: Workflow, point: Point): Action[] {
  return workflow((one) => (isAxis(one) ? Number(point[one.id]) : one.levels.indexOf(point[one.id])));
}

export function midpointOf(coordinates: readonly Coordinate[]): Point {
  const middle = (one: Coordinate): Json =>
    isAxis(one) ? tidy((one.min + one.max) / 2) : one.levels[Math.floor(one.levels.length / 2)];
  return Object.fromEntries(coordinates.map((one) => [one.id, middle(one)]));
}

/** The centre, then one coordinate at a time: at both ends, and a factor at every level too, which repeats its ends. */
export function boundaryPoints(coordinates: readonly Coordinate[], centre: Point): { name: string; point: Point }[] {
  const moved = coordinates.flatMap((one) =>
    (isAxis(one) ? [one.min, one.max] : [...one.levels, one.levels[0], one.levels[one.levels.length - 1]]).map(
      (value) => ({
        name: `${one.id} = ${value}`,
        point: { ...centre, [one.id]: value },
      }),
    ),
  );
  return [{ name: 'centre', point: centre }, ...moved];
}
