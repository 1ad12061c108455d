import { expect, it } from 'vitest';
import * as z from 'zod';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { parseSource } from '../../formats/source.ts';
import { WORLD_1 } from '../editions/world-1/edition.ts';
import { WORLD_2 } from '../editions/world-2/edition.ts';
import { law } from '../model/schema.ts';
import { dialectOf, dialectSchema, kindCard, worldJsonSchema } from './catalogue.ts';

const published = z.fromJSONSchema(worldJsonSchema());
const accepts = (document) => published.safeParse(document).success;

it('the published schema accepts every bundled world', () => {
  expect(BUNDLED_WORLDS.filter(({ text }) => !accepts(parseSource(text).value)).map(({ id }) => id)).toEqual([]);
});

it('the published schema takes a shelf and substances in world 2 only', () => {
  const document = {
    composition_id: 'titration',
    components: [{ kind: 'observation', parameters: { calibrated: ['acetic_acid'] } }],
    shelf: { sample: {}, acid: { solvent: 'water', solutes: { acetic_acid: '0.1 M' } } },
    task: { operations: ['pour', 'measure', 'terminate'], evaluation: { metrics: ['acetic_acid_mol_L'] } },
    laws: { substances: { acetic_acid: { pKa: 4.7 } }, shelf: { acid: { strength: 0.9 } } },
  };
  expect([WORLD_1, WORLD_2].map(({ version }) => accepts({ ...document, schema_version: version }))).toEqual([
    false,
    true,
  ]);
});

it('offers the operations of the shelf that a document has', () => {
  const offered = (more) =>
    dialectSchema(dialectOf({ schema_version: WORLD_2.version, ...more })).properties.task.properties.operations.items
      .enum;
  const charging = (more) => offered(more).filter((name) => ['pour', 'add_reagent'].includes(name));
  expect([charging({}), charging({ shelf: {} })]).toEqual([['add_reagent'], ['pour']]);
});

it('offers world 1 no law that came after it, however deep', () => {
  const number = law(1, { unit: '', min: 0, max: 2, about: 'A law' });
  const form = z.strictObject({ form: z.literal('catalytic'), order: number, later: number });
  const entry = z.strictObject({ b: number, later: number, rate_law: z.discriminatedUnion('form', [form]) });
  const laws = z.strictObject({ reactions: z.record(z.string(), entry), later: number });
  const reaction = { ...WORLD_2.registry.find(({ name }) => name === 'reaction'), laws };
  const offered = (edition) => JSON.stringify(kindCard(reaction, edition).laws).match(/"(b|order|later)":/g);
  expect(offered(WORLD_1)).toEqual(['"b":', '"order":']);
  expect(offered(WORLD_2)).toHaveLength(5);
});
