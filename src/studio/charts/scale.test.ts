import { expect, test } from 'vitest';
import { leftTitleIn } from './scale.ts';

test('shortens a left title to a short chart, and keeps its unit', () => {
  const title = 'Concentration of the product (mol/L)';
  const inset = { top: 8, bottom: 42, left: 40, right: 16 };
  expect(leftTitleIn(title, 400, inset, 16)).toEqual({ shown: title, middle: 183 });
  expect(leftTitleIn(title, 130, inset, 16).shown).toBe('Concentra… (mol/L)');
});
