import { create } from 'zustand';

export interface Question {
  readonly title: string;
  /** What going on would lose. */
  readonly loss: string;
  /** The label of the button that goes on. */
  readonly verb: string;
  readonly act: () => void;
}

export const useQuestion = create<Question | null>(() => null);

/** For a step that loses work which no bin holds. */
export function askFirst(question: Question): void {
  useQuestion.setState(question, true);
}
