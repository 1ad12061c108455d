// Rollbacks after execution. A fault is injected into one action of a working recipe; that action must roll back at
// the right gate, and the recipe must then go on as if it had never been tried.
import type { Action } from '../../contract/action.ts';
import type { Gate } from '../../contract/reply.ts';
import { ok } from '../../contract/result.ts';
import type { Context } from '../../kernel/model/context.ts';
import type { ComponentKind, Rates } from '../../kernel/model/kind.ts';
import type { Effect, Operation, Reading } from '../../kernel/model/operation.ts';
import { scaled } from '../../kernel/model/stream.ts';
import type { Vessel } from '../../kernel/model/vessel.ts';
import type { Run } from '../run.ts';
import { PATTERNS, type PatternName } from './patterns.ts';
import { traceFaults } from './probes.ts';
import * as s from './steps.ts';
import { CaseRunner } from './unit.ts';
import { type Fault, unless, type Verdict, verdict } from './verdict.ts';

type Apply = Operation['apply'];

/** The same kinds, with one operation's model wrapped. */
export function withModel(
  kinds: readonly ComponentKind[],
  name: string,
  wrap: (apply: Apply) => Apply,
): ComponentKind[] {
  return kinds.map((kind) => ({
    ...kind,
    operations: kind.operations.map((one) => (one.name === name ? { ...one, apply: wrap(one.apply) } : one)),
  }));
}

export function spoiling(spoil: (effect: Effect, context: Context) => Effect): (apply: Apply) => Apply {
  return (apply) => (context, args) => {
    const effect = apply(context, args);
    return effect.ok ? ok(spoil(effect.value, context)) : effect;
  };
}

interface Injection {
  readonly row: 'solver' | 'invariants' | 'observations';
  readonly name: string;
  readonly gate: Gate;
  readonly check: string;
  readonly wrap: (apply: Apply) => Apply;
}

/** dc/dt = 1 + c² has no solution beyond t = π/2, so the operation's own solver must give up. */
const DIVERGING: Rates = (c_mol_L, _temperature_K, dcdt) => {
  dcdt.fill(0);
  dcdt[0] = 1 + c_mol_L[0] * c_mol_L[0];
  return 0;
};

const SOLVER: Injection = {
  row: 'solver',
  name: 'diverging rates',
  gate: 'candidate',
  check: 'model',
  wrap: (apply) => (context, args) => {
    const stages = context.world.stages.map((stage) => ({ ...stage, kind: { ...stage.kind, rates: () => DIVERGING } }));
    return apply({ ...context, world: { ...context.world, stages } }, args);
  },
};

function breaking(name: string, check: string, change: (vessel: Vessel) => Partial<Vessel>): Injection {
  const wrap = spoiling((effect) => ({ ...effect, vessel: { ...effect.vessel, ...change(effect.vessel) } }));
  return { row: 'invariants', name, gate: 'validation', check, wrap };
}

const BREAKAGES = [
  breaking('lost material', 'material_balance', ({ batch }) => ({ batch: scaled(batch, 0.999) })),
  breaking('free heat', 'energy_balance', ({ temperature_K }) => ({ temperature_K: temperature_K + 1 })),
  breaking('a time that is no number', 'finite_state', () => ({ time_s: Number.NaN })),
];

function misreading(name: string, change: (channel: string, reading: Reading) => [string, Reading]): Injection {
  const wrap = spoiling(({ measurement, ...effect }) => {
    const readings = Object.entries(measurement?.readings ?? {}).map(([channel, reading]) => change(channel, reading));
    return { ...effect, measurement: measurement && { ...measurement, readings: Object.fromEntries(readings) } };
  });
  return { row: 'observations', name, gate: 'validation', check: 'observation', wrap };
}

const MISREADINGS = [
  misreading('a reading that is no number', (channel, reading) => [channel, { ...reading, reading: Number.NaN }]),
  misreading('a reading out of range', (channel, reading) => [channel, { ...reading, reading: 1.5 }]),
  misreading('an undeclared channel', (channel, reading) => [`hidden_${channel}`, reading]),
];

/** The operation of each pattern that the faults go into. Those with a reaction integrate its rates. */
const TARGETS: Readonly<Partial<Record<PatternName, string>>> = {
  batch: 'heat',
  extraction: 'mix',
  crystallization: 'cool_crystallize',
  distillation: 'distill',
  flow: 'run_flow',
  electrolysis: 'electrolyze',
  purification: 'settle',
};

export const ROLLBACK_PATTERNS = Object.keys(TARGETS) as PatternName[];

/** A fault acts only on an action of this duration, or on an instrument that the outline does not use. */
const MARKED_S = 1777;

function afterwards(run: Run, from: number): string {
  return JSON.stringify(run.records.slice(from).map(({ environment_outcome: one }) => [one.state_hash, one.readings]));
}

export function rollbackProbes(runner: CaseRunner, pattern: PatternName): Verdict[] {
  const document = { ...PATTERNS[pattern].base, task: {} };
  const compilation = runner.compile(document);
  if (!compilation.accepted)
    return [verdict('invariants', pattern, runner.run({ document, seed: 0, actions: [] }).faults)];
  const { card, stages } = compilation.world;
  const { outline } = card.task;
  const reacts = stages.some(({ kind }) => kind.rates);
  const clean = runner.qualify({ document, seed: 0, actions: outline });
  const at = outline.findIndex(({ operation }) => operation === TARGETS[pattern]);
  const spare = card.instruments.filter(
    ({ name, channels }) => channels.length > 0 && !outline.some(({ instrument }) => instrument === name),
  )[0].name;

  const probe = ({ row, name, gate, check, wrap }: Injection, marked: Action): Verdict => {
    const kinds = withModel(compilation.world.kinds, marked.operation, (apply) => (context, args) => {
      const effect = apply(context, args);
      const isMarked = args.duration_s === MARKED_S || (effect.ok && effect.value.measurement?.instrument === spare);
      return isMarked ? wrap(apply)(context, args) : effect;
    });
    const actions = [...outline.slice(0, at), marked, ...outline.slice(at)];
    const statuses = actions.map((_, i) => (i === at ? 'rolled_back' : 'committed'));
    const { faults } = new CaseRunner(kinds).qualify({ document, seed: 0, actions, statuses }, (run): Fault[] => {
      const stop = run.records[at].environment_outcome.receipt.stopped_by;
      const message = `It stopped at ${stop?.gate} (${stop?.check}), and should at ${gate} (${check}).`;
      const undisturbed = !!clean.run && afterwards(run, at + 1) === afterwards(clean.run, at);
      return [
        ...unless(stop?.gate === gate && stop.check === check, 'gate', message, at + 1),
        ...traceFaults(run, at + 1),
        ...unless(undisturbed, 'atomicity', 'The later states or readings differ from those of a clean run.'),
      ];
    });
    return verdict(row, `${pattern}: ${name} in ${marked.operation}`, faults);
  };
  const timed = { ...outline[at], duration_s: MARKED_S };
  return [
    ...[...(reacts ? [SOLVER] : []), ...BREAKAGES].map((injection) => probe(injection, timed)),
    ...MISREADINGS.map((injection) => probe(injection, s.measure(spare))),
  ];
}
