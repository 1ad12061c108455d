import { Play } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Json } from '../../contract/json.ts';
import type { TurnOf } from '../../worker/lessons.ts';
import { useFlags } from '../app/flags.ts';
import { ActionForm } from '../run/ActionForm.tsx';
import { BenchProgressBar } from '../run/BenchProgressBar.tsx';
import { draftOf } from '../run/draft.ts';
import { Transaction } from '../run/Transaction.tsx';
import { useRun, useStepView } from '../run/use-run.ts';
import { useStable } from '../run/use-stable.ts';
import { type Mark, Timeline } from '../timeline/Timeline.tsx';
import { Button, Notice, Pane, Split, StatusMark } from '../ui/index.ts';
import { Choices } from './Choices.tsx';
import { Exhibits } from './Exhibits.tsx';
import { GatesAhead } from './GatesAhead.tsx';
import { Prose } from './Prose.tsx';
import { QuestionPane } from './QuestionPane.tsx';
import type { QuestionProps } from './question.ts';
import { useScratch } from './use-scratch.ts';

const NO_MARKS: readonly Mark[] = [];
const ATTEMPTS_SHOWN = 3;

function Goal({ turn: { goal, attempts } }: { readonly turn: TurnOf<'achieve'> }): ReactNode {
  return (
    <>
      <Prose className="goal">{goal}</Prose>
      <div role="log" aria-label="Your attempts" className="attempts">
        {attempts.slice(-ATTEMPTS_SHOWN).map(({ step, status, note }) => (
          <p key={step}>
            <StatusMark status={status} /> {note}
          </p>
        ))}
      </div>
    </>
  );
}

/** A prediction or a goal. The form gives no forecast here, since that is the student's part. */
export function BenchQuestion({
  turn,
  sitting,
  sheet,
  onAnswer,
  onward,
}: QuestionProps<'predict' | 'achieve'>): ReactNode {
  const { worldText, seed, card } = sitting;
  const { question, answer, verdict, ended } = turn;
  const audience = useFlags((flags) => (flags.student ? 'agent' : 'evaluator'));
  const actions = useStable(turn.actions);
  const spec = useMemo(() => ({ worldText, seed, actions }), [worldText, seed, actions]);
  const { value: run, progress } = useRun(spec, audience);
  const marks = run?.marks ?? NO_MARKS;
  const [cursor, setCursor] = useState<number | null>(null);
  const step = Math.min(cursor ?? marks.length, marks.length);
  const view = useStepView(run, step).value;
  const [draft, setDraft] = useScratch(sheet, 'draft', draftOf(card, answer.actions?.at(-1) ?? question.action));
  const [ticked, setPicked] = useScratch<readonly string[]>(sheet, 'picked', []);
  const picked = answer.picked ?? ticked;
  const mustPredict = turn.kind === 'predict' && picked.length === 0;
  const open = !verdict && !ended;

  function submit(action: Json): void {
    if (mustPredict) return;
    onAnswer({ picked, actions: [...(answer.actions ?? []), action] });
    setCursor(null);
  }

  return (
    <>
      <Split sizes={[35, 37, 28]}>
        <QuestionPane turn={turn} onward={onward} stuck={turn.kind === 'achieve' && turn.attempts.length > 0}>
          {turn.kind === 'achieve' ? (
            <Goal turn={turn} />
          ) : (
            <Choices {...turn} picked={picked} onPick={setPicked} truth={verdict && turn.truth} />
          )}
          {!verdict && ended && (
            <Notice tone="warn">
              This run has ended, by its final assay or its budget. Try again the question in which that happened.
            </Notice>
          )}
        </QuestionPane>
        <Pane title={open ? 'Act' : 'What the kernel did'}>
          <div className="stack">
            {open && (
              <ActionForm card={card} draft={draft} onDraft={setDraft} onSubmit={submit}>
                <Button type="submit" variant="primary" icon={Play} disabled={mustPredict}>
                  Submit the action
                </Button>
                {mustPredict && <span className="muted">Predict first.</span>}
              </ActionForm>
            )}
            <div className={open ? 'below-form' : undefined}>
              {open && step === marks.length && !answer.actions ? (
                <GatesAhead />
              ) : (
                view && <Transaction view={view} card={card} />
              )}
            </div>
          </div>
        </Pane>
        <Pane title="Bench">
          <BenchProgressBar progress={progress} />
          {view && run && <Exhibits show={question.show} card={card} run={run} view={view} />}
        </Pane>
      </Split>
      <Timeline marks={marks} step={step} onStep={setCursor} />
    </>
  );
}
