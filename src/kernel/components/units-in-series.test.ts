import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compiled, documentOf, play, wires, worldOf } from '../../study/testing.ts';
import { contextOf } from '../model/context.ts';

const WORLDS = [
  'equilibrium-characterization',
  'flow-reaction-optimization',
  'electrochemical-conversion',
  'reaction-to-distillation',
  'flow-then-distil',
];

test.each(WORLDS)('in %s the reference protocol reaches the threshold, and the careless one does not', (id) => {
  const { task, protocols } = documentOf(id);
  const world = compiled(id);
  for (const seed of task.seeds) {
    const [good, careless] = [protocols.reference, protocols.careless].map((actions) => play(world, actions, seed));
    expect(new Set([...good.statuses, ...careless.statuses])).toEqual(new Set(['committed']));
    expect(good.observation.score).toBeGreaterThan(task.evaluation.threshold);
    expect(careless.observation.score).toBeLessThan(task.evaluation.threshold);
  }
});

const between = (min, max) =>
  fc.oneof(
    fc.constantFrom(min, max),
    fc.integer({ min: 0, max: 1000 }).map((i) => min + ((max - min) * i) / 1000),
  );
const step = (operation, fields = {}) => fc.record({ operation: fc.constant(operation), ...fields });
const choice = fc.integer({ min: 0, max: 3 });
const duration_s = between(1, 14_400);
const distill = step('distill', {
  target_temperature_K: between(298.15, 430),
  duration_s,
  reflux_ratio: between(0, 10),
});
const collect = step('collect_fraction', { transfer_fraction: between(0.0001, 1) });
const runFlow = step('run_flow', { target_temperature_K: between(298.15, 430), duration_s: between(2400, 14_400) });
const electrolyze = step('electrolyze', { duration_s });
const STEPS = {
  distillation: [
    step('evaporate', { target_temperature_K: between(298.15, 390), duration_s }),
    distill,
    collect,
    distill,
    collect,
  ],
  continuous_flow: [
    step('set_flow_rate', { flow_rate_mL_min: between(0.01, 6), residence_time_s: between(1, 2400) }),
    runFlow,
    runFlow,
  ],
  electrochemistry: [
    step('set_potential', {
      potential_V: between(-2.5, 2.5),
      current_mA: between(0.001, 500),
      electrolyte_profile: choice,
    }),
    electrolyze,
    electrolyze,
  ],
};
const CHARGE = [
  step('add_solvent', { solvent: choice, volume_L: between(0.01, 0.08) }),
  step('add_reagent', { amount_mol: between(1e-5, 0.02) }),
  step('add_catalyst', { catalyst: choice, catalyst_amount_mol: between(1e-6, 0.001) }),
];
const CLOSE = [
  step('measure', { instrument: choice }),
  step('terminate'),
  step('measure', { instrument: fc.constant(4) }),
];

function numbersIn(value) {
  return typeof value === 'object' && value
    ? Object.values(value).flatMap(numbersIn)
    : typeof value === 'number'
      ? [value]
      : [];
}

const UNITS = Object.keys(STEPS);
const PAIRS = UNITS.flatMap((first) => UNITS.filter((second) => second !== first).map((second) => [first, second]));

test.each(PAIRS)('%s then %s commits and draws over the whole action domain', (first, second) => {
  const heat = [first, second].includes('distillation') ? ['thermal.heat > distillation.heat'] : [];
  const connections = wires(
    'thermal.heat > reaction.heat',
    ...heat,
    `reaction.material > ${first}.material`,
    `${first}.material > ${second}.material`,
    `${second}.material > observation.sample`,
  );
  const world = compiled(worldOf(['reaction', 'thermal', first, second, 'observation'], { connections }));
  const commitsAndDraws = (actions) => {
    const { run } = play(world, actions);
    expect(
      run.records.flatMap(({ action, environment_outcome: { receipt, detail } }) =>
        receipt.stopped_by ? [[action, receipt.stopped_by, detail]] : [],
      ),
    ).toEqual([]);
    for (const { step: number } of run.records) {
      const { scenario, after, trace } = run.inspect(number);
      const around = { world: scenario, vessel: after, experiment: 0 };
      const displays = scenario.stages.map((stage) => stage.kind.display?.(contextOf(stage, around)));
      expect(numbersIn([displays, trace]).every(Number.isFinite)).toBe(true);
    }
  };
  fc.assert(fc.property(fc.tuple(...CHARGE, ...STEPS[first], ...STEPS[second], ...CLOSE), commitsAndDraws), {
    seed: 3,
    numRuns: 6,
  });
});
