import type * as z from 'zod';
import { group, law } from '../../model/schema.ts';
import { REFERENCE_RPM } from './contact.ts';

export const separationLaws = group({
  mix_rate_per_s: law(0.015, {
    unit: '1/s',
    min: 1e-5,
    max: 10,
    about: `How fast solutes approach equilibrium between the layers at ${REFERENCE_RPM} rpm.`,
    varies: 1,
  }),
  undispersed_share: law(0.1, {
    unit: '',
    min: 0,
    max: 1,
    about: 'The share of that rate that is left while the layers are stirred but not mixed into droplets.',
  }),
  droplet_m: law(3e-5, {
    unit: 'm',
    min: 1e-6,
    max: 2e-3,
    about: `The diameter of the aqueous droplets that mixing at ${REFERENCE_RPM} rpm leaves in the organic layer.`,
    varies: 1,
  }),
  entrained_fraction: law(0.35, {
    unit: '',
    min: 0,
    max: 1,
    about: 'The share of the aqueous phase that is dispersed in the organic layer when mixing stops.',
  }),
  viscosity_Pa_s: law(0.001, {
    unit: 'Pa·s',
    min: 1e-4,
    max: 1,
    about: 'The viscosity of the organic layer, through which droplets settle.',
    varies: 1,
  }),
  cross_section_m2: law(0.0012, {
    unit: 'm²',
    min: 1e-4,
    max: 0.02,
    about: 'The area of the interface, which sets the height that droplets must fall.',
  }),
  drying: group({
    efficiency: law(0.95, { unit: '', min: 0, max: 1, about: 'The share of the water that a drying agent takes up.' }),
    capacity_L: law(0.003, { unit: 'L', min: 0, max: 0.05, about: 'The most water that one portion of it can hold.' }),
    holdup: law(0.01, { unit: '', min: 0, max: 0.5, about: 'The share of the dried liquid that stays on it.' }),
  }),
  sweep_L_s: law(0.05, {
    unit: 'L/s',
    min: 1e-4,
    max: 2,
    about: 'The flow of gas that carries solvent vapour away while concentrating.',
    varies: 1,
  }),
  bath_UA_W_K: law(5, {
    unit: 'W/K',
    min: 0,
    max: 1000,
    about: 'How well the bath that stands at the starting temperature warms the batch while concentrating.',
  }),
});

export type SeparationLaws = z.output<typeof separationLaws>;
