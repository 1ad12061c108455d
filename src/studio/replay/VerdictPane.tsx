import { CircleCheck, CircleX, Download, GitCompareArrows } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { counted } from '../../contract/words.ts';
import type { Answer, Finding } from '../../worker/replay.ts';
import { kernel } from '../kernel-client/client.ts';
import { Button, download, fileStem, Notice, Pane, Verdict } from '../ui/index.ts';
import { fileOf, shownIn, useOpened } from './opened.ts';
import { withFile } from './sources.ts';
import { FINDING_TITLES, MODE_WORDS, placeOf, summaryOf } from './words.ts';

const MOST_LISTED = 30;
const MOST_UNFOLDED = 8;

interface Props {
  readonly answer: Answer;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

function Headline({ answer }: Pick<Props, 'answer'>): ReactNode {
  const { same, different, unit } = MODE_WORDS[answer.mode];
  const agrees = answer.differing.length === 0;
  const [tone, Icon] = agrees
    ? ['ok', CircleCheck]
    : unit === 'mismatch'
      ? ['danger', CircleX]
      : ['info', GitCompareArrows];
  return (
    <div className="replay-headline" data-tone={tone} role="status">
      <strong className="row">
        <Icon aria-hidden />
        {agrees ? same : different}
      </strong>
      <p>{summaryOf(answer)}</p>
    </div>
  );
}

function Findings({ answer: { mode, findings, differing, marks }, step, onStep }: Props): ReactNode {
  const steps = marks.status.length;
  const judged = MODE_WORDS[mode].unit === 'mismatch';
  const following = (finding: Finding, index: number): number => {
    const until = findings[index + 1]?.step ?? Infinity;
    return judged ? differing.filter((line) => line > finding.step && line < until && line <= steps).length : 0;
  };
  return (
    <section className="stack replay-part" aria-label={judged ? 'Causes' : 'Where they part'}>
      <h3 className="section-title">
        {!judged ? 'Where they part' : findings.length > 1 ? 'Causes, first to last' : 'Cause'}
      </h3>
      {findings.slice(0, MOST_LISTED).map((finding, index) => {
        const count = following(finding, index);
        const at = Math.min(finding.step, steps);
        return (
          <button
            key={finding.message}
            type="button"
            className="replay-choice card"
            aria-current={at === step}
            onClick={() => onStep(at)}
          >
            <span className="row">
              <strong className="grow">{FINDING_TITLES[finding.kind]}</strong>
              <span className="muted replay-nowrap">{placeOf(finding.step, steps)}</span>
            </span>
            <span>{finding.message}</span>
            {count > 0 && (
              <span className="muted">The mismatches in {counted(count, 'later step')} follow from this.</span>
            )}
          </button>
        );
      })}
      {findings.length > MOST_LISTED && (
        <p className="muted">And {counted(findings.length - MOST_LISTED, 'more cause')}, marked on the timeline.</p>
      )}
    </section>
  );
}

function Reconciliation({ answer: { unreconciled }, onStep }: Props): ReactNode {
  if (!unreconciled) return null;
  return (
    <section className="stack replay-part" aria-label="Reconciliation">
      <h3 className="section-title">Reconciliation</h3>
      <Verdict passed={unreconciled.length === 0}>
        {unreconciled.length === 0 ? 'Ledgers and receipts add up' : 'The file’s own books do not add up'}
      </Verdict>
      {unreconciled.slice(0, 3).map(({ step, faults }) => (
        <p key={step}>
          <button type="button" className="replay-link" onClick={() => onStep(step)}>
            Step {step}
          </button>{' '}
          {faults[0]}
        </p>
      ))}
      {unreconciled.length > 3 && <p className="muted">Later steps fail too.</p>}
    </section>
  );
}

function Remark({ text, items }: Answer['remarks'][number]): ReactNode {
  if (items.length === 0) return <Notice tone="warn">{text}</Notice>;
  return (
    <Notice tone="warn">
      <details open={items.length <= MOST_UNFOLDED}>
        <summary>
          {text} {counted(items.length, 'difference')}
        </summary>
        <ul className="replay-remarks">
          {items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      </details>
    </Notice>
  );
}

function saveImported(): void {
  const shown = shownIn(useOpened.getState());
  if (shown === null || shown === 'class') return;
  const { source } = shown;
  const stem = fileStem(source.name.replace(/(\.(jsonl|gz))+$/, ''));
  const imported = fileOf(source).then((file) => (file.ok ? kernel.replay.imported(file.value) : file));
  withFile(imported, (file) => download(`${stem}-imported.jsonl`, file));
}

export function VerdictPane(props: Props): ReactNode {
  const { answer } = props;
  return (
    <Pane title="Verdict">
      <div className="stack replay-verdict">
        <Headline answer={answer} />
        {answer.findings.length > 0 && <Findings {...props} />}
        {answer.remarks.map((remark) => (
          <Remark key={remark.text} {...remark} />
        ))}
        {answer.notes.map((note) => (
          <Notice key={note}>{note}</Notice>
        ))}
        {answer.mode === 'peer' && (
          <Button icon={Download} onClick={saveImported}>
            Download our run of its actions
          </Button>
        )}
        <Reconciliation {...props} />
        <section className="stack replay-part" aria-label="About the run">
          <h3 className="section-title">About the run</h3>
          <dl className="facts">
            {answer.facts.map(([name, value]) => (
              <Fragment key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      </div>
    </Pane>
  );
}
