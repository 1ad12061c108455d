// Turns of phrase that the command line, the reports and the studio share.

const ENOUGH_SEEDS = 10;

/** "1 step", "2,000 steps" */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `separate_phase` as "Separate phase". */
export function inWords(name: string): string {
  return (name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ')).replace(/\bph\b/i, 'pH');
}

/** For an evaluation's report. With one seed the intervals come from the worlds, and are not narrowed. */
export function fewSeedsWarning(seeds: number): string | null {
  if (seeds === 1 || seeds >= ENOUGH_SEEDS) return null;
  return `With ${seeds} seeds the intervals are too narrow: use ${ENOUGH_SEEDS} for a figure that you publish.`;
}
