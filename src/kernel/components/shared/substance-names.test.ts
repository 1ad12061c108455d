import { expect, it } from 'vitest';
import { likelySubstance } from './substance-names.ts';

const species = [{ id: 'sulfate' }, { id: 'NO3-' }, { id: 'OH-' }];

it.each(['acetate', 'ethanal', 'methane', 'hexene', 'benzoate', 'propyl_acetate', 'formic_acid', 'sulfite', 'NO2-'])(
  'does not take %s for a misspelling of another substance',
  (name) => expect(likelySubstance(name, species)).toBeUndefined(),
);

it.each([
  ['etanol', 'ethanol'],
  ['ethnaol', 'ethanol'],
  ['tolune', 'toluene'],
  ['Acetic acid', 'acetic_acid'],
  ['butanol', 'n_butanol'],
  ['sulfat', 'sulfate'],
  ['OH', 'OH-'],
  ['H2O', 'water'],
])('takes %s for %s', (name, meant) => expect(likelySubstance(name, species)).toBe(meant));
