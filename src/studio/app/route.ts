import { useCallback } from 'react';
import { create } from 'zustand';
import { useFlags } from './flags.ts';
import { type LessonPlace, type Screen, STUDENT_SCREENS, type View, writeView } from './fragment.ts';

export type { Screen };

/** Browsers throttle history calls, so a scrubbed step reaches the address a moment later. */
const ADDRESS_DELAY_MS = 200;

interface Route {
  readonly screen: Screen;
  /** Each screen keeps its own cursor. Null or absent follows the last step. */
  readonly steps: Readonly<Partial<Record<Screen, number | null>>>;
  /** It stays open while another screen is showing. */
  readonly lesson?: LessonPlace;
}

export const useRoute = create<Route>(() => ({ screen: 'run', steps: {} }));

let addressTimer: ReturnType<typeof setTimeout> | undefined;

export function currentView(): View {
  const { screen, steps, lesson } = useRoute.getState();
  const { student } = useFlags.getState();
  return { screen, step: steps[screen] ?? null, student, lesson: screen === 'learn' ? lesson : undefined };
}

export function writeAddress(): void {
  const address = writeView(currentView());
  if (address !== location.hash) history.replaceState(null, '', address);
}

export function showView({ screen, step, student, lesson }: View): void {
  clearTimeout(addressTimer);
  useFlags.setState({ student });
  useRoute.setState(({ steps }) => ({
    screen,
    steps: { ...steps, [screen]: step },
    ...(screen === 'learn' && { lesson }),
  }));
}

export function mayShow(screen: Screen): boolean {
  return !useFlags.getState().student || STUDENT_SCREENS.includes(screen);
}

export function goTo(screen: Screen, step?: number | null): void {
  if (!mayShow(screen)) return;
  const { screen: before, steps } = useRoute.getState();
  if (screen !== before) writeAddress();
  useRoute.setState({ screen, steps: step === undefined ? steps : { ...steps, [screen]: step } });
  if (screen === before) writeAddress();
  else history.pushState(null, '', writeView(currentView()));
}

/** Shows a question, or else the list of lessons. Each is a place that the browser's Back returns to. */
export function goToLesson(lesson: LessonPlace | undefined, how: 'push' | 'replace' = 'push'): void {
  useRoute.setState({ lesson });
  const address = writeView(currentView());
  if (how === 'push' && address !== location.hash) history.pushState(null, '', address);
  else writeAddress();
}

type SetStep = (step: number | null) => void;

/** Moves the cursor of the screen that is showing. The caller is not drawn again when it moves. */
export function useSetStep(): SetStep {
  const screen = useRoute((route) => route.screen);
  return useCallback(
    (next) => {
      useRoute.setState(({ steps }) => ({ steps: { ...steps, [screen]: next } }));
      clearTimeout(addressTimer);
      addressTimer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
    },
    [screen],
  );
}

/** The cursor of the screen that is showing, within a run of `count` steps. */
export function useStep(count: number): readonly [number, SetStep] {
  const step = useRoute(({ screen, steps }) => steps[screen]);
  return [Math.max(0, Math.min(step ?? count, count)), useSetStep()];
}
