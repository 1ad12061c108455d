import { nearMiss } from '../../model/near-miss.ts';
import type { Species } from '../../model/substances.ts';
import { TABLE } from './table.ts';

/** The substance of the world or of the table that was most likely meant: by its formula, or a typo away. */
export function likelySubstance(name: string, species: readonly Pick<Species, 'id'>[] = []): string | undefined {
  const ofFormula = [...TABLE].filter(([, { formula }]) => formula === name).map(([id]) => id);
  return ofFormula.length === 1 ? ofFormula[0] : nearMiss(name, [...species.map(({ id }) => id), ...TABLE.keys()]);
}

export function unknownSubstance(name: string, species: readonly Pick<Species, 'id'>[] = []): string {
  const meant = likelySubstance(name, species);
  const advice = `${meant ? `Did you mean "${meant}"? If not, give` : 'Give'} its formula under laws.substances.`;
  return `"${name}" is neither in the bundled table nor among this world's substances. ${advice}`;
}
