import { type ReactNode, useEffect, useRef } from 'react';
import type { Turn } from '../../worker/lessons.ts';
import { Pane, Verdict } from '../ui/index.ts';
import { Prose } from './Prose.tsx';
import './question.css';

interface QuestionPaneProps {
  readonly turn: Turn;
  readonly onward: ReactNode;
  /** Offers the buttons before the question is settled. */
  readonly stuck?: boolean;
  readonly children: ReactNode;
}

/** The question, the student's answer and, once the kernel has spoken, the verdict and the reason. */
export function QuestionPane({ turn, onward, stuck, children }: QuestionPaneProps): ReactNode {
  const { question, verdict, telling } = turn;
  const settled = verdict !== null;
  const [heading, feedback] = [useRef<HTMLHeadingElement>(null), useRef<HTMLElement>(null)];
  // The button that was just pressed has gone, and the keyboard's place would go with it.
  useEffect(() => {
    const target = (settled ? feedback : heading).current;
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: 'nearest' });
  }, [settled, feedback, heading]);
  return (
    <Pane title={settled ? 'See why' : 'Question'} flush>
      <div className="question">
        <h3 ref={heading} tabIndex={-1}>
          {telling.title}
        </h3>
        <Prose className={settled ? 'muted' : undefined}>{telling.text}</Prose>
        {telling.caveat && <p className="caveat">{telling.caveat}</p>}
        {children}
        {!settled && 'hint' in question && question.hint && (
          <details>
            <summary>Hint</summary>
            <Prose>{question.hint}</Prose>
          </details>
        )}
        {verdict && (
          <section ref={feedback} className="feedback" aria-label="Feedback" tabIndex={-1}>
            <Verdict passed={verdict.right}>{verdict.headline}</Verdict>
            <Prose className="evidence">{verdict.evidence}</Prose>
            <Prose>{telling.why}</Prose>
          </section>
        )}
      </div>
      {(settled || stuck) && <div className="question-foot">{onward}</div>}
    </Pane>
  );
}
