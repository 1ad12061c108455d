// The runs that the page is looking at. The page holds only their actions, so any of them can be made again.

import type { Json } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { arePlain, conditionsIn, conditionsInWords } from '../study/conditions.ts';
import { asSteps, rerunAll } from '../study/rerun.ts';
import { type OnProgress, type Run, type RunOptions, startRun } from '../study/run.ts';
import { type FormCard, formCard } from './bench-card.ts';
import { checked } from './checked.ts';
import { LatestWork, type Pausable } from './slices.ts';

export interface RunSpec {
  readonly worldText: string;
  readonly seed: number;
  readonly actions: readonly Json[];
  readonly options?: Omit<RunOptions, 'seed'>;
  /** How many dry runs an agent made before each action. */
  readonly validations?: readonly number[];
}

interface Kept {
  readonly id: string;
  readonly worldText: string;
  /** The seed, the options and the dry runs, as JSON. */
  readonly conditions: string;
  /** Each action that was run, as JSON. */
  readonly taken: string[];
  readonly run: Run;
}

const MOST_KEPT = 6;

/** The most recently used is last. */
let kept: readonly Kept[] = [];
/** The last that was begun. It can be taken up again, and pushes out no other run until it is finished. */
let begun: Kept | undefined;

export function worldOf(text: string): Result<CompiledWorld> {
  const check = checked(text);
  return check.accepted ? ok(check.world) : fail(check.diagnostics[0].message);
}

function touch(entry: Kept): void {
  kept = [...kept.filter((other) => other !== entry), entry].slice(-MOST_KEPT);
}

/** The run that has come furthest along the actions, which `texts` holds as JSON, or else a new one. */
function furthest(spec: RunSpec, texts: readonly string[], inHand?: Kept): Result<Kept> {
  const { worldText, seed, options = {}, validations } = spec;
  const conditions = JSON.stringify([seed, options, validations]);
  const starts = [begun ?? [], inHand ?? [], kept]
    .flat()
    .filter(
      (other) =>
        other.worldText === worldText &&
        other.conditions === conditions &&
        other.taken.every((text, index) => text === texts[index]),
    );
  const entry = starts.sort((a, b) => a.taken.length - b.taken.length).at(-1);
  if (entry) return ok(entry);
  const world = worldOf(worldText);
  const started = world.ok ? startRun(world.value, { ...options, seed }) : world;
  if (!started.ok) return started;
  // An id must not match one that an earlier worker gave out.
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  begun = { id, worldText, conditions, taken: [], run: started.value };
  return ok(begun);
}

/** The run of `spec`, and an id to ask for it by. A kept run that its actions continue is extended. */
export function* keeping(spec: RunSpec): Pausable<Result<Pick<Kept, 'id' | 'run'>>> {
  const steps = asSteps(spec.actions, spec.validations);
  const texts = spec.actions.map((action) => JSON.stringify(action));
  let entry = furthest(spec, texts);
  while (entry.ok && entry.value.taken.length < steps.length && !entry.value.run.ended) {
    const { taken, run } = entry.value;
    rerunAll(run, [steps[taken.length]]);
    const done = taken.push(texts[taken.length]);
    yield done;
    // In the pause another call may have taken this run further, and by other actions.
    if (taken.length > done) entry = furthest(spec, texts, entry.value);
  }
  if (entry.ok) touch(entry.value);
  return entry;
}

/** `keeping`, all at once. */
export function keep(spec: RunSpec, onProgress?: OnProgress): Result<Pick<Kept, 'id' | 'run'>> {
  const work = keeping(spec);
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    onProgress?.(next.value, spec.actions.length);
  }
}

export function runOf(spec: RunSpec, onProgress?: OnProgress): Result<Run> {
  const entry = keep(spec, onProgress);
  return entry.ok ? ok(entry.value.run) : entry;
}

/** Undefined once the run has made way for others. */
export function keptRun(id: string): Run | undefined {
  const entry = kept.find((other) => other.id === id);
  if (entry) touch(entry);
  return entry?.run;
}

const visits = new LatestWork();

export const runs = {
  task(worldText: string): Result<FormCard> {
    const world = worldOf(worldText);
    return world.ok ? ok(formCard(world.value)) : world;
  },

  /** Null while the world does not compile. */
  protocols(worldText: string): Map<string, readonly Json[]> | null {
    const world = worldOf(worldText);
    return world.ok ? new Map(Object.entries(world.value.protocols)) : null;
  },

  /** Null for a run with no law change and its feedback as measured. */
  async conditions(spec: RunSpec): Promise<string | null> {
    const entry = await visits.do(keeping(spec));
    const conditions = entry?.ok && conditionsIn(entry.value.run.header, entry.value.run.records.at(-1));
    return conditions && !arePlain(conditions) ? conditionsInWords(conditions) : null;
  },

  /** The conditions that were last asked for are no longer wanted. */
  withdraw: (): void => visits.withdraw(),
};
