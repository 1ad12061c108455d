import { ArrowRight, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LessonEntry, Work } from '../../worker/lessons.ts';
import { kernel } from '../kernel-client/client.ts';
import { Button, download, fileStem, TextField, toast } from '../ui/index.ts';
import { Marks } from './Marks.tsx';
import { Prose } from './Prose.tsx';
import { setStudent, showLesson, useLearning } from './store.ts';

interface SummaryProps {
  readonly entry: LessonEntry;
  readonly work: Work;
  readonly following: LessonEntry | undefined;
}

function HandIn({ entry, work }: Pick<SummaryProps, 'entry' | 'work'>): ReactNode {
  const student = useLearning((learning) => learning.student);
  async function handIn(): Promise<void> {
    const name = student.trim();
    const file = await kernel.lessons.trajectory(entry.text, work, name || null);
    if (file.ok) download(`${fileStem(`${name} ${entry.title}`)}.jsonl`, file.value);
    else toast(file.reason, { tone: 'danger' });
  }
  return (
    <div className="hand-in">
      <TextField label="Your name, for the lecturer" value={student} onChange={setStudent} maxLength={80} />
      <Button icon={Download} onClick={handIn}>
        Download my run
      </Button>
    </div>
  );
}

export function Summary({ entry, work, following }: SummaryProps): ReactNode {
  return (
    <div className="lesson-page">
      <section className="card lesson-summary" aria-label="Summary">
        <h2>Lesson complete</h2>
        <Prose className="takeaway">{entry.takeaway}</Prose>
        <Marks text={entry.text} work={work} />
        <HandIn entry={entry} work={work} />
        <div className="row">
          <Button variant="primary" icon={ArrowRight} onClick={() => showLesson(following?.id ?? null)}>
            {following ? `Next lesson: ${following.title}` : 'Back to the lessons'}
          </Button>
        </div>
      </section>
    </div>
  );
}
