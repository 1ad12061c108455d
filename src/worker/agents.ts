// Built-in agents for the Agents screen. A run follows from its spec alone, so any worker can make it again.
import { shownScore } from '../agents/experiment.ts';
import { AGENTS, findAgent } from '../agents/registry.ts';
import { type Json, type JsonObject, withValueAt } from '../contract/json.ts';
import type { ResetReply, StepReply } from '../contract/reply.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { TaskCard } from '../contract/task.ts';
import { trajectoryFile } from '../formats/readable.ts';
import type { Feedback } from '../formats/record.ts';
import { readWorld } from '../formats/world.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { listLaws } from '../kernel/compiler/laws.ts';
import type { CompiledWorld, Law } from '../kernel/compiler/world.ts';
import type { LawChange } from '../study/campaign/change-point.ts';
import { type ChangingRun, changingRun } from '../study/campaign/changing-run.ts';
import {
  type GroupSummary,
  PRIVATE_SPLIT,
  PUBLIC_SPLIT,
  splitMetrics,
  summarizeGroup,
} from '../study/campaign/comparison.ts';
import { COORDINATE_GROUPS } from '../study/campaign/coordinates.ts';
import type { Metrics } from '../study/campaign/metrics.ts';
import { type Profile, profileRun, withMetrics } from '../study/campaign/profile.ts';
import { type Released, releasedAt } from '../study/campaign/released.ts';
import { AgentRun } from '../study/campaign/run-agent.ts';
import { feedbackInWords } from '../study/conditions.ts';
import { type Change, forkWorld, lawValue, unchanged } from '../study/fork/change.ts';
import { intervened } from '../study/interventions.ts';
import type { Estimate } from '../study/statistics.ts';
import { type StepMark, stepMarks } from './bench-public.ts';
import type { RunSpec } from './runs.ts';

export type { Estimate, Feedback, GroupSummary, Law, LawChange, Profile };

/** Which world an agent plays: the open one, that on one of its splits, or its child with one law changed. */
export type Variant = 'open' | 'public' | 'private' | Change;

export interface AgentSpec {
  readonly worldText: string;
  readonly variant: Variant;
  readonly agent: string;
  readonly seed: number;
  /** The protocol that the scripted agent follows, if not the outline. */
  readonly protocol: string | null;
  readonly feedback: Feedback | null;
  readonly change: LawChange | null;
}

