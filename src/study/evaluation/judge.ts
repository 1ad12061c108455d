// Verifies one run of a plan, and reduces it to the row from which the statistics are made.

import type { Action } from '../../contract/action.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { type Plan, type PlannedWorld, readOutcome } from '../../formats/evaluation.ts';
import { readTrajectory } from '../../formats/trajectory.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import type { Metrics } from '../campaign/metrics.ts';
import { profileRun } from '../campaign/profile.ts';
import { NEVER } from '../campaign/submission.ts';
import { conditionsIn } from '../conditions.ts';
import { scoreOn } from '../family/best.ts';
import { replay } from '../replay.ts';
import type { Run } from '../run.ts';
import { bestAfterChange, type ChangeMarks } from '../sealed/change.ts';
import { type Marks, marksOf } from '../sealed/marks.ts';
import { outcomeFile, recordFile, worldFile } from './layout.ts';
import { type Cell, planId } from './plan.ts';
import { outcomeOf, sessionFor } from './play.ts';
import { storedWorld } from './worlds.ts';

export interface RunRow {
  readonly task: string;
  readonly world: string;
  readonly agent: string;
  readonly seed: number;
  /** Its path in the folder. */
  readonly record: string;
  /** `failed` is the agent's doing. `missing` and `edited` are the folder's. All three score 0. */
  readonly status: 'completed' | 'failed' | 'missing' | 'edited';
  readonly reason: string | null;
  /** The best eligible final assay that the agent made itself, or 0. */
  readonly score: number;
  /** With the experiment that the evaluator closed. Null unless the plan assists. */
  readonly assisted_score: number | null;
  /** The score of the world's protocol `best` on this seed, if it has one. */
  readonly best_protocol: number | null;
  readonly regret: number | null;
  readonly passed: boolean;
  readonly steps: number;
  /** The best score so far, after each experiment. */
  readonly progress: readonly number[];
  readonly coordinates: Metrics;
  /** Those that the run has. */
  readonly marks: Metrics;
}

/** The text of a file by its path in the folder. Undefined if there is none. */
export type ReadFile = (path: string) => Result<string> | undefined;

