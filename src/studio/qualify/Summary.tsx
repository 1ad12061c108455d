import type { ReactNode } from 'react';
import { useDocument } from '../document/store.ts';
import { Notice, Verdict } from '../ui/index.ts';
import { type Finished, type Subject, update } from './store.ts';

const TARGET_NAMES = [
  ['levels', 'Discrete levels'],
  ['pairs', 'Pairs of levels'],
  ['strata', 'Continuous strata'],
  ['interactions', 'Ordered interactions'],
] as const;

function count(value: number): string {
  return value.toLocaleString('en');
}

interface Props {
  readonly subject: Subject;
  readonly finished: Finished;
  readonly selected: string;
}

export function Summary({ subject, finished: { report, worldText, seconds }, selected }: Props): ReactNode {
  const stale = useDocument(({ text }) => worldText !== null && text !== worldText);
  const { rows, coverage, newTopologies, ok } = report;
  const failed = rows.filter((row) => !row.ok).length;
  const census = subject === 'census';
  return (
    <div className="qualify-summary">
      <div className="stack">
        {stale && (
          <Notice tone="warn">This report is of {report.world} as it was. The open world has changed since.</Notice>
        )}
        <div role="status">
          <Notice tone={ok ? 'ok' : 'warn'}>
            <strong>{ok ? `All ${rows.length} rows pass` : `${failed} of ${rows.length} rows fail`}</strong>, in{' '}
            {seconds.toFixed(1)} s.
          </Notice>
        </div>
        <table className="table qualify-rows" aria-label="Rows">
          <thead>
            <tr>
              <th>Row</th>
              <th className="number">Passed</th>
              {census && <th className="number">Paper</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} aria-current={row.id === selected}>
                <th scope="row">
                  <button type="button" onClick={() => update(subject, { row: row.id })}>
                    <Verdict passed={row.ok} />
                    {row.name}
                  </button>
                </th>
                <td className="number">
                  {count(row.passed)} / {count(row.total)}
                </td>
                {census && <td className="number muted">{row.paper === undefined ? '–' : count(row.paper)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <section className="stack" aria-label="Coverage">
        <h3 className="section-title">Coverage of the generated cases</h3>
        <dl className="qualify-coverage">
          {TARGET_NAMES.map(([target, name]) => (
            <div key={target} className="card">
              <dt className="muted">{name}</dt>
              <dd>
                {coverage[target].covered} / {coverage[target].total}
              </dd>
            </div>
          ))}
        </dl>
        <p className="muted">
          {census
            ? `${newTopologies} of the compositions have a topology that no reference task has.`
            : "Generated cases run under a budget and a time policy derived from their workflows. Saved protocols run under the task's own."}
        </p>
      </section>
    </div>
  );
}
