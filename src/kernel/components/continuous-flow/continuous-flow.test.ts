import { expect, it } from 'vitest';
import { compiled, documentOf, play, realWorldOf } from '../../../study/testing.ts';
import { WORLD_2 } from '../../editions/world-2/edition.ts';
import { volumeIn } from '../../model/vessel.ts';

const K_S = 2e-4;
const worldWith = ({ Ea_J_mol = 0, solvent = 'water', continuous_flow = {}, kinds = [], laws = {} } = {}) =>
  compiled(
    realWorldOf(['reaction', 'continuous_flow', ...kinds, 'observation'], {
      shelf: { feed: { solvent, solutes: { A: '0.2 M' } } },
      laws: {
        substances: { A: { formula: 'C4H8O', role: 'reactant' }, P: { formula: 'C4H8O', role: 'product' } },
        reaction: { reactions: { main: { equation: 'A => P', k: K_S, T_ref_K: 298.15, Ea_J_mol } } },
        continuous_flow,
        ...laws,
      },
    }),
  );
const world = worldWith();
const A = world.species.findIndex(({ id }) => id === 'A');
const FEED = { operation: 'pour', bottle: 'feed', volume_L: 0.06 };
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];
const set = (flow_rate_mL_min, residence_time_s) => ({
  operation: 'set_flow_rate',
  flow_rate_mL_min,
  residence_time_s,
});
const run = (duration_s, target_temperature_K = 298.15) => ({
  operation: 'run_flow',
  target_temperature_K,
  duration_s,
});

function committed(where, ...actions) {
  const played = play(where, actions);
  expect(new Set(played.statuses)).toEqual(new Set(['committed']));
  return played;
}

it('converts a first-order reactant by 1 − exp(−kτ) between inlet and outlet', () => {
  const { truth } = committed(world, FEED, set(1, 900), run(3000), ...ASSAY);
  expect(truth.flow_conversion).toBeCloseTo(1 - Math.exp(-K_S * 900), 5);
});

it('lets the waiting feed and the collected outflow react while it pumps, and afterwards', () => {
  const { vessel } = committed(world, FEED, set(1, 900), run(3000), { operation: 'wait', duration_s: 500 });
  expect(vessel.time_s).toBeCloseTo(3500, 9);
  expect(volumeIn(vessel, vessel.bench.feed)).toBeCloseTo(0.01, 9);
  expect(vessel.bench.feed.mol[A] / (0.2 * 0.01)).toBeCloseTo(Math.exp(-K_S * 3500), 5);
  expect(vessel.batch.mol[A] / (0.2 * 0.05)).toBeCloseTo(Math.exp(-K_S * (3500 + 900)), 2);
});

it('finishes the feed on the next run, and then makes a second pass', () => {
  const steps = [FEED, set(2, 600), run(1200), run(1200)];
  expect(volumeIn(committed(world, ...steps).vessel)).toBeCloseTo(0.06, 9);
  expect(volumeIn(committed(world, ...steps, run(600)).vessel)).toBeCloseTo(0.02, 9);
});

it('runs the tube at its wall’s temperature, and the vessel at its jacket’s', () => {
  const warm = worldWith({ Ea_J_mol: 50_000, kinds: ['thermal'], laws: { thermal: { UA_loss_W_K: 0 } } });
  const { truth, vessel } = committed(
    warm,
    FEED,
    { operation: 'set_jacket', target_temperature_K: 280 },
    set(2, 600),
    run(3600, 330),
    ...ASSAY,
  );
  const k_s = K_S * Math.exp((-50_000 / 8.314462618) * (1 / 330 - 1 / 298.15));
  expect(truth.flow_conversion).toBeCloseTo(1 - Math.exp(-k_s * 600), 2);
  expect(vessel.temperature_K).toBeCloseTo(280, 2);
});

it('has the pressure drop of Hagen and Poiseuille at the viscosity that the laws give any solvent', () => {
  const thick = worldWith({ solvent: 'dmso', continuous_flow: { solvents: { dmso: { viscosity_Pa_s: 0.002 } } } });
  const { dP_Pa } = committed(thick, FEED, set(6, 100), run(100)).vessel.stages.continuous_flow.run;
  const speed_m_s = 1e-7 / ((Math.PI * 0.0016 ** 2) / 4);
  expect(dP_Pa / ((32 * 0.002 * speed_m_s ** 2 * 100) / 0.0016 ** 2)).toBeCloseTo(1, 6);
});

it.each([
  [{ diameter_m: 0.0002 }, set(20, 1), /laminar/],
  [{ pressure_drop_max_Pa: 1000 }, set(4, 1200), /pressure drop/],
])('rolls a run back in a tube with %o', (continuous_flow, setting, reason) => {
  const { records } = play(worldWith({ continuous_flow }), [FEED, setting, run(1200, 340)]).run;
  expect(records[2].environment_outcome.receipt.stopped_by.reason).toMatch(reason);
});

const bundled = documentOf('flow-reaction-optimization');
const upgraded = compiled({ ...bundled, schema_version: WORLD_2.version });

it('gives results like world 1’s on the paper’s shelf', () => {
  const { reference } = bundled.protocols;
  const [old, now] = [play(bundled, reference).truth, committed(upgraded, ...reference).truth];
  expect(now.flow_conversion).toBeCloseTo(old.flow_conversion, 2);
  expect(now.yield).toBeCloseTo(old.yield, 1);
});

it.each([404, 405])('reads no conversion on a second pass at %d K, when no reactant is left to convert', (wall_K) => {
  const charges = [
    { operation: 'add_solvent', solvent: 'toluene', volume_L: 0.01 },
    { operation: 'add_reagent', amount_mol: 0.003 },
  ];
  const { truth } = committed(upgraded, ...charges, set(1, 7200), run(7200, wall_K), run(7200, wall_K), ...ASSAY);
  expect(truth.flow_conversion).toBeCloseTo(0, 3);
});
