import { isObject, type Json, type JsonObject, valueAt } from '../contract/json.ts';
import type { Failure, Result } from '../contract/result.ts';
import type { TaskCard } from '../contract/task.ts';
import type { Edit } from '../formats/edit.ts';
import type { ReadMechanism } from '../formats/mechanism.ts';
import type { LocatedDiagnostic } from '../formats/world.ts';
import type { KindCard } from '../kernel/compiler/catalogue.ts';
import { identitiesOf } from '../kernel/compiler/instance.ts';
import type { CompiledWorld, PlantGraph, Wire } from '../kernel/compiler/world.ts';
import type { Identities } from '../kernel/editions/edition.ts';
import { checked } from './checked.ts';
import type { Course } from './design-batch.ts';
import type { CourseRequest } from './design-course.ts';
import type { MixtureRequest, Portion } from './design-mixture.ts';
import type { Rename, Renamed } from './design-rename.ts';
import { substancesIn } from './design-substances.ts';
import { type Vocabulary, vocabularyOf } from './design-vocabulary.ts';

export type {
  Course,
  CourseRequest,
  KindCard,
  LocatedDiagnostic,
  MixtureRequest,
  PlantGraph,
  Portion,
  Rename,
  Vocabulary,
  Wire,
};

export interface Review {
  readonly diagnostics: readonly LocatedDiagnostic[];
  readonly warnings: readonly LocatedDiagnostic[];
  /** The wires of a world that lists none. */
  readonly defaultWires?: readonly Wire[];
  readonly plant?: PlantGraph;
  readonly compiled?: {
    readonly card: TaskCard;
    /** On the task's first seed. */
    readonly identities: Identities;
    /** The values in force, laid out as in a world file. */
    readonly inForce: JsonObject;
    /** Those of them that the document leaves out, and that so hold whatever is emptied next. */
    readonly unwritten: JsonObject;
  };
}

function inForce({ card, laws }: CompiledWorld): JsonObject {
  const { task, scoring, safety, operations, instruments } = card;
  const { budget, seeds, episode_mode, termination, difficulty } = task;
  return {
    world_split: task.split,
    task: {
      budget,
      seeds,
      episode_mode,
      termination,
      difficulty,
      objective: scoring.objective,
      safety_limit: safety.safety_limit,
      operations: operations.map(({ name }) => name),
      instruments: instruments.map(({ name }) => name),
      evaluation: { metrics: scoring.metrics, threshold: scoring.threshold },
      resources: { operation_budget: budget },
    },
    laws,
  };
}

function without(values: JsonObject, written: Json | undefined): JsonObject {
  const entries = Object.entries(values).flatMap(([key, value]): [string, Json][] => {
    const given = valueAt(written, [key]);
    if (isObject(value)) return [[key, without(value, given)]];
    return given === undefined ? [[key, value]] : [];
  });
  return Object.fromEntries(entries);
}

export const design = {
  vocabulary: vocabularyOf,

  substances: substancesIn,

  review(text: string): Review {
    const check = checked(text);
    const { diagnostics, warnings, graph } = check;
    const review = {
      diagnostics,
      warnings,
      plant: graph.plant,
      defaultWires: graph.defaultWiring && !check.unusable ? graph.wires : undefined,
    };
    if (!check.accepted) return review;
    const { card } = check.world;
    const identities = identitiesOf(check.world, card.task.seeds[0] ?? 0);
    const values = inForce(check.world);
    return {
      ...review,
      compiled: { card, identities, inForce: values, unwritten: without(values, check.world.document) },
    };
  },

  async timePolicy(text: string, protocol: string, repeats: number): Promise<Result<JsonObject>> {
    const { deriveTimePolicy } = await import('./design-policy.ts');
    return deriveTimePolicy(text, protocol, repeats);
  },

  /** `substances` are those of the world that it is for, unless that is world 1. */
  async mechanism(file: Blob, substances?: JsonObject): Promise<ReadMechanism | Failure> {
    return (await import('./design-mechanism.ts')).mechanismOfFile(file, substances);
  },

  async course(document: JsonObject, request: CourseRequest): Promise<Result<Course>> {
    return (await import('./design-course.ts')).courseOf(document, request);
  },

  async mixture(document: JsonObject, request: MixtureRequest): Promise<Result<Course>> {
    return (await import('./design-mixture.ts')).mixtureCourse(document, request);
  },

  async rename(document: JsonObject, rename: Rename): Promise<Result<Renamed>> {
    if (rename.table === 'substances')
      return (await import('./design-substance-edits.ts')).renameSubstance(document, rename);
    return (await import('./design-rename.ts')).renameInMechanism(document, rename);
  },

  async removal(document: JsonObject, substance: string): Promise<Result<Edit[]>> {
    return (await import('./design-substance-edits.ts')).removeSubstance(document, substance);
  },

  async upgrade(text: string): Promise<Result<{ readonly text: string; readonly changes: readonly string[] }>> {
    return (await import('../formats/upgrade.ts')).upgradeWorld(text);
  },
};
