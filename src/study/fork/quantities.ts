// What a fork can compare: a quantity of the hidden state, or what the agent was shown.

import { fail, ok, type Result } from '../../contract/result.ts';
import type { Probe } from '../../formats/fork.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { suggestion } from '../../kernel/model/near-miss.ts';
import { vesselsOf } from '../../kernel/model/plant.ts';
import type { Vessel } from '../../kernel/model/vessel.ts';
import { stateQuantity } from '../quantities.ts';
import type { Run } from '../run.ts';

/** What actions change, by vessel if there are several. The heat capacities and volumes that a vessel carries are laws. */
export function evolvingState(plant: Vessel): object {
  const states = vesselsOf(plant).map(({ name, wall_J_K, molar, rest, ...state }) => [name, state] as const);
  return states.length === 1 ? states[0][1] : Object.fromEntries(states);
}

/** Why a probe names nothing in this world, if it does not. */
export function probeFault(world: CompiledWorld, { channel, quantity }: Probe): string | undefined {
  if (channel === 'physical_state') {
    const found = stateQuantity(world, quantity);
    return found.ok ? undefined : found.reason;
  }
  const known = world.card.observations.map(({ name }) => name);
  return known.includes(quantity)
    ? undefined
    : `This world shows no channel "${quantity}". ${suggestion(quantity, known)}`;
}

/** The values of one quantity in parent and child after the same step. */
export interface Checkpoint {
  readonly step: number;
  readonly parent: number;
  readonly child: number;
  readonly unit: string;
  /** The noise of the instrument that last read it in the parent. */
  readonly sd: number | null;
}

function stateCheckpoint(parent: Run, child: Run, name: string, step: number): Result<Checkpoint> {
  const quantity = stateQuantity(parent.world, name);
  if (!quantity.ok) return quantity;
  const [p, c] = [parent, child].map((run) => {
    const { scenario, after } = run.inspect(step);
    return quantity.value.read(scenario, after);
  });
  return ok({ step, parent: p, child: c, unit: quantity.value.unit, sd: null });
}

export function unitOf({ card }: CompiledWorld, channel: string): string {
  return card.observations.find(({ name }) => name === channel)?.unit ?? '';
}

function observedCheckpoint(parent: Run, child: Run, name: string, latest: number): Result<Checkpoint> {
  for (let step = latest; step >= 1; step--) {
    const [p, c] = [parent, child].map((run) => run.records[step - 1].agent_visible_observation.observation[name]);
    if (typeof p !== 'number' || typeof c !== 'number') continue;
    const readings = parent.records
      .slice(0, step)
      .flatMap((record) => record.environment_outcome.readings?.[name] ?? []);
    return ok({ step, parent: p, child: c, unit: unitOf(parent.world, name), sd: readings.at(-1)?.sd ?? null });
  }
  return fail(`No step shows ${name} in both runs. Measure it with an instrument that reads it.`);
}

/** A probe's value at its step, or else at the end. An observation is the latest that both runs show by then. */
export function checkpointOf(parent: Run, child: Run, probe: Probe): Result<Checkpoint> {
  const fault = probeFault(parent.world, probe);
  if (fault) return fail(fault);
  const steps = Math.min(parent.records.length, child.records.length);
  const step = probe.step ?? Math.max(1, steps);
  if (step > steps) return fail(`The runs share ${steps} steps, so they have no step ${step}.`);
  const read = probe.channel === 'physical_state' ? stateCheckpoint : observedCheckpoint;
  return read(parent, child, probe.quantity, step);
}
