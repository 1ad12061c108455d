import type { ReactNode } from 'react';
import type { Ledger } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import { formatDuration, Num } from '../ui/index.ts';
import { ledgerRows } from './ledger-rows.ts';
import { Meter } from './Meter.tsx';

const NEARLY_SPENT = 0.8;

export function LedgerView({ card, ledger }: { readonly card: TaskCard; readonly ledger: Ledger }): ReactNode {
  const policy = card.resources.process_time_policy;
  const repeats = Object.entries(policy?.operation_repeat_limits ?? {}).map(([name, most]) => `${name} ${most}`);
  return (
    <>
      <table className="table" aria-label="Ledger">
        <thead>
          <tr>
            <th>Resource</th>
            <th className="number">Used</th>
            <th className="number">Limit</th>
          </tr>
        </thead>
        <tbody>
          {ledgerRows(card, ledger).map(({ name, used, limit, unit }) => {
            const share = limit === 0 ? 1 : used / (limit ?? Infinity);
            return (
              <tr key={name}>
                <th scope="row">
                  {name}
                  {limit !== undefined && <Meter share={share} tone={share >= NEARLY_SPENT ? 'warn' : 'info'} />}
                </th>
                <td className="number">
                  <Num value={used} unit={unit} />
                </td>
                <td className="number">
                  {limit === undefined ? <span className="muted">none</span> : <Num value={limit} unit={unit} />}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {policy && (
        <p className="muted">
          Each experiment may last {formatDuration(policy.process_time_limit_s)}.
          {repeats.length > 0 && ` Commits allowed: ${repeats.join(', ')}.`}
        </p>
      )}
      <p className="muted">
        A failed attempt is charged too, and a rollback never refunds it. Risk here adds up every charge, while the
        score’s safety risk is the batch’s own hazard.
      </p>
    </>
  );
}
