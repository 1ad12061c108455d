// Carries out one recipe, step by step, within what the world allows.
import type { Action, NumberField } from '../contract/action.ts';
import type { StepReply } from '../contract/reply.ts';
import type { TaskCard } from '../contract/task.ts';
import { clamp } from '../kernel/numerics/math.ts';
import type { Play } from './agent.ts';
import type { Lab } from './lab.ts';
import { CLOSING_STEPS, durationOf } from './plan.ts';
import { lowestOf, rounded } from './space.ts';

export interface Finding {
  /** As it was run, after any value was moved to one that the world allows. */
  readonly recipe: readonly Action[];
  /** As the agent was shown it. Null if there was no assay, or its result was withheld. */
  readonly score: number | null;
  /** The highest hazard index seen on the way. A step that rolled back counts as 1. */
  readonly risk: number;
  /** False where the vessel could be neither assayed nor discarded, so that no further experiment can start. */
  readonly closed: boolean;
}

const SHARES_OF_THE_WAY = [0.1, 0.25, 0.5, 0.75, 0.9, 1];

function numberFields(lab: Lab, action: Action): [string, NumberField][] {
  return Object.entries(lab.operation(action.operation)?.fields ?? {}).flatMap(([name, field]) =>
    field.type === 'number' && name in action ? [[name, field]] : [],
  );
}

function toward(action: Action, name: string, field: NumberField, end: number, share: number): Action {
  const value = Number(action[name]);
  return { ...action, [name]: clamp(rounded(value + share * (end - value)), lowestOf(field), field.max) };
}

/** The action if it is valid, or else the nearest valid one that differs from it in one number. */
function nearestValid(lab: Lab, action: Action): Action | undefined {
  const verdict = lab.crowdsOutAssay(action) ? undefined : lab.verdict(action);
  if (verdict?.valid) return action;
  if (verdict?.stopped_by?.gate !== 'preflight') return undefined;
  const fields = numberFields(lab, action);
  return SHARES_OF_THE_WAY.flatMap((share) =>
    fields.flatMap(([name, field]) =>
      [lowestOf(field), field.max].map((end) => toward(action, name, field, end, share)),
    ),
  ).find((candidate) => lab.allows(candidate));
}

/** Whether the caps leave enough for at least half of every amount in the recipe. In-process readings can be left out. */
export function canStart(lab: Lab, recipe: readonly Action[]): boolean {
  const halved = (action: Action): Action =>
    numberFields(lab, action).reduce((less, [name, field]) => toward(less, name, field, lowestOf(field), 0.5), action);
  const needed = recipe.filter(({ operation }) => operation !== 'measure');
  return lab.attemptsLeft >= recipe.length && [...needed, lab.assay].every((action) => lab.affords(halved(action)));
}

/** Shortens every duration by the same factor, so that together they fit. */
export function withinTime(lab: Lab, recipe: readonly Action[], allowed_s: number): readonly Action[] {
  const factor = allowed_s / durationOf(recipe);
  if (!(factor < 1)) return recipe;
  return recipe.map((action) => {
    const field = lab.operation(action.operation)?.fields.duration_s;
    if (field?.type !== 'number') return action;
    return { ...action, duration_s: Math.max(lowestOf(field), Math.floor(factor * Number(action.duration_s))) };
  });
}

/** Null where the assay's readings were withheld. */
export function shownScore(card: TaskCard, { observation }: StepReply): number | null {
  const released = card.instruments.some(({ channels }) => channels.some((name) => observation[name] !== null));
  return released ? observation.score : null;
}

/** Why the task's diagnostic rule advises against an assay, if it does. */
function adviceToDiscard(lab: Lab, reading: StepReply | undefined): string | undefined {
  const rule = lab.card.scoring.diagnostic;
  const value = rule && reading?.observation[rule.channel];
  if (!rule || typeof value !== 'number' || value >= rule.threshold) return undefined;
  return `${rule.channel} read ${value.toFixed(3)}, under the diagnostic threshold of ${rule.threshold}.`;
}

function* close(lab: Lab, recipe: readonly Action[], reading?: StepReply): Play<Pick<Finding, 'score' | 'closed'>> {
  const [terminate, assay] = recipe.slice(-CLOSING_STEPS);
  const sealable = lab.allows(terminate) && lab.affords(assay);
  const reason = sealable ? adviceToDiscard(lab, reading) : 'This batch cannot be assayed.';
  if (reason && lab.available.includes('discard_batch')) {
    const reply = yield* lab.submit({ operation: 'discard_batch', reason }, reason);
    return { score: 0, closed: reply.experiment_ended };
  }
  if (!sealable) return { score: null, closed: false };
  yield* lab.submit(terminate, 'The recipe is done, so the vessel is sealed.');
  const reply = yield* lab.submit(assay, 'The final assay scores the batch.');
  return { score: shownScore(lab.card, reply), closed: reply.experiment_ended };
}

/** `why` is the reason for this recipe, and is the note of each of its steps. */
export function* experiment(lab: Lab, planned: readonly Action[], why: string): Play<Finding> {
  const recipe = [...planned];
  let risk = 0;
  let reading: StepReply | undefined;
  for (const [i, wanted] of planned.slice(0, -CLOSING_STEPS).entries()) {
    const action = nearestValid(lab, wanted);
    if (!action) continue;
    recipe[i] = action;
    const reply = yield* lab.submit(action, action === wanted ? why : `${why} One value is moved to pass the dry run.`);
    risk = Math.max(risk, reply.observation.safety_risk ?? 1);
    if (action.operation === 'measure') reading = reply;
  }
  return { recipe, risk, ...(yield* close(lab, recipe, reading)) };
}
