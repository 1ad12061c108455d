// How the physical state is encoded for its hash: what actions have changed, and nothing that follows from the laws alone.
import { vesselsOf } from '../../model/plant.ts';
import type { Vessel } from '../../model/vessel.ts';
import { hashText } from '../../numerics/hash.ts';

/** Keys are sorted, and whatever is zero, false, null or empty is left out: a field that stays so moves no hash. */
export function sparse(value: unknown): string {
  if (!value) return '';
  if (typeof value !== 'object') return JSON.stringify(value);
  const parts = value as Readonly<Record<string, unknown>>;
  let encoded = '';
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value).sort()) {
    const part = sparse(parts[key]);
    if (part) encoded += `${JSON.stringify(key)}:${part},`;
  }
  return encoded && `{${encoded}}`;
}

function stateOf(vessel: Vessel): object {
  const { batch, solid, bench, bench_K, sampled, charged, basis, heat, piped_J, locks, counts, stages } = vessel;
  const { temperature_K, time_s, vented, nominal_L, stirring_rpm } = vessel;
  const material = { batch, solid, bench, bench_K, sampled, charged, basis };
  return { ...material, temperature_K, time_s, vented, nominal_L, stirring_rpm, heat, piped_J, locks, counts, stages };
}

/** It is the same from whichever vessel the plant is seen. */
export function hashState(vessel: Vessel): string {
  return hashText(sparse({ vessels: vesselsOf(vessel).map(stateOf), lines: vessel.rest.lines }));
}
