import { describe, expect, test } from 'vitest';
import { play, realWorldOf } from '../../study/testing.ts';

describe('a jacketed vessel of real substances', () => {
  test('warms as the closed form says', () => {
    const world = realWorldOf(['thermal', 'phase', 'observation'], {
      shelf: { water: {}, ethanol: {} },
      laws: { thermal: { UA_loss_W_K: 0, jacket_tau_s: 0 } },
    });
    const { vessel, statuses } = play(world, [
      { operation: 'pour', bottle: 'water', volume_L: 0.05 },
      { operation: 'heat', target_temperature_K: 350, duration_s: 100 },
      { operation: 'sample', sample_volume_L: 0.001 },
      { operation: 'wait', duration_s: 100 },
    ]);
    expect(statuses).toEqual(new Array(4).fill('committed'));
    const capacity_J_K = 30 + (49.85 / 18.0153) * 75.3;
    expect(vessel.temperature_K).toBeCloseTo(350 - 51.85 * Math.exp(-250 / capacity_J_K), 2);
  });
});
