// What the compiler asks about the product and its solubilities.
import { isObject, type Json, valueAt } from '../../../contract/json.ts';
import type { Instance, Stage } from '../../model/context.ts';
import type { Draft, Fault } from '../../model/draft.ts';
import { nearMiss, suggestion } from '../../model/near-miss.ts';
import type { Species } from '../../model/substances.ts';
import { TABLE } from '../shared/table.ts';
import { type CrystallizationLaws, PAPER_SOLUBILITY_MOL_L } from './laws.ts';
import { soluteOf } from './solute.ts';

type Described = Pick<Stage<unknown, CrystallizationLaws>, 'laws'>;

const SOLUBILITY = 'solubility_mol_L';

export function withPaperSolubilities({ laws }: Draft): Json {
  const written = valueAt(laws, ['crystallization']) ?? {};
  const given = valueAt(written, [SOLUBILITY]) ?? {};
  if (!(isObject(written) && isObject(given))) return written;
  return { ...written, [SOLUBILITY]: { ...PAPER_SOLUBILITY_MOL_L, ...given } };
}

function isSolvent({ role, volume_L_mol }: Species): boolean {
  return role !== 'product' && volume_L_mol !== undefined;
}

function entryFault(id: string, written: Readonly<Record<string, number>>, species: readonly Species[]): Fault[] {
  const solvents = species.filter(isSolvent).map((solvent) => solvent.id);
  const at = ['laws', 'crystallization', SOLUBILITY];
  const meant = nearMiss(
    id,
    solvents.filter((solvent) => !Object.hasOwn(written, solvent)),
  );
  const removal = { at: [...at, id] };
  const fixes = [
    ...(meant ? [{ title: `Change to "${meant}"`, edits: [{ at: [...at, meant], value: written[id] }, removal] }] : []),
    { title: `Remove "${id}"`, edits: [removal] },
  ];
  const fault = (message: string): Fault[] => [{ code: 'invalid_law', law: [SOLUBILITY, id], message, fixes }];
  const entry = species.find((candidate) => candidate.id === id);
  if (entry?.role === 'product')
    return fault(`${id} is the product. Give its solubility under the id of each solvent.`);
  if (entry)
    return isSolvent(entry)
      ? []
      : fault(`${id} takes no volume, so it has no share of the solvent. Give it a density_kg_m3.`);
  // A solvent that is merely not on this shelf is idle.
  if (TABLE.has(id) || Object.hasOwn(PAPER_SOLUBILITY_MOL_L, id)) return [];
  return fault(`This world has no substance "${id}". ${suggestion(id, solvents)}`);
}

export function checkSolubilities({ laws }: Described, species: readonly Species[]): Fault[] {
  const product = species.find(({ role }) => role === 'product');
  if (!product) {
    const message =
      'Only the product crystallizes, and this world has none. Give a substance the role "product" under laws.substances.';
    return [{ code: 'invalid_law', message }];
  }
  const solvents = species.filter(isSolvent).map(({ id }) => id);
  const written = Object.keys(laws[SOLUBILITY]);
  const faults = written.flatMap((id) => entryFault(id, laws[SOLUBILITY], species));
  if (faults.length > 0 || written.some((id) => solvents.includes(id))) return faults;
  const message = `Give the solubility of ${product.id} at 25 °C in at least one solvent of this world, such as ${SOLUBILITY}: {${solvents[0] ?? 'water'}: 0.1}.`;
  return [{ code: 'invalid_law', law: [SOLUBILITY], message }];
}

export function idleLaws({ laws }: Described, world: Pick<Instance, 'card' | 'species'>): string[] {
  const absent = Object.keys(laws[SOLUBILITY]).filter((solvent) => !world.species.some(({ id }) => id === solvent));
  const filters = world.card.operations.some(({ name }) => name === 'filter_crystals');
  return [
    ...absent.map((solvent) => `${SOLUBILITY}.${solvent}`),
    ...(soluteOf({ laws, world }).occludable.length > 0 ? [] : ['occlusion_k0', 'occlusion_velocity_m_s']),
    ...(filters ? [] : ['liquor_retained']),
  ];
}