function remembered<K, V>(memory: Map<K, V>, key: K, make: () => V): V {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

/** Any agent can make "never" true by stopping early, so a declaration earns nothing in a run that ends before its change. */
function hiddenChangeMarks({ header, records }: Run, change: ChangeMarks): Metrics {
  const { truth, declared, detection, change_point, attribution, regret_after_change } = change;
  const endedEarly = conditionsIn(header, records.at(-1)).changes.some(({ reached }) => !reached);
  return {
    met_change: Number(truth.change_point !== NEVER),
    ended_before_change: Number(endedEarly),
    ...(declared && endedEarly
      ? { detection: 0, change_point: 0, attribution: 0 }
      : { detection, change_point, attribution }),
    regret_after_change,
  };
}

function flatMarks(run: Run, { change, submission, submitted, usage }: Marks, changing: boolean): Metrics {
  const marks = {
    ...(changing && hiddenChangeMarks(run, change)),
    ...(submitted && submission),
    ...Object.fromEntries(Object.entries(usage ?? {}).map(([name, value]) => [`reported_${name}`, value])),
  };
  return Object.fromEntries(Object.entries(marks).filter(([, value]) => typeof value === 'number'));
}

/** It remembers what the runs of a world share, so give it those one after another. */
export class Judge {
  private readonly bestScores = new Map<string, number>();
  private readonly searches = new Map<string, readonly Action[]>();
  private latest: { readonly name: string; readonly world: Result<CompiledWorld> | undefined } | undefined;

  constructor(private readonly plan: Plan) {}

  /** The row of a run that was played here, and needs no replay. */
  played(cell: Cell, run: Run, failure: string | null = null): RunRow {
    const { coordinates, experiments, steps } = profileRun(run);
    const marks = marksOf(run, {
      search: (world) => remembered(this.searches, `${cell.world.name} ${world.worldId}`, () => bestAfterChange(world)),
    });
    if (!marks.ok) return this.lost(cell, 'edited', marks.reason, run.world);
    const { autonomous_score, assisted_score } = marks.value;
    // The evaluator can close what a failed agent left, so only the autonomous score is forfeited.
    const assisted = this.plan.assist ? (assisted_score ?? 0) : null;
    const described = {
      ...this.lost(cell, 'failed', failure, run.world),
      assisted_score: assisted,
      steps,
      coordinates,
    };
    if (failure !== null) return described;
    const score = autonomous_score ?? 0;
    let best = 0;
    return {
      ...described,
      status: 'completed',
      score,
      regret: described.best_protocol === null ? null : described.best_protocol - score,
      passed: autonomous_score !== null && score >= run.world.card.scoring.threshold,
      progress: experiments.map((experiment) => {
        best = Math.max(best, experiment.score ?? 0);
        return best;
      }),
      marks: flatMarks(run, marks.value, this.plan.change_probability > 0),
    };
  }

  /** The row of a run in a folder. Its record must replay exactly, and be the very run that the plan asks for. */
  stored(cell: Cell, read: ReadFile): RunRow {
    const world = this.worldOf(cell.world, read);
    if (!world) return this.lost(cell, 'missing', `There is no ${worldFile(cell.world)}.`);
    if (!world.ok) return this.lost(cell, 'edited', `${worldFile(cell.world)}: ${world.reason}`);
    const [record, outcome] = [read(recordFile(cell)), read(outcomeFile(cell))];
    if (!record) return this.lost(cell, 'missing', 'There is no record.', world.value);
    if (!outcome) return this.lost(cell, 'missing', 'The run has no outcome, so it was not finished.', world.value);
    const verified = record.ok ? this.verified(cell, world.value, record.value, outcome) : record;
    if (!verified.ok) return this.lost(cell, 'edited', verified.reason, world.value);
    return this.played(cell, verified.value.run, verified.value.failure);
  }

  private worldOf(planned: PlannedWorld, read: ReadFile): Result<CompiledWorld> | undefined {
    if (this.latest?.name !== planned.name) {
      const text = read(worldFile(planned));
      this.latest = { name: planned.name, world: text?.ok ? storedWorld(planned, text.value) : text };
    }
    return this.latest.world;
  }

  private verified(
    cell: Cell,
    world: CompiledWorld,
    record: string,
    outcomeText: Result<string>,
  ): Result<{ readonly run: Run; readonly failure: string | null }> {
    const outcome = outcomeText.ok ? readOutcome(outcomeText.value) : outcomeText;
    if (!outcome.ok) return fail(`${outcomeFile(cell)}: ${outcome.reason}`);
    if (outcome.value.plan_id !== planId(this.plan)) return fail('It was run under another plan.');
    const trajectory = readTrajectory(record);
    if (!trajectory.ok) return trajectory;
    const { exact, run, causes } = replay(trajectory.value);
    if (!exact || !run) return fail(`It does not replay exactly. ${causes[0]?.message ?? ''}`.trim());
    if (run.header.hash !== sessionFor(this.plan, cell, world).run.header.hash)
      return fail(`Its agent, seed or conditions are not the plan's, or its world is not ${worldFile(cell.world)}.`);
    const { failure, record_id } = outcome.value;
    if (outcomeOf(this.plan, run, failure).record_id !== record_id)
      return fail('It is not the run that its outcome names, or the outcome was edited.');
    return ok({ run, failure });
  }

  private bestScore({ world: { name }, seed }: Cell, world: CompiledWorld): number | null {
    const { best } = world.protocols;
    if (!best) return null;
    return remembered(this.bestScores, `${name} ${seed}`, () => scoreOn(world, best, { seed }));
  }

  private lost(cell: Cell, status: RunRow['status'], reason: string | null, world?: CompiledWorld): RunRow {
    const best = world ? this.bestScore(cell, world) : null;
    return {
      task: cell.world.task,
      world: cell.world.name,
      agent: cell.agent.name,
      seed: cell.seed,
      record: recordFile(cell),
      status,
      reason,
      score: 0,
      assisted_score: this.plan.assist ? 0 : null,
      best_protocol: best,
      regret: best,
      passed: false,
      steps: 0,
      progress: [],
      coordinates: {},
      marks: {},
    };
  }
}
