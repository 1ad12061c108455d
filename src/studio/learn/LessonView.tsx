import { ArrowLeft, ArrowRight, ChevronDown, Download, Link, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Answer, LessonEntry, Sitting, Turn, Work } from '../../worker/lessons.ts';
import { useFlags } from '../app/flags.ts';
import { goToLesson } from '../app/route.ts';
import { share } from '../app/share.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { downloadText } from '../library/exports.ts';
import { Busy, Button, ErrorState, Menu } from '../ui/index.ts';
import { BenchQuestion } from './BenchQuestion.tsx';
import { FindEditQuestion } from './FindEditQuestion.tsx';
import { IdentifyQuestion } from './IdentifyQuestion.tsx';
import { begunAgain, withAnswer } from './progress.ts';
import type { QuestionProps } from './question.ts';
import { Summary } from './Summary.tsx';
import { setEntry, showLesson, startOver, useLearning } from './store.ts';
import { usePresenterKeys } from './use-presenter-keys.ts';

function Question({ turn, ...props }: QuestionProps<Turn['kind']>): ReactNode {
  if (turn.kind === 'find_edit') return <FindEditQuestion turn={turn} {...props} />;
  if (turn.kind === 'identify') return <IdentifyQuestion turn={turn} {...props} />;
  return <BenchQuestion turn={turn} {...props} />;
}

interface PagesProps {
  readonly titles: readonly string[];
  readonly page: number;
  readonly settled: number;
  readonly onPage: (page: number) => void;
}

function Pages({ titles, page, settled, onPage }: PagesProps): ReactNode {
  const names = [...titles.map((title, index) => `Question ${index + 1}: ${title}`), 'Summary'];
  return (
    <nav className="lesson-pages" aria-label="Questions">
      {names.map((name, index) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-label={name}
          aria-current={index === page ? 'step' : undefined}
          data-settled={index < settled}
          disabled={index > settled}
          onClick={() => onPage(index)}
        >
          {index < titles.length ? index + 1 : name}
        </button>
      ))}
    </nav>
  );
}

function LessonMenu({ entry: { id, title, text } }: { readonly entry: LessonEntry }): ReactNode {
  const student = useFlags((flags) => flags.student);
  const content = { kind: 'lesson', name: title, text } as const;
  const forLecturers = [
    { label: 'Share by link', icon: Link, onSelect: () => share(content) },
    { label: 'Download the lesson file', icon: Download, onSelect: () => downloadText(content) },
  ];
  return (
    <Menu
      trigger={<Button icon={ChevronDown}>Lesson</Button>}
      items={[
        ...(student ? [] : forLecturers),
        { label: 'Start over', icon: RotateCcw, onSelect: () => startOver(id) },
      ]}
    />
  );
}

function settledIn({ turns }: Sitting): number {
  return turns.filter(({ verdict }) => verdict).length;
}

interface LessonViewProps {
  readonly entry: LessonEntry;
  readonly progress: Work;
  /** The page that the address names, which may lie beyond what is settled. */
  readonly asked: number;
  readonly following: LessonEntry | undefined;
}

export function LessonView({ entry, progress, asked, following }: LessonViewProps): ReactNode {
  const { id, text, questions } = entry;
  const { draw, answers } = progress;
  const played = useWorkerQuery(() => kernel.lessons.play(text, { draw, answers }), [text, draw, answers]);
  const sitting = played.value?.ok ? played.value.value : undefined;
  const failure = played.value?.ok === false ? played.value.reason : played.error;
  const settled = sitting ? settledIn(sitting) : (useLearning.getState().settled[id] ?? 0);
  const page = Math.min(asked, settled);
  const turn = sitting?.turns[page];
  const goes = progress.takenBack?.filter(({ from }) => from < page).length ?? 0;
  const sheet = [id, sitting?.draw, page, goes, turn?.answer.retries].join(' ');
  const titles = questions.map((title, index) => sitting?.turns[index]?.telling.title ?? title);

  useEffect(() => {
    if (played.busy) return;
    setEntry('settled', id, settled);
    setEntry('pages', id, page);
    // Or else answering this question would turn the page at once.
    if (page < asked) goToLesson({ id, page }, 'replace');
  }, [id, played.busy, settled, page, asked]);

  const onPage = (next: number): void => goToLesson({ id, page: next });
  const onAnswer = (answer: Answer): void => {
    // A second click must not answer the question that the first has just changed.
    if (!played.busy) setEntry('progress', id, withAnswer(progress, page, { ...answers[page], ...answer }));
  };
  usePresenterKeys(page > 0 ? () => onPage(page - 1) : null, page < settled ? () => onPage(page + 1) : null);

  const onward = (
    <div className="row wrap">
      {turn?.verdict && (
        <Button variant="primary" icon={ArrowRight} onClick={() => onPage(page + 1)}>
          {page + 1 < questions.length ? 'Next question' : 'Finish'}
        </Button>
      )}
      <Button
        icon={RotateCcw}
        title="Takes back this question's actions, and any later ones"
        onClick={() => setEntry('progress', id, begunAgain(progress, page))}
      >
        Try again
      </Button>
    </div>
  );

  return (
    <>
      <div className="toolbar lesson-bar">
        <Button variant="ghost" icon={ArrowLeft} onClick={() => showLesson(null)}>
          All lessons
        </Button>
        <h2 className="grow truncate">{entry.title}</h2>
        <Pages titles={titles} page={page} settled={settled} onPage={onPage} />
        <LessonMenu entry={entry} />
      </div>
      {failure ? (
        <ErrorState
          title="This lesson could not go on"
          action={<Button onClick={() => startOver(id)}>Start over</Button>}
        >
          {failure}
        </ErrorState>
      ) : !sitting ? (
        <Busy label="Setting up the bench…" />
      ) : turn ? (
        <Question key={sheet} sheet={sheet} turn={turn} sitting={sitting} onAnswer={onAnswer} onward={onward} />
      ) : (
        <Summary entry={entry} work={progress} following={following} />
      )}
    </>
  );
}
