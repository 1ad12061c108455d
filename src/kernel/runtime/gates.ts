import type { Json } from '../../contract/json.ts';
import type { Stop, TransactionStatus } from '../../contract/reply.ts';
import { SHARE } from '../../contract/task.ts';
import type { Scenario } from '../compiler/instance.ts';
import { type Context, contextOf, type Instance, lookingAt, neighbour } from '../model/context.ts';
import type { Effect } from '../model/operation.ts';
import { focusOn, seenFrom, vesselsOf, withEach } from '../model/plant.ts';
import { equilibrated } from '../model/time.ts';
import { type Vessel, vesselWith } from '../model/vessel.ts';
import { phrase, type Refusal, type Words } from '../model/words.ts';
import { withPumping } from './pumping.ts';
import { type Call, readAction } from './read-action.ts';
import { type Claim, claimOf, policyRefusal, resourceRefusal, withPumps } from './resources.ts';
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

/** The plant as the action sees it. In a plant of several vessels, each point of a trace names its own. */
export function contextFor(
  world: Scenario,
  state: RunState,
  call: Omit<Call, 'args'>,
  trace?: Context['trace'],
): Context {
  const vessel = call.vessel ?? state.vessel.name;
  const named: Context['trace'] =
    trace && world.plant.vessels.size > 1 ? (point) => trace({ vessel, ...point }) : trace;
  const around = { world, vessel: state.vessel, experiment: state.experiment.index, trace: named };
  return neighbour(seenFrom(around, vessel), call.bound.owner);
}

function inVessel({ plant }: Instance, vessel: string | undefined): Pick<Stop, 'vessel'> {
  return plant.vessels.size > 1 && vessel !== undefined ? { vessel } : {};
}

function lockRefusal({ bound, args }: Call, { vessel }: Context): Refusal | undefined {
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
  const context = contextFor(scenario, state, call, trace);
  const words = bound.operation.refuses?.(context, args);
  const refusal: Refusal | undefined =
    lockRefusal(call, context) ?? (words ? { code: 'state_limits', words } : policyRefusal(scenario.card, state, call));
  if (refusal) return rejected(scenario, 'validation_failed', refusal);
  const demand = claimOf(call, context);
  const shortage = resourceRefusal(scenario.card, state, withPumps(demand, context));
  return shortage
    ? rejected(scenario, 'campaign_resource_rejected', shortage)
    : { vessel: call.vessel, bound, args, context, demand };
}

export function checkPreconditions({ bound, args, context, vessel }: Admitted): Stopped | undefined {
  const failed = bound.preconditions.filter((precondition) => !precondition.holds(context, args));
  if (failed.length === 0) return undefined;
  const [{ name: check, reason }] = failed;
  const stop: Stop = { gate: 'preconditions', check, reason, ...inVessel(context.world, vessel) };
  return { status: 'rolled_back', stop, failedPreconditions: failed.map(({ name }) => name) };
}

/** The hottest that a vessel got. What the operation reports is of the one in which it acted. */
function peakOf({ peak_K = 0 }: Effect, acted: Vessel, vessel: Vessel): number {
  return Math.max(vessel.name === acted.name ? peak_K : 0, vessel.peak_K, vessel.temperature_K);
}

export function executeCandidate(
  { edition, vesselName }: Scenario,
  { bound, args, context, demand }: Admitted,
): Effect | Stopped {
  const start = withEach(context.vessel, (vessel) =>
    vessel.peak_K === 0 && vessel.peak_L === 0 ? vessel : vesselWith(vessel, { peak_K: 0, peak_L: 0 }),
  );
  const effect = bound.operation.apply(lookingAt(context, start), args);
  if (!effect.ok) {
    const reason = edition.say(effect.code ? phrase(effect.code, effect.reason) : effect.reason);
    return { status: 'rolled_back', stop: { gate: 'candidate', check: 'model', reason } };
  }
  const { name, time_s } = context.vessel;
  const now_s = edition.clock(time_s + (demand.time_s ?? 0), effect.value.vessel.time_s);
  const opens = !!bound.operation.provides?.includes('evaporation');
  const wasOpen = vesselsOf(context.vessel).map(({ vented }) => vented && now_s === time_s);
  const vessel = vesselsOf(effect.value.vessel).reduce((plant, one, i) => {
    const seen = focusOn(plant, one.name);
    const vented = wasOpen[i] || (opens && one.name === name);
    const settled =
      seen.vented === vented && seen.time_s === now_s ? seen : vesselWith(seen, { vented, time_s: now_s });
    return equilibrated(seenFrom(context, one.name, settled), peakOf(effect.value, context.vessel, one));
  }, effect.value.vessel);
  return withPumping(context, Object.assign({}, effect.value, { vessel: focusOn(vessel, vesselName) }));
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

/** C of the paper's §3.3, after execution: the balances, each vessel's invariants, and the observation path. */
export function validateCandidate(
  { edition }: Scenario,
  { context }: Admitted,
  candidate: Effect,
): Stopped | undefined {
  const stopped = (check: string, reason: Words, detail: Words, vessel?: string): Stopped => ({
    status: 'rolled_back',
    stop: { gate: 'validation', check, reason: edition.say(reason), ...inVessel(context.world, vessel) },
    detail: edition.say(detail),
    candidate,
  });
  for (const one of vesselsOf(candidate.vessel)) {
    const around = seenFrom(context, one.name, candidate.vessel);
    const peak_K = peakOf(candidate, context.vessel, one);
    for (const stage of around.world.stages) {
      const { invariants } = stage.kind;
      if (!invariants?.length) continue;
      const view = contextOf(stage, around);
      for (const { name, reason, violation, ofPlant } of invariants) {
        if (ofPlant && one.name !== candidate.vessel.name) continue;
        const detail = violation(view, peak_K);
        if (detail) return stopped(name, reason, detail, ofPlant ? undefined : one.name);
      }
    }
  }
  const detail = observationFault(context, candidate);
  return detail ? stopped('observation', INVALID_READING, detail, context.vessel.name) : undefined;
}
