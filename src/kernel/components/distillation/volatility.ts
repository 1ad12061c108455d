// What evaporates in the still: each substance's own volatility, or else its row under `laws.distillation.volatility`.
import { SPECIES_ROWS } from '../../editions/world-1/omitted.ts';
import type { Fault } from '../../model/draft.ts';
import type { SpeciesRow } from '../../model/schema.ts';
import type { Species } from '../../model/substances.ts';
import { antoineThrough, type Volatility } from '../../model/vapour.ts';
import { ATMOSPHERE_PA } from '../../model/vessel.ts';

export interface VolatilityRow {
  readonly boiling_point_K?: number | undefined;
  readonly dHvap_J_mol?: number | undefined;
}

type Rows = Partial<Record<string, VolatilityRow>>;

const TROUTON_J_MOL_K = 92;

/** Any neutral substance may be given a row, and none has a value that the author did not write. */
export const blankRow: SpeciesRow<VolatilityRow> = ({ charge }) => (charge === 0 ? {} : undefined);

/** On the paper's shelf, a substance with no volatility of its own boils as its role does in world 1. */
export const rowByRole: SpeciesRow<VolatilityRow> = (species, place) => {
  const papers = species.volatility ? undefined : SPECIES_ROWS['distillation.volatility']?.(species, place);
  return papers ?? blankRow(species, place);
};

function overOwn(own: Volatility | undefined, row: VolatilityRow = {}): Volatility | undefined {
  const { boiling_point_K, dHvap_J_mol = own?.dHvap_J_mol } = row;
  if (boiling_point_K === undefined) return own && { ...own, dHvap_J_mol: dHvap_J_mol ?? own.dHvap_J_mol };
  const heat_J_mol = dHvap_J_mol ?? TROUTON_J_MOL_K * boiling_point_K;
  return { antoine: antoineThrough(boiling_point_K, ATMOSPHERE_PA, heat_J_mol), dHvap_J_mol: heat_J_mol };
}

/** By species. */
export function volatilities(rows: Rows, species: readonly Species[]): (Volatility | undefined)[] {
  return species.map(({ id, volatility }) => overOwn(volatility, Object.hasOwn(rows, id) ? rows[id] : undefined));
}

export function volatilityFaults(rows: Rows, species: readonly Species[]): Fault[] {
  const found = volatilities(rows, species);
  const halfGiven = species.filter(({ id }, i) => !found[i] && rows[id]?.dHvap_J_mol !== undefined);
  const faults = halfGiven.map(({ id }): Fault => {
    const message = `${id} has a heat of vaporisation and no vapour pressure. Give it a boiling_point_K.`;
    return { code: 'invalid_law', law: ['volatility', id], message };
  });
  if (faults.length > 0 || found.some(Boolean)) return faults;
  const message =
    'The still has nothing to boil. Under laws.substances, give a substance a boiling_point_K or antoine, or make it like one of the bundled table.';
  return [{ code: 'invalid_law', message }];
}
