import type * as z from 'zod';
import { isObject, type Json, valueAt } from '../../contract/json.ts';
import type { Draft } from './draft.ts';
import { group, law, perSpecies, table } from './schema.ts';
import { LIQUIDS, SOLVENTS } from './substances.ts';
import type { Volatility } from './vapour.ts';

/** Antoine constants for Pa and K (Poling et al.), and the heat of vaporisation at the boiling point in J/mol. */
const HANDBOOK = {
  water: [10.11564, 1687.537, -42.98, 40_650],
  ethanol: [10.33675, 1648.22, -42.232, 38_560],
  acetonitrile: [9.27873, 1355.374, -37.853, 29_750],
  toluene: [9.05043, 1327.62, -55.525, 33_180],
};

const ANTOINE = 'in log10(P/Pa) = A − B/(T/K + C)';

export const vesselLaws = group({
  wall_heat_capacity_J_K: law(30, { unit: 'J/K', min: 1, max: 1000, about: 'Heat capacity of the empty vessel' }),
  solvents: table(SOLVENTS, (solvent) => {
    const [A, B, C, dHvap] = HANDBOOK[solvent];
    return group({
      antoine_A: law(A, { unit: '', min: 8, max: 12, about: `A of ${solvent} ${ANTOINE}` }),
      antoine_B: law(B, { unit: '', min: 800, max: 3000, about: `B of ${solvent} ${ANTOINE}` }),
      antoine_C: law(C, { unit: '', min: -120, max: 0, about: `C of ${solvent} ${ANTOINE}` }),
      dHvap_J_mol: law(dHvap, { unit: 'J/mol', min: 1e4, max: 1e5, about: `Heat of vaporisation of ${solvent}` }),
    });
  }),
  initial_charge: perSpecies('What the vessel holds when an experiment starts', {
    mol: law(0, {
      unit: 'mol',
      min: 0,
      max: 0.1,
      varies: 2,
      initial: true,
      about: 'Amount in the vessel at the start',
    }),
  }),
});

export type VesselLaws = z.output<typeof vesselLaws>;

/** The vessel's laws as written, over the charge that its components bring. */
export function withBroughtCharge(draft: Draft): Json {
  const written = valueAt(draft.laws, ['vessel']) ?? {};
  const given = valueAt(written, ['initial_charge']) ?? {};
  if (draft.isPlant || !isObject(written) || !isObject(given)) return written;
  const brought = draft.placed.flatMap((one) => Object.entries(one.kind.brings?.(one, draft).initial_mol ?? {}));
  const rows = brought.map(([id, mol]) => {
    const row = valueAt(given, [id]) ?? {};
    return [id, isObject(row) ? { mol, ...row } : row];
  });
  return { ...written, initial_charge: { ...given, ...Object.fromEntries(rows) } };
}

/** By `LIQUIDS`. The brine evaporates as its water does. */
export function liquidVolatilities({ solvents }: VesselLaws): Volatility[] {
  return LIQUIDS.map((liquid) => {
    const row = solvents[liquid === 'brine' ? 'water' : liquid];
    return { antoine: [row.antoine_A, row.antoine_B, row.antoine_C], dHvap_J_mol: row.dHvap_J_mol };
  });
}
