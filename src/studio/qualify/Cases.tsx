import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Verdict as CaseVerdict, Row } from '../../worker/qualify.ts';
import { Badge, Button, formatNumber, Notice, Verdict } from '../ui/index.ts';
import { Mark } from './Mark.tsx';
import { openFailure } from './open-failure.ts';

const PAGE = 100;
const FAULTS_SHOWN = 3;

function Pass({ pass: { name, caution } }: { readonly pass: CaseVerdict }): ReactNode {
  return (
    <li className="qualify-case">
      <Mark passed warned={!!caution} />
      {name}
      {caution && <p className="muted">{caution.message}</p>}
    </li>
  );
}

function Failure({ failure }: { readonly failure: CaseVerdict }): ReactNode {
  const { name, faults, point, trial } = failure;
  return (
    <li className="card stack">
      <div className="row wrap">
        <div className="qualify-case">
          <Verdict passed={false} />
          <strong>{name}</strong>
        </div>
        {trial && (
          <Button icon={History} aria-label={`Open ${name} on the timeline`} onClick={() => openFailure(failure)}>
            Open on the timeline
          </Button>
        )}
      </div>
      {faults.slice(0, FAULTS_SHOWN).map(({ check, message, step }) => (
        <p key={`${check} ${step} ${message}`}>
          <Badge tone="danger">{step ? `${check}, step ${step}` : check}</Badge> {message}
        </p>
      ))}
      {faults.length > FAULTS_SHOWN && <p className="muted">The export lists {faults.length - FAULTS_SHOWN} more.</p>}
      {faults[0].advice && <p>{faults[0].advice}</p>}
      {point && (
        <details>
          <summary>Parameters</summary>
          <dl className="facts">
            {Object.entries(point).map(([id, value]) => [
              <dt key={id}>{id}</dt>,
              <dd key={`${id} value`}>{typeof value === 'number' ? formatNumber(value) : String(value)}</dd>,
            ])}
          </dl>
        </details>
      )}
    </li>
  );
}

/** A row's cases, failures first. */
export function Cases({ row, verdicts }: { readonly row: Row; readonly verdicts: readonly CaseVerdict[] }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const cases = [...row.failures, ...verdicts.filter((one) => one.row === row.id && one.faults.length === 0)];
  return (
    <div className="stack">
      <div>
        <h3 className="qualify-row-name">{row.name}</h3>
        <p className="muted">{row.about}.</p>
      </div>
      {(row.paper ?? row.total) !== row.total && (
        <Notice tone="warn">
          {row.total} cases were counted, and the paper has {row.paper}.
        </Notice>
      )}
      <ul className="qualify-cases">
        {cases
          .slice(0, shown)
          .map((one, i) => (one.faults.length > 0 ? <Failure key={i} failure={one} /> : <Pass key={i} pass={one} />))}
      </ul>
      {cases.length > shown && (
        <Button onClick={() => setShown(cases.length)}>Show all {cases.length.toLocaleString('en')}</Button>
      )}
    </div>
  );
}
