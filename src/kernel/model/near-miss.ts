import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 80;

/** `Ea` and `E_a` are the first word of `Ea_J_mol`, which goes on with its unit. */
function opens(typed: string, candidate: string): boolean {
  const words = candidate.split('_');
  const letters = typed.replace(/[\s_-]/g, '');
  return words.some((_, last) => words.slice(0, last + 1).join('') === letters);
}

/** The known name that was most likely meant: a typo away, or the same but for case or a missing ending. */
export function nearMiss(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const typed = name.trim().toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, typed.length / 3) + 0.5;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const shortened = typed.length >= 4 && lower.startsWith(typed);
    const gap = Math.min(distance(typed, lower), opens(typed, lower) ? 0.5 : shortened ? 2 : Number.POSITIVE_INFINITY);
    if (gap < least && gap < typed.length) [best, least] = [candidate, gap];
  }
  return best;
}

/** "Did you mean…?", or else the list of what is known. */
export function suggestion(name: string, known: readonly string[]): string {
  const meant = nearMiss(name, known);
  if (meant) return `Did you mean "${meant}"?`;
  return known.length > 0 ? `Use one of: ${known.join(', ')}.` : 'Remove it.';
}
