import type { ReactNode } from 'react';
import { GATES, type Gate } from '../../contract/reply.ts';
import { inWords } from '../../contract/words.ts';

const TESTS: Readonly<Record<Gate, string>> = {
  preflight: 'Valid and affordable?',
  preconditions: 'Is the batch ready?',
  candidate: 'Run it on a copy.',
  validation: 'Is the copy sound?',
  commit: 'Keep the copy.',
};

/** What a student has to reason from, before the action is sent. */
export function GatesAhead(): ReactNode {
  return (
    <ol className="gates-ahead" aria-label="The five gates ahead">
      {GATES.map((gate) => (
        <li key={gate}>
          <strong>{inWords(gate)}</strong> <span className="muted">{TESTS[gate]}</span>
        </li>
      ))}
    </ol>
  );
}
