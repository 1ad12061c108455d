// Finds, for each cause of failure, the part of the parameter ranges that best sets its cases apart from those that pass.
import type { Json } from '../../contract/json.ts';
import { type Coordinate, isAxis, type Point } from './space.ts';
import type { Verdict } from './verdict.ts';

export interface Region {
  /** The check, or the gate's check where an action was stopped. */
  readonly cause: string;
  readonly failures: number;
  /** The id of the coordinate that tells most, if any does. */
  readonly coordinate: string | null;
  readonly summary: string;
}

interface Cut {
  readonly coordinate: string;
  readonly words: string;
  readonly holds: (value: Json | undefined) => boolean;
}

function cutsOf(coordinate: Coordinate, failed: readonly Point[]): Cut[] {
  const { id } = coordinate;
  const values = [...new Set(failed.flatMap((point) => (id in point ? [point[id]] : [])))];
  if (!isAxis(coordinate)) {
    return values.map((level) => ({ coordinate: id, words: `${id} is ${level}`, holds: (value) => value === level }));
  }
  return values.map(Number).flatMap((bound): Cut[] => {
    const amount = `${Number(bound.toPrecision(4))} ${coordinate.unit}`.trim();
    return [
      { coordinate: id, words: `${id} is ${amount} or more`, holds: (value) => Number(value) >= bound },
      { coordinate: id, words: `${id} is ${amount} or less`, holds: (value) => Number(value) <= bound },
    ];
  });
}

/** A cut says something once its share of the failures exceeds its share of the passes by this much. */
const LEAST_CONTRAST = 0.5;

function regionOf(cause: string, coordinates: readonly Coordinate[], failed: Point[], passed: Point[]): Region {
  const scored = coordinates
    .flatMap((coordinate) => cutsOf(coordinate, failed))
    .map((cut) => {
      const [bad, good] = [failed, passed].map(
        (points) => points.filter((point) => cut.holds(point[cut.coordinate])).length,
      );
      return { ...cut, bad, good, contrast: bad / failed.length - good / passed.length };
    });
  const best = scored
    .filter(({ contrast }) => contrast >= LEAST_CONTRAST)
    .sort((a, b) => b.contrast - a.contrast)
    .at(0);
  const region = { cause, failures: failed.length, coordinate: best?.coordinate ?? null };
  if (!best) {
    return {
      ...region,
      summary:
        passed.length === 0 ? 'No case passes, anywhere in the ranges.' : 'No single parameter sets these cases apart.',
    };
  }
  const summary = `Where ${best.words}: ${best.bad} of the ${failed.length} failures, and ${best.good} of the ${passed.length} passes.`;
  return { ...region, summary };
}

export function regionsOf(coordinates: readonly Coordinate[], verdicts: readonly Verdict[]): Region[] {
  const passed: Point[] = [];
  const byCause = new Map<string, Point[]>();
  for (const { point, faults } of verdicts) {
    const cause = faults.at(0)?.cause ?? faults.at(0)?.check;
    if (point && cause) byCause.set(cause, [...(byCause.get(cause) ?? []), point]);
    else if (point) passed.push(point);
  }
  return [...byCause]
    .map(([cause, failed]) => regionOf(cause, coordinates, failed, passed))
    .sort((a, b) => b.failures - a.failures);
}