export interface Setting {
  readonly card: TaskCard;
  readonly agents: readonly { readonly name: string; readonly label: string; readonly summary: string }[];
  readonly laws: readonly Law[];
  readonly protocols: readonly string[];
  readonly coordinates: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export interface Evaluation extends Pick<ChangingRun, 'movedFrom'> {
  readonly profile: Profile;
  /** The experiment (from 0) at which the law changed, if the run has got that far. */
  readonly changedAt: number | null;
  /** Why a change that was asked for never comes. */
  readonly spared: ChangingRun['spared'];
}

/** What a spec means on its world, for an export to state. */
export interface Circumstances {
  /** Of the world that is played: a child has its own. */
  readonly worldId: string;
  readonly feedback: string;
  /** The law that changes in mid-campaign, or that makes the child. */
  readonly law: { readonly path: string; readonly from: Json; readonly to: Json } | null;
}

export interface Watched extends Evaluation {
  readonly marks: StepMark[];
  readonly finished: boolean;
  readonly circumstances: Circumstances;
  /** The profile before any action. */
  readonly unplayed: Profile;
  /** Each experiment's score as the agent was shown it. */
  readonly shownScores: readonly (number | null)[];
}

export interface Decision {
  readonly step: number;
  readonly saw: ResetReply | StepReply;
  readonly action: Json;
  readonly note: string;
  readonly dryRuns: number;
  readonly reply: StepReply;
  /** What the feedback did to the readings of `saw` and of `reply`. */
  readonly released: readonly [Released | null, Released | null];
  /** Of the run up to this step. */
  readonly profile: Profile;
}

export interface Standings {
  readonly groups: readonly GroupSummary[];
  readonly metrics: Metrics;
}

/** Remembers its last answer, for the last question. */
function lastOf<Question, Answer>(answer: (question: Question) => Answer): (question: Question) => Answer {
  let last: { readonly key: string; readonly answer: Answer } | undefined;
  return (question) => {
    const key = JSON.stringify(question);
    if (last?.key !== key) last = { key, answer: answer(question) };
    return last.answer;
  };
}

/** Refuses a world that a change leaves as it was, since the runs would be labelled with a change that is none. */
function differing(world: CompiledWorld, changed: Result<CompiledWorld>, path: string): Result<CompiledWorld> {
  const refusal = changed.ok && unchanged(world, changed.value, path);
  return refusal ? fail(refusal) : changed;
}

const worldOf = lastOf(([text, variant]: readonly [string, Variant]): Result<CompiledWorld> => {
  const world = readWorld(text);
  if (!world.ok || variant === 'open') return world;
  if (typeof variant === 'object') return differing(world.value, forkWorld(world.value, variant), variant.path);
  const split = variant === 'public' ? PUBLIC_SPLIT : PRIVATE_SPLIT;
  const compilation = compileWorld(withValueAt(world.value.document, ['world_split'], split) as JsonObject);
  return compilation.accepted ? ok(compilation.world) : fail(compilation.diagnostics[0].message);
});

const playOf = lastOf(
  ({ worldText, variant, agent, seed, protocol, feedback, change }: AgentSpec): Result<ChangingRun> => {
    const world = worldOf([worldText, variant]);
    if (!world.ok) return world;
    const player = findAgent(agent);
    if (!player.ok) return player;
    const options = { seed, feedback, actions: protocol === null ? undefined : world.value.protocols[protocol] };
    if (!change) return ok({ play: new AgentRun(world.value, player.value, options), spared: null });
    const changed = differing(world.value, intervened(world.value, [{ ...change, experiment: 0 }]), change.path);
    return changed.ok ? ok(changingRun(world.value, player.value, change, options)) : changed;
  },
);

function after<T>(spec: AgentSpec, decisions: number, look: (made: ChangingRun) => T): Result<T> {
  const made = playOf(spec);
  if (!made.ok) return made;
  made.value.play.advance(decisions - made.value.play.notes.length);
  return ok(look(made.value));
}

function evaluation({ play, spared, movedFrom }: ChangingRun, steps: number): Evaluation {
  const { world, header, records } = play.run;
  const profile = profileRun({ world, header, records: records.slice(0, steps) });
  const change = header.interventions.find(({ experiment }) => experiment < profile.experiments.length);
  return { profile, changedAt: change?.experiment ?? null, spared, movedFrom };
}

function circumstancesOf(
  played: CompiledWorld,
  open: CompiledWorld,
  { variant, change, feedback }: AgentSpec,
): Circumstances {
  const law = typeof variant === 'object' ? variant : change;
  return {
    worldId: played.worldId,
    feedback: feedbackInWords(feedback),
    law: law && { path: law.path, from: lawValue(open, law.path), to: law.value },
  };
}

export const agents = {
  setting(worldText: string): Result<Setting> {
    const world = worldOf([worldText, 'open']);
    if (!world.ok) return world;
    return ok({
      card: world.value.card,
      agents: AGENTS.map(({ name, label, summary }) => ({ name, label, summary })),
      laws: listLaws(world.value),
      protocols: Object.keys(world.value.protocols),
      coordinates: COORDINATE_GROUPS,
    });
  },

  /** The first `steps` decisions. One more is made unseen, to learn whether the agent has finished. */
  watch(spec: AgentSpec, steps: number): Result<Watched> {
    return after(spec, steps + 1, (made) => {
      const { run } = made.play;
      const { records } = run;
      const seen = evaluation(made, steps);
      const shownScores = seen.profile.experiments.map(({ last_step, closed }) =>
        closed === 'assay' ? shownScore(run.world.card, records[last_step - 1].agent_visible_observation) : null,
      );
      return {
        ...seen,
        shownScores,
        unplayed: evaluation(made, 0).profile,
        marks: stepMarks(run).slice(0, steps),
        finished: records.length <= steps,
        circumstances: circumstancesOf(run.world, run.world, spec),
      };
    });
  },

  /** Whether the agent stops within this many decisions. */
  finishes(spec: AgentSpec, steps: number): Result<boolean> {
    return after(spec, steps + 1, ({ play }) => play.run.records.length <= steps);
  },

  decision(spec: AgentSpec, step: number): Result<Decision | null> {
    return after(spec, step, (made) => {
      const { run, notes } = made.play;
      if (!run.records[step - 1]) return null;
      const { action, validations, agent_visible_observation: reply } = run.records[step - 1];
      const saw = run.records[step - 2]?.agent_visible_observation ?? run.resetReply;
      return {
        step,
        saw,
        action,
        note: notes[step - 1],
        dryRuns: validations,
        reply,
        released: [releasedAt(run.records, step - 1, spec.feedback), releasedAt(run.records, step, spec.feedback)],
        profile: evaluation(made, step).profile,
      };
    });
  },

  evaluate(spec: AgentSpec): Result<Evaluation> {
    return after(spec, Infinity, (made) => evaluation(made, Infinity));
  },

  circumstances(spec: AgentSpec): Result<Circumstances> {
    const open = worldOf([spec.worldText, 'open']);
    if (!open.ok) return open;
    const played = worldOf([spec.worldText, spec.variant]);
    return played.ok ? ok(circumstancesOf(played.value, open.value, spec)) : played;
  },

  compare(groups: readonly (readonly Profile[])[], budget: number): Standings {
    const metrics = splitMetrics(groups.flat());
    const summary = (profiles: readonly Profile[]): GroupSummary =>
      summarizeGroup(
        profiles.map((profile) => withMetrics(profile, metrics)),
        budget,
      );
    return { groups: groups.map(summary), metrics };
  },

  /** What the Run screen needs to show the first `steps` of this run. */
  benchRun(spec: AgentSpec, steps: number): Result<RunSpec> {
    return after(
      spec,
      steps,
      ({
        play: {
          run: { world, header, records },
        },
      }) => ({
        worldText: spec.variant === 'open' ? spec.worldText : JSON.stringify(world.document),
        seed: header.seed,
        actions: records.slice(0, steps).map(({ action }) => action),
        validations: records.slice(0, steps).map(({ validations }) => validations),
        options: { interventions: header.interventions, feedback: header.feedback, agent: header.agent },
      }),
    );
  },

  trajectory(spec: AgentSpec): Result<Blob> {
    const run = after(spec, Infinity, ({ play }) => play.run);
    return run.ok ? trajectoryFile(run.value) : run;
  },
};
