// The stage that holds a world's substances. It is never declared: `laws.substances` is its section.
import { isObject, type Json, type JsonObject, valueAt } from '../../../contract/json.ts';
import type { ComponentKind, Draft } from '../../model/kind.ts';
import type { Nrtl } from '../../model/nrtl.ts';
import { group } from '../../model/schema.ts';
import type { Species } from '../../model/substances.ts';
import { antoineThrough, type Volatility } from '../../model/vapour.ts';
import { ATMOSPHERE_PA } from '../../model/vessel.ts';
import { GAS_CONSTANT_J_MOL_K } from '../../numerics/math.ts';
import { speciesOf } from '../reaction/mechanism.ts';
import { type Substance, type SubstanceLaws, substanceLaws } from './laws.ts';
import { TABLE, tabulatedPair } from './table.ts';

const TROUTON_J_MOL_K = 88;

/** An entry over its row of the table. A boiling point that the author gives replaces the row's vapour pressure. */
function overRow(id: string, entry: Json): Json {
  if (!isObject(entry)) return entry;
  const { antoine, ...row } = TABLE.get(typeof entry.like === 'string' ? entry.like : id) ?? {};
  return { ...row, ...(antoine && !('boiling_point_K' in entry) && { antoine }), ...entry };
}

function complete(draft: Draft): Json {
  const written = valueAt(draft.laws, ['substances']) ?? {};
  if (!isObject(written)) return written;
  const brought = draft.placed.flatMap((component) => component.kind.brings?.(component, draft) ?? []);
  const named = brought.flatMap(({ names = [] }) => names).filter((name) => TABLE.has(name));
  const layers: JsonObject[] = [
    Object.fromEntries(named.map((name) => [name, {}])),
    ...brought.map(({ entries = {} }) => entries),
    written,
  ];
  const entries = new Map<string, Json>();
  for (const [id, entry] of layers.flatMap((layer) => Object.entries(layer))) {
    const below = entries.get(id);
    entries.set(id, isObject(below) && isObject(entry) ? { ...below, ...entry } : entry);
  }
  return Object.fromEntries([...entries].map(([id, entry]) => [id, overRow(id, entry)]));
}

function volatilityOf({ antoine, boiling_point_K, dHvap_J_mol }: Substance): Volatility | undefined {
  if (antoine) {
    const { A, B, C } = antoine;
    return { antoine: [A, B, C], dHvap_J_mol: dHvap_J_mol ?? GAS_CONSTANT_J_MOL_K * Math.LN10 * B };
  }
  if (boiling_point_K === undefined) return undefined;
  const heat_J_mol = dHvap_J_mol ?? TROUTON_J_MOL_K * boiling_point_K;
  return { antoine: antoineThrough(boiling_point_K, ATMOSPHERE_PA, heat_J_mol), dHvap_J_mol: heat_J_mol };
}

function substancesOf(laws: SubstanceLaws): Species[] {
  return speciesOf({ species: laws }).map((species) => {
    const { density_kg_m3, cp_J_molK, pKa, pKaH, like } = laws[species.id];
    const volume_L_mol = density_kg_m3 && (1000 * species.molarMass_kg_mol) / density_kg_m3;
    const row = like ?? (TABLE.has(species.id) ? species.id : undefined);
    return { ...species, volume_L_mol, cp_J_molK, volatility: volatilityOf(laws[species.id]), pKa, pKaH, row };
  });
}

function nrtlOf(laws: SubstanceLaws, species: readonly Species[]): Nrtl {
  const parameters = (i: Species, j: Species): [b_K: number, alpha: number] => {
    const [own, other] = [laws[i.id].nrtl?.[j.id], laws[j.id].nrtl?.[i.id]];
    if (other && !own) return [other.b_ji_K, other.alpha];
    const pair = own ?? tabulatedPair(i.row ?? '', j.row ?? '');
    return pair ? [pair.b_ij_K, pair.alpha] : [0, 0];
  };
  const rows = species.map((i) => species.map((j) => parameters(i, j)));
  return { b_K: rows.map((row) => row.map(([b_K]) => b_K)), alpha: rows.map((row) => row.map(([, alpha]) => alpha)) };
}

export const substances: ComponentKind<object, SubstanceLaws, null> = {
  name: 'substances',
  label: 'Substances',
  summary: 'The substances of the world. One that the bundled table has needs no entry.',
  inputs: [],
  output: null,
  parameters: group({}),
  laws: substanceLaws,
  initialState: null,
  operations: [],
  outline: [],
  complete: (_placement, draft) => complete(draft),
  species: ({ laws }) => substancesOf(laws),
  matter: ({ laws }, species) => ({ nrtl: nrtlOf(laws, species) }),
};
