// One step as the evaluator sees it: the vessel before, as proposed and after, and what each stage displays.

import type { StateSummary } from '../formats/record.ts';
import type { Scenario } from '../kernel/compiler/instance.ts';
import { contextOf } from '../kernel/model/context.ts';
import type { Display, Plot } from '../kernel/model/display.ts';
import type { Reading } from '../kernel/model/operation.ts';
import { focusOn, vesselsOf } from '../kernel/model/plant.ts';
import { solventVolume } from '../kernel/model/stream.ts';
import { TRACE, type Vessel, volumeIn } from '../kernel/model/vessel.ts';
import { sum } from '../kernel/numerics/math.ts';
import { callOf } from '../study/call.ts';
import { summarize } from '../study/record.ts';
import type { Run } from '../study/run.ts';
import { inBulk } from './bench-contents.ts';
import { inDisplayOrder, inspect, inspectIn, seenIn } from './bench-inspect.ts';
import { type Layers, layersIn } from './bench-layers.ts';
import { peakNames } from './bench-peaks.ts';
import { plotsOf } from './bench-plots.ts';
import { type PublicStep, portionsUpTo, publicStep } from './bench-public.ts';
import { type ShelfView, trueShelf } from './bench-shelf.ts';

export interface StageDisplay extends Display {
  readonly kind: string;
  readonly label: string;
}

export interface Snapshot extends StateSummary {
  readonly hash: string;
  /** How many readings each instrument has given in this experiment, in each vessel. With the seed, that keys the next draw. */
  readonly replicates: Readonly<Record<string, number>>;
  readonly capacity_L: number;
  readonly layers: Layers;
  readonly solid_mol: number;
  readonly heap_mol: number;
  /** In the order of `batch_mol`: what is dissolved of each species, or 0 for those that make up the liquid. */
  readonly solute_mol: readonly number[];
  readonly streams: readonly { readonly name: string; readonly volume_L: number; readonly solute_mol: number }[];
  readonly stages: readonly StageDisplay[];
}

export interface VesselStep {
  /** Whose snapshots these are, in a plant of several. */
  readonly vessel?: string;
  readonly before: Snapshot;
  readonly candidate: Snapshot | null;
  readonly after: Snapshot;
}

export interface EvaluatorStep extends VesselStep {
  /** The vessel that stopped the step, or else that its action worked on, if it is another. */
  readonly concerned: VesselStep | null;
  /** Why validation refused the candidate, in numbers. */
  readonly detail: string | null;
  readonly events: readonly string[];
  readonly readings: Readonly<Record<string, Reading>> | null;
  readonly eligible: boolean | null;
  /** The further curves that the operation traced. */
  readonly plots: readonly Plot[];
  /** The species under each peak, for each of the step's `signals`. */
  readonly peakNames: readonly (readonly string[])[];
  /** As the bottles really are. */
  readonly shelf: ShelfView | null;
}

export interface StepView extends PublicStep {
  /** Null in the agent's view. */
  readonly evaluator: EvaluatorStep | null;
  /** The readings are as delayed, dropped or permuted feedback gave them to the agent. */
  readonly altered?: boolean;
}

const PASTE_MOL_L = 6;

/** Solutes are a heap, a dry charge or a filter cake, when no liquid species holds them and too little of a solvent does. */
function heapIn(vessel: Vessel): number {
  const [mol, solvent_L] = [sum(vessel.batch.mol), solventVolume(vessel.batch)];
  return volumeIn(vessel) - solvent_L < TRACE && mol > Math.max(TRACE, PASTE_MOL_L * solvent_L) ? mol : 0;
}

function displaysOf(world: Scenario, vessel: Vessel, experiment: number): StageDisplay[] {
  return world.stages.flatMap((stage) => {
    const display = stage.kind.display?.(contextOf(stage, { world, vessel, experiment, trace: undefined }));
    return display ? [{ ...display, kind: stage.kind.name, label: stage.kind.label }] : [];
  });
}

