// Do the laws say how each solute divides, in solvents that the world has?
import type { Stage } from '../../model/context.ts';
import type { Fault, Mend } from '../../model/draft.ts';
import { isWater } from '../../model/ionization.ts';
import { nearMiss, suggestion } from '../../model/near-miss.ts';
import type { Nrtl } from '../../model/nrtl.ts';
import type { Species } from '../../model/substances.ts';
import { AMBIENT_K } from '../../model/vessel.ts';
import { TABLE } from '../shared/table.ts';
import { staysAqueous } from './equilibrium.ts';
import { isAlwaysCharged } from './ions.ts';
import { K_PREFIX, PAIR_NAMES, type PhaseLaws, withPairs } from './laws.ts';
import { partitionsOf, Solvents, solventsAmong } from './solvents.ts';

const ENTHALPY = 'dH_transfer_J_mol';
/** Mole fractions of water at which a solvent is tried for a second layer. */
const TRIED = [0.5, 0.75, 0.9];

/** How the world's substances mix, as its stages say. */
export function nrtlAmong(laws: PhaseLaws, stages: readonly Stage[], species: readonly Species[]): Nrtl {
  const none: Nrtl = { b_K: [], alpha: [] };
  const provider = stages.find(({ kind }) => kind.species);
  const given = provider?.kind.matter?.(provider, species, { species, nrtl: none, bottles: new Map() }).nrtl;
  return withPairs(laws, species, given ?? none);
}

function removal(...law: string[]): Mend {
  return { title: 'Remove it', edits: [{ at: ['laws', 'phase', ...law] }] };
}

function keyFaults({ solutes }: PhaseLaws, species: readonly Species[]): Fault[] {
  const liquids = species.filter((entry) => entry.volume_L_mol && entry.charge === 0 && !isWater(entry));
  return Object.entries(solutes).flatMap(([id, row = { [ENTHALPY]: 0 }]) => {
    const known = [...liquids.filter((entry) => entry.id !== id).map((entry) => K_PREFIX + entry.id), ENTHALPY];
    return Object.keys(row).flatMap((key): Fault[] => {
      if (known.includes(key)) return [];
      const [law, meant, solvent] = [['solutes', id, key], nearMiss(key, known), key.slice(K_PREFIX.length)];
      if (key.startsWith(K_PREFIX) && TABLE.has(solvent) && !species.some((entry) => entry.id === solvent)) {
        const message = `This world has no ${solvent}, so this does nothing.`;
        return [{ code: 'invalid_law', law, message, warning: true, fixes: [removal(...law)] }];
      }
      const message = `"${key}" is no law of a solute. Write K_ and the id of an organic liquid that has a density. ${suggestion(key, known)}`;
      const renamed = { at: ['laws', 'phase', 'solutes', id, meant ?? ''], value: row[key] };
      const fixes = meant ? [{ title: `Change to "${meant}"`, edits: [renamed, ...removal(...law).edits] }] : [];
      return [{ code: 'invalid_law', law, message, fixes }];
    });
  });
}

function pairWarnings({ nrtl }: PhaseLaws, species: readonly Species[]): Fault[] {
  return PAIR_NAMES.filter((pair) => nrtl[pair]).flatMap((pair): Fault[] => {
    const absent = pair.split('_').find((id) => !species.some((entry) => entry.id === id));
    const message = `This world has no ${absent}, so this does nothing.`;
    const law = ['nrtl', pair];
    return absent ? [{ code: 'invalid_law', law, message, warning: true, fixes: [removal(...law)] }] : [];
  });
}

/** The ids of the solvents that form a layer of their own beside water at room temperature. */
function immiscible(solvents: Solvents, species: readonly Species[]): string[] {
  const waters = species.flatMap((entry, i) => (isWater(entry) ? [i] : []));
  const splits = (solvent: number, water: number, x: number): boolean =>
    solvents.split(
      species.map((_, i) => (i === water ? x : i === solvent ? 1 - x : 0)),
      AMBIENT_K,
    ) !== null;
  return species
    .filter((_, i) => solvents.isSolvent[i] && waters.some((water) => TRIED.some((x) => splits(i, water, x))))
    .map(({ id }) => id);
}

function missingWarnings(laws: PhaseLaws, species: readonly Species[], nrtl: Nrtl): Fault[] {
  const solvents = new Solvents(solventsAmong(laws, species, nrtl), species, nrtl);
  const isStrongAcid = ({ pKa: [first = 0] = [] }: Species): boolean => first < 0;
  const solutes = species.filter((entry, i) => !(solvents.isSolvent[i] || staysAqueous(entry) || isStrongAcid(entry)));
  const lacking = ({ id }: Species, among: readonly string[]): string[] =>
    among.filter((solvent) => !partitionsOf(laws, id).has(solvent));
  const organics = species.filter((entry, i) => solvents.isSolvent[i] && !isWater(entry)).map(({ id }) => id);
  if (solutes.every((solute) => lacking(solute, organics).length === 0)) return [];
  const extractants = immiscible(solvents, species);
  return solutes.flatMap((solute): Fault[] => {
    const unknown = lacking(solute, extractants);
    const keys = unknown.map((solvent) => K_PREFIX + solvent);
    if (keys.length === 0) return [];
    const message = `Nothing says how ${solute.id} divides between water and ${unknown.join(' or ')}, so it is as concentrated in one layer as in the other. Give laws.phase.solutes.${solute.id} its ${keys.join(' and ')}.`;
    const edits = keys.map((key) => ({ at: ['laws', 'phase', 'solutes', solute.id, key], value: 1 }));
    const fixes = [{ title: 'Write it down as 1, to be edited', edits }];
    return [{ code: 'invalid_law', law: ['solutes', solute.id], message, warning: true, fixes }];
  });
}

/** A K asks for two layers, which a liquid that mixes ideally with water never gives. */
function unpairedWarnings(laws: PhaseLaws, species: readonly Species[], { b_K }: Nrtl): Fault[] {
  const water = species.findIndex(isWater);
  if (water < 0) return [];
  return species.flatMap(({ id: solvent }, i): Fault[] => {
    const solute = species.find(({ id }) => partitionsOf(laws, id).has(solvent));
    if (!solute || b_K[i]?.[water] || b_K[water]?.[i]) return [];
    const message = `${solvent} has no NRTL pair with water, so the two mix and form no second layer. Under laws.substances.${solvent}, give "nrtl", or borrow a similar solvent's pairs with "like", such as hexane, toluene or chloroform.`;
    return [{ code: 'invalid_law', law: ['solutes', solute.id, K_PREFIX + solvent], message, warning: true }];
  });
}

function lonelyIonWarnings(laws: PhaseLaws, species: readonly Species[]): Fault[] {
  const crossing = species.filter((entry) => isAlwaysCharged(entry) && partitionsOf(laws, entry.id).size > 0);
  return crossing
    .filter(({ charge }) => crossing.every((other) => other.charge * charge > 0))
    .map(({ id }) => ({
      code: 'invalid_law',
      law: ['solutes', id],
      message: `${id} stays in the aqueous layer, since each layer is neutral and no counter-ion has a K.`,
      warning: true,
    }));
}

export function checkPhaseLaws(laws: PhaseLaws, species: readonly Species[], nrtl: Nrtl): Fault[] {
  const faults = keyFaults(laws, species);
  if (faults.some(({ warning }) => !warning)) return faults;
  return [
    ...faults,
    ...pairWarnings(laws, species),
    ...missingWarnings(laws, species, nrtl),
    ...unpairedWarnings(laws, species, nrtl),
    ...lonelyIonWarnings(laws, species),
  ];
}
