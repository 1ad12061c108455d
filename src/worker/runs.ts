// The runs that the page is looking at. The page holds only their actions, so any of them can be made again.

import type { Json } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { arePlain, conditionsIn, conditionsInWords } from '../study/conditions.ts';
import { asSteps, rerun } from '../study/rerun.ts';
import { type OnProgress, type Run, type RunOptions, startRun } from '../study/run.ts';
import { type FormCard, formCard } from './bench-card.ts';
import { checked } from './checked.ts';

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

export function worldOf(text: string): Result<CompiledWorld> {
  const check = checked(text);
  return check.accepted ? ok(check.world) : fail(check.diagnostics[0].message);
}

function touch(entry: Kept): void {
  kept = [...kept.filter((other) => other !== entry), entry].slice(-MOST_KEPT);
}

/** The run of `spec`, and an id to ask for it by. A kept run that its actions continue is extended. */
export function keep(
  { worldText, seed, actions, options = {}, validations }: RunSpec,
  onProgress?: OnProgress,
): Result<Pick<Kept, 'id' | 'run'>> {
  const conditions = JSON.stringify([seed, options, validations]);
  const texts = actions.map((action) => JSON.stringify(action));
  const starts = kept.filter(
    (other) =>
      other.worldText === worldText &&
      other.conditions === conditions &&
      other.taken.every((text, index) => text === texts[index]),
  );
  let entry = starts.sort((a, b) => a.taken.length - b.taken.length).at(-1);
  if (!entry) {
    const world = worldOf(worldText);
    const started = world.ok ? startRun(world.value, { ...options, seed }) : world;
    if (!started.ok) return started;
    // An id must not match one that an earlier worker gave out.
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    entry = { id, worldText, conditions, taken: [], run: started.value };
  }
  const { taken, run } = entry;
  for (const { step } of rerun(run, asSteps(actions, validations).slice(taken.length))) {
    taken.push(texts[step - 1]);
    onProgress?.(step, actions.length);
  }
  touch(entry);
  return ok(entry);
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
  conditions(spec: RunSpec): string | null {
    const run = runOf(spec);
    const conditions = run.ok && conditionsIn(run.value.header, run.value.records.at(-1));
    return conditions && !arePlain(conditions) ? conditionsInWords(conditions) : null;
  },
};