function replicatesOf({ card }: Scenario, vessel: Vessel): Snapshot['replicates'] {
  const uses = vesselsOf(vessel).flatMap(({ name: place, counts }, _, { length }) =>
    card.instruments.map(
      ({ name }) => [length > 1 ? `${name} in ${place}` : name, counts[`measure:${name}`] ?? 0] as const,
    ),
  );
  return Object.fromEntries(uses.filter(([, count]) => count > 0));
}

const hashes = new WeakMap<Vessel, string>();

/** Of a whole plant. One step's end is the next one's start, and a scrub comes back to both. */
function hashOf({ edition, card }: Scenario, plant: Vessel): string {
  const hash = hashes.get(plant) ?? edition.hashState(focusOn(plant, card.plant?.assay_vessel ?? plant.name));
  hashes.set(plant, hash);
  return hash;
}

function snapshot(scenario: Scenario, plant: Vessel, name: string, stages: readonly StageDisplay[] = []): Snapshot {
  const vessel = focusOn(plant, name);
  const { species } = scenario;
  const summary = summarize(scenario, vessel);
  const ordered = inDisplayOrder(species);
  const solutes = inBulk(species, vessel.batch.mol).map((bulk, i) => (bulk ? 0 : vessel.batch.mol[i]));
  return {
    ...summary,
    batch_mol: Object.fromEntries(ordered.map(({ id }) => [id, summary.batch_mol[id]])),
    hash: hashOf(scenario, plant),
    replicates: replicatesOf(scenario, vessel),
    capacity_L: vessel.capacity_L,
    layers: layersIn(species, vessel, stages),
    solid_mol: sum(vessel.solid.mol),
    heap_mol: heapIn(vessel),
    solute_mol: ordered.map((entry) => solutes[species.indexOf(entry)]),
    streams: Object.entries({ ...vessel.bench, samples: vessel.sampled })
      .map(([name, stream]) => ({ name, volume_L: volumeIn(vessel, stream), solute_mol: sum(stream.mol) }))
      .filter(({ volume_L, solute_mol }) => volume_L > TRACE || solute_mol > TRACE),
    stages,
  };
}

function evaluatorStep(
  run: Run,
  step: number,
  name?: string,
): Omit<EvaluatorStep, 'peakNames' | 'shelf' | 'concerned'> {
  if (step === 0) {
    const [scenario, vessel] = seenIn(run.start.scenario, run.start.state.vessel, name);
    const start = snapshot(scenario, run.start.state.vessel, vessel.name, displaysOf(scenario, vessel, 0));
    const nothing = { candidate: null, detail: null, events: [], readings: null, eligible: null, plots: [] };
    return { before: start, after: start, ...nothing };
  }
  const { state, before, candidate, after, outcome } = inspect(run, step);
  const { scenario, after: seen, trace } = inspectIn(run, step, name);
  const { detail, events, readings } = run.records[step - 1].environment_outcome;
  const settled = snapshot(scenario, after, seen.name, displaysOf(scenario, seen, state.experiment.index));
  return {
    before: snapshot(scenario, before, seen.name),
    // A commit installs the candidate with its counters raised. A discarded one may be unfit for any stage to display.
    candidate: outcome.status === 'committed' ? settled : candidate && snapshot(scenario, candidate, seen.name),
    after: settled,
    detail,
    events,
    readings,
    eligible: outcome.eligible,
    plots: plotsOf(trace),
  };
}

/** With no vessel `chosen`, it is the one that stopped the step, or else the assayed one. */
export function stepView(run: Run, step: number, chosen?: string): StepView {
  const seen = publicStep(run, step);
  const stoppedBy = seen.reply?.receipt.stopped_by?.vessel;
  const vessel = chosen ?? stoppedBy ?? run.world.card.plant?.assay_vessel;
  const other = stoppedBy ?? callOf(run.world, run.records[step - 1]?.action)?.vessel;
  const concerned = vessel && other && other !== vessel ? { ...evaluatorStep(run, step, other), vessel: other } : null;
  const names = seen.signals.map((signal) => peakNames(run, signal.step));
  const shelf = trueShelf((step === 0 ? run.start : inspect(run, step)).scenario, portionsUpTo(run, step));
  return { ...seen, evaluator: { ...evaluatorStep(run, step, vessel), vessel, concerned, peakNames: names, shelf } };
}
