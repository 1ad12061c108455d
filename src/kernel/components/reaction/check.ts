import type { Json, JsonPath } from '../../../contract/json.ts';
import type { Fault } from '../../model/draft.ts';
import { parseFormula } from '../../model/notation/formula.ts';
import { ELECTRON } from '../../model/notation/signs.ts';
import { sortedEntries, speciesOf } from '../../model/species-entry.ts';
import type { Species } from '../../model/substances.ts';
import { sum } from '../../numerics/math.ts';
import { netCoefficient, parseEquation, type Side } from './equation.ts';
import { readingsOf } from './equation-grammar.ts';
import { equationText } from './equation-rename.ts';
import type { Reaction } from './mechanism.ts';
import type { Mechanism, Step } from './section.ts';

const NEGLIGIBLE = 1e-9;
const HESS_TOLERANCE_J_MOL = 1;

export function invalid(law: JsonPath, message: string): Fault {
  return { code: 'invalid_law', law, message };
}

/** With a fix that writes a value in `laws.reaction`, by default where the fault lies. With no value it removes one. */
export function mended(fault: Fault, title: string, value?: Json, at = fault.law ?? []): Fault {
  return { ...fault, fixes: [{ title, edits: [{ at: ['laws', 'reaction', ...at], value }] }] };
}

export function removable(law: JsonPath, message: string): Fault {
  return mended(invalid(law, message), `Remove "${law.at(-1)}"`);
}

export function roleFaults(species: readonly Species[]): Fault[] {
  const faults = (['reactant', 'product'] as const).flatMap((role) => {
    const ids = species.filter((entry) => entry.role === role).map(({ id }) => id);
    if (ids.length === 1) return [];
    if (ids.length === 0) return [invalid(['species'], `Give exactly one species the role "${role}".`)];
    const other = role === 'reactant' ? 'co_reactant' : 'byproduct or spectator';
    const message = `Only one species can have the role "${role}", but ${ids.join(' and ')} do. Make the others ${other}.`;
    return [invalid(['species', ids[1], 'role'], message)];
  });
  const unfed = species.find(({ role, feedRatio }) => role === 'reactant' && feedRatio === 0);
  return unfed
    ? [...faults, invalid(['species', unfed.id, 'feed_ratio'], 'The reactant needs a feed ratio above 0.')]
    : faults;
}

/** Each species that a reaction's laws name outside its equation, with the place. */
export function mentions({ orders, reverse_orders, rate_law: law }: Step): [id: string, at: JsonPath][] {
  const keys = (record: object | undefined, ...at: string[]): [string, JsonPath][] =>
    Object.keys(record ?? {}).map((id) => [id, [...at, id]]);
  const found = [...keys(orders, 'orders'), ...keys(reverse_orders, 'reverse_orders')];
  if ('efficiencies' in law) found.push(...keys(law.efficiencies, 'rate_law', 'efficiencies'));
  if (law.form === 'langmuir_hinshelwood') found.push(...keys(law.adsorption_L_mol, 'rate_law', 'adsorption_L_mol'));
  if (law.form === 'catalytic' && law.catalyst !== undefined) found.push([law.catalyst, ['rate_law', 'catalyst']]);
  if (law.form === 'michaelis_menten' && law.substrate !== undefined)
    found.push([law.substrate, ['rate_law', 'substrate']]);
  return found;
}

function formulaFaults({ species }: Mechanism): Fault[] {
  return sortedEntries(species).flatMap(([id, { formula, charge, role }]): Fault[] => {
    const read = parseFormula(formula);
    if (!read.ok) return [];
    const { charge: written, doubt, molarMass_kg_mol } = read.value;
    if (charge !== 0 && written !== 0 && charge !== written) {
      const message = `The formula "${formula}" has a charge of ${written}, not ${charge}. ${doubt?.message ?? 'Give the charge once.'}`;
      return [invalid(['species', id, 'charge'], message)];
    }
    if (molarMass_kg_mol === 0 && role === 'product')
      return [invalid(['species', id, 'role'], 'The electron cannot be the product, which is weighed.')];
    return doubt?.likely ? [{ ...invalid(['species', id, 'formula'], doubt.message), warning: true }] : [];
  });
}

/** What was taken for what, in the spellings of a reaction that have another meaning. */
function doubtsIn(reaction: Reaction, ids: readonly string[], { species }: Mechanism): string[] {
  const ofFormulas = Object.keys(species)
    .filter((id) => reaction.reactants.has(id) || reaction.products.has(id))
    .map((id) => parseFormula(species[id].formula))
    .flatMap((formula) => (formula.ok && formula.value.doubt ? [formula.value.doubt.message] : []));
  const readings = readingsOf(reaction.laws.equation, ids);
  const taken = equationText(reaction);
  const other = readings.ok && readings.value.map(equationText).find((text) => text !== taken);
  return other ? [`It is taken for "${taken}". For the other reading, write "${other}".`, ...ofFormulas] : ofFormulas;
}

type Counted = Pick<Species, 'id' | 'elements' | 'charge'>;

const FROM_AN_ELECTRODE: Counted = { id: ELECTRON, elements: {}, charge: -1 };

