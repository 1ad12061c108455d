import { type ReactNode, use } from 'react';
import { counted } from '../../contract/words.ts';
import { useDocument } from '../document/store.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Notice } from '../ui/index.ts';
import { ShowPane } from '../ui/Split.tsx';
import { Mark } from './Mark.tsx';
import { outdatedRemark } from './outdated.ts';
import { type Finished, QUALIFICATIONS, type Subject } from './store.ts';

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

export function Summary({ subject, finished, selected }: Props): ReactNode {
  const { report, verdicts, seconds } = finished;
  const showPane = use(ShowPane);
  const openText = useDocument(({ text }) => text);
  const { value: outdated } = useWorkerQuery(() => outdatedRemark(finished), [finished, openText]);
  const { rows, coverage, newTopologies, regions, warnings, ok } = report;
  const failed = rows.filter((row) => !row.ok).length;
  const census = subject === 'census';
  const choose = (row: string): void => {
    QUALIFICATIONS[subject].store.setState({ row });
    showPane('Cases');
  };
  return (
    <div className="qualify-summary">
      <div className="stack">
        {outdated && <Notice tone="warn">{outdated}</Notice>}
        <div role="status">
          <Notice tone={ok && warnings.length === 0 ? 'ok' : 'warn'}>
            <strong>{ok ? `All ${rows.length} rows pass` : `${failed} of ${rows.length} rows fail`}</strong>
            {warnings.length > 0 && `, with ${counted(warnings.length, 'warning')}`}, in {seconds.toFixed(1)} s.
          </Notice>
        </div>
        {regions.map(({ cause, intended }) => intended && <Notice key={cause}>{intended}</Notice>)}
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
                  <button type="button" onClick={() => choose(row.id)}>
                    <Mark passed={row.ok} warned={verdicts.some((one) => one.row === row.id && one.caution)} />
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
        {warnings.map((warning) => (
          <Notice key={warning} tone="warn">
            {warning}
          </Notice>
        ))}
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
            : "Cases run with the task's limits lifted. The outline, the boundary recipes and saved protocols are also held to those limits, and get a warning where one stops them."}
        </p>
      </section>
    </div>
  );
}
