// The paper's eight component patterns, as coverage designs (its Table 10).
import type { Action } from '../../contract/action.ts';
import type { Json, JsonObject } from '../../contract/json.ts';
import type { Design } from './coverage.ts';
import { axis, type Factor, type Workflow } from './space.ts';
import * as s from './steps.ts';

/** Two levels of a setting, which is named as `thermal.temperature_range_K` or `task.objective`. */
type Setting = readonly [name: string, first: Json, second: Json];

interface Pattern extends Pick<Design, 'seed' | 'workflows' | 'samples' | 'budget' | 'measurements' | 'repeats'> {
  readonly kinds: readonly string[];
  readonly task?: JsonObject;
  readonly settings: readonly Setting[];
  /** The frozen covering rows: one digit for each setting. */
  readonly rows: string;
}

function design(name: string, { kinds, task, settings, rows, ...rest }: Pattern): Design {
  const components = [...kinds, 'observation'];
  const factors = settings.map(([id, ...levels]): Factor => {
    const [owner, key] = id.split('.');
    const path = owner === 'task' ? ['task', key] : ['components', components.indexOf(owner), 'parameters', key];
    return { id, levels, sets: key === 'instruments' ? [path, ['task', key]] : [path] };
  });
  return {
    ...rest,
    name,
    base: s.composition(name, Object.fromEntries(components.map((kind) => [kind, {}])), task),
    factors,
    frozenRows: rows.split(' ').map((row) => [...row].map(Number)),
    sample_L: 0.001,
  };
}

function instruments(first: string, second: string): Setting {
  return ['observation.instruments', [...first.split(' '), 'final_assay'], [...second.split(' '), 'final_assay']];
}

function ranges(name: string, low: number, high: number, otherLow: number, otherHigh: number): Setting {
  return [name, [low, high], [otherLow, otherHigh]];
}

const FAMILY: Setting = ['reaction.family', 'declared-family-a', 'declared-family-b'];
const OBJECTIVE: Setting = ['task.objective', 'balanced', 'yield'];
const HEAT_RANGE = ranges('thermal.temperature_range_K', 340, 400, 345, 405);
const TWO_LAYERS = ['aqueous', 'organic'];

const PLAIN: readonly Action[] = [s.solvent(1, 0.025), s.reagent(0.01)];
const CATALYSED: readonly Action[] = [...PLAIN, s.catalyst(1, 0.0002)];
const DELIVERED = axis('share transferred', 0.65, 0.95);

const heated: Workflow = (at) => [
  s.heat(at(axis('reaction temperature', 350, 390, 'K')), at(axis('reaction time', 600, 1800, 's')), 650),
];
const quenched: Workflow = (at) => [...heated(at), s.QUENCH];
const contacted: Workflow = (at) => [
  s.addPhase('aqueous', at(axis('aqueous volume', 0.01, 0.02, 'L'))),
  s.extractant(1, at(axis('extractant volume', 0.01, 0.025, 'L'))),
  s.mix(at(axis('mixing time', 60, 300, 's')), 650),
  s.settle(at(axis('settling time', 120, 600, 's'))),
];
const crystallized: Workflow = (at) => [
  ...quenched(at),
  s.HPLC,
  s.seedCrystals(at(axis('seed mass', 0.002, 0.01, 'g'))),
  s.cool(at(axis('cooling target', 275, 305, 'K')), at(axis('cooling time', 900, 3600, 's'))),
  s.HPLC,
  s.FILTER,
];
const distilled: Workflow = (at) => [
  s.evaporate(at(axis('evaporation temperature', 325, 345, 'K')), at(axis('evaporation time', 300, 900, 's'))),
  s.distill(
    at(axis('still temperature', 350, 390, 'K')),
    at(axis('distillation time', 900, 2400, 's')),
    at(axis('reflux ratio', 1, 3)),
  ),
  s.collect(at(DELIVERED)),
];
const pumped: Workflow = (at) => [
  s.setFlow(at(axis('flow rate', 0.5, 5, 'mL/min')), at(axis('residence time', 60, 600, 's'))),
  s.runFlow(at(axis('tube temperature', 330, 390, 'K')), at(axis('run time', 1200, 3600, 's'))),
];
const purified: Workflow = (at) => [
  ...contacted(at),
  s.KEEP_ORGANIC,
  s.wash(at(axis('wash volume', 0.003, 0.01, 'L'))),
  s.DRY,
  s.concentrate(at(axis('concentration time', 300, 900, 's'))),
  s.transfer(at(DELIVERED)),
  s.HPLC,
];

function electrolyzed(...probes: Action[]): Workflow {
  return (at) => {
    const potential_V = at(axis('potential', 0.5, 1.8, 'V'));
    const first = s.setPotential(potential_V, at(axis('current', 25, 150, 'mA')), 1);
    const run = s.electrolyze(at(axis('electrolysis time', 300, 1800, 's')));
    return [...PLAIN, first, run, ...probes, s.setPotential(potential_V, 175, 1), run, s.UVVIS, ...s.CLOSE];
  };
}

