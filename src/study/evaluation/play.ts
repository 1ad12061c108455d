// One run of a plan. It follows from the plan and the worlds alone, so it is the same wherever it is played.

import type { Play } from '../../agents/agent.ts';
import { findAgent } from '../../agents/registry.ts';
import { scripted } from '../../agents/scripted.ts';
import { OUTCOME_VERSION, type Plan, type PlannedWorld, type RunOutcome } from '../../formats/evaluation.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { canonicalJson, hashJson } from '../../kernel/numerics/hash.ts';
import { uniformStream } from '../../kernel/numerics/noise.ts';
import type { LawChange } from '../campaign/change-point.ts';
import { memberOf } from '../family/family.ts';
import type { Run } from '../run.ts';
import { SealedSession } from '../sealed/session.ts';
import { RECITING } from './agents.ts';
import { type Cell, planId } from './plan.ts';

export type WorldOf = (planned: PlannedWorld) => CompiledWorld;

/** One of the member's candidates, by the seed and the world's secret key. Every agent meets the same. */
function hiddenChangeOf({ change_probability }: Plan, world: CompiledWorld, seed: number): LawChange | undefined {
  const changes = memberOf(world)?.changes ?? [];
  if (change_probability === 0 || changes.length === 0) return undefined;
  const draw = uniformStream(['which change', canonicalJson(world.laws.instance), seed])();
  return { ...changes[Math.floor(draw * changes.length)], probability: change_probability };
}

export function sessionFor(plan: Plan, { agent, seed }: Cell, world: CompiledWorld): SealedSession {
  const hidden = hiddenChangeOf(plan, world, seed);
  return new SealedSession(world, { name: agent.name, seed, feedback: agent.feedback, hidden, assist: plan.assist });
}

/** The world whose answer `reciting` remembers: with each seed another of the task's, in turn. */
function recitedWorld({ worlds }: Plan, { world, agent: { player }, seed }: Cell): PlannedWorld | undefined {
  if (!('built_in' in player) || player.built_in !== RECITING) return undefined;
  const kin = worlds.filter(({ task }) => task === world.task);
  const place = kin.findIndex(({ name }) => name === world.name);
  return kin.length > 1 ? kin[(place + 1 + (seed % (kin.length - 1))) % kin.length] : undefined;
}

/** The worlds that must be at hand before these runs can be played. */
export function worldsNeeded(plan: Plan, cells: readonly Cell[]): PlannedWorld[] {
  const names = new Set(cells.flatMap((cell) => [cell.world.name, recitedWorld(plan, cell)?.name]));
  return plan.worlds.filter(({ name }) => names.has(name));
}

/** A built-in agent's play on `sessionFor` the cell. It pauses after each action. */
export function builtInPlay(plan: Plan, cell: Cell, session: SealedSession, worldOf: WorldOf): Play {
  const { agent, seed } = cell;
  if (!('built_in' in agent.player)) throw new Error(`${agent.name} is a program, which only the command line runs.`);
  if (agent.player.built_in === RECITING) {
    const other = recitedWorld(plan, cell);
    const { protocols, card } = session.run.world;
    const actions = (other && worldOf(other).protocols.best) ?? protocols.reference ?? card.task.outline;
    return scripted.play(session, { seed, actions });
  }
  const found = findAgent(agent.player.built_in);
  if (!found.ok) throw new Error(found.reason);
  return found.value.play(session, { seed });
}

/** A built-in agent's whole run. */
export function playCell(plan: Plan, cell: Cell, worldOf: WorldOf): Run {
  const session = sessionFor(plan, cell, worldOf(cell.world));
  for (const _note of builtInPlay(plan, cell, session, worldOf));
  return session.run;
}

export function outcomeOf(plan: Plan, { closing }: Run, failure: string | null = null): RunOutcome {
  const record_id = hashJson({ ...closing, ...(failure !== null && { failure }) });
  return { schema_version: OUTCOME_VERSION, plan_id: planId(plan), failure, record_id };
}