function balanceFaults(reaction: Reaction, species: readonly Counted[], mechanism: Mechanism): Fault[] {
  const { id, laws, reactants, products } = reaction;
  const ids = species.map((entry) => entry.id);
  const known = ids.includes(ELECTRON) ? species : [...species, FROM_AN_ELECTRODE];
  const involved = known.filter((entry) => reactants.has(entry.id) || products.has(entry.id));
  const gap = (name: string, count: (entry: Counted) => number): string[] => {
    const total = (side: Side): number => sum(involved.map((entry) => (side.get(entry.id) ?? 0) * count(entry)));
    const [left, right] = [total(reactants), total(products)].map((value) => Number(value.toPrecision(12)));
    return Math.abs(left - right) > NEGLIGIBLE ? [`${name} is ${left} on the left and ${right} on the right`] : [];
  };
  const elements = [...new Set(involved.flatMap((entry) => Object.keys(entry.elements)))].sort();
  const gaps = [
    ...elements.flatMap((element) => gap(element, (entry) => entry.elements[element] ?? 0)),
    ...gap('the charge', (entry) => entry.charge),
  ];
  if (gaps.length === 0) return [];
  const message = [
    `"${laws.equation}" does not balance: ${gaps.join('; ')}.`,
    ...doubtsIn(reaction, ids, mechanism),
  ].join(' ');
  return [{ code: 'unbalanced_reaction', law: ['reactions', id, 'equation'], message }];
}

function directionFaults({ id, laws, reversible }: Reaction): Fault[] {
  if (laws.rate !== undefined) return [];
  if (reversible && !laws.reverse && laws.rate_law.form !== 'none') {
    const message =
      'A reversible reaction needs "reverse", such as {"form": "van_t_hoff", "K_ref": 10}. Or write "=>".';
    return [invalid(['reactions', id, 'equation'], message)];
  }
  return (['reverse', 'reverse_orders'] as const)
    .filter((key) => !reversible && laws[key])
    .map((key) =>
      invalid(['reactions', id, key], `This reaction runs one way. Write its arrow as "<=>", or remove "${key}".`),
    );
}

/** Hess's law: a reaction that is a combination of earlier ones must have their combined heat. */
function cycleWarnings(reactions: readonly Reaction[], ids: readonly string[]): Fault[] {
  const independent: { pivot: number; row: number[] }[] = [];
  return reactions.flatMap((reaction) => {
    let row = [...ids.map((id) => netCoefficient(reaction, id)), reaction.laws.dH_J_mol];
    for (const earlier of independent) {
      const multiple = row[earlier.pivot] / earlier.row[earlier.pivot];
      if (multiple !== 0) row = row.map((value, i) => value - multiple * earlier.row[i]);
    }
    const pivot = ids.findIndex((_, i) => Math.abs(row[i]) > NEGLIGIBLE);
    if (pivot >= 0) independent.push({ pivot, row });
    if (pivot >= 0 || Math.abs(row[ids.length]) <= HESS_TOLERANCE_J_MOL) return [];
    const expected = Math.round(reaction.laws.dH_J_mol - row[ids.length]);
    const message = `Other reactions make the same change with a heat of ${expected} J/mol, so these heats break Hess's law.`;
    return [{ ...invalid(['reactions', reaction.id, 'dH_J_mol'], message), warning: true }];
  });
}

/** A vessel keeps its charge, so in a world no step that runs may draw on an electrode's electrons. */
export function halfReactionFaults({ reactions }: Mechanism, ids: readonly string[]): Fault[] {
  if (ids.includes(ELECTRON)) return [];
  return sortedEntries(reactions).flatMap(([id, { equation, rate_law }]) => {
    const read = parseEquation(equation, ids);
    if (!read.ok || rate_law.form === 'none' || netCoefficient(read.value, ELECTRON) === 0) return [];
    const message =
      'A half-reaction alone would change the charge in the vessel. Add the other half so that the electrons cancel, ' +
      'or declare the electron as a species: "e-": {"formula": "e-", "role": "intermediate"}.';
    return [invalid(['reactions', id, 'equation'], message)];
  });
}

/** The faults of the steps whose equations can be read. */
export function networkFaults(reactions: readonly Reaction[], species: readonly Species[], laws: Mechanism): Fault[] {
  const ids = species.map(({ id }) => id);
  return [
    ...reactions.flatMap((reaction) => [...balanceFaults(reaction, species, laws), ...directionFaults(reaction)]),
    ...cycleWarnings(reactions, ids),
  ];
}

/** All that is wrong with a mechanism whose fields each have the right shape. */
export function checkMechanism(laws: Mechanism): Fault[] {
  const species = speciesOf(laws);
  const ids = species.map(({ id }) => id);
  const faults = [...roleFaults(species), ...formulaFaults(laws)];
  const reactions: Reaction[] = [];
  for (const [id, entry] of sortedEntries(laws.reactions)) {
    for (const [name, at] of mentions(entry).filter(([name]) => !ids.includes(name))) {
      faults.push(
        invalid(['reactions', id, ...at], `"${name}" is not a species of this mechanism, which has ${ids.join(', ')}.`),
      );
    }
    const equation = parseEquation(entry.equation, ids);
    if (equation.ok) reactions.push({ id, laws: entry, ...equation.value });
    else faults.push(invalid(['reactions', id, 'equation'], equation.reason));
  }
  return [...faults, ...networkFaults(reactions, species, laws)];
}
