import { nearMiss } from '../../model/near-miss.ts';
import type { Species } from '../../model/substances.ts';
import { canonicalJson } from '../../numerics/hash.ts';
import { parseFormula } from '../reaction/formula.ts';
import { TABLE } from './table.ts';

/** The atoms and charge of a formula that has several elements. A lone letter is more likely a label. */
function compoundOf(text: unknown): string | undefined {
  const formula = typeof text === 'string' ? parseFormula(text) : undefined;
  if (!formula?.ok || Object.keys(formula.value.elements).length < 2) return undefined;
  return canonicalJson([formula.value.elements, formula.value.charge]);
}

/** The substance of the world or of the table that was most likely meant: by its formula, or a typo away. */
export function likelySubstance(name: string, species: readonly Pick<Species, 'id'>[] = []): string | undefined {
  const known = [...species.map(({ id }) => id), ...TABLE.keys()];
  const compound = compoundOf(name);
  if (compound === undefined) return nearMiss(name, known);
  const alike = [...TABLE].filter(([, { formula }]) => compoundOf(formula) === compound).map(([id]) => id);
  // A formula with other atoms is another compound, not a typo: only its case or its ending may be amiss.
  const completions = known.filter((id) => id.toLowerCase().startsWith(name.toLowerCase()));
  return alike.length === 1 ? alike[0] : nearMiss(name, completions);
}

export function unknownSubstance(name: string, species: readonly Pick<Species, 'id'>[] = []): string {
  const meant = likelySubstance(name, species);
  const advice = `${meant ? `Did you mean "${meant}"? If not, give` : 'Give'} its formula under laws.substances.`;
  return `"${name}" is neither in the bundled table nor among this world's substances. ${advice}`;
}
