import type { Ledger } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import { inWords } from '../../contract/words.ts';

export interface LedgerRow {
  readonly name: string;
  readonly used: number;
  readonly limit: number | undefined;
  readonly unit?: string;
}

function tightest(...limits: (number | undefined)[]): number | undefined {
  const set = limits.filter((limit) => limit !== undefined);
  return set.length > 0 ? Math.min(...set) : undefined;
}

/** What the run has spent, each against the tightest limit that the task sets on it. */
export function ledgerRows({ task, resources, instruments }: TaskCard, ledger: Ledger): LedgerRow[] {
  const { card } = resources;
  const finalLimits = instruments.filter(({ final }) => final).map(({ name }) => card?.per_instrument_limits[name]);
  const byInstrument = instruments
    .filter(({ final }) => !final)
    .map(({ name, label }) => ({
      name: label,
      used: ledger.instrument_uses[name] ?? 0,
      limit: card?.per_instrument_limits[name],
    }));
  const stocks = Object.keys({ ...card?.stock_limits, ...ledger.stocks }).map((stock) => {
    const [, name = stock, unit] = /^(.+)_([^_]+)$/.exec(stock) ?? [];
    return { name: inWords(name), used: ledger.stocks[stock] ?? 0, limit: card?.stock_limits[stock], unit };
  });
  return [
    { name: 'Attempts', used: ledger.attempts, limit: tightest(task.budget, card?.operation_attempt_limit) },
    { name: 'Process time', used: ledger.time_s, limit: resources.time_s, unit: 's' },
    { name: 'Sample', used: ledger.sample_L, limit: resources.sample_volume_L, unit: 'L' },
    {
      name: 'Measurements',
      used: Object.values(ledger.instrument_uses).reduce((total, uses) => total + uses, 0),
      limit: tightest(resources.instrument_uses, card?.nonfinal_instrument_use_limit),
    },
    ...byInstrument.filter(({ used, limit }) => used > 0 || limit !== undefined),
    {
      name: 'Final assays',
      used: ledger.final_assays,
      limit: tightest(resources.final_assays, card?.final_assay_limit, ...finalLimits),
    },
    { name: 'Vessel starts', used: ledger.vessel_starts, limit: card?.vessel_start_limit },
    ...stocks,
    { name: 'Cost', used: ledger.cost, limit: undefined },
    { name: 'Risk', used: ledger.risk, limit: undefined },
  ];
}
