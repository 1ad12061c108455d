import type * as z from 'zod';
import type { Context } from '../../model/context.ts';
import { group, law, quantity, range } from '../../model/schema.ts';

/** The stirring speed at which `UA_W_K` holds. */
export const REFERENCE_RPM = 650;

export const thermalParameters = group({
  temperature_range_K: range({ unit: 'K', min: 250, max: 430, about: 'Set points that heat may use' }).optional(),
  duration_range_s: range({ unit: 's', min: 1, max: 14_400, about: 'Durations that heat and wait may use' }).optional(),
  pressure_rating_Pa: quantity({
    unit: 'Pa',
    min: 110_000,
    max: 5e7,
    about: 'A step that takes the sealed vessel above this pressure is rolled back',
  }).default(6e6),
  temperature_rating_K: quantity({
    unit: 'K',
    min: 300,
    max: 1000,
    about: 'A step that takes the batch above this temperature is rolled back',
  }).default(523.15),
});

export const thermalLaws = group({
  UA_W_K: law(2.5, {
    unit: 'W/K',
    min: 0,
    max: 100,
    about: `Conductance from jacket to batch at ${REFERENCE_RPM} rpm`,
    varies: 1,
  }),
  UA_loss_W_K: law(0.015, { unit: 'W/K', min: 0, max: 10, about: 'Conductance from batch to room', varies: 1 }),
  jacket_tau_s: law(25, { unit: 's', min: 0, max: 3600, about: 'Lag of the jacket behind its set point', varies: 1 }),
  stirring_exponent: law(0.3, {
    unit: '',
    min: 0,
    max: 1,
    about: 'The conductance grows as stirring speed to this power',
  }),
});

export type ThermalParameters = z.output<typeof thermalParameters>;
export type ThermalLaws = z.output<typeof thermalLaws>;

/** `null` while the jacket is off. */
export type Jacket = { readonly set_K: number; readonly now_K: number } | null;

export type JacketContext = Context<ThermalParameters, ThermalLaws, Jacket>;
