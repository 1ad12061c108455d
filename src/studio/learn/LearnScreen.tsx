import { type ReactNode, useEffect } from 'react';
import type { LessonEntry } from '../../worker/lessons.ts';
import { useInbox } from '../app/inbox.ts';
import { useRoute } from '../app/route.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Busy, ErrorState } from '../ui/index.ts';
import { LessonList } from './LessonList.tsx';
import { LessonView } from './LessonView.tsx';
import { begin, receiveLesson, useLearning } from './store.ts';
import './learn.css';

export default function LearnScreen(): ReactNode {
  const { value: bundled, error } = useWorkerQuery(() => kernel.lessons.bundled(), []);
  const { own, progress } = useLearning();
  const place = useRoute((route) => route.lesson);
  useInbox('learn', async (deliveries) => {
    for (const { name, text } of deliveries) await receiveLesson(name, text);
  });
  const shelf = bundled?.some(({ id }) => id === place?.id) ? bundled : Object.values(own);
  const index = shelf.findIndex(({ id }) => id === place?.id);
  const entry: LessonEntry | undefined = shelf[index];
  const work = entry && progress[entry.id];
  useEffect(() => {
    if (entry && !useLearning.getState().progress[entry.id]) begin(entry.id);
  }, [entry]);
  if (error) return <ErrorState title="The lessons could not be loaded">{error}</ErrorState>;
  if (!bundled) return <Busy label="Loading the lessons…" />;
  if (!entry || !place) return <LessonList bundled={bundled} own={Object.values(own)} />;
  return (
    work && <LessonView key={entry.id} entry={entry} progress={work} asked={place.page} following={shelf[index + 1]} />
  );
}
