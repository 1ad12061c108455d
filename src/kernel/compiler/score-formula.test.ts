import { describe, expect, it } from 'vitest';
import { scoreOf } from '../../contract/score.ts';
import { compiled, play, realWorldOf, worldOf } from '../../study/testing.ts';
import { compileWorld } from './compile.ts';

const scored = (score) =>
  realWorldOf(['reaction', { kind: 'observation', parameters: { calibrated: ['P', 'Na+'] } }], {
    shelf: { feed: { solvent: 'water', solutes: { A: 0.5 } } },
    task: { evaluation: { score } },
    laws: {
      substances: {
        A: { formula: 'C2H4', role: 'reactant' },
        P: { formula: 'C2H4', role: 'product' },
        'Na+': { formula: 'Na+' },
      },
      reaction: { reactions: { main: { equation: 'A => P', k: 0.001 } } },
    },
  });

describe('an authored score', () => {
  it('is on the card, and scores the final assay', () => {
    const { run, observation } = play(scored('yield*P_mol_L + [Na+_mol_L] - 0.1*cost'), [
      { operation: 'pour', bottle: 'feed', volume_L: 0.02 },
      { operation: 'wait', duration_s: 3000 },
      { operation: 'terminate' },
      { operation: 'measure', instrument: 'final_assay' },
    ]);
    const expected = observation.yield * observation.P_mol_L + observation['Na+_mol_L'] - 0.1 * observation.cost;
    expect(expected).toBeGreaterThan(0.3);
    expect(run.world.card.scoring).toMatchObject({ family: 'formula', weights: {} });
    expect(run.records.at(-1).evaluation_outcome.leaderboard_score).toBeCloseTo(expected, 12);
  });

  it('is part of the contract', () => {
    expect(compiled(scored('yield')).contractId).not.toBe(compiled(scored('conversion')).contractId);
  });

  it.each([
    ['0.25 + yield', 0.25],
    ['4*cost', 1],
    ['-cost', 0],
    ['cost/yield', 0],
    ['sqrt(-cost)', 0],
  ])('keeps %s within 0 and 1, with yield unread', (score, expected) => {
    expect(scoreOf(compiled(scored(score)).card.scoring, { yield: null, cost: 0.5 })).toBe(expected);
  });

  it.each([
    ['2*yeild', /^Column 3: .*Did you mean "yield"/, '2*yield'],
    ['1 - Na+_mol_L', /^Column 5: .*square brackets/, '1 - [Na+_mol_L]'],
    ['[P]', /Did you mean "P_mol_L"/, 'P_mol_L'],
    ['water_mol_L', /"calibrated"/, undefined],
    ['crystal_yield', /channel of crystallization/, undefined],
    ['score/2', /itself/, undefined],
    ['toString', /no reading/, undefined],
    ['', /empty/, undefined],
  ])('says what is wrong with "%s"', (score, message, mended) => {
    const { diagnostics } = compileWorld(scored(score));
    expect(diagnostics).toMatchObject([{ path: 'task.evaluation.score', message: expect.stringMatching(message) }]);
    expect(diagnostics[0].fix?.edits[0].value).toBe(mended);
  });

  it('is refused in world 1', () => {
    const world = worldOf(['reaction', 'thermal', 'observation'], { task: { evaluation: { score: 'yield' } } });
    expect(() => compiled(world)).toThrow(/task.evaluation.score: A score formula came after/);
  });
});
