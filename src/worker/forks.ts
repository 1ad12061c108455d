// The Fork screen's service.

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
import { type Change, forkWorld, unchanged } from '../study/fork/change.ts';
import { forkRun, judgeFork, parentOf } from '../study/fork/fork.ts';
import { type ForkGate, movement } from '../study/fork/gate.ts';
import { generationsOf, lineageInWords, wasEdited } from '../study/fork/lineage.ts';
import { peerChange } from '../study/fork/peer.ts';
import { type Effect, effectOf, effectOfTrying, type PairedEffect, pairedEffect } from '../study/fork/sweep.ts';
import { PROGRESS_INTERVAL } from '../study/replay.ts';
import type { OnProgress } from '../study/run.ts';
import { type Offer, offerOf, suggestion } from './forks-offer.ts';
import { type ForkProgress, type OnForkProgress, openFork, viewedFork, withdraw } from './forks-open.ts';
import { type ForkStep, forkStep } from './forks-step.ts';
import type { ForkView, Shown } from './forks-view.ts';
import { type PlantView, plantView } from './plant.ts';
import { type RunSpec, runOf, worldOf } from './runs.ts';

export type { Judgement } from '../study/apart/judge.ts';
export type { Course, ReadingCourse } from '../study/fork/course.ts';
export type { Divergence } from '../study/fork/divergence.ts';
export type { GateName } from '../study/fork/gate.ts';
export type { NumberLaw, OfferedLaw, Quantity } from './forks-offer.ts';
export type { Row } from './forks-rows.ts';
export type { Side } from './forks-step.ts';
export type {
  Change,
  Effect,
  Expectation,
  ForkGate,
  ForkProgress,
  ForkStep,
  ForkView,
  Offer,
  OnForkProgress,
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

/** One fork of a sweep. With no value, the law takes the first of its values to try. */
export interface SweepPoint {
  readonly path: string;
  readonly value?: Json;
  readonly seed: number;
}

export interface Lineage {
  readonly story: string;
  readonly edited: boolean;
}

function mapped<T, U>(result: Result<T>, use: (value: T) => U): Result<U> {
  return result.ok ? ok(use(result.value)) : result;
}

function worldsOf(worldText: string, change: Change): Result<Record<'parent' | 'child', CompiledWorld>> {
  const parent = worldOf(worldText);
  return parent.ok ? mapped(forkWorld(parent.value, change), (child) => ({ parent: parent.value, child })) : parent;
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
  offer: (worldText: string): Result<Offer> => mapped(worldOf(worldText), offerOf),

  /** A fork to show before one is chosen. Finding it takes several runs. */
  suggested: (worldText: string): Result<Change | null> => mapped(worldOf(worldText), suggestion),

  view: openFork,

  /** The view that was last asked for is no longer wanted. */
  withdraw,

  /** A step of the fork that was last viewed. */
  step(step: number, quantity: string): ForkStep | null {
    const fork = viewedFork();
    return fork ? forkStep(fork, step, quantity) : null;
  },

  /** The same, for the flowsheet. */
  plant(step: number, side: 'parent' | 'child'): PlantView | null {
    const fork = viewedFork();
    return fork ? plantView(fork[side], step, 'evaluator') : null;
  },

  /** Runs both with their hashes, and replays them. */
  gates(
    spec: RunSpec,
    change: Change,
    checks: readonly Expectation[],
    onProgress?: OnForkProgress,
  ): Result<ForkGate[]> {
    const during =
      (doing: ForkProgress['doing']): OnProgress =>
      (done, total) => {
        if (doing === 'replay' || done % PROGRESS_INTERVAL === 0) onProgress?.({ doing, done, total });
      };
    const parent = runOf(spec, during('parent'));
    const fork = parent.ok ? forkRun(parent.value, spec.actions, change, during('child')) : parent;
    return mapped(fork, (runs) => judgeFork(runs, checks, during('replay')));
  },

  childText({ worldText }: RunSpec, change: Change): Result<string> {
    const worlds = worldsOf(worldText, change);
    if (!worlds.ok) return worlds;
    const { parent, child } = worlds.value;
    const refusal = unchanged(parent, child, change.path);
    return refusal ? fail(refusal) : readableJson(child.document);
  },

  /** An edit is named if the world that was forked is bundled, or is among the `library`'s texts. */
  lineage: (worldText: string, library: readonly string[]): Result<Lineage> =>
    mapped(readWorld(worldText), (world) => {
      const texts = [bundledWorld(world.card.task.id)?.text ?? [], library].flat();
      const generations = generationsOf(world, (worldId) => worldAmong(texts, worldId));
      return { story: lineageInWords(generations), edited: wasEdited(generations) };
    }),

  effect(spec: RunSpec, { path, value, seed }: SweepPoint, probe: Probe): Result<Effect> {
    const parent = runOf({ ...spec, seed });
    if (!parent.ok) return parent;
    return value === undefined
      ? effectOfTrying(parent.value, spec.actions, path, probe)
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
    const worlds = worldsOf(spec.worldText, study.change);
    if (!worlds.ok) return worlds;
    const { parent, child } = worlds.value;
    const { path, from, to } = child.lineage[parent.lineage.length];
    const description = study.description ?? `${path}: ${movement(from, to)}.`;
    return readableText(
      forkStudyText({
        ...study,
        description,
        seed: spec.seed,
        actions: [...spec.actions],
        parent: parent.document,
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
    const parent = worldOf(worldText);
    if (!parent.ok) return fail(`The open world would be its parent, and does not compile. ${parent.reason}`);
    return mapped(peerChange(parent.value, example.value), (change) => ({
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
