import { fail, ok, type Result } from '../../../contract/result.ts';
import type { Rates } from '../../model/kind.ts';
import { speciesOf } from '../../model/species-entry.ts';
import type { Species } from '../../model/substances.ts';
import { integrate } from '../../numerics/ode.ts';
import { type Medium, networkOf, ratesOf, scalingsIn } from './network.ts';
import type { Mechanism } from './section.ts';

/** Concentrations at each time, in the order of the times given, at constant temperature and volume. */
export function isothermalBatch(
  rates: Rates,
  c0_mol_L: readonly number[],
  temperature_K: number,
  times_s: readonly number[],
): Result<number[][]> {
  const derivative = (_t: number, c: Float64Array, dcdt: Float64Array): void => void rates(c, temperature_K, dcdt);
  const rows: number[][] = [];
  let [now_s, c_mol_L] = [0, c0_mol_L];
  for (const i of [...times_s.keys()].sort((a, b) => times_s[a] - times_s[b])) {
    const solved = integrate({ derivative, y0: c_mol_L, end: times_s[i] - now_s, rtol: 1e-9, atol: 1e-14 });
    if (!solved.ok) return solved;
    rows[i] = solved.value.y;
    [now_s, c_mol_L] = [times_s[i], rows[i]];
  }
  return ok(rows);
}

export interface KineticsRequest extends Medium {
  readonly temperature_K: number;
  /** By species id. The others start at zero. */
  readonly initial_mol_L: Readonly<Record<string, number>>;
  readonly times_s: readonly number[];
}

export interface Kinetics {
  /** For each species, its concentration at each time. */
  readonly c_mol_L: Readonly<Record<string, readonly number[]>>;
}

function isAmount(value: number): boolean {
  return Number.isFinite(value) && value >= 0;
}

/** The course of a checked mechanism at one temperature, on its laws as written: no seed varies them. */
export function kinetics(
  laws: Mechanism,
  request: KineticsRequest,
  species: readonly Species[] = speciesOf(laws),
): Result<Kinetics> {
  const { temperature_K, times_s } = request;
  const network = networkOf(laws, species);
  const initial = new Map(Object.entries(request.initial_mol_L));
  if (!isAmount(temperature_K) || temperature_K === 0) return fail('The temperature must be above 0 K.');
  if (!times_s.every(isAmount)) return fail('Each time must be 0 s or more.');
  for (const [id, c] of initial) {
    if (!network.ids.includes(id))
      return fail(`"${id}" is not a species of this mechanism, which has ${network.ids.join(', ')}.`);
    if (!isAmount(c)) return fail(`The initial concentration of ${id} must be 0 mol/L or more.`);
  }
  const rateless = network.steps.filter(({ reaction }) => reaction.laws.rate_law.form === 'none');
  if (rateless.length > 0) {
    const names = rateless.map(({ reaction }) => reaction.id).join(', ');
    return fail(`There is no rate law to integrate for ${names}: such steps are left to the electrochemical cell.`);
  }
  const rates = ratesOf(network, scalingsIn(request, laws, network));
  const rows = isothermalBatch(
    rates,
    network.ids.map((id) => initial.get(id) ?? 0),
    temperature_K,
    times_s,
  );
  if (!rows.ok) return rows;
  return ok({ c_mol_L: Object.fromEntries(network.ids.map((id, i) => [id, rows.value.map((row) => row[i])])) });
}
