import type { Context } from '../../model/context.ts';
import type { Invariant } from '../../model/kind.ts';
import { phrase } from '../../model/words.ts';
import type { ThermalParameters } from './laws.ts';

export const RATINGS: readonly Invariant<Context<ThermalParameters>>[] = [
  {
    name: 'within_temperature_rating',
    rating: 'temperature_rating_K',
    reason: 'The batch would get hotter than the vessel is rated for. Lower the set point or dilute the batch.',
    violation({ parameters: { temperature_rating_K: rating_K } }, peak_K) {
      if (peak_K <= rating_K) return undefined;
      const text = `The batch peaks at ${peak_K.toFixed(1)} K; the rating is ${rating_K} K.`;
      return phrase('over_temperature', text, { peak_K, rating_K });
    },
  },
  {
    name: 'within_pressure_rating',
    rating: 'pressure_rating_Pa',
    reason: 'The pressure would pass the rating of the vessel. Lower the set point or use a less volatile solvent.',
    violation({ parameters: { pressure_rating_Pa }, vessel, world }, peak_K) {
      const peak_Pa = world.pressure(world, vessel, peak_K);
      if (peak_Pa <= pressure_rating_Pa) return undefined;
      const text = `The pressure peaks at ${Math.round(peak_Pa / 1000)} kPa; the rating is ${pressure_rating_Pa / 1000} kPa.`;
      return phrase('over_pressure', text, { peak_Pa, rating_Pa: pressure_rating_Pa });
    },
  },
];
