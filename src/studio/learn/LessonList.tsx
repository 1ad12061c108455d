import { Check, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TransactionStatus } from '../../contract/reply.ts';
import { counted } from '../../contract/words.ts';
import type { LessonEntry } from '../../worker/lessons.ts';
import { openFiles } from '../app/opening.ts';
import { FileButton, IconButton, Notice, StatusMark } from '../ui/index.ts';
import { removeLesson, showLesson, useLearning } from './store.ts';

const OUTCOMES: readonly (readonly [TransactionStatus, string])[] = [
  ['committed', 'It passed every gate. The new state is kept.'],
  ['validation_failed', 'The request was not valid. Nothing ran.'],
  ['campaign_resource_rejected', 'The run could not afford it. Nothing ran.'],
  ['rolled_back', 'It was admitted, then failed a check. The old state stays.'],
];

function LessonCard({ entry, number }: { readonly entry: LessonEntry; readonly number: number }): ReactNode {
  const { id, title, summary, minutes, questions, bundled } = entry;
  const settled = useLearning((learning) => learning.settled[id] ?? 0);
  const done = settled >= questions.length;
  const length = counted(questions.length, 'question');
  return (
    <li className="card lesson-card" data-done={done}>
      <span className="lesson-number" aria-hidden>
        {done ? <Check /> : number}
      </span>
      <h3>
        <button type="button" className="lesson-title" onClick={() => showLesson(id)}>
          {title}
        </button>
      </h3>
      <p>{summary}</p>
      <div className="row muted">
        <span className="grow">{minutes === null ? length : `${length} · ${minutes} min`}</span>
        {settled > 0 && <strong>{done ? 'Complete' : `${settled} answered`}</strong>}
        {!bundled && <IconButton icon={Trash2} label={`Remove ${title}`} onClick={() => removeLesson(entry)} />}
      </div>
    </li>
  );
}

function Shelf({ label, entries }: { readonly label: string; readonly entries: readonly LessonEntry[] }): ReactNode {
  return (
    <ol className="lesson-shelf" aria-label={label}>
      {entries.map((entry, index) => (
        <LessonCard key={entry.id} entry={entry} number={index + 1} />
      ))}
    </ol>
  );
}

interface LessonListProps {
  readonly bundled: readonly LessonEntry[];
  readonly own: readonly LessonEntry[];
}

export function LessonList({ bundled, own }: LessonListProps): ReactNode {
  const refused = useLearning((learning) => learning.refused);
  return (
    <div className="lesson-page">
      <div className="lesson-list">
        {refused && (
          <Notice tone="danger">
            <strong>{refused.name} was not opened.</strong>
            <p className="prose">{refused.reason}</p>
          </Notice>
        )}
        <div className="row wrap">
          <div className="lesson-intro">
            <h2>Commit, rejection and rollback</h2>
            <p className="muted">Predict, act, then see why. The simulator itself marks every answer.</p>
          </div>
          <FileButton onFiles={openFiles}>Open a lesson</FileButton>
        </div>
        <Shelf label="Lessons" entries={bundled} />
        {own.length > 0 && (
          <>
            <h3 className="section-title">Opened from a file or a link</h3>
            <Shelf label="Other lessons" entries={own} />
          </>
        )}
        <h3 className="section-title">An action ends in one of four ways</h3>
        <dl className="outcome-key">
          {OUTCOMES.map(([status, meaning]) => (
            <div key={status}>
              <dt>
                <StatusMark status={status} />
              </dt>
              <dd className="muted">{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}
