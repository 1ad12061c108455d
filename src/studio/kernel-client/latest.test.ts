import { expect, test, vi } from 'vitest';
import { LatestOnly } from './latest.ts';

function bench() {
  const line = new LatestOnly();
  const asked = new Map();
  const answers = [];
  const submit = (name) =>
    line.submit({
      ask: () => new Promise((resolve, reject) => asked.set(name, { resolve, reject })),
      onAnswer: (answer) => answers.push(answer),
    });
  return { asked, answers, submit };
}

test('a late reply for older input is dropped, and overtaken input is never asked', async () => {
  const { asked, answers, submit } = bench();
  for (const name of ['old', 'overtaken', 'new']) submit(name);
  asked.get('old').resolve('old');
  await vi.waitFor(() => asked.get('new').resolve('new'));
  await vi.waitFor(() => expect(answers).toEqual([{ value: 'new' }]));
  expect([...asked.keys()]).toEqual(['old', 'new']);
});

test('a withdrawn question gets no answer, and a failure does not block the next', async () => {
  const { asked, answers, submit } = bench();
  submit('withdrawn')();
  asked.get('withdrawn').reject('lost');
  submit('failing');
  await vi.waitFor(() => asked.get('failing').reject('broken'));
  await vi.waitFor(() => expect(answers).toEqual([{ error: 'broken' }]));
});
