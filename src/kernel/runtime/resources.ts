// The second half of preflight: can the run afford this action?
import type { Ledger } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Context } from '../model/context.ts';
import type { Demand } from '../model/operation.ts';
import { sum } from '../numerics/math.ts';
import type { Call, Refusal } from './read-action.ts';
import type { RunState } from './state.ts';

/** Lets a total that reaches its cap but for rounding still pass. */
const ROUNDING = 1e-12;

function exceeds(total: number, cap: number | undefined): boolean {
  return cap !== undefined && total > cap * (1 + ROUNDING);
}

function brief(value: number): number {
  return Number(value.toPrecision(6));
}

export function policyRefusal({ resources }: TaskCard, state: RunState, { bound, args }: Call): Refusal | undefined {
  const policy = resources.process_time_policy;
  if (!policy) return undefined;
  const { name } = bound.operation;
  const repeats = policy.operation_repeat_limits[name];
  if (exceeds((state.commits[name] ?? 0) + 1, repeats)) {
    return {
      check: 'repeat_limit',
      reason: `The process-time policy allows ${name} to commit ${repeats} time(s), and it has.`,
    };
  }
  const total_s = state.vessel.time_s + Number(args.duration_s ?? policy.implicit_operation_allowance_s[name] ?? 0);
  if (!exceeds(total_s, policy.process_time_limit_s)) return undefined;
  return {
    check: 'process_time_limit',
    reason: `This would bring the experiment to ${brief(total_s)} s, past the policy's ${policy.process_time_limit_s} s.`,
  };
}

/** All that an action would take: its own demand, its duration and its stock. */
export interface Claim extends Demand {
  readonly stocks: readonly (readonly [name: string, amount: number])[];
}

export function claimOf({ bound: { operation }, args }: Call, context: Context): Claim {
  const { stock } = operation;
  const stocks: Claim['stocks'] = stock ? [[stock.name, Number(args[stock.field])]] : [];
  return { time_s: Number(args.duration_s ?? 0), stocks, ...operation.demand?.(context, args) };
}

export function isFinal({ instruments }: TaskCard, { instrument }: Demand): boolean {
  return instruments.some(({ name, final }) => final && name === instrument);
}

/** One cap: its name, what the action would add, what has been used, and the cap if there is one. */
type Cap = [check: string, asked: number, used: number, cap: number | undefined, what: string];

function capsOn(card: TaskCard, { ledger, experiment }: RunState, demand: Claim): Cap[] {
  const { resources } = card;
  const limits = resources.card;
  const { instrument = '', sample_L = 0 } = demand;
  const assays = isFinal(card, demand) ? 1 : 0;
  const measurements = instrument && !assays ? 1 : 0;
  const uses = sum(Object.values(ledger.instrument_uses));
  const reserve_L = assays ? 0 : sum(card.instruments.map((entry) => (entry.final ? entry.sample_volume_L : 0)));
  const usesOfThis = assays ? ledger.final_assays : (ledger.instrument_uses[instrument] ?? 0);
  return [
    ['time_s', demand.time_s ?? 0, ledger.time_s, resources.time_s, 's of process time'],
    [
      'sample_volume_L',
      sample_L,
      ledger.sample_L + reserve_L,
      resources.sample_volume_L,
      "L of sample, counting the final assay's",
    ],
    ['instrument_uses', measurements, uses, resources.instrument_uses, 'measurements'],
    ['final_assays', assays, ledger.final_assays, resources.final_assays, 'final assays'],
    ['operation_attempt_limit', 1, ledger.attempts, limits?.operation_attempt_limit, 'attempts'],
    [
      'vessel_start_limit',
      experiment.started ? 0 : 1,
      ledger.vessel_starts,
      limits?.vessel_start_limit,
      'vessel starts',
    ],
    ['final_assay_limit', assays, ledger.final_assays, limits?.final_assay_limit, 'final assays'],
    ['nonfinal_instrument_use_limit', measurements, uses, limits?.nonfinal_instrument_use_limit, 'measurements'],
    [
      'per_instrument_limits',
      assays + measurements,
      usesOfThis,
      limits?.per_instrument_limits[instrument],
      `uses of ${instrument}`,
    ],
    ...demand.stocks.map(
      ([stock, amount]): Cap => [
        'stock_limits',
        amount,
        ledger.stocks[stock] ?? 0,
        limits?.stock_limits[stock],
        `of ${stock}`,
      ],
    ),
  ];
}

export function resourceRefusal(card: TaskCard, state: RunState, demand: Claim): Refusal | undefined {
  for (const [check, asked, used, cap, what] of capsOn(card, state, demand)) {
    if (asked > 0 && exceeds(used + asked, cap)) {
      return { check, reason: `This would take the run to ${brief(used + asked)} ${what}, and the limit is ${cap}.` };
    }
  }
  return undefined;
}

/** A campaign ends at a close once its card leaves no room for another experiment. */
export function cardIsSpent({ resources: { card } }: TaskCard, ledger: Ledger): boolean {
  return (
    exceeds(ledger.vessel_starts + 1, card?.vessel_start_limit) ||
    exceeds(ledger.final_assays + 1, card?.final_assay_limit) ||
    exceeds(ledger.attempts + 1, card?.operation_attempt_limit)
  );
}
