// What the kind brings to a world that has the paper's shelf: brine, anonymous solutes and their defaults.
import { isObject, type Json, valueAt } from '../../../contract/json.ts';
import { ok } from '../../../contract/result.ts';
import { isomers, partition } from '../../editions/world-1/species.ts';
import type { Brought, Draft, Placement } from '../../model/draft.ts';
import { layerAt } from '../../model/layers/layer.ts';
import type { PhaseContext } from '../../model/layers/state.ts';
import { operationsOf } from '../../model/operation.ts';
import { withLiquid } from '../../model/paper-shelf.ts';
import type { SpeciesRow } from '../../model/schema.ts';
import { TABLE, tabulatedPair } from '../shared/table.ts';
import { ADD_PHASE, parterOf, phaseCost } from './declared.ts';
import { staysAqueous } from './equilibrium.ts';
import { PAIR_NAMES } from './laws.ts';

/** Salt water near saturation, counted in moles of its water. */
const BRINE = { like: 'water', formula: 'H2O(NaCl)0.094', density_kg_m3: 1187, cp_J_molK: 78.5 };

export const addPhase = operationsOf<PhaseContext>()({
  ...ADD_PHASE,
  apply(context, { phase, volume_L }) {
    const vessel = withLiquid(context, layerAt(phase) === 'aqueous' ? 'brine' : 'toluene', volume_L);
    return ok({ vessel, cost: phaseCost(volume_L) });
  },
});

/** A solute has the K of its role. Liquids that NRTL divides, and ions, have none. */
export const byRole: SpeciesRow<object> = (species, place) => {
  const { row, volume_L_mol, volatility } = species;
  const isLiquid = row ? [...TABLE.keys()].some((other) => tabulatedPair(row, other)) : volume_L_mol && volatility;
  return isLiquid || staysAqueous(species) ? {} : partition(species, place);
};

/** It has solutes of its own unless a reaction, or the author, names a reactant or a product. */
export function papersSubstances(placement: Placement<unknown>, { laws, placed }: Draft): Brought {
  const own = isomers(parterOf(placement) !== undefined);
  const written = valueAt(laws, ['substances']);
  const isNamed = Object.entries(isObject(written) ? written : {}).some(
    ([id, entry]) =>
      ['reactant', 'product'].includes(String(valueAt(entry, ['role']))) && !own.some((one) => one.id === id),
  );
  const solutes = isNamed || placed.some(({ kind }) => kind.rates) ? [] : own;
  const entries = solutes.map(({ id, role, elements }) => [
    id,
    { role, formula: Object.entries(elements).flat().join('') },
  ]);
  return {
    entries: { brine: BRINE, ...Object.fromEntries(entries) },
    initial_mol: Object.fromEntries(solutes.map(({ id, initial_mol }) => [id, initial_mol])),
  };
}

/** The laws with each of the paper's pairs, but for those that the author gives among the substances. */
export function withPapersPairs({ laws }: Draft): Json {
  const written = valueAt(laws, ['phase']) ?? {};
  const nrtl = valueAt(written, ['nrtl']) ?? {};
  if (!isObject(written) || !isObject(nrtl)) return written;
  const isGiven = ([i, j]: string[]): boolean => valueAt(laws, ['substances', i, 'nrtl', j]) !== undefined;
  const open = PAIR_NAMES.filter((pair) => !isGiven(pair.split('_')) && !isGiven(pair.split('_').reverse()));
  return { ...written, nrtl: { ...Object.fromEntries(open.map((pair) => [pair, {}])), ...nrtl } };
}
