import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { toast } from '../ui/toast.tsx';
import { goTo, mayShow, type Screen } from './route.ts';

export const SCREEN_FOR = {
  trajectory: 'replay',
  'peer-trajectory': 'replay',
  'fork-study': 'fork',
  'peer-fork': 'fork',
  lesson: 'learn',
  mechanism: 'design',
  measurements: 'design',
  actions: 'run',
} as const satisfies Record<string, Screen>;

export type DeliveryKind = keyof typeof SCREEN_FOR;

export interface Delivery {
  readonly kind: DeliveryKind;
  readonly name: string;
  readonly file: Blob;
  /** Empty for a trajectory, which may be huge or gzipped: the worker reads its `file`. */
  readonly text: string;
  /** Set for a run of the library. */
  readonly runId?: string;
  /** It comes from a screen, the library, a link or the clipboard, and was not handed in as a file. */
  readonly sent?: boolean;
}

const useWaiting = create<readonly Delivery[]>(() => []);

/** Hands files to the screens that read them, and shows the screen of the last. */
export function deliverAll(deliveries: readonly Delivery[]): void {
  const allowed = deliveries.filter(({ kind, name }) => {
    if (!mayShow(SCREEN_FOR[kind])) toast(`${name} does not open in the student view.`, { tone: 'warn' });
    return mayShow(SCREEN_FOR[kind]);
  });
  if (allowed.length === 0) return;
  useWaiting.setState((waiting) => [...waiting, ...allowed], true);
  goTo(SCREEN_FOR[allowed[allowed.length - 1].kind]);
}

export function deliver(kind: DeliveryKind, name: string, content: string | Blob): void {
  deliverAll([
    typeof content === 'string'
      ? { kind, name, file: new Blob([content]), text: content, sent: true }
      : { kind, name, file: content, text: '', sent: true },
  ]);
}

/** Gives a screen what waits for it, once. */
export function useInbox(screen: Screen, onDelivery: (deliveries: readonly Delivery[]) => void): void {
  const receive = useEffectEvent(onDelivery);
  const hasMail = useWaiting((waiting) => waiting.some(({ kind }) => SCREEN_FOR[kind] === screen));
  useEffect(() => {
    const waiting = useWaiting.getState();
    const mine = waiting.filter(({ kind }) => SCREEN_FOR[kind] === screen);
    if (!hasMail || mine.length === 0) return;
    useWaiting.setState(
      waiting.filter((delivery) => !mine.includes(delivery)),
      true,
    );
    receive(mine);
  }, [hasMail, screen]);
}