export const PATTERNS = {
  phase: design('phase', {
    kinds: ['phase'],
    task: { operations: ['add_solvent', 'add_reagent', 'terminate', 'measure'] },
    settings: [['phase.phases', ['aqueous'], TWO_LAYERS], instruments('ph_meter', 'ph_meter uvvis'), OBJECTIVE],
    rows: '100 101 110 111 000 011',
    workflows: [() => [s.solvent(0, 0.025), s.reagent(0.01), s.PH, ...s.CLOSE]],
    seed: 101,
    samples: 4,
    budget: 5,
    measurements: 3,
    repeats: [],
  }),
  batch: design('batch', {
    kinds: ['reaction', 'thermal'],
    settings: [FAMILY, HEAT_RANGE, instruments('hplc', 'hplc uvvis')],
    rows: '000 011 100 111 101 110',
    workflows: [(at) => [...PLAIN, ...heated(at), ...s.CLOSE], (at) => [...PLAIN, ...heated(at), s.HPLC, ...s.CLOSE]],
    seed: 102,
    samples: 4,
    budget: 8,
    measurements: 3,
    repeats: ['heat'],
  }),
  extraction: design('extraction', {
    kinds: ['phase', 'separation'],
    settings: [
      ['phase.phases', TWO_LAYERS, ['reactor_liquid', ...TWO_LAYERS]],
      instruments('hplc', 'hplc gc'),
      OBJECTIVE,
    ],
    rows: '000 001 010 011 100 111',
    workflows: [
      (at) => [s.solvent(1, 0.02), ...contacted(at), s.HPLC, s.KEEP_ORGANIC, ...s.CLOSE],
      (at) => [s.solvent(1, 0.02), ...contacted(at), s.KEEP_ORGANIC, s.HPLC, ...s.CLOSE],
    ],
    seed: 103,
    samples: 6,
    budget: 12,
    measurements: 3,
    repeats: ['mix', 'settle'],
  }),
  crystallization: design('crystallization', {
    kinds: ['reaction', 'thermal', 'crystallization'],
    task: { instruments: ['hplc', 'final_assay'] },
    settings: [FAMILY, HEAT_RANGE, ranges('crystallization.seed_mass_range_g', 0.001, 0.012, 0.002, 0.015)],
    rows: '010 001 110 101 000 011',
    workflows: [
      (at) => [...CATALYSED, ...crystallized(at), ...s.CLOSE],
      (at) => [...CATALYSED, s.wait(120, 500), ...crystallized(at), ...s.CLOSE],
    ],
    seed: 104,
    samples: 4,
    budget: 14,
    measurements: 4,
    repeats: ['heat', 'cool_crystallize'],
  }),
  distillation: design('distillation', {
    kinds: ['reaction', 'thermal', 'distillation'],
    settings: [
      FAMILY,
      ['distillation.fraction_count', 2, 4],
      instruments('hplc gc', 'hplc gc uvvis'),
      HEAT_RANGE,
      ranges('distillation.temperature_range_K', 315, 400, 320, 405),
      ranges('distillation.reflux_ratio_range', 0.5, 3.5, 0.8, 4),
    ],
    rows: '110100 101001 111110 110011 100110 010101 001010',
    workflows: [
      (at) => [...CATALYSED, ...quenched(at), s.HPLC, ...distilled(at), s.GC, ...s.CLOSE],
      (at) => [...PLAIN, ...quenched(at), ...distilled(at), s.HPLC, ...s.CLOSE],
    ],
    seed: 105,
    samples: 8,
    budget: 16,
    measurements: 4,
    repeats: ['heat', 'evaporate', 'distill', 'collect_fraction'],
  }),
  flow: design('flow', {
    kinds: ['reaction', 'thermal', 'continuous_flow'],
    settings: [
      FAMILY,
      ranges('continuous_flow.flow_rate_range_mL_min', 0.2, 6, 0.5, 8),
      ranges('continuous_flow.residence_time_range_s', 30, 900, 60, 1200),
      instruments('uvvis', 'hplc uvvis'),
    ],
    rows: '0011 0000 0111 0100 1010 1101',
    workflows: [
      (at) => [...CATALYSED, ...pumped(at), s.UVVIS, ...s.CLOSE],
      (at) => [...PLAIN, s.UVVIS, ...pumped(at), ...s.CLOSE],
    ],
    seed: 106,
    samples: 6,
    budget: 10,
    measurements: 3,
    repeats: ['run_flow'],
  }),
  electrolysis: design('electrolysis', {
    kinds: ['reaction', 'electrochemistry'],
    settings: [
      FAMILY,
      ranges('electrochemistry.potential_range_V', 0.4, 2, 0.5, 2.2),
      ranges('electrochemistry.current_range_mA', 20, 180, 25, 200),
      instruments('ph_meter uvvis', 'uvvis ph_meter'),
    ],
    rows: '0100 0001 0110 0111 0010 1101 1010',
    workflows: [electrolyzed(s.PH, s.UVVIS), electrolyzed(s.UVVIS, s.PH)],
    seed: 107,
    samples: 6,
    budget: 14,
    measurements: 4,
    repeats: ['electrolyze'],
  }),
  purification: design('purification', {
    kinds: ['reaction', 'thermal', 'phase', 'separation'],
    settings: [
      FAMILY,
      ['phase.phases', ['reactor_liquid', ...TWO_LAYERS], [...TWO_LAYERS, 'solid']],
      instruments('hplc', 'hplc gc'),
      OBJECTIVE,
    ],
    rows: '1000 1101 1010 1011 1110 0000 0111',
    workflows: [
      (at) => [...CATALYSED, ...quenched(at), s.HPLC, ...purified(at), ...s.CLOSE],
      (at) => [...PLAIN, ...quenched(at), ...purified(at), ...s.CLOSE],
    ],
    seed: 108,
    samples: 6,
    budget: 20,
    measurements: 3,
    repeats: ['heat', 'mix', 'settle', 'concentrate', 'transfer'],
  }),
} as const;

export type PatternName = keyof typeof PATTERNS;

export const PATTERN_NAMES = Object.keys(PATTERNS) as PatternName[];
