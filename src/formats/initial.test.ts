import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readInitial } from './initial.ts';

const ids = ['A', 'CH2', 'CH2=CH2', '1,3-diene', 'CH3CH=CH2,cis', 'X=1,Y', 'Fe3+', '=', 'constructor'];

it('reads any list of any species', () => {
  const entries = fc.uniqueArray(fc.tuple(fc.constantFrom(...ids), fc.nat(99)), { selector: ([id]) => id });
  const property = fc.property(entries, fc.constantFrom('', ' '), fc.constantFrom('', ' M'), (pairs, gap, unit) => {
    const text = pairs.map(([id, c]) => `${id}${gap}=${gap}${c}${unit}`).join(`,${gap}`);
    expect(readInitial(text, gap ? ids : ids.toReversed()).value).toEqual(Object.fromEntries(pairs));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('takes a name in another spelling, but only once', () => {
  expect(readInitial('Fe³⁺=5 µM', ids).value).toEqual({ 'Fe3+': 5e-6 });
  expect(readInitial('Fe³⁺=1,Fe3+=2', ids).reason).toBe('Give each species once.');
});
