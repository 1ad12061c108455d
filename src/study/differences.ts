import { valueAt } from '../contract/json.ts';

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
