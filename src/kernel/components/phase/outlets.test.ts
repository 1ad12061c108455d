import { describe, expect, it } from 'vitest';
import { compiled, play, realWorldOf } from '../../../study/testing.ts';
import { focusOn } from '../../model/plant.ts';

const pour = (bottle, volume_L) => ({ operation: 'pour', vessel: 'funnel', bottle, volume_L });
const move = (line, fraction = 1) => ({ operation: 'move', line, fraction });
const pump = (line, flow_rate_mL_min) => ({ operation: 'set_pump', line, flow_rate_mL_min });
const MIX = { operation: 'mix', duration_s: 3000, stirring_speed_rpm: 600 };
const SETTLE = { operation: 'settle', duration_s: 14_400 };

function plant(...kinds) {
  const { components: _, ...document } = realWorldOf([], {
    shelf: { hexane: {}, tea: { solvent: 'water', solutes: { dye: 0.01 } } },
    vessels: {
      funnel: { components: kinds.map((kind) => ({ kind })) },
      extract: { capacity_L: 2, components: [{ kind: 'observation' }] },
      raffinate: { capacity_L: 2 },
    },
    lines: {
      feed: { from: 'shelf.tea', to: 'funnel' },
      solvent: { from: 'shelf.hexane', to: 'funnel' },
      top: { from: 'funnel.organic', to: 'extract' },
      bottom: { from: 'funnel.aqueous', to: 'raffinate' },
    },
    laws: {
      substances: { dye: { formula: 'C8H10N4O2', role: 'product' } },
      phase: { solutes: { dye: { K_hexane: 4 } } },
    },
  });
  const world = compiled(document);
  return (actions) => {
    const { vessel, statuses } = play(world, actions);
    expect(statuses).toEqual(actions.map(() => 'committed'));
    return { dye_mol: (name) => focusOn(vessel, name).batch.mol[0] };
  };
}

describe('a line from a layer', () => {
  const funnel = plant('phase', 'separation');

  it.each([
    ['set aside', [{ operation: 'separate_phase', target_phase: 'aqueous' }, move('top')]],
    ['drawn straight from the vessel', [move('top', 0.5), move('top')]],
  ])('combines three extracts that are %s as the closed form has it', (_, draw) => {
    const round = [pour('hexane', 0.01), MIX, SETTLE, ...draw];
    expect(funnel([pour('tea', 0.04), ...round, ...round, ...round]).dye_mol('extract') / 4e-4).toBeCloseTo(0.875, 3);
  });

  it('changes no concentration of layers that are short of equilibrium', () => {
    const brief = [pour('tea', 0.04), pour('hexane', 0.02), { ...MIX, duration_s: 30 }, SETTLE];
    const [once, twice] = [[move('top')], [move('top', 0.5), move('top')]].map((draw) => funnel([...brief, ...draw]));
    expect(twice.dye_mol('extract') / once.dye_mol('extract')).toBeCloseTo(1, 3);
  });

  it.each([[['phase']], [['phase', 'separation']]])(
    'makes a decanter of %j that settles at c₀·q/(q + K·s)',
    (kinds) => {
      const flows = [pump('feed', 4), pump('solvent', 2), pump('bottom', 4), pump('top', 2)];
      const wait = (duration_s) => ({ operation: 'wait', vessel: 'funnel', duration_s });
      const started = [pour('tea', 0.04), pour('hexane', 0.02), ...flows, wait(7200)];
      const decanter = plant(...kinds);
      const [before, after] = [started, [...started, wait(600)]].map((actions) =>
        decanter(actions).dye_mol('raffinate'),
      );
      expect((after - before) / 0.04 / ((0.01 * 4) / (4 + 4 * 2))).toBeCloseTo(1, 2);
    },
  );
});
