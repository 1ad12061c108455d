import { useEffect, useEffectEvent } from 'react';
import { useFlags } from '../app/flags.ts';
import { directionOf } from '../timeline/layout.ts';
import { isForControl } from '../ui/keys.ts';

type Move = (() => void) | null;

/** The timeline has the keys for as long as it has a step to go to. */
function timelineIsAt(end: 'aria-valuemin' | 'aria-valuemax'): boolean {
  const slider = document.querySelector('[role=slider][aria-label=Timeline]');
  return !slider || slider.getAttribute('aria-valuenow') === slider.getAttribute(end);
}

/** In presenter mode, stepping past either end of the timeline turns the page. */
export function usePresenterKeys(back: Move, forward: Move): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!useFlags.getState().presenter || event.repeat || isForControl(event) || event.altKey) return;
    const move =
      (directionOf(event.key) < 0 && timelineIsAt('aria-valuemin') && back) ||
      (directionOf(event.key) > 0 && timelineIsAt('aria-valuemax') && forward);
    if (!move) return;
    event.preventDefault();
    event.stopPropagation();
    move();
  });
  useEffect(() => {
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
}
