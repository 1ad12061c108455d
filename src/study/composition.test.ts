import { describe, expect, test } from 'vitest';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { KINDS } from '../kernel/components/registry.ts';
import { compiled, play, wires, worldOf } from './testing.ts';

const NAMES = KINDS.map(({ name }) => name);

function stops(world) {
  const { run } = play(world, world.card.task.outline);
  const outcomes = run.records.map((record) => record.environment_outcome);
  return {
    stopped: outcomes.flatMap(({ operation, receipt, detail }) =>
      receipt.stopped_by ? [[operation, receipt.stopped_by, detail]] : [],
    ),
    closed: outcomes.at(-1).closed,
  };
}

/** With no wires given: some work to observe, one owner of the phases at most, and what each kind needs to be fed. */
function canWork(set) {
  const has = (name) => set.includes(name);
  const reacts = has('reaction');
  return (
    has('observation') &&
    (has('phase') || (reacts && ['thermal', 'continuous_flow', 'electrochemistry'].some(has))) &&
    ['phase', 'crystallization', 'distillation'].filter(has).length <= 1 &&
    (!has('separation') || has('phase')) &&
    (!(has('crystallization') || has('distillation')) || (reacts && has('thermal'))) &&
    (!(has('continuous_flow') || has('electrochemistry')) || reacts)
  );
}

test('each of the 511 component sets closes a lifecycle, or is rejected with a reason', () => {
  const [accepted, workable] = [[], []];
  for (let bits = 1; bits < 1 << NAMES.length; bits++) {
    const set = NAMES.filter((_, i) => bits & (1 << i));
    const compilation = compileWorld(worldOf(set));
    if (canWork(set)) workable.push(set.join());
    if (compilation.accepted) {
      accepted.push(set.join());
      expect(stops(compilation.world), set.join()).toEqual({ stopped: [], closed: 'assay' });
    } else {
      expect(compilation.diagnostics[0].message, set.join()).toMatch(/\w.*\.$/);
    }
  }
  expect(accepted).toEqual(workable);
  expect(accepted).toHaveLength(35);
});

const STAGES = {
  extraction: ['phase', 'separation'],
  crystallization: ['crystallization'],
  distillation: ['distillation'],
  flow: ['continuous_flow'],
  cell: ['electrochemistry'],
};
const pairs = Object.keys(STAGES).flatMap((a) => Object.keys(STAGES).flatMap((b) => (a === b ? [] : [[a, b]])));

test.each(pairs)('%s then %s runs in series', (first, second) => {
  const route = ['reaction', ...STAGES[first], ...STAGES[second]];
  const port = (kind) => (kind === 'phase' ? 'phases' : 'material');
  const connections = wires(
    ...route.slice(1).map((kind, i) => `${route[i]}.${port(route[i])} > ${kind}.${port(route[i])}`),
    ...route
      .filter((kind) => ['reaction', 'crystallization', 'distillation'].includes(kind))
      .map((kind) => `thermal.heat > ${kind}.heat`),
    `${route.at(-1)}.material > observation.sample`,
  );
  const world = compiled(worldOf([...route, 'thermal', 'observation'], { connections, task: { budget: 40 } }));
  expect(stops(world)).toEqual({ stopped: [], closed: 'assay' });
});

describe('a wire changes the outcome', () => {
  const CHARGE = [
    { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.025 },
    { operation: 'add_reagent', amount_mol: 0.01 },
    { operation: 'add_catalyst', catalyst: 1, catalyst_amount_mol: 0.0002 },
  ];
  const HEAT = { operation: 'heat', target_temperature_K: 365, duration_s: 1200, stirring_speed_rpm: 600 };
  const HPLC = { operation: 'measure', instrument: 'hplc' };
  const BRINE = { operation: 'add_phase', phase: 'aqueous', volume_L: 0.02 };
  const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];
  const wired = (kinds, ...list) => worldOf(kinds, { connections: wires(...list) });
  const withPhase = (...list) =>
    wired(
      ['reaction', 'thermal', 'phase', 'observation'],
      'reaction.material > phase.material',
      'phase.phases > observation.sample',
      ...list,
    );

  test('heat: without it the reaction works at ambient temperature', () => {
    const yieldOf = (world) => play(world, [...CHARGE, HEAT, ...ASSAY]).truth.yield;
    expect(yieldOf(withPhase('thermal.heat > reaction.heat'))).toBeGreaterThan(0.3);
    expect(yieldOf(withPhase('thermal.heat > phase.heat'))).toBeLessThan(0.05);
  });

  test('heat: without it the liquids split at ambient temperature', () => {
    const ratioOf = (world) => play(world, [...CHARGE, HEAT, BRINE, HPLC]).truth.phase_ratio;
    const ambient = ratioOf(withPhase('thermal.heat > reaction.heat'));
    expect(
      Math.abs(ratioOf(withPhase('thermal.heat > reaction.heat', 'thermal.heat > phase.heat')) - ambient),
    ).toBeGreaterThan(1e-3);
  });

  test('sample: an in-process instrument reads only what is wired, and the assay reads all', () => {
    const unsampled = withPhase('thermal.heat > reaction.heat');
    expect(play(unsampled, [...CHARGE, HEAT, HPLC]).observation.yield).toBeNull();
    expect(play(unsampled, [...CHARGE, HEAT, ...ASSAY]).observation.yield).toBeGreaterThan(0.3);
    expect(
      play(withPhase('thermal.heat > reaction.heat', 'reaction.material > observation.sample'), [...CHARGE, HEAT, HPLC])
        .observation.yield,
    ).toBeGreaterThan(0.3);
  });

  test('material: a stage waits for the one that feeds it', () => {
    const still = (feed) =>
      wired(
        ['reaction', 'thermal', 'continuous_flow', 'distillation', 'observation'],
        'thermal.heat > distillation.heat',
        'reaction.material > continuous_flow.material',
        `${feed}.material > distillation.material`,
        'continuous_flow.material > observation.sample',
        'distillation.material > observation.sample',
      );
    const actions = [...CHARGE, { operation: 'distill', target_temperature_K: 370, duration_s: 600, reflux_ratio: 1 }];
    expect(play(still('reaction'), actions).statuses.at(-1)).toBe('committed');
    expect(
      play(still('continuous_flow'), actions).run.records.at(-1).environment_outcome.receipt.failed_preconditions,
    ).toEqual(['upstream_delivered']);
  });

  test('phases: separation has nothing to work on without it', () => {
    const kinds = ['phase', 'separation', 'observation'];
    const sampled = ['phase.phases > observation.sample', 'separation.material > observation.sample'];
    expect(compileWorld(wired(kinds, ...sampled, 'phase.phases > separation.phases')).accepted).toBe(true);
    expect(compileWorld(wired(kinds, ...sampled)).diagnostics.map(({ code }) => code)).toContain('missing_dependency');
  });
});
