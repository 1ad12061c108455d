import { expect, it } from 'vitest';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { runActions } from '../../study/run.ts';
import { compiled } from '../../study/testing.ts';
import { chargeInWords, riskRule, shownMillimoles } from './charges.ts';

it.each(BUNDLED_WORLDS)('shows no rounding as a charge in $id', ({ id }) => {
  const world = compiled(id);
  const { records } = runActions(world, Object.values(world.protocols)[0]);
  expect(records.length).toBeGreaterThan(3);
  for (const { environment_outcome } of records)
    expect(chargeInWords(environment_outcome.receipt)).not.toMatch(/e-1[3-9]/);
});

it('shows what is left of a spent species as nothing, and a trace as it is', () => {
  expect([1.4e-16, -3e-15, 0.04].map(shownMillimoles)).toEqual([0, 0, 40]);
  expect(shownMillimoles(1e-9)).toBeCloseTo(1e-6, 12);
});

it('is right that a failed attempt’s risk reaches the ledger and not the score', () => {
  const world = compiled('first-reaction');
  const { guided } = world.protocols;
  const [failing, clean] = [guided, guided.toSpliced(5, 2)].map((actions) => runActions(world, actions).records);
  const [one, other] = [failing, clean].map((records) => records.at(-1).agent_visible_observation);
  expect(chargeInWords(failing[5].environment_outcome.receipt)).toContain(
    'risk 0.08 (on the ledger, not in the score)',
  );
  expect(one.observation.safety_risk).toBe(other.observation.safety_risk);
  expect(one.ledger.risk).toBeGreaterThan(other.ledger.risk);
  expect(one.observation.cost).toBeGreaterThan(other.observation.cost);
});

it('explains the risk as the world’s own edition scores it, and only where it is scored', () => {
  const { card } = compiled('ester-hydrolysis');
  const scoredBy = (formula) => riskRule({ ...card, scoring: { ...card.scoring, formula } });
  expect(riskRule(compiled('first-reaction').card)).toContain('present state');
  expect(scoredBy('yield - safety_risk')).toContain('peak');
  expect(scoredBy('yield')).toBeUndefined();
});
