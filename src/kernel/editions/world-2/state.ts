// How the physical state is encoded for its hash: what actions have changed, and nothing that follows from the laws alone.
import type { Vessel } from '../../model/vessel.ts';
import { hashText } from '../../numerics/hash.ts';

/** Keys are sorted, and whatever is zero, false, null or empty is left out: a field that stays so moves no hash. */
export function sparse(value: unknown): string {
  if (!value) return '';
  if (typeof value !== 'object') return JSON.stringify(value);
  const parts = value as Readonly<Record<string, unknown>>;
  let text = '';
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value).sort()) {
    const part = sparse(parts[key]);
    if (part) text += `${JSON.stringify(key)}:${part},`;
  }
  return text && `{${text}}`;
}

function stateOf(vessel: Vessel): object {
  const { batch, solid, bench, sampled, charged, basis, heat, locks, counts, stages } = vessel;
  const { temperature_K, time_s, vented, nominal_L, stirring_rpm } = vessel;
  const material = { batch, solid, bench, sampled, charged, basis };
  return { ...material, temperature_K, time_s, vented, nominal_L, stirring_rpm, heat, locks, counts, stages };
}

export function hashState(vessel: Vessel): string {
  return hashText(sparse(stateOf(vessel)));
}
