// Finds, for each cause of failure, the part of the parameter ranges that best sets its cases apart from those that pass.
import type { Json } from '../../contract/json.ts';
import { type Coordinate, isAxis, type Point } from './space.ts';
import type { Fault, Verdict } from './verdict.ts';

export interface Region {
  /** The check, or the gate's check where an action was stopped. */
  readonly cause: string;
  readonly failures: number;
  /** The id of the coordinate that tells most, if any does. */
  readonly coordinate: string | null;
  readonly summary: string;
  /** The cause in words. */
  readonly title: string;
  /** What to change in the world. */
  readonly advice: string | null;
  /** Says why, if the world shows that these failures are meant. */
  readonly intended: string | null;
}

export interface Ranges {
  readonly coordinates: readonly Coordinate[];
  /** By axis, the parameter with which an author bounds it. */
  readonly boundedBy?: Readonly<Record<string, string>>;
  /** By cause. */
  readonly intended?: Readonly<Record<string, string>>;
}

interface Cut {
  readonly coordinate: string;
  readonly words: string;
  /** What a range must do to leave these values out. */
  readonly avoid?: string;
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
      {
        coordinate: id,
        words: `${id} is ${amount} or more`,
        avoid: `ends below ${amount}`,
        holds: (value) => Number(value) >= bound,
      },
      {
        coordinate: id,
        words: `${id} is ${amount} or less`,
        avoid: `starts above ${amount}`,
        holds: (value) => Number(value) <= bound,
      },
    ];
  });
}

/** A cut says something once its share of the failures exceeds its share of the passes by this much. */
const LEAST_CONTRAST = 0.5;

function causeIn({ cause, check }: Fault): string {
  return cause ?? check;
}

function regionOf(fault: Fault, ranges: Ranges, failed: Point[], passed: Point[]): Region {
  const scored = ranges.coordinates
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
  const cause = causeIn(fault);
  const parameter = best?.avoid && ranges.boundedBy?.[best.coordinate];
  const narrowing = parameter
    ? ` A ${parameter} that ${best.avoid} leaves out ${best.bad} of these ${failed.length}.`
    : '';
  const region = {
    cause,
    failures: failed.length,
    coordinate: best?.coordinate ?? null,
    title: fault.title ?? cause,
    advice: fault.advice ? fault.advice + narrowing : null,
    intended: ranges.intended?.[cause] ?? null,
  };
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

export function regionsOf(ranges: Ranges, verdicts: readonly Verdict[]): Region[] {
  const passed: Point[] = [];
  const byCause = new Map<string, { fault: Fault; failed: Point[] }>();
  for (const { point, faults } of verdicts) {
    if (!point) continue;
    const fault = faults.at(0);
    if (!fault) passed.push(point);
    else if (byCause.has(causeIn(fault))) byCause.get(causeIn(fault))?.failed.push(point);
    else byCause.set(causeIn(fault), { fault, failed: [point] });
  }
  return [...byCause.values()]
    .map(({ fault, failed }) => regionOf(fault, ranges, failed, passed))
    .sort((a, b) => b.failures - a.failures);
}
