// What the task card allows: which steps one experiment has, how many experiments, and how long each may take.
import type { Action } from '../contract/action.ts';
import type { InstrumentCard, TaskCard } from '../contract/task.ts';
import { sum } from '../kernel/numerics/math.ts';
import type { Lab } from './lab.ts';

/** Terminate and the final assay. */
export const CLOSING_STEPS = 2;

function instrumentOf(card: TaskCard, action: Action): InstrumentCard | undefined {
  return card.instruments.find(({ name }) => name === action.instrument);
}

/** The cheapest instrument, beside the final assay, that reads the channel. */
export function instrumentFor(card: TaskCard, channel: string): InstrumentCard | undefined {
  const everyInstrumentShows = !card.instruments.some(({ channels }) => channels.includes(channel));
  return card.instruments
    .filter(({ final, channels }) => !final && (everyInstrumentShows || channels.includes(channel)))
    .sort((a, b) => a.cost - b.cost)[0];
}

/**
 * The outline, with a reading of `channel` before the end where there is room for one. A budget too short for it
 * loses its last process steps or, where a workflow needs those, its catalyst.
 */
export function stepsWithin(lab: Lab, channel: string | undefined): Action[] {
  const { outline, workflows } = lab.card.task;
  const room = Math.max(0, lab.attemptsLeft - CLOSING_STEPS);
  let process = outline.slice(0, -CLOSING_STEPS);
  const instrument = channel && instrumentFor(lab.card, channel);
  const reading = instrument && lab.measureOn(instrument);
  if (reading && process.length < room && lab.affords(reading)) process.push(reading);
  if (process.length > room && Object.keys(workflows).length > 0)
    process = process.filter(({ operation }) => operation !== 'add_catalyst');
  return [...process.slice(0, room), ...outline.slice(-CLOSING_STEPS)];
}

export function durationOf(steps: readonly Action[]): number {
  return sum(steps.map((step) => Number(step.duration_s ?? 0)));
}

/** How many experiments of these steps the budget and the caps leave room for. It is at least one. */
export function plannedExperiments(lab: Lab, steps: readonly Action[]): number {
  const { task, resources } = lab.card;
  if (task.episode_mode === 'single_experiment') return 1;
  const instruments = steps.flatMap((step) => instrumentOf(lab.card, step) ?? []);
  const repeats = Object.entries(resources.process_time_policy?.operation_repeat_limits ?? {});
  const needs: (readonly [cap: number | undefined, each: number])[] = [
    [lab.attemptsLeft, steps.length],
    [resources.final_assays, 1],
    [resources.card?.final_assay_limit, 1],
    [resources.card?.vessel_start_limit, 1],
    [resources.time_s, durationOf(steps)],
    [resources.sample_volume_L, sum(instruments.map(({ sample_volume_L }) => sample_volume_L))],
    ...repeats.map(([name, cap]) => [cap, steps.filter(({ operation }) => operation === name).length] as const),
  ];
  const counts = needs.map(([cap = Infinity, each]) => (each > 0 ? Math.floor(cap / each + 1e-9) : Infinity));
  return Math.max(1, Math.min(...counts));
}

/** The process time that the next experiment may ask for, with an even share kept for each of those after it. */
export function timeAllowed_s(lab: Lab, steps: readonly Action[], experimentsLeft: number): number {
  const { time_s = Infinity, process_time_policy: policy } = lab.card.resources;
  const implicit_s = sum(steps.map(({ operation }) => policy?.implicit_operation_allowance_s[operation] ?? 0));
  const share_s = (time_s - lab.timeSpent_s) / experimentsLeft;
  return Math.min(share_s, policy?.process_time_limit_s ?? Infinity) - implicit_s;
}
