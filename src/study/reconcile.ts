// Checks that a record's books add up by themselves, without running anything.
import { valueAt } from '../contract/json.ts';

/** Where a step's ledger and receipt disagree with the step before it. Both may come from an untrusted file. */
export function reconcile(previous: object | undefined, record: object): string[] {
  const before = (...path: string[]): unknown => valueAt(previous, ['environment_outcome', ...path]);
  const now = (...path: string[]): unknown => valueAt(record, ['environment_outcome', ...path]);
  const amount = (value: unknown): number => (typeof value === 'number' ? value : 0);
  const faults: string[] = [];
  for (const entry of ['attempts', 'cost', 'risk', 'time_s', 'sample_L']) {
    const charged = entry === 'attempts' ? 1 : amount(now('receipt', 'charged', entry));
    const expected = amount(before('ledger', entry)) + charged;
    if (now('ledger', entry) !== expected) faults.push(`The ledger's ${entry} should be ${expected} by its receipts.`);
  }
  const committed = now('transaction_status') === 'committed';
  if (committed !== (now('receipt', 'stopped_by') === null)) faults.push('The status and the receipt disagree.');
  if (!committed && previous && !before('closed') && now('state_hash') !== before('state_hash')) {
    faults.push('The action did not commit, yet the state changed.');
  }
  return faults;
}
