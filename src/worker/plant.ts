// A plant at one step of a run, for the flowsheet.

import type { Json } from '../contract/json.ts';
import type { Receipt } from '../contract/reply.ts';
import type { PlantCard } from '../contract/task.ts';
import { callOf } from '../study/call.ts';
import { CHECKPOINT_INTERVAL, type Run } from '../study/run.ts';
import type { Audience } from './bench.ts';
import { inspect } from './bench-inspect.ts';
import { asMeasured } from './bench-measured.ts';
import { type Settings, settingsAt } from './plant-settings.ts';
import { type Moments, type Truth, truthOf } from './plant-truth.ts';
import { keptRun } from './runs.ts';

export type { Read } from './plant-settings.ts';
export type { LineTruth, VesselTruth } from './plant-truth.ts';

export interface PlantView extends Settings {
  readonly plant: PlantCard;
  /** The world's `layout`. */
  readonly layout: Json | undefined;
  readonly step: number;
  readonly time_s: number;
  /** What the step's action named. */
  readonly acted: { readonly vessel: string | null; readonly line: string | null };
  /** The vessel whose precondition or check stopped the step. */
  readonly stoppedBy: string | null;
  /** Null in the agent's view. */
  readonly truth: Truth | null;
}

function momentsOf(run: Run, step: number): Moments {
  const { scenario, state } = run.start;
  if (step === 0) return { scenario, before: state.vessel, after: state.vessel, discarded: null };
  // The steps since the checkpoint must be run again anyway. Remembered, they make scrubbing back free.
  for (let earlier = step - ((step - 1) % CHECKPOINT_INTERVAL); earlier < step; earlier++) inspect(run, earlier);
  const inspection = inspect(run, step);
  return { ...inspection, discarded: inspection.outcome.status === 'committed' ? null : inspection.candidate };
}

/** A receipt names the vessel only where there are several. */
function stopperOf({ vessels }: PlantCard, stop: Receipt['stopped_by'] | undefined): string | null {
  const inVessel = stop?.gate === 'preconditions' || stop?.gate === 'validation';
  return stop?.vessel ?? (inVessel && vessels.length === 1 ? vessels[0].name : null);
}

/** Null in a world that is no plant. */
export function plantView(run: Run, asked: number, audience: Audience): PlantView | null {
  const { world } = run;
  const { plant } = world.card;
  if (!plant) return null;
  const step = Math.min(asked, run.records.length);
  const record = step > 0 ? run.records[step - 1] : undefined;
  const reply = record?.agent_visible_observation;
  const call = callOf(world, record?.action);
  const line = plant.lines.find(({ name }) => name === call?.fields.get('line'))?.name ?? null;
  return {
    plant,
    layout: world.document.layout,
    step,
    time_s: reply?.ledger.time_s ?? 0,
    ...settingsAt(run, step),
    acted: { vessel: call?.vessel ?? null, line },
    stoppedBy: stopperOf(plant, reply?.receipt.stopped_by),
    truth: audience === 'evaluator' ? truthOf(momentsOf(run, step)) : null,
  };
}

export const plant = {
  /** Undefined if that run is no longer kept. */
  step(id: string, step: number, audience: Audience): PlantView | null | undefined {
    const run = keptRun(id);
    return run && plantView(audience === 'evaluator' ? asMeasured(run, step) : run, step, audience);
  },
};
