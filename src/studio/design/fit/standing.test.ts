import { expect, it } from 'vitest';
import { worldOf } from '../../../study/fit/testing.ts';
import { fit } from '../../../worker/fit.ts';
import { standingOf } from './standing.ts';

const world = (laws) => worldOf({ r: { equation: 'A => P', k: 0.1, ...laws } });
const wanted = {
  table: 't (s),A\n10,0.5\n20,0.26',
  temperature: '300',
  initial: 'A=1',
  weights: 'none',
  // The heat was ticked while the step had a reverse that used it.
  paths: ['reaction.reactions.r.k', 'reaction.reactions.r.dH_J_mol'],
};
const standing = (text, entered, last = null) => standingOf(entered, fit.survey(text, entered).value, last);

it('shows a fit until the table or another law changes, and knows when it is applied', () => {
  const text = world({ dH_J_mol: -1000 });
  const { setup } = standing(text, wanted);
  const last = { setup, outcome: fit.run(text, setup).value };
  expect(standing(text, wanted, last)).toMatchObject({ outcome: last.outcome, applied: false });
  expect(standing(fit.applied(text, last.outcome.values).value, wanted, last).applied).toBe(true);
  expect(standing(text, { ...wanted, initial: 'A=2' }, last).outcome).toBeUndefined();
  expect(standing(world({ dH_J_mol: -1000, Ea_J_mol: 5000 }), wanted, last).outcome).toBeUndefined();
});
