import { valueAt } from './json.ts';

export interface Difference {
  readonly path: string;
  /** A field that one side lacks is null there, and `absent` says which. */
  readonly recorded: unknown;
  readonly replayed: unknown;
  readonly absent?: 'recorded' | 'replayed';
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Every field in which two JSON values differ, at zero tolerance. Key order is no difference. */
export function differences(recorded: unknown, replayed: unknown, path = ''): Difference[] {
  if (recorded === replayed) return [];
  if (!isNested(recorded) || !isNested(replayed) || Array.isArray(recorded) !== Array.isArray(replayed)) {
    const absent = recorded === undefined ? 'recorded' : replayed === undefined ? 'replayed' : undefined;
    return [{ path, recorded: recorded ?? null, replayed: replayed ?? null, ...(absent && { absent }) }];
  }
  const keys = new Set([...Object.keys(replayed), ...Object.keys(recorded)]);
  return [...keys].flatMap((key) =>
    differences(valueAt(recorded, [key]), valueAt(replayed, [key]), path ? `${path}.${key}` : key),
  );
}

/** The same, but for one sentence that stands for another at the paths in `prose`. */
export function meantDifferences(recorded: unknown, replayed: unknown, prose: readonly string[]): Difference[] {
  const reworded = (found: Difference): boolean =>
    prose.includes(found.path) && !found.absent && [found.recorded, found.replayed].every(isWords);
  return differences(recorded, replayed).filter((found) => !reworded(found));
}

function isWords(value: unknown): boolean {
  return value === null || typeof value === 'string';
}

export interface Distance {
  /** Replayed less recorded. */
  readonly gap: number;
  /** How many doubles apart the two are, if that is few enough to tell more than the gap does. */
  readonly lastBits: number | null;
}

const FEW_LAST_BITS = 1000;

/** A double's place among all doubles in order. */
function rankOf(value: number): bigint {
  const [bits] = new BigInt64Array(Float64Array.of(Math.abs(value)).buffer);
  return value < 0 ? -bits : bits;
}

/** Null unless both values are finite numbers. */
export function distanceOf({ recorded, replayed }: Difference): Distance | null {
  if (typeof recorded !== 'number' || typeof replayed !== 'number' || !Number.isFinite(replayed - recorded))
    return null;
  const apart = Math.abs(Number(rankOf(replayed) - rankOf(recorded)));
  return { gap: replayed - recorded, lastBits: apart <= FEW_LAST_BITS ? apart : null };
}
