// The fork lab. The parent's run stays in the cache of runs, so that dragging a law runs only the child.
import type { Json, JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { TaskCard } from '../contract/task.ts';
import { bundledWorld } from '../formats/bundled.ts';
import { printJson } from '../formats/edit-print.ts';
import { type Expectation, type ForkStudy, forkStudyText, type Probe, readForkStudy } from '../formats/fork.ts';
import { FORK_EXAMPLES } from '../formats/fork-examples.ts';
import { readPeerFork } from '../formats/peer-fork.ts';
import { readableJson, readableText } from '../formats/readable.ts';
import { readWorld } from '../formats/world.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { type Separation, tellApart } from '../study/apart/apart.ts';
import { type Change, unchanged } from '../study/fork/change.ts';
import { type Fork, forkRun, judgeFork, parentOf } from '../study/fork/fork.ts';
import { type ForkGate, movement } from '../study/fork/gate.ts';
import { generationsOf, lineageInWords, wasEdited } from '../study/fork/lineage.ts';
import { peerChange } from '../study/fork/peer.ts';
import { type Effect, effectOf, type PairedEffect, pairedEffect, trialEffect } from '../study/fork/sweep.ts';
import type { OnProgress } from '../study/run.ts';
import { type Lab, labOf, suggestion } from './forks-lab.ts';
import { type ForkStep, forkStep } from './forks-step.ts';
import { type ForkView, forkView, type Shown } from './forks-view.ts';
import { type PlantView, plantView } from './plant.ts';
import { type RunSpec, runOf } from './runs.ts';

export type { Judgement } from '../study/apart/judge.ts';
export type { Course, ReadingCourse } from '../study/fork/course.ts';
export type { Divergence } from '../study/fork/divergence.ts';
export type { GateName } from '../study/fork/gate.ts';
export type { LabLaw, NumberLaw, Quantity } from './forks-lab.ts';
export type { Row } from './forks-rows.ts';
export type { Side } from './forks-step.ts';
export type {
  Change,
  Effect,
  Expectation,
  ForkGate,
  ForkStep,
  ForkView,
  Lab,
  PairedEffect,
  Probe,
  RunSpec,
  Separation,
  Shown,
};

export type OpenedStudy = Omit<ForkStudy, 'parent'> & {
  readonly worldText: string;
  readonly worldName: string;
  readonly worldId: string;
};

/** One fork of a sweep. With no value, the law takes its trial value. */
export interface Trial {
  readonly path: string;
  readonly value?: Json;
  readonly seed: number;
}

export interface Lineage {
  readonly story: string;
  readonly edited: boolean;
}

/** The fork that the page is looking at. */
let current: { readonly key: string; readonly fork: Fork } | undefined;

function forkOf(spec: RunSpec, change: Change): Result<Fork> {
  const parent = runOf(spec);
  if (!parent.ok) return parent;
  const key = JSON.stringify([change, parent.value.closing, spec.actions.length]);
  if (current?.key === key && current.fork.parent === parent.value) return ok(current.fork);
  const fork = forkRun(parent.value, spec.actions, change);
  if (fork.ok) current = { key, fork: fork.value };
  return fork;
}

function mapped<T, U>(result: Result<T>, use: (value: T) => U): Result<U> {
  return result.ok ? ok(use(result.value)) : result;
}

function worldTextOf(document: JsonObject): string {
  return `${printJson(document)}\n`;
}

function worldAmong(texts: readonly string[], worldId: string): CompiledWorld | undefined {
  for (const text of texts) {
    const world = readWorld(text);
    if (world.ok && world.value.worldId === worldId) return world.value;
  }
  return undefined;
}

export const forks = {
  lab: (worldText: string): Result<Lab> =>
    mapped(runOf({ worldText, seed: 0, actions: [] }), ({ world }) => labOf(world)),

  /** A fork to show before one is chosen. Finding it takes several runs. */
  suggested: (worldText: string): Result<Change | null> =>
    mapped(runOf({ worldText, seed: 0, actions: [] }), ({ world }) => suggestion(world)),

  view: (spec: RunSpec, change: Change, shown: Shown): Result<ForkView> =>
    mapped(forkOf(spec, change), (fork) => forkView(fork, shown)),

  /** A step of the fork that was last viewed. */
  step: (step: number, quantity: string): ForkStep | null => (current ? forkStep(current.fork, step, quantity) : null),

  /** The same, for the flowsheet. */
  plant: (step: number, side: 'parent' | 'child'): PlantView | null =>
    current ? plantView(current.fork[side], step, 'evaluator') : null,

  gates: (spec: RunSpec, change: Change, checks: readonly Expectation[]): Result<ForkGate[]> =>
    mapped(forkOf(spec, change), (fork) => judgeFork(fork, checks)),

  childText(spec: RunSpec, change: Change): Result<string> {
    const fork = forkOf(spec, change);
    if (!fork.ok) return fork;
    const { parent, child } = fork.value;
    const refusal = unchanged(parent.world, child.world, change.path);
    return refusal ? fail(refusal) : readableJson(child.world.document);
  },

  /** An edit is named if the world that was forked is bundled, or is among the `library`'s texts. */
  lineage: (worldText: string, library: readonly string[]): Result<Lineage> =>
    mapped(readWorld(worldText), (world) => {
      const texts = [bundledWorld(world.card.task.id)?.text ?? [], library].flat();
      const generations = generationsOf(world, (worldId) => worldAmong(texts, worldId));
      return { story: lineageInWords(generations), edited: wasEdited(generations) };
    }),

  effect(spec: RunSpec, { path, value, seed }: Trial, probe: Probe): Result<Effect> {
    const parent = runOf({ ...spec, seed });
    if (!parent.ok) return parent;
    return value === undefined
      ? trialEffect(parent.value, spec.actions, path, probe)
      : effectOf(parent.value, spec.actions, { path, value }, probe);
  },

  pairedEffect,

  /** The card puts the protocol into words. */
  tellApart(
    { worldText, actions, seed }: RunSpec,
    change: Change,
    onProgress: OnProgress,
  ): Result<{ readonly separation: Separation; readonly card: TaskCard }> {
    const world = readWorld(worldText);
    if (!world.ok) return world;
    const { card } = world.value;
    return mapped(tellApart(world.value, change, actions, seed, onProgress), (separation) => ({ separation, card }));
  },

  /** A study with no description is described by its change. */
  studyText(
    spec: RunSpec,
    study: Pick<ForkStudy, 'name' | 'change' | 'checks'> & { description: string | null },
  ): Result<string> {
    const fork = forkOf(spec, study.change);
    if (!fork.ok) return fork;
    const { parent, child } = fork.value;
    const { path, from, to } = child.world.lineage[parent.world.lineage.length];
    const description = study.description ?? `${path}: ${movement(from, to)}.`;
    return readableText(
      forkStudyText({
        ...study,
        description,
        seed: spec.seed,
        actions: [...spec.actions],
        parent: parent.world.document,
      }),
    );
  },

  openStudy(text: string): Result<OpenedStudy> {
    const study = readForkStudy(text);
    if (!study.ok) return study;
    const { parent, ...rest } = study.value;
    return mapped(parentOf(study.value), ({ card, worldId }) => ({
      ...rest,
      worldText: worldTextOf(parent),
      worldName: card.task.id,
      worldId,
    }));
  },

  openPeerFork(worldText: string, text: string): Result<{ readonly change: Change; readonly seed: number }> {
    const example = readPeerFork(text);
    if (!example.ok) return example;
    const parent = runOf({ worldText, seed: 0, actions: [] });
    if (!parent.ok) return fail(`The open world would be its parent, and does not compile. ${parent.reason}`);
    return mapped(peerChange(parent.value.world, example.value), (change) => ({
      change,
      seed: example.value.world_seed,
    }));
  },

  examples: (): { readonly name: string; readonly text: string }[] =>
    [...FORK_EXAMPLES.values()].flatMap((text) => {
      const study = readForkStudy(text);
      return study.ok ? [{ name: study.value.name, text }] : [];
    }),
};
