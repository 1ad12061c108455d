import { useLayoutEffect, useState } from 'react';
import { useGeneration } from '../kernel-client/client.ts';
import { type Answer, LatestOnly } from '../kernel-client/latest.ts';
import type { Query } from '../kernel-client/use-query.ts';
import { messageOf } from '../ui/format.ts';
import { useDocument } from './store.ts';

/** A query about the open world's text, asked as it changes and before anything is drawn. `ask` must keep its identity. */
export function useTextQuery<T>(ask: (text: string) => Promise<T>): Query<T> {
  const generation = useGeneration();
  const text = useDocument((world) => world.text);
  const [settled, setSettled] = useState<{ text: string; generation: number; answer: Answer<T> }>();

  useLayoutEffect(() => {
    const line = new LatestOnly<T>();
    const submit = (text: string): (() => void) =>
      line.submit({ ask: () => ask(text), onAnswer: (answer) => setSettled({ text, generation, answer }) });
    let withdraw = submit(useDocument.getState().text);
    const unsubscribe = useDocument.subscribe((now, before) => {
      if (now.text !== before.text) withdraw = submit(now.text);
    });
    return () => {
      unsubscribe();
      withdraw();
    };
  }, [ask, generation]);

  const busy = settled?.text !== text || settled.generation !== generation;
  const answer = settled?.answer;
  return {
    value: answer && 'value' in answer ? answer.value : undefined,
    busy,
    error: answer && 'error' in answer && !busy ? messageOf(answer.error) : null,
  };
}
