import { Fragment, type ReactNode } from 'react';
import { counted } from '../../contract/words.ts';
import type { Answer, StepSide, StepView } from '../../worker/replay.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { ROUNDING } from '../run/charges.ts';
import { Busy, ErrorState, Notice, Num, Pane, StatusMark, Verdict } from '../ui/index.ts';
import { Epilogue } from './Epilogue.tsx';
import { FieldList } from './FieldList.tsx';
import { FINDING_TITLES, MODE_WORDS, originOf, placeOf, quantityOf } from './words.ts';

interface Props {
  readonly answer: Answer;
  readonly view: StepView;
}

function Side({ side }: { readonly side: StepSide | null }): ReactNode {
  if (!side) return <span className="muted">No such step</span>;
  return (
    <>
      {side.status && <StatusMark status={side.status} />} <span>{side.action}</span>
      {side.reason && <div className="muted">{side.reason}</div>}
      {side.rationale && (
        <div className="replay-words replay-rationale">
          <span className="muted">Rationale:</span> {side.rationale}
        </div>
      )}
    </>
  );
}

function Action({ answer, view: { sides } }: Props): ReactNode {
  const [left, right] = sides;
  if (left?.action === right?.action && left?.status === right?.status && left?.rationale === right?.rationale) {
    return (
      <div className="replay-action">
        <Side side={right} />
      </div>
    );
  }
  return (
    <dl className="facts replay-action">
      {MODE_WORDS[answer.mode].sides.map((name, i) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>
            <Side side={sides[i]} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Differences({
  answer: { mode, findings, unreconciled, marks },
  view: { step, differences },
}: Props): ReactNode {
  const { sides, unit } = MODE_WORDS[mode];
  const judged = unit === 'mismatch';
  if (differences.count === 0) {
    if (judged && !unreconciled) return <Notice tone="warn">This step could not be replayed.</Notice>;
    if (step === 0 && (mode === 'design' || mode === 'peer'))
      return <p className="muted">Before any action. Choose a step on the timeline.</p>;
    return <Verdict passed>{mode === 'peer' ? 'The statuses agree' : 'Every field agrees'}</Verdict>;
  }
  const origin = judged ? originOf(findings, step) : undefined;
  const because =
    origin && `${FINDING_TITLES[origin.kind]}, ${placeOf(origin.step, marks.status.length)}`.toLowerCase();
  return (
    <section className="stack replay-part">
      <h3 className="section-title">
        {counted(differences.count, 'field')} {differences.count === 1 ? 'differs' : 'differ'}
        {because && `, as a consequence (${because})`}
      </h3>
      <FieldList
        label="Differing fields"
        differences={differences}
        sides={sides}
        chartable={step > 0 && mode !== 'peer'}
      />
    </section>
  );
}

function withUnit(path: string): string {
  const { name, unit } = quantityOf(path);
  return unit ? `${name} (${unit})` : name;
}

function Readings({ answer, view: { readings } }: Props): ReactNode {
  if (readings.length === 0) return null;
  return (
    <table className="table" aria-label="Readings">
      <thead>
        <tr>
          <th>Reading</th>
          {MODE_WORDS[answer.mode].sides.map((name) => (
            <th key={name} className="number">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {readings.map(({ name, left, right }) => (
          <tr key={name}>
            <th scope="row">{withUnit(name)}</th>
            <td className="number">
              <Num value={left} />
            </td>
            <td className="number">
              <Num value={right} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Books({ books }: Pick<StepView, 'books'>): ReactNode {
  if (!books) return null;
  return (
    <>
      <table className="table" aria-label="The recorded ledger">
        <thead>
          <tr>
            <th>Recorded ledger</th>
            <th className="number">Before</th>
            <th className="number">Receipt</th>
            <th className="number">After</th>
            <th>
              <span className="sr-only">Adds up</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {books.balances.map(({ entry, before, charged, after, addsUp }) => (
            <tr key={entry}>
              <th scope="row">{withUnit(entry)}</th>
              <td className="number">
                <Num value={before} />
              </td>
              <td className="number">
                <Num value={addsUp && Math.abs(charged) <= ROUNDING ? 0 : charged} />
              </td>
              <td className="number">
                <Num value={after} />
              </td>
              <td className="number">
                <Verdict passed={addsUp} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {books.faults.length > 0 && <Notice tone="warn">{books.faults.join(' ')}</Notice>}
    </>
  );
}

export function StepPane({ answer, step }: { readonly answer: Answer; readonly step: number }): ReactNode {
  const { value: view, error } = useWorkerQuery(() => kernel.replay.step(answer.id, step), [answer.id, step]);
  return (
    <Pane title="Field diff" actions={<span className="muted">{placeOf(view?.step ?? step, Infinity)}</span>}>
      {error ? (
        <ErrorState title="This step could not be shown">{error}</ErrorState>
      ) : !view ? (
        <Busy />
      ) : (
        <div className="stack replay-step">
          {view.step > 0 && <Action answer={answer} view={view} />}
          <Differences answer={answer} view={view} />
          {view.closing && (
            <section className="stack replay-part">
              <h3 className="section-title">The closing line differs</h3>
              <FieldList label="Closing line" differences={view.closing} sides={MODE_WORDS[answer.mode].sides} />
            </section>
          )}
          <Epilogue parts={view.epilogue} />
          <Readings answer={answer} view={view} />
          <Books books={view.books} />
        </div>
      )}
    </Pane>
  );
}
