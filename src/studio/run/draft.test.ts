import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { compiled } from '../../study/testing.ts';
import { describeAction } from './action-words.ts';
import { actionOf, draftOf, RAW, withText } from './draft.ts';
import { ledgerRows } from './ledger-rows.ts';

const { card, protocols } = compiled('first-reaction');

it('gives back every action of every outline from the form’s own fields', () => {
  for (const { id } of BUNDLED_WORLDS) {
    const task = compiled(id).card;
    for (const action of task.task.outline) {
      const draft = draftOf(task, action);
      expect(draft.operation).not.toBe(RAW);
      expect(describeAction(actionOf(task, draft), task)).toEqual(describeAction(action, task));
    }
  }
});

it('keeps and describes any JSON that is put up for editing', () => {
  const near = fc.record({ operation: fc.constant('add_reagent'), amount_mol: fc.jsonValue() });
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), near), (junk) => {
      expect(JSON.stringify(actionOf(card, draftOf(card, junk)))).toBe(JSON.stringify(junk));
      expect(typeof describeAction(junk, card).values).toBe('string');
    }),
    { seed: 1 },
  );
});

it.each([
  [' 1e-2 ', 0.01],
  ['99', 99],
  ['5 mmol', 0.005],
  ['5 mL', '5 mL'],
  ['0,5', '0,5'],
  ['0x10', '0x10'],
  ['', ''],
])('submits the text %j as %j, unclipped', (text, value) => {
  const draft = withText(draftOf(card, protocols.guided[1]), 'add_reagent.amount_mol', text);
  expect(actionOf(card, draft)).toEqual({ operation: 'add_reagent', amount_mol: value });
});

it('sets each line of the ledger against its tightest limit', () => {
  const limits = { operation_attempt_limit: 9, stock_limits: { solvent_L: 0.05 }, per_instrument_limits: { gc: 0 } };
  const rows = ledgerRows({ ...card, resources: { card: limits } }, { attempts: 2, instrument_uses: {}, stocks: {} });
  expect(rows).toContainEqual({ name: 'Attempts', used: 2, limit: 9 });
  expect(rows).toContainEqual({ name: 'Solvent', used: 0, limit: 0.05, unit: 'L' });
  expect(rows).toContainEqual({ name: 'GC', used: 0, limit: 0 });
});
