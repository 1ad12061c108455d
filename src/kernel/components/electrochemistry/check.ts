// What the couple implies of the cell's laws and of the world's substances, and what can be wrong with it.
import { isObject, type Json, type JsonObject, valueAt } from '../../../contract/json.ts';
import type { Brought, Draft, Fault, Mend } from '../../model/draft.ts';
import { speciesEntry, speciesOf } from '../../model/species-entry.ts';
import { indexOfRole, type Species } from '../../model/substances.ts';
import { TABLE } from '../shared/table.ts';
import { conducts } from './conductivity.ts';
import { AQUEOUS, aqueousIn, coupleOf, isNominal } from './couple.ts';
import { type Laws, MOST_ELECTRONS } from './laws.ts';

const SECTION = ['laws', 'electrochemistry'];

/** The formulas and roles that the author wrote, before the world's species are known. */
function writtenSpecies({ laws, placed }: Draft): Species[] {
  const ofNetworks = placed.flatMap(({ kind }) => (kind.rates ? [valueAt(laws, [kind.name, 'species'])] : []));
  const sections = [...ofNetworks, valueAt(laws, ['substances'])].filter(isObject);
  const entries = sections.flatMap(Object.entries).flatMap(([id, entry]) => {
    if (!isObject(entry)) return [];
    const { formula = TABLE.get(String(entry.like ?? id))?.formula, charge, role = 'spectator' } = entry;
    const read = speciesEntry.safeParse({ formula, charge, role });
    return read.success ? [[id, read.data] as const] : [];
  });
  return speciesOf({ species: Object.fromEntries(entries) });
}

/** Water and its ions, where the couple makes or uses them and the author has not written them. */
export function brought(draft: Draft): Brought {
  const species = writtenSpecies(draft);
  const couple = coupleOf(species);
  const routes = couple ? [couple.target, couple.side ?? []].flat() : [];
  const ions = routes.some(({ acid }) => acid !== 0);
  const wanted = [ions || routes.some(({ water }) => water !== 0), ions, ions];
  const places = aqueousIn(species);
  return { entries: Object.fromEntries(Object.entries(AQUEOUS).filter((_, i) => wanted[i] && places[i] < 0)) };
}

function isCountable(electrons: number): boolean {
  return Number.isInteger(electrons) && electrons >= 1 && electrons <= MOST_ELECTRONS;
}

/** The electrons follow from the formulas. Only the paper's shelf has a side reduction that the author did not write. */
export function completed({ laws, species = [] }: Draft, papersShelf: boolean): Json {
  const written = valueAt(laws, ['electrochemistry']) ?? {};
  if (!isObject(written)) return written;
  const electrons = Math.abs(coupleOf(species)?.target.electrons ?? 0);
  const { side = {} } = written;
  const sideless: JsonObject = !papersShelf && isObject(side) ? { side: { k0_m_s: 0, ...side } } : {};
  return { ...(isCountable(electrons) && { electrons }), ...written, ...sideless };
}

function setting(title: string, law: readonly string[], value: Json): Mend[] {
  return [{ title, edits: [{ at: [...SECTION, ...law], value }] }];
}

function missingCouple(species: readonly Species[]): Fault {
  const [from, to] = (['reactant', 'product'] as const).map((role) => species[indexOfRole(species, role)]?.id);
  if (from === undefined || to === undefined) {
    const message = 'The cell turns the reactant into the product. Give one substance each of those roles.';
    return { code: 'invalid_law', message };
  }
  const message = `The cell cannot turn ${from} into ${to}. They must differ by electrons, and by nothing else but protons and water.`;
  return { code: 'unbalanced_reaction', message };
}

export function coupleFaults(laws: Laws, species: readonly Species[]): Fault[] {
  const couple = coupleOf(species);
  if (!couple) return [missingCouple(species)];
  const { reactant, target, side, sense } = couple;
  const electrons = Math.abs(target.electrons);
  const faults: Fault[] = [];
  if (!isNominal(target) && electrons !== laws.electrons) {
    const step = `By their formulas, ${species[reactant].id} to ${species[target.to].id} moves ${electrons} electron${electrons === 1 ? '' : 's'}`;
    faults.push(
      isCountable(electrons)
        ? {
            code: 'unbalanced_reaction',
            law: ['electrons'],
            message: `${step}, not ${laws.electrons}.`,
            fixes: setting(`Use ${electrons}`, ['electrons'], electrons),
          }
        : { code: 'unbalanced_reaction', message: `${step}. The cell takes 1 to ${MOST_ELECTRONS}.` },
    );
  }
  if (!side && laws.side.k0_m_s > 0) {
    const lack =
      sense > 0
        ? `needs a byproduct that ${species[reactant].id} gives with as many electrons as the product`
        : `cannot compete with the oxidation of ${species[reactant].id}`;
    faults.push({
      code: 'invalid_law',
      law: ['side', 'k0_m_s'],
      message: `The side reduction ${lack}.`,
      fixes: setting('Switch the side reduction off', ['side', 'k0_m_s'], 0),
    });
  }
  return faults;
}

export function electrolyteWarnings(laws: Laws, species: readonly Species[]): Fault[] {
  if (species.some((entry) => conducts(laws, entry))) return [];
  const message =
    'No substance conducts, so next to no current will pass. Put a salt on the shelf as its ions, such as K+ and Cl-.';
  return [{ code: 'invalid_law', message, warning: true }];
}
