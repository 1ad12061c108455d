import { expect, test } from 'vitest';
import { quantityOf, splitAtDifference } from './words.ts';

test.each([
  ['361.6305', '361.6315', ['361.63', '05', '']],
  ['"peaks at 1026 kPa"', '"peaks at 626 kPa"', ['"peaks at ', '1026', ' kPa"']],
  ['null', '0.99', ['', 'null', '']],
])('%s beside %s', (text, other, parts) => {
  expect(splitAtDifference(text, other)).toEqual(parts);
});

test.each([
  ['environment_outcome.state.temperature_K', 'Temperature', 'K'],
  ['environment_outcome.state.batch_mol.P', 'Batch P', 'mol'],
  ['environment_outcome.observation.HMF_mol_L', 'HMF', 'mol/L'],
  ['environment_outcome.observation.pH_normalized', 'pH normalized', undefined],
])('the axis of %s', (path, name, unit) => {
  expect(quantityOf(path)).toEqual({ name, unit });
});
