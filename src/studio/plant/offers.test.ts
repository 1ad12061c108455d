import { expect, it } from 'vitest';
import { plantWith } from '../../study/plant-testing.ts';
import { compiled } from '../../study/testing.ts';
import { formCard } from '../../worker/bench-card.ts';
import { actionOf, draftOf, EMPTY_DRAFT, operationOf } from '../run/draft.ts';
import { filledIn, lastOpenStep, operationsOn } from './offers.ts';

const card = formCard(
  compiled(
    plantWith(
      { hot: ['reaction', 'thermal'], cold: ['observation'] },
      { feed: 'shelf.feed > hot', down: 'hot > cold' },
    ),
  ),
);
const offered = (field, name) => operationsOn(card, { field, name }).map((operation) => operation.name);

it('offers a line or a vessel only what fits it', () => {
  expect(offered('line', 'feed')).toEqual(['set_pump']);
  expect(offered('line', 'down').sort()).toEqual(['move', 'set_pump']);
  expect(offered('vessel', 'hot')).toContain('set_jacket');
  expect(offered('vessel', 'cold')).not.toContain('set_jacket');
});

it('fills in the line, and the pump’s present setting', () => {
  const view = { pumps_mL_min: new Map([['down', 2.5]]), jackets_K: new Map() };
  const draft = filledIn(EMPTY_DRAFT, 'set_pump', { field: 'line', name: 'down' }, view);
  expect(actionOf(card, draft)).toEqual({ operation: 'set_pump', line: 'down', flow_rate_mL_min: 2.5 });
});

it('keeps a wait for all vessels, and names the only vessel with a jacket', () => {
  const [wait, off] = [{ operation: 'wait', duration_s: 60 }, { operation: 'jacket_off' }];
  expect(actionOf(card, draftOf(card, wait))).toEqual(wait);
  expect(actionOf(card, draftOf(card, off))).toEqual({ ...off, vessel: 'hot' });
});

const twice = formCard(
  compiled(
    plantWith(
      { a: ['reaction', 'observation'], b: { capacity_L: 0.5, components: [{ kind: 'observation' }] } },
      { down: 'a > b' },
    ),
  ),
);

it('gives the form the chosen vessel’s own bounds and instruments', () => {
  const fields = (operation, vessel) =>
    operationOf(twice, { operation, texts: { [`${operation}.vessel`]: vessel } }).fields;
  const hasAssay = (vessel) =>
    fields('measure', vessel).instrument.choices.some(({ label }) => label === 'final_assay');
  expect(['a', 'b'].map((vessel) => fields('pour', vessel).volume_L.max)).toEqual([0.1, 0.5]);
  expect(['a', 'b'].map(hasAssay)).toEqual([false, true]);
});

it.each([
  { operation: 'measure', instrument: 'hplc' },
  { operation: 'measure', instrument: 'final_assay', vessel: 'a' },
  { operation: 'measure', instrument: 'hplc', vessel: 'nowhere' },
])('guesses no vessel and no instrument for %j', (action) => {
  expect(actionOf(twice, draftOf(twice, action))).toEqual(action);
});

it('opens a measurement that names no vessel in the form, with the vessel that it means', () => {
  const assay = { operation: 'measure', instrument: 'final_assay' };
  expect(actionOf(twice, draftOf(twice, assay))).toEqual({ ...assay, vessel: 'b' });
});

it('goes back to before the plant was sealed, within the experiment', () => {
  const marks = ['pour', 'terminate', 'measure', 'pour'].map((label) => ({
    label,
    status: label === 'measure' ? 'final_assay' : 'committed',
  }));
  expect([0, 1, 2, 3, 4].map((step) => lastOpenStep(marks, step))).toEqual([0, 1, 1, 1, 4]);
});

it('stays in the experiment that follows a discarded one', () => {
  const marks = ['pour', 'terminate', 'discard_batch', 'pour'].map((label) => ({ label, status: 'committed' }));
  expect([2, 3, 4].map((step) => lastOpenStep(marks, step))).toEqual([1, 3, 4]);
});
