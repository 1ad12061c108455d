import { type KeyboardEvent, type RefCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { holdActions } from './hold-actions.ts';

export interface Draft<T extends string> {
  /** What the control shows: the draft, or else the value in force. */
  readonly text: T;
  readonly pending: boolean;
  /** Why the draft cannot be committed. */
  readonly problem: string | null;
  set(text: T): void;
  drop(): void;
  readonly control: {
    readonly ref: RefCallback<HTMLElement>;
    readonly 'data-draft': boolean;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

/** Holds what is typed or stepped to until Enter or leaving commits it, if it is valid. Escape drops it. */
export function useDraft<T extends string>(
  value: T,
  onCommit: (text: T) => void,
  problemOf?: (text: T) => string | null,
): Draft<T> {
  const [held, setHeld] = useState<{ readonly text: T; readonly over: T } | null>(null);
  if (held && held.over !== value) setHeld(null);
  const element = useRef<HTMLElement>(null);
  const text = held?.text ?? value;
  const pending = text !== value;
  const problem = (pending && problemOf?.(text)) || null;
  const drop = (): void => setHeld(null);
  const commit = (): void => {
    if (!pending || problem) return;
    drop();
    onCommit(text);
  };

  // A press on a menu or the canvas leaves a control with no blur.
  const onLeave = useEffectEvent(({ target }: Event): void => {
    if (!(target instanceof Node && element.current?.contains(target))) commit();
  });
  useEffect(() => {
    if (!pending) return;
    const listening = new AbortController();
    addEventListener('pointerdown', onLeave, { capture: true, signal: listening.signal });
    // A draft may be half typed, so a reload does not commit it. The browser asks before dropping it.
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: listening.signal });
    return () => listening.abort();
  }, [pending]);

  useEffect(() => {
    if (!problem || !element.current) return;
    const holding = new AbortController();
    holdActions(element.current, holding.signal);
    return () => holding.abort();
  }, [problem]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!pending || event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') event.preventDefault();
    // Tab commits before the focus moves, since the commit may replace the next control.
    if (event.key === 'Enter' || event.key === 'Tab') commit();
    if (event.key === 'Escape') drop();
  };
  const ref = (mounted: HTMLElement | null): void => {
    element.current = mounted;
  };
  return {
    text,
    pending,
    problem,
    set: (next) => setHeld({ text: next, over: value }),
    drop,
    control: { ref, 'data-draft': pending, onBlur: commit, onKeyDown },
  };
}
