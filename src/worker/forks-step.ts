// One step of a fork, side by side.

import type { Signal, TransactionStatus } from '../contract/reply.ts';
import type { StepRecord } from '../formats/record.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { contextOf, type TracePoint } from '../kernel/model/context.ts';
import { focusOn } from '../kernel/model/plant.ts';
import { LIQUIDS } from '../kernel/model/substances.ts';
import { sharedSteps } from '../study/fork/course.ts';
import { statusesDiffer } from '../study/fork/divergence.ts';
import type { Fork } from '../study/fork/fork.ts';
import { evolvingState, unitOf } from '../study/fork/quantities.ts';
import { statusSplit } from '../study/fork/run-gates.ts';
import { pointsFor, type StateQuantity, stateQuantities, stateQuantity } from '../study/quantities.ts';
import type { Run } from '../study/run.ts';
import { type Cell, paired, type Row } from './forks-rows.ts';

export interface Side {
  readonly status: TransactionStatus | null;
  readonly reason: string | null;
  /** The chosen quantity inside the step, or else the temperature. A discarded candidate has its curve too. */
  readonly inside: { readonly time_s: number[]; readonly values: number[] };
  readonly signal: Signal | null;
}

export interface ForkStep {
  readonly step: number;
  readonly parent: Side;
  readonly child: Side;
  readonly split: string | null;
  readonly inside: { readonly label: string; readonly unit: string };
  /** The measurement that the readings and signals come from: this step's, or the experiment's latest. */
  readonly measurement: { readonly step: number; readonly instrument: string } | null;
  readonly readings: readonly Row[];
  readonly shown: readonly Row[];
  readonly state: readonly Row[];
  /** What the laws make of that state, such as a rate. It can differ before the state does. */
  readonly readouts: readonly Row[];
  /** Where no row of `state` differs, the other values of the state that do, such as those of a side stream. */
  readonly elsewhere: readonly Row[];
}

function readingCells({ world }: Run, record: StepRecord | undefined): Cell[] {
  const readings = Object.entries(record?.environment_outcome.readings ?? {});
  return readings.map(([id, { reading, sd }]) => ({ id, label: id, unit: unitOf(world, id), value: reading, sd }));
}

/** What the agent is shown without an instrument. */
function shownCells(run: Run, step: number): Cell[] {
  const { observation } = run.records[step - 1]?.agent_visible_observation ?? run.resetReply;
  const measured = run.world.card.instruments.flatMap(({ channels }) => channels);
  return Object.entries(observation).flatMap(([id, value]) =>
    measured.includes(id) ? [] : { id, label: id, unit: '', value },
  );
}

/** Every number and switch under a part of the state, by its path. An amount is named by its substance. */
function fieldCells(world: CompiledWorld, value: unknown, path: readonly string[]): Cell[] {
  if (typeof value === 'number' || typeof value === 'boolean')
    return [
      { id: path.join('/'), label: path.filter((key) => key !== 'stages').join(' '), unit: '', value: Number(value) },
    ];
  if (typeof value !== 'object' || value === null) return [];
  const names = { mol: world.species.map(({ id }) => id), liquid_mol: LIQUIDS }[path[path.length - 1]];
  return Object.entries(value).flatMap(([key, part], i) => fieldCells(world, part, [...path, names?.[i] ?? key]));
}

function lookInside(
  run: Run,
  step: number,
): Record<'cells' | 'readouts' | 'fields', Cell[]> & { trace: readonly TracePoint[] } {
  const { scenario, state } = run.start;
  const { after: vessel, plantTrace: trace } = step > 0 ? run.inspect(step) : { after: state.vessel, plantTrace: [] };
  const quantities = stateQuantities(run.world).map(({ name, label, unit, read }) => ({
    id: name,
    label,
    unit,
    value: read(scenario, vessel),
  }));
  const readouts = [...scenario.plant.vessels].flatMap(([name, world], _, all) => {
    const around = { world, vessel: focusOn(vessel, name), experiment: 0, trace: undefined };
    const place = all.length > 1 ? ` in ${name}` : '';
    return world.stages.flatMap((stage) =>
      (stage.kind.display?.(contextOf(stage, around)).readouts ?? []).flatMap(({ id, label, unit, value, ofVessel }) =>
        typeof value === 'number' && !ofVessel
          ? { id: `${name}/${stage.kind.name}/${id}`, label: label + place, unit, value }
          : [],
      ),
    );
  });
  return { cells: quantities, readouts, fields: fieldCells(run.world, evolvingState(vessel), []), trace };
}

function latestMeasurement({ parent, child }: Fork, step: number): ForkStep['measurement'] {
  const experiment = parent.records[step - 1]?.environment_outcome.experiment_index;
  for (let at = step; at > 0 && parent.records[at - 1].environment_outcome.experiment_index === experiment; at--) {
    const instrument =
      parent.records[at - 1].environment_outcome.instrument ?? child.records[at - 1].environment_outcome.instrument;
    if (instrument) return { step: at, instrument };
  }
  return null;
}

const MOST_FIELDS = 20;

/** The quantity if a trace holds it, and otherwise the temperature of its vessel. */
function tracedFor(world: CompiledWorld, name: string): StateQuantity & Required<Pick<StateQuantity, 'traced'>> {
  const asked = stateQuantity(world, name);
  const vessel = asked.ok ? asked.value.vessel : undefined;
  const temperatures = stateQuantities(world).filter(({ unit }) => unit === 'K');
  const fallback = temperatures.find((one) => one.vessel === vessel) ?? temperatures[0];
  if (asked.ok && asked.value.traced) return { ...asked.value, traced: asked.value.traced };
  return { ...fallback, traced: (point) => point.temperature_K };
}

export function forkStep(fork: Fork, asked: number, quantityName: string): ForkStep {
  const step = Math.min(asked, sharedSteps(fork));
  const { label, unit, traced, vessel } = tracedFor(fork.parent.world, quantityName);
  const measurement = latestMeasurement(fork, step);
  const [p, c] = [fork.parent, fork.child].map((run) => {
    const record: StepRecord | undefined = run.records[step - 1];
    const measured = measurement ? run.records[measurement.step - 1] : undefined;
    const { trace: plantTrace, ...hidden } = lookInside(run, step);
    const trace = pointsFor({ vessel }, plantTrace);
    const outcome = record?.environment_outcome;
    const side: Side = {
      status: outcome?.transaction_status ?? null,
      reason: outcome?.detail ?? outcome?.receipt.stopped_by?.reason ?? null,
      inside: { time_s: trace.map((point) => point.time_s), values: trace.map(traced) },
      signal: measured?.agent_visible_observation.signal ?? null,
    };
    return { record, side, ...hidden, readings: readingCells(run, measured), shown: shownCells(run, step) };
  });
  const state = paired(p.cells, c.cells);
  const differs = (row: Row): boolean => row.parent !== row.child;
  return {
    step,
    parent: p.side,
    child: c.side,
    split: step > 0 && statusesDiffer(p.record, c.record) ? statusSplit(p.record, c.record) : null,
    inside: { label, unit },
    measurement,
    readings: paired(p.readings, c.readings),
    shown: paired(p.shown, c.shown),
    state,
    readouts: paired(p.readouts, c.readouts),
    elsewhere: state.some(differs) ? [] : paired(p.fields, c.fields).filter(differs).slice(0, MOST_FIELDS),
  };
}
