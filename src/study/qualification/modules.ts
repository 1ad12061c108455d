// Four probes of each process module: zero input, both ends of a range, a direction, and the balances.
import type { Action } from '../../contract/action.ts';
import { molOfRoles } from '../../kernel/model/substances.ts';
import { AMBIENT_K } from '../../kernel/model/vessel.ts';
import { sum } from '../../kernel/numerics/math.ts';
import type { Run } from '../run.ts';
import { auditFaults } from './audit.ts';
import { calorimetryFaults } from './calorimetry.ts';
import { PATTERNS, type PatternName } from './patterns.ts';
import { traceFaults } from './probes.ts';
import * as s from './steps.ts';
import { type CaseRunner, fateOf } from './unit.ts';
import { type CaseInputs, type Fault, unless, type Verdict, verdict } from './verdict.ts';
import { type ZeroInput, zeroInputFaults } from './zero-input.ts';

interface Probe {
  readonly pattern: PatternName;
  readonly before: readonly Action[];
  readonly probed: (input: number) => Action;
  readonly after?: readonly Action[];
  /** The second must give more of the quantity than the first. */
  readonly levels: readonly [number, number];
  readonly quantity: string;
  readonly read: (run: Run, probedStep: number) => number;
  /** By default it follows the same steps. */
  readonly zero: Omit<ZeroInput, 'before'> & Partial<ZeroInput>;
}

/** The true value behind a channel of the final assay. */
function assayed(quantity: string): Pick<Probe, 'quantity' | 'read'> {
  return {
    quantity,
    read: ({ records }) => records.at(-1)?.environment_outcome.readings?.[quantity]?.true_value ?? Number.NaN,
  };
}

const CHARGE = [s.solvent(1, 0.025), s.reagent(0.01), s.catalyst(1, 0.0002)];
const REACTED = [...CHARGE, s.heat(375, 1800, 650), s.QUENCH];
const SHAKEN = [s.extractant(3, 0.015), s.mix(300, 650), s.settle(600)];

export const MODULE_PROBES: Readonly<Record<string, Probe>> = {
  reaction: {
    pattern: 'batch',
    before: CHARGE,
    probed: (duration_s) => s.heat(365, duration_s, 650),
    levels: [600, 1800],
    ...assayed('conversion'),
    zero: { working: (share) => [s.heat(365, 1800 * share, 650)], quantity: 'P' },
  },
  thermal: {
    pattern: 'batch',
    before: CHARGE,
    probed: (target_K) => s.heat(target_K, 1200, 650),
    levels: [350, 390],
    quantity: 'the temperature',
    read: ({ records }, step) => records[step - 1].environment_outcome.state.temperature_K,
    zero: {
      before: [s.solvent(1, 0.025), s.catalyst(1, 0.0002)],
      working: (share) => [s.heat(AMBIENT_K + 50 * share, 1200, 650)],
      quantity: 'temperature_K',
    },
  },
  phase: {
    pattern: 'extraction',
    before: [s.solvent(1, 0.02)],
    probed: (volume_L) => s.addPhase('aqueous', volume_L),
    after: SHAKEN,
    levels: [0.01, 0.02],
    ...assayed('product_in_aqueous'),
    zero: {
      before: [s.solvent(3, 0.02)],
      working: (share) => [s.addPhase('aqueous', 0.02 * share), ...SHAKEN],
      quantity: 'P_aq',
    },
  },
  separation: {
    pattern: 'extraction',
    before: [s.solvent(0, 0.01), s.addPhase('aqueous', 0.015), s.extractant(3, 0.015)],
    probed: (duration_s) => s.mix(duration_s, 300),
    after: [s.settle(600), s.KEEP_ORGANIC],
    levels: [60, 300],
    ...assayed('recovery'),
    zero: { working: (share) => [s.mix(300 * share, 300)], quantity: 'P_org' },
  },
  crystallization: {
    pattern: 'crystallization',
    before: [...REACTED, s.seedCrystals(0.008)],
    probed: (target_K) => s.cool(target_K, 3600),
    levels: [305, 275],
    quantity: 'the mass of crystals',
    read: (run, step) => molOfRoles(run.world.species, run.inspect(step).after.solid.mol, 'product'),
    zero: {
      before: [...REACTED, s.cool(275, 300), s.seedCrystals(0.008)],
      working: (share) => [s.cool(275, 3600 * share)],
      quantity: { name: 'the crystals', read: (_, { solid }) => sum(solid.mol) },
    },
  },
  distillation: {
    pattern: 'distillation',
    before: REACTED,
    probed: (duration_s) => s.distill(380, duration_s, 2),
    after: [s.collect(0.8)],
    levels: [900, 2400],
    ...assayed('distillate_recovery'),
    zero: { working: (share) => [s.distill(380, 2400 * share, 2)], quantity: 'volume_L' },
  },
  continuous_flow: {
    pattern: 'flow',
    before: CHARGE,
    probed: (residence_s) => s.setFlow(2, residence_s),
    after: [s.runFlow(370, 1800)],
    levels: [60, 600],
    ...assayed('flow_conversion'),
    zero: { working: (share) => [s.setFlow(2, 600 * share), s.runFlow(370, 1800 * share)], quantity: 'P' },
  },
  electrochemistry: {
    pattern: 'electrolysis',
    before: [...CHARGE.slice(0, 2), s.setPotential(1.1, 80, 1)],
    probed: s.electrolyze,
    levels: [300, 1800],
    ...assayed('electrochemical_conversion'),
    zero: { working: (share) => [s.electrolyze(1800 * share)], quantity: 'P' },
  },
};

/** The least rise, as a share, that counts as one. */
const LEAST_RISE = 1e-3;

export function moduleProbes(runner: CaseRunner, module: string): Verdict[] {
  const { pattern, before, probed, after = [], levels, quantity, read, zero: vanishing } = MODULE_PROBES[module];
  const step = before.length + 1;
  const inputs = (actions: readonly Action[]): CaseInputs => ({ document: PATTERNS[pattern].base, seed: 0, actions });
  const ends = levels.map((input) => inputs([...before, probed(input), ...after, ...s.CLOSE]));
  const tried = ends.map((end) => runner.qualify(end));
  const zero = inputs([...before, probed(0)]);
  const unmoved = runner.run(zero, (run) => {
    const last = run.records[step - 1];
    const refused = last.environment_outcome.transaction_status !== 'committed';
    return [
      ...unless(refused, 'zero input', fateOf(last), step),
      ...traceFaults(run, step),
      ...zeroInputFaults(run, { before, ...vanishing }),
    ];
  });
  const [less, more] = tried.map(({ run }) => (run ? read(run, step) : Number.NaN));
  const message = `From input ${levels[0]} to ${levels[1]}, ${quantity} goes from ${less} to ${more}, and should rise.`;
  const overEnds = (name: string, faults: (readonly Fault[])[]): Verdict => {
    const worst = Math.max(
      0,
      faults.findIndex((found) => found.length > 0),
    );
    return verdict('modules', `${module}: ${name}`, faults[worst], ends[worst]);
  };
  return [
    verdict('modules', `${module}: zero input`, unmoved.faults, zero),
    overEnds(
      'low and high input',
      tried.map(({ faults }) => faults),
    ),
    verdict(
      'modules',
      `${module}: direction`,
      unless(more > less * (1 + LEAST_RISE), 'direction', message, step),
      ends[1],
    ),
    overEnds(
      'balances',
      tried.map(({ run, faults }) => (run ? [...auditFaults(run), ...calorimetryFaults(run)] : faults)),
    ),
  ];
}
