import { ArrowRight, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LessonEntry, Work } from '../../worker/lessons.ts';
import { kernel } from '../kernel-client/client.ts';
import { Button, download, fileStem, toast } from '../ui/index.ts';
import { Marks } from './Marks.tsx';
import { Prose } from './Prose.tsx';
import { StudentName, studentName } from './StudentName.tsx';
import { showLesson } from './store.ts';

interface SummaryProps {
  readonly entry: LessonEntry;
  readonly work: Work;
  readonly following: LessonEntry | undefined;
}

function HandIn({ entry, work }: Pick<SummaryProps, 'entry' | 'work'>): ReactNode {
  async function handIn(): Promise<void> {
    const name = studentName();
    const file = await kernel.lessons.trajectory(entry.text, work, name || null);
    if (file.ok) download(`${fileStem(`${name} ${entry.title}`)}.jsonl`, file.value);
    else toast(file.reason, { tone: 'danger' });
  }
  return (
    <div className="hand-in">
      <StudentName />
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
