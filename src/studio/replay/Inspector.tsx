import { lazy, type ReactNode, Suspense, useMemo } from 'react';
import type { Answer } from '../../worker/replay.ts';
import { useStep } from '../app/route.ts';
import { type Flag, type Mark, Timeline } from '../timeline/Timeline.tsx';
import { Button, Pane, Split } from '../ui/index.ts';
import { Charts } from './Charts.tsx';
import { StepPane } from './StepPane.tsx';
import { VerdictPane } from './VerdictPane.tsx';
import { FINDING_TITLES, MODE_WORDS } from './words.ts';

const ReplaySheet = lazy(async () => ({ default: (await import('../plant/ReplaySheet.tsx')).ReplaySheet }));

function timelineMarks({ marks: { status, label, time_s } }: Answer): Mark[] {
  return status.map((_, i) => ({ status: status[i], label: label[i], time_s: time_s[i] }));
}

/** The closing line has no place of its own on the timeline, and is shown with the last step. */
function flagsOf({ mode, differing, findings, marks }: Answer): Flag[] {
  const judged = MODE_WORDS[mode].unit === 'mismatch';
  const titles = new Map(findings.map(({ step, kind }) => [step, FINDING_TITLES[kind]]));
  const flags = new Map<number, Flag>();
  for (const line of differing) {
    const step = Math.min(line, marks.status.length);
    const label = judged ? (titles.get(line) ?? 'Mismatch') : 'Differs';
    if (!flags.has(step)) flags.set(step, { step, kind: judged ? 'mismatch' : 'visible', label });
  }
  return [...flags.values()];
}

export function Inspector({ answer }: { readonly answer: Answer }): ReactNode {
  const marks = useMemo(() => timelineMarks(answer), [answer]);
  const flags = useMemo(() => flagsOf(answer), [answer]);
  const [step, setStep] = useStep(marks.length);
  const { unit } = MODE_WORDS[answer.mode];
  const next = flags.find((flag) => flag.step > step);
  const charts = <Charts answer={answer} step={step} onStep={setStep} />;
  return (
    <>
      <Split sizes={answer.isPlant ? [20, 50, 30] : [25, 43, 32]} names={['Verdict', 'Charts', 'This step']}>
        <VerdictPane answer={answer} step={step} onStep={setStep} />
        {answer.isPlant ? (
          <Split direction="vertical" sizes={[55, 45]}>
            <Pane title="Plant" flush>
              <Suspense>
                <ReplaySheet answer={answer} step={step} />
              </Suspense>
            </Pane>
            {charts}
          </Split>
        ) : (
          charts
        )}
        <StepPane answer={answer} step={step} />
      </Split>
      <Timeline marks={marks} flags={flags} step={step} onStep={setStep}>
        {flags.length > 0 && (
          <>
            <Button onClick={() => setStep(flags[0].step)}>First {unit}</Button>
            <Button repeats disabled={!next} onClick={() => next && setStep(next.step)}>
              Next {unit}
            </Button>
          </>
        )}
      </Timeline>
    </>
  );
}
