import { valueAt } from '../../../contract/json.ts';
import type { Stage } from '../../model/context.ts';
import type { Draft, Fault } from '../../model/draft.ts';
import { parseFormula } from '../../model/notation/formula.ts';
import type { Species } from '../../model/substances.ts';
import { canonicalJson } from '../../numerics/hash.ts';
import { unknownSubstance } from '../shared/substance-names.ts';
import { TABLE } from '../shared/table.ts';
import { acidWarnings } from './check-acids.ts';
import type { SubstanceLaws } from './laws.ts';
import { pairOf } from './properties.ts';

const MOST_PAIRS_NAMED = 12;

function partnerFaults(laws: SubstanceLaws, species: readonly Species[]): Fault[] {
  return species.flatMap(({ id }) =>
    Object.keys(laws[id].nrtl ?? {}).flatMap((partner): Fault[] => {
      const law = [id, 'nrtl', partner];
      const fault = {
        code: 'invalid_law',
        law,
        fixes: [{ title: 'Remove it', edits: [{ at: ['laws', 'substances', ...law] }] }],
      } as const;
      if (!Object.hasOwn(laws, partner)) return [{ ...fault, message: unknownSubstance(partner, species) }];
      const twice = partner <= id && valueAt(laws, [partner, 'nrtl', id]) !== undefined;
      return twice ? [{ ...fault, message: `Give each pair once, for two different substances.` }] : [];
    }),
  );
}

/** A name from the table brings its properties, which would be another compound's. */
function namesakeWarnings(laws: SubstanceLaws, species: readonly Species[]): Fault[] {
  return species.flatMap(({ id, elements }): Fault[] => {
    const formula = laws[id].like ? undefined : TABLE.get(id)?.formula;
    const tabulated = typeof formula === 'string' ? parseFormula(formula) : undefined;
    if (!tabulated?.ok || canonicalJson(tabulated.value.elements) === canonicalJson(elements)) return [];
    const message = `The bundled ${id} is ${formula}, and this substance takes its properties. If it is another compound, give it another name.`;
    return [{ code: 'invalid_law', law: [id, 'formula'], message, warning: true }];
  });
}

/** Yields, the still, the cell and the crystallizer each follow one reactant and one product. */
function sharedRoleWarnings(species: readonly Species[]): Fault[] {
  return Object.entries({ reactant: 'co_reactant', product: 'byproduct' }).flatMap(([role, instead]) => {
    const [first, ...others] = species.filter((entry) => entry.role === role);
    return others.map(({ id }): Fault => {
      const law = [id, 'role'];
      const message = `${first.id} and ${id} have the role "${role}", and yields count only ${first.id}. Make one of them ${instead}.`;
      const edits = [{ at: ['laws', 'substances', ...law], value: instead }];
      return { code: 'invalid_law', law, message, warning: true, fixes: [{ title: `Make ${id} ${instead}`, edits }] };
    });
  });
}

function idealPairWarnings(laws: SubstanceLaws, species: readonly Species[]): Fault[] {
  const liquids = species.filter(({ volatility }) => volatility);
  const ideal = liquids.flatMap((first, i) =>
    liquids
      .slice(i + 1)
      .filter((second) => !pairOf(laws, first, second))
      .map((second) => `${first.id} and ${second.id}`),
  );
  if (ideal.length === 0) return [];
  const more = ideal.length > MOST_PAIRS_NAMED ? `; and ${ideal.length - MOST_PAIRS_NAMED} more` : '';
  const message = `These pairs have no NRTL parameters, and are taken as ideal: ${ideal.slice(0, MOST_PAIRS_NAMED).join('; ')}${more}. To change that, give one of the two an "nrtl" entry for the other.`;
  return [{ code: 'ideal_pairs', law: [], message, warning: true }];
}

export function checkSubstances(
  { laws }: Stage<object, SubstanceLaws>,
  species: readonly Species[],
  { placed }: Draft,
): Fault[] {
  const mixes = placed.some(({ kind }) => kind.usesActivity);
  // On the paper's shelf a species has a pKa by its role.
  const hasShelf = placed.some(({ kind }) => kind.topLevel);
  return [
    ...partnerFaults(laws, species),
    ...sharedRoleWarnings(species),
    ...namesakeWarnings(laws, species),
    ...(hasShelf ? acidWarnings(species) : []),
    ...(mixes ? idealPairWarnings(laws, species) : []),
  ];
}
