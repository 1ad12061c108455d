import type { ReactNode } from 'react';
import { useInbox } from '../app/inbox.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Busy, ErrorState } from '../ui/index.ts';
import { LessonList } from './LessonList.tsx';
import { LessonView } from './LessonView.tsx';
import { receiveLesson, useLearning } from './store.ts';
import './learn.css';

export default function LearnScreen(): ReactNode {
  const { value: bundled, error } = useWorkerQuery(() => kernel.lessons.bundled(), []);
  const { own, openId, progress } = useLearning();
  useInbox('learn', async (deliveries) => {
    for (const { name, text } of deliveries) await receiveLesson(name, text);
  });
  if (error) return <ErrorState title="The lessons could not be loaded">{error}</ErrorState>;
  if (!bundled || !own) return <Busy label="Loading the lessons…" />;
  const shelf = bundled.some(({ id }) => id === openId) ? bundled : own;
  const index = shelf.findIndex(({ id }) => id === openId);
  if (index < 0) return <LessonList bundled={bundled} own={own} />;
  const entry = shelf[index];
  return <LessonView key={entry.id} entry={entry} progress={progress[entry.id]} following={shelf[index + 1]} />;
}
