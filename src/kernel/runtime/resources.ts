// The second half of preflight: can the run afford this action?

import type { Ledger } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Context } from '../model/context.ts';
import type { Demand } from '../model/operation.ts';
import type { CapName, Refusal } from '../model/words.ts';
import { sum } from '../numerics/math.ts';
import { pumpedStocks } from './pumping.ts';
import type { Call } from './read-action.ts';
import type { RunState } from './state.ts';

/** Lets a total that reaches its cap but for rounding still pass. */
const ROUNDING = 1e-12;

function exceeds(total: number, cap: number | undefined): boolean {
  return cap !== undefined && total > cap * (1 + ROUNDING);
}

export function policyRefusal({ resources }: TaskCard, state: RunState, { bound, args }: Call): Refusal | undefined {
  const policy = resources.process_time_policy;
  if (!policy) return undefined;
  const { name } = bound.operation;
  const repeats = policy.operation_repeat_limits[name];
  if (exceeds((state.commits[name] ?? 0) + 1, repeats)) return { code: 'repeat_limit', operation: name, repeats };
  const total_s = state.vessel.time_s + Number(args.duration_s ?? policy.implicit_operation_allowance_s[name] ?? 0);
  const limit_s = policy.process_time_limit_s;
  return exceeds(total_s, limit_s) ? { code: 'process_time_limit', total_s, limit_s } : undefined;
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

/** Why an action may not add this much to what has been used. `of` is what the limit is a limit of. */
function overCap(cap: CapName, asked: number, used: number, limit = Infinity, of = ''): Refusal | undefined {
  const total = used + asked;
  return asked > 0 && exceeds(total, limit) ? { code: 'over_cap', cap, of, total, limit } : undefined;
}

export function resourceRefusal(card: TaskCard, { ledger, experiment }: RunState, demand: Claim): Refusal | undefined {
  const { resources } = card;
  const limits = resources.card;
  const { instrument = '', sample_L = 0 } = demand;
  const assays = isFinal(card, demand) ? 1 : 0;
  const measurements = instrument && !assays ? 1 : 0;
  const uses = measurements && sum(Object.values(ledger.instrument_uses));
  const reserve_L =
    assays || sample_L === 0 ? 0 : sum(card.instruments.map((entry) => (entry.final ? entry.sample_volume_L : 0)));
  const usesOfThis = assays ? ledger.final_assays : (ledger.instrument_uses[instrument] ?? 0);
  return (
    overCap('time_s', demand.time_s ?? 0, ledger.time_s, resources.time_s) ??
    overCap('sample_volume_L', sample_L, ledger.sample_L + reserve_L, resources.sample_volume_L) ??
    overCap('instrument_uses', measurements, uses, resources.instrument_uses) ??
    overCap('final_assays', assays, ledger.final_assays, resources.final_assays) ??
    overCap('operation_attempt_limit', 1, ledger.attempts, limits?.operation_attempt_limit) ??
    overCap('vessel_start_limit', experiment.started ? 0 : 1, ledger.vessel_starts, limits?.vessel_start_limit) ??
    overCap('final_assay_limit', assays, ledger.final_assays, limits?.final_assay_limit) ??
    overCap('nonfinal_instrument_use_limit', measurements, uses, limits?.nonfinal_instrument_use_limit) ??
    overCap(
      'per_instrument_limits',
      assays + measurements,
      usesOfThis,
      limits?.per_instrument_limits[instrument],
      instrument,
    ) ??
    demand.stocks
      .map(([stock, amount]) =>
        overCap('stock_limits', amount, ledger.stocks[stock] ?? 0, limits?.stock_limits[stock], stock),
      )
      .find(Boolean)
  );
}

/** A claim with what the pumps take from the stocks in its time. */
export function withPumps(claim: Claim, context: Context, duration_s = claim.time_s ?? 0): Claim {
  const pumped = pumpedStocks(context, duration_s);
  if (pumped.length === 0) return claim;
  const stocks = new Map(claim.stocks);
  for (const [name, amount] of pumped) stocks.set(name, (stocks.get(name) ?? 0) + amount);
  return { ...claim, stocks: [...stocks] };
}

/** A campaign ends at a close once its card leaves no room for another experiment. */
export function cardIsSpent({ resources: { card } }: TaskCard, ledger: Ledger): boolean {
  return (
    exceeds(ledger.vessel_starts + 1, card?.vessel_start_limit) ||
    exceeds(ledger.final_assays + 1, card?.final_assay_limit) ||
    exceeds(ledger.attempts + 1, card?.operation_attempt_limit)
  );
}
