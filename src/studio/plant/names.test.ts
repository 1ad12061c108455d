import { expect, it } from 'vitest';
import { elided, inTwoRows } from './names.ts';

const letters = (text) => [...text].length;

it('keeps both ends of a name, so that numbered vessels stay apart', () => {
  const names = ['tank', 'stirred_tank_1', 'stirred_tank_2', '𝛼𝛽𝛾𝛿𝛼𝛽𝛾𝛿𝛼𝛽'];
  expect(names.map((name) => elided(name, 8, letters))).toEqual(['tank', 'stir…k_1', 'stir…k_2', '𝛼𝛽𝛾𝛿…𝛿𝛼𝛽']);
});

it.each([
  ['reactor', ['reactor']],
  ['feed_preheater_E101', ['feed_', 'preheater_E101']],
  ['organic_product_receiver', ['organic_prod', 'uct_receiver']],
  ['the_second_organic_product_receiver_T2', ['the_sec…ganic_', 'product…ver_T2']],
])('writes %s in rows of 14 letters', (name, rows) => {
  expect(inTwoRows(name, 14, letters)).toEqual(rows);
});
