import type { ReactNode } from 'react';
import type { Answer, Sitting, Turn, TurnOf } from '../../worker/lessons.ts';

export interface QuestionProps<Kind extends Turn['kind']> {
  readonly turn: TurnOf<Kind>;
  readonly sitting: Sitting;
  /** Names this go at this question, for `useScratch`. */
  readonly sheet: string;
  /** Adds to what the student has answered so far. */
  readonly onAnswer: (answer: Answer) => void;
  /** The buttons that lead on from a settled question. */
  readonly onward: ReactNode;
}
