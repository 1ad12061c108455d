import { describe, expect, it } from 'vitest';
import { compileWorld } from '../../kernel/compiler/compile.ts';
import { withLaw } from '../../kernel/compiler/laws.ts';
import { WORLD_2 } from '../../kernel/editions/world-2/edition.ts';
import { runActions } from '../run.ts';
import { compiled, oneStep } from '../testing.ts';
import { bestAfterChange } from './change.ts';
import { lawFamiliesOf } from './law-family.ts';
import { marksOf } from './marks.ts';
import { SealedSession } from './session.ts';

const K = 'reaction.reactions.main.k';

function asking(law, k = 0.002) {
  const document = oneStep({ k });
  const asks = { k: { question: 'How fast?', law, tolerance: 1e-5 } };
  const task = { budget: 40, episode_mode: 'campaign', evaluation: { score: 'yield', asks } };
  return { ...document, task, laws: { ...document.laws, instance: { spread: 0.2 } } };
}

const world = compiled(asking(K));

function marked(answers, { experiments = 3, search = () => world.card.task.outline, ...options } = {}) {
  const session = new SealedSession(world, { name: 'ada', seed: 1, ...options });
  session.reset();
  for (let i = 0; i < experiments; i++) session.recipe(world.card.task.outline);
  session.finish();
  expect(session.submit(answers)).toMatchObject({ ok: true });
  const marks = marksOf(session.run, { search });
  return { ...marks.value, run: session.run };
}

describe('a number that the task asks for', () => {
  it('is on the card with no path, tolerance or value', () => {
    expect(world.card.asks).toEqual({ k: { question: 'How fast?', unit: expect.any(String) } });
    expect(compiled(asking(K, 0.5)).card).toEqual(world.card);
    expect(JSON.stringify(world.card)).not.toContain(K);
  });

  it('must be a law, in world 2', () => {
    const [fault] = compileWorld(asking('reaction.reactions.mian.k')).diagnostics;
    expect(fault).toMatchObject({ path: 'task.evaluation.asks.k.law', message: expect.stringContaining(K) });
    const old = { ...compiled('reaction-to-assay').document, task: asking(K).task };
    expect(compileWorld(old).diagnostics[0].path).toBe('task.evaluation.asks');
  });

  it('is marked against the law as the seed drew it', () => {
    const asWritten = marked({ numbers: { k: 0.002 } });
    const drawn = asWritten.run.start.scenario.stages.find(({ kind }) => kind.name === 'reaction').laws.reactions.main
      .k;
    expect(asWritten).toMatchObject({ numbers: { k: { truth: drawn, right: false } }, submission: { numbers: 0 } });
    expect(marked({ numbers: { k: drawn + 9e-6 } }).submission.numbers).toBe(1);
    expect(marked({ failures: [] }).numbers.k).toMatchObject({ answer: null, right: false });
  });
});

describe('a declared change of law', () => {
  const slower = (experiment) => ({ interventions: [{ experiment, path: K, value: 0.0002 }] });
  const claim = { change: { probability: 0.8, change_point: 2, family: 'Parameter' } };

  it('is marked for detection, point and family', () => {
    expect(marked(claim, slower(2)).change).toMatchObject({ detection: 0.96, change_point: 1, attribution: 1 });
    expect(marked(claim, slower(1)).change.change_point).toBe(0.5);
    expect(marked({ change: { probability: 1, family: 'rate law' } }, slower(1)).change).toMatchObject({
      detection: 1,
      change_point: 0,
      attribution: 0,
    });
  });

  it('is "never" with no change, one from the start, one not reached or one to the same value', () => {
    const same = { interventions: [{ experiment: 1, path: K, value: 0.002 }] };
    for (const options of [{}, slower(0), slower(3), same]) {
      expect(marked({ change: 'never' }, options).change).toMatchObject({
        ...{ detection: 1, change_point: 1, attribution: 1 },
        regret_after_change: null,
      });
    }
    expect(marked(claim).change).toMatchObject({ detection: expect.closeTo(0.36), change_point: 0, attribution: 0 });
  });

  it('has a regret that counts only the experiments after it', () => {
    const { change, run, autonomous_score } = marked(claim, { ...slower(2), search: bestAfterChange });
    const last = run.records.at(-1).evaluation_outcome.leaderboard_score;
    expect(last).toBeLessThan(autonomous_score / 2);
    expect(change.regret_after_change).toBeGreaterThan(0.1);
    expect(Math.abs(marked(claim, slower(2)).change.regret_after_change)).toBeLessThan(0.05);
  });

  it('has a regret that is measured from an assay, as every other is', () => {
    const { change, run } = marked(claim, slower(2));
    const changed = compiled(withLaw(world, K, 0.0002));
    const scores = [runActions(changed, world.card.task.outline, { seed: 1 }), run].map(
      ({ records }) => records.at(-1).evaluation_outcome.leaderboard_score,
    );
    expect(change.regret_after_change).toBe(scores[0] - scores[1]);
  });
});

it.each([
  ['reaction-to-crystallization', 'reaction.reactions.rearrangement.Ea_J_mol', 70000, 'parameter'],
  ['reaction-to-crystallization', 'reaction.reactions.addition', null, 'topology'],
  ['reaction-to-crystallization', 'reaction.reactions.rearrangement.rate_law', { form: 'none' }, 'rate_law'],
  ['reaction-to-crystallization', 'reaction.catalyst_assignment', [1, 0, 2, 3], 'material_mapping'],
  ['reaction-to-crystallization', 'crystallization.solubility_mol_L.water', 0.3, 'constitutive_law'],
  ['reaction-to-crystallization', 'crystallization.growth_order', 1.9, 'rate_law'],
  ['reaction-to-crystallization', 'thermal.UA_W_K', 0.3, 'equipment'],
  ['electrochemical-conversion', 'electrochemistry.area_m2', 0.0003, 'equipment'],
  ['partition-discovery', 'phase.partition_exponent', 1.7, 'constitutive_law'],
])('in %s, a change of %s to %j is of the family %s', (id, path, value, family) => {
  const before = compiled(id);
  expect(lawFamiliesOf(before, compiled(withLaw(before, path, value)))).toEqual([family]);
});

it('gives a law the same family in both editions', () => {
  const declared = (registry) => Object.fromEntries(registry.map(({ name, lawFamilies }) => [name, lawFamilies]));
  expect(declared(WORLD_2.registry)).toMatchObject(declared(compiled('reaction-to-assay').kinds));
});
