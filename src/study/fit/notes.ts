// How a fit's values are to be read, where that is not as they look.
import type { Experiment } from '../../formats/measurements.ts';
import { checkWorld } from '../../formats/world.ts';
import type { Mechanism } from '../../kernel/components/reaction/section.ts';
import { arrheniusOf, type FitLaw, withValues } from './laws.ts';

/** A `k` is that at its reference temperature, whatever the temperature of the readings. */
export function referenceNotes(
  laws: readonly FitLaw[],
  mechanism: Mechanism,
  experiments: readonly Experiment[],
): string[] {
  const fitted = withValues(
    mechanism,
    laws,
    laws.map(({ value }) => value),
  );
  const pathsAt = new Map<number, string[]>();
  for (const law of laws) {
    const { b, Ea_J_mol, T_ref_K } = arrheniusOf(law, fitted) ?? {};
    if (T_ref_K && (b || Ea_J_mol) && experiments.some(({ temperature_K }) => Math.abs(temperature_K - T_ref_K) > 0.01))
      pathsAt.set(T_ref_K, [...(pathsAt.get(T_ref_K) ?? []), law.path]);
  }
  return [...pathsAt].map(
    ([T_ref_K, paths]) => `The value of ${paths.join(' and ')} is that at ${T_ref_K} K, the step's T_ref_K.`,
  );
}

export function spreadNotes(worldText: string): string[] {
  const check = checkWorld(worldText);
  const { spread } = check.accepted ? (check.world.laws.instance as { spread: number }) : { spread: 0 };
  const percent = Number((100 * spread).toPrecision(2));
  return spread > 0
    ? [
        `In a run, each seed varies the constants by about ${percent}%. To keep them as fitted, set laws.instance.spread to 0.`,
      ]
    : [];
}
