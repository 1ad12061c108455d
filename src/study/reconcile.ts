// Checks that a record's books add up by themselves, without running anything. Records may come from an untrusted file.

import { differences } from '../contract/differences.ts';
import { type Json, valueAt } from '../contract/json.ts';

const ENTRIES = ['attempts', 'cost', 'risk', 'time_s', 'sample_L'] as const;
/** What only a commit may change in the ledger. */
const COUNTS = ['vessel_starts', 'final_assays', 'instrument_uses', 'stocks'];
/** What the agent is told just as it happened, whatever feedback is withheld. */
const TOLD = ['transaction_status', 'receipt', 'ledger'];

export interface Balance {
  readonly entry: (typeof ENTRIES)[number];
  readonly before: number;
  readonly charged: number;
  readonly after: number | null;
  readonly addsUp: boolean;
}

function outcomeAt(record: object | undefined, ...path: string[]): Json | undefined {
  return valueAt(valueAt(record, ['environment_outcome']), path);
}

function numberIn(value: Json | undefined): number | null {
  return typeof value === 'number' ? value : null;
}

/** Each running total of the ledger, before and after the step's receipt. */
export function balances(previous: object | undefined, record: object): Balance[] {
  return ENTRIES.map((entry) => {
    const before = numberIn(outcomeAt(previous, 'ledger', entry)) ?? 0;
    const charged = entry === 'attempts' ? 1 : (numberIn(outcomeAt(record, 'receipt', 'charged', entry)) ?? 0);
    const after = numberIn(outcomeAt(record, 'ledger', entry));
    return { entry, before, charged, after, addsUp: after === before + charged };
  });
}

function traceFaults(previous: object, record: object): string[] {
  const changed = (...path: string[]): boolean =>
    differences(outcomeAt(previous, ...path), outcomeAt(record, ...path)).length > 0;
  const parts = COUNTS.filter((entry) => changed('ledger', entry)).map((entry) => `the ledger's ${entry}`);
  if (!outcomeAt(previous, 'closed') && changed('state_hash')) parts.push('the state');
  return parts.map((part) => `The action did not commit, yet ${part} changed.`);
}

/** Where a step's ledger, receipt and score disagree with each other or with the step before. */
export function reconcile(previous: object | undefined, record: object): string[] {
  const faults = balances(previous, record)
    .filter(({ addsUp }) => !addsUp)
    .map(({ entry, before, charged }) => `The ledger's ${entry} should be ${before + charged} by its receipts.`);
  const committed = outcomeAt(record, 'transaction_status') === 'committed';
  if (committed !== (outcomeAt(record, 'receipt', 'stopped_by') === null))
    faults.push('The status and the receipt disagree.');
  if (!committed && previous) faults.push(...traceFaults(previous, record));
  for (const part of TOLD) {
    if (differences(outcomeAt(record, part), valueAt(record, ['agent_visible_observation', part])).length > 0)
      faults.push(`The ${part} that the agent was shown is not the environment's.`);
  }
  const assayed = outcomeAt(record, 'closed') === 'assay' ? outcomeAt(record, 'observation', 'score') : null;
  if (valueAt(record, ['evaluation_outcome', 'leaderboard_score']) !== assayed)
    faults.push('The leaderboard score is not that of a final assay in this step.');
  return faults;
}
