import { expect, test } from 'vitest';
import { KINDS } from '../components/registry.ts';
import { carbon } from '../components/test-only-carbon/kind.ts';
import { EDITIONS } from '../editions/registry.ts';
import { worldJsonSchema } from './catalogue.ts';
import { compileWorld } from './compile.ts';
import { registered } from './registration.ts';

const withOperation = (change) => ({ ...carbon, operations: [{ ...carbon.operations[0], ...change }] });
const withInstrument = (change) => ({ ...carbon, instruments: () => [{ ...carbon.instruments()[0], ...change }] });

test.each(EDITIONS)('the kinds of $version register, and so does a new one', (edition) => {
  expect(registered(edition, {}, [...edition.registry, carbon])).toHaveLength(edition.registry.length + 1);
});

test.each([
  ['the name "thermal", which thermal', { ...carbon, name: 'thermal' }],
  ['the name "shelf", which shelf', { ...carbon, name: 'shelf' }],
  ['the operation "heat", which thermal', withOperation({ name: 'heat' })],
  ['the operation "terminate", which vessel', withOperation({ name: 'terminate' })],
  ['the operation "pour", which shelf', withOperation({ name: 'pour' })],
  ['the operation "move", which every plant', withOperation({ name: 'move' })],
  ['the operation "mix", which separation', { ...carbon, onShelf: () => withOperation({ name: 'mix' }) }],
  ['the operation index 27, which observation', withOperation({ index: 27 })],
  ['the field or alias "carbon_g" of adsorb, which carbon', withOperation({ aliases: { carbon_g: 'dose_g' } })],
  ['the instrument "hplc", which observation', withInstrument({ name: 'hplc' })],
  ['the instrument index 4, which observation', withInstrument({ index: 4 })],
])('a kind is refused that declares %s already has', (clash, kind) => {
  const message = `The kind ${kind.name} cannot be registered: it declares ${clash} already has.`;
  expect(() => compileWorld({}, [...KINDS, kind])).toThrow(message);
});

test('a clash keeps a kind out of the schema too, however often it is asked for', () => {
  const kinds = [...KINDS, withOperation({ name: 'heat' })];
  for (const _ of [1, 2]) expect(() => worldJsonSchema(kinds)).toThrow('the operation "heat"');
});
