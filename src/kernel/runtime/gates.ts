import type { Json } from '../../contract/json.ts';
import type { Stop, TransactionStatus } from '../../contract/reply.ts';
import { SHARE } from '../../contract/task.ts';
import type { Scenario } from '../compiler/instance.ts';
import type { BoundOperation } from '../compiler/world.ts';
import { type Context, contextOf, lookingAt, neighbour } from '../model/context.ts';
import type { Args, Effect } from '../model/operation.ts';
import { equilibrated } from '../model/time.ts';
import { phrase, type Refusal, type Words } from '../model/words.ts';
import { type Call, readAction } from './read-action.ts';
import { type Claim, claimOf, policyRefusal, resourceRefusal } from './resources.ts';
import type { RunState } from './state.ts';

/** An action that a gate stopped. `detail` and `candidate` are for the evaluator alone. */
export interface Stopped {
  readonly status: Exclude<TransactionStatus, 'committed'>;
  readonly stop: Stop;
  readonly failedPreconditions?: readonly string[];
  readonly detail?: string;
  readonly candidate?: Effect;
}

export interface Admitted extends Call {
  readonly context: Context;
  readonly demand: Claim;
}

function contextFor(world: Scenario, state: RunState, bound: BoundOperation, trace?: Context['trace']): Context {
  return neighbour({ world, vessel: state.vessel, experiment: state.experiment.index, trace }, bound.owner);
}

function lockRefusal({ bound, args }: Call, { vessel }: RunState): Refusal | undefined {
  for (const name of bound.operation.locks ?? []) {
    const field = bound.fields[name];
    const locked: number | undefined = vessel.locks[name];
    if (locked === undefined || locked === args[name] || field.type !== 'choice') continue;
    const label = field.choices.find(({ index }) => index === locked)?.label ?? '';
    return { code: 'material_lock', name, label };
  }
  return undefined;
}

function rejected({ edition }: Scenario, status: Stopped['status'], refusal: Refusal): Stopped {
  return { status, stop: { gate: 'preflight', ...edition.refuse(refusal) } };
}

/** P of the paper's §3.3: schema, compatibility and resources. */
export function preflight(
  scenario: Scenario,
  state: RunState,
  action: Json,
  trace?: Context['trace'],
): Admitted | Stopped {
  const call = readAction(scenario.operations, action);
  if ('code' in call) return rejected(scenario, 'validation_failed', call);
  const { bound, args } = call;
  const context = contextFor(scenario, state, bound, trace);
  const words = bound.operation.refuses?.(context, args);
  const refusal: Refusal | undefined =
    lockRefusal(call, state) ?? (words ? { code: 'state_limits', words } : policyRefusal(scenario.card, state, call));
  if (refusal) return rejected(scenario, 'validation_failed', refusal);
  const demand = claimOf(call, context);
  const shortage = resourceRefusal(scenario.card, state, demand);
  return shortage ? rejected(scenario, 'campaign_resource_rejected', shortage) : { bound, args, context, demand };
}

export function checkPreconditions({ bound, args, context }: Admitted): Stopped | undefined {
  const failed = bound.preconditions.filter((precondition) => !precondition.holds(context, args));
  if (failed.length === 0) return undefined;
  const stop: Stop = { gate: 'preconditions', check: failed[0].name, reason: failed[0].reason };
  return { status: 'rolled_back', stop, failedPreconditions: failed.map(({ name }) => name) };
}

function peakOf({ peak_K = 0, vessel }: Effect): number {
  return Math.max(peak_K, vessel.peak_K, vessel.temperature_K);
}

export function executeCandidate({ edition }: Scenario, { bound, args, context }: Admitted): Effect | Stopped {
  const effect = bound.operation.apply({ ...context, vessel: { ...context.vessel, peak_K: 0, peak_L: 0 } }, args);
  if (!effect.ok) {
    const reason = edition.say(effect.code ? phrase(effect.code, effect.reason) : effect.reason);
    return { status: 'rolled_back', stop: { gate: 'candidate', check: 'model', reason } };
  }
  const staysOpen = context.vessel.vented && effect.value.vessel.time_s === context.vessel.time_s;
  const vessel = {
    ...effect.value.vessel,
    vented: staysOpen || !!bound.operation.provides?.includes('evaporation'),
  };
  return { ...effect.value, vessel: equilibrated({ ...context, vessel }, peakOf(effect.value)) };
}

const INVALID_READING = phrase('invalid_reading', 'The instrument gave a reading that is not valid.');

function observationFault({ world }: Context, { measurement }: Effect): Words | undefined {
  if (!measurement) return undefined;
  const { instrument, readings, signal } = measurement;
  const declared = world.card.instruments.find(({ name }) => name === instrument)?.channels ?? [];
  for (const [channel, { reading, true_value }] of Object.entries(readings)) {
    if (!declared.includes(channel)) {
      const text = `${instrument} does not declare the channel ${channel}.`;
      return phrase('undeclared_channel', text, { instrument, channel });
    }
    const [min, max] = world.card.observations.find(({ name }) => name === channel)?.range ?? SHARE;
    if (!(reading >= min && reading <= max && Number.isFinite(true_value))) {
      const text = `${channel} read ${reading} from ${true_value}.`;
      return phrase('reading_out_of_range', text, { channel, reading, true_value });
    }
  }
  const finite = signal?.peaks.every(({ centre, sigma, area }) => Number.isFinite(centre + sigma + area));
  return finite === false ? phrase('peak_not_finite', 'A peak is not finite.') : undefined;
}

/** C of the paper's §3.3, after execution: the balances, each kind's invariants, and the observation path. */
export function validateCandidate(
  { edition }: Scenario,
  { context }: Admitted,
  candidate: Effect,
): Stopped | undefined {
  const stopped = (check: string, reason: Words, detail: Words): Stopped => ({
    status: 'rolled_back',
    stop: { gate: 'validation', check, reason: edition.say(reason) },
    detail: edition.say(detail),
    candidate,
  });
  const around = lookingAt(context, candidate.vessel);
  const peak_K = peakOf(candidate);
  for (const stage of context.world.stages) {
    for (const invariant of stage.kind.invariants ?? []) {
      const detail = invariant.violation(contextOf(stage, around), peak_K);
      if (detail) return stopped(invariant.name, invariant.reason, detail);
    }
  }
  const detail = observationFault(context, candidate);
  return detail ? stopped('observation', INVALID_READING, detail) : undefined;
}

const trials = new WeakMap<BoundOperation, Args[]>();

/** Typical arguments, once with each choice of the operation's choice fields. */
function trialArguments(bound: BoundOperation): Args[] {
  let found = trials.get(bound);
  if (!found) {
    found = [{}];
    for (const [name, field] of Object.entries(bound.fields)) {
      const values =
        field.type === 'choice'
          ? field.choices.map(({ index }) => index)
          : [field.type === 'number' ? field.typical : ''];
      found = found.flatMap((args) => values.map((value) => ({ ...args, [name]: value })));
    }
    trials.set(bound, found);
  }
  return found;
}

/** The operations whose preconditions hold now, for some choice of their fields. */
export function availableActions(scenario: Scenario, state: RunState): string[] {
  if (state.ended) return [];
  return scenario.operations
    .filter((bound) => {
      const context = contextFor(scenario, state, bound);
      return trialArguments(bound).some((args) => bound.preconditions.every((entry) => entry.holds(context, args)));
    })
    .map(({ operation }) => operation.name);
}
