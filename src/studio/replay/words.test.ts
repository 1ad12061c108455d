import { expect, test } from 'vitest';
import { placedQuantityOf, quantityOf, splitAtDifference } from './words.ts';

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

test.each([
  ['state.temperature_K', null, 'Temperature', 'K'],
  ['state.temperature_K', 'product', 'Temperature in product', 'K'],
  ['state.vessels.tank_K.batch_mol.HMF', 'product', 'Batch HMF in tank_K', 'mol'],
  ['state.time_s', 'product', 'Time', 's'],
  ['state.vessels.first.time_s', 'product', 'Time in first', 's'],
  ['observation.score', 'product', 'Score', undefined],
])('%s, with %s assayed, is charted under its vessel', (path, assayed, name, unit) => {
  expect(placedQuantityOf(`environment_outcome.${path}`, assayed)).toEqual({ name, unit });
});
