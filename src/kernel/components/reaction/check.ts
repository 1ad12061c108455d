import type { JsonPath } from '../../../contract/json.ts';
import type { Fault } from '../../model/kind.ts';
import type { Species } from '../../model/substances.ts';
import { sum } from '../../numerics/math.ts';
import { netCoefficient, parseEquation, type Side } from './equation.ts';
import type { ReactionEntry, ReactionLaws } from './laws.ts';
import { type Reaction, sortedEntries, speciesOf } from './mechanism.ts';

const NEGLIGIBLE = 1e-9;
const HESS_TOLERANCE_J_MOL = 1;

function invalid(law: JsonPath, message: string): Fault {
  return { code: 'invalid_law', law, message };
}

function roleFaults(species: readonly Species[]): Fault[] {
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
function mentions({ orders, reverse_orders, rate_law: law }: ReactionEntry): [id: string, at: JsonPath][] {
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

function balanceFaults({ id, laws, reactants, products }: Reaction, species: readonly Species[]): Fault[] {
  const involved = species.filter((entry) => reactants.has(entry.id) || products.has(entry.id));
  const gap = (name: string, count: (entry: Species) => number): string[] => {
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
  const message = `"${laws.equation}" does not balance: ${gaps.join('; ')}.`;
  return [{ code: 'unbalanced_reaction', law: ['reactions', id, 'equation'], message }];
}

function directionFaults({ id, laws, reversible }: Reaction): Fault[] {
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

/** All that is wrong with a mechanism whose fields each have the right shape. */
export function checkMechanism(laws: ReactionLaws): Fault[] {
  const species = speciesOf(laws);
  const ids = species.map(({ id }) => id);
  const faults = roleFaults(species);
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
  return [
    ...faults,
    ...reactions.flatMap((reaction) => [...balanceFaults(reaction, species), ...directionFaults(reaction)]),
    ...cycleWarnings(reactions, ids),
  ];
}
