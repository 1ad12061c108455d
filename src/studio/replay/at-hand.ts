import type { AtHand } from '../../worker/replay.ts';
import { useDocument } from '../document/store.ts';
import { useLearning } from '../learn/store.ts';

export interface OwnAtHand extends AtHand {
  readonly lessonIds: readonly string[];
}

/** The open world and the user's own lessons, which a replay may need to name a law or to mark a hand-in. */
export function atHandNow(): OwnAtHand {
  const own = Object.values(useLearning.getState().own);
  return {
    worldText: useDocument.getState().text,
    lessons: own.map(({ text }) => text),
    lessonIds: own.map(({ id }) => id),
  };
}

/** Changes when a lesson comes or goes. */
export function useOwnLessons(): unknown {
  return useLearning((learning) => learning.own);
}
