import { X } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import { create } from 'zustand';
import { Button, IconButton } from './Button.tsx';
import type { Tone } from './states.tsx';

interface ToastOptions {
  readonly tone?: Tone;
  /** What it is about, for `withdraw`. */
  readonly about?: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Toast extends ToastOptions {
  readonly id: number;
  readonly message: string;
}

const MOST_SHOWN = 4;
const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 20_000;

const useToasts = create<readonly Toast[]>(() => []);
let lastId = 0;

function dismiss(gone: Toast): void {
  useToasts.setState((toasts) => toasts.filter((shown) => shown !== gone), true);
}

/** Takes back the messages that are no longer true. */
export function withdraw(about: string): void {
  useToasts.setState((toasts) => toasts.filter((shown) => shown.about !== about), true);
}

function stays({ tone }: ToastOptions): boolean {
  return tone === 'danger' || tone === 'warn';
}

/**
 * A warning or an error stays until it is dismissed. A repeated message replaces its twin, unless it offers another
 * action. Only plain news makes way for later messages.
 */
export function toast(message: string, options: ToastOptions = {}): void {
  const added = { id: ++lastId, message, ...options };
  useToasts.setState(
    (toasts) =>
      [...toasts.filter((shown) => shown.message !== message || shown.action !== options.action), added].filter(
        (shown, index, all) => shown.action || stays(shown) || index >= all.length - MOST_SHOWN,
      ),
    true,
  );
  if (!stays(options)) setTimeout(() => dismiss(added), options.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

function scrollTo(added: HTMLElement | null): void {
  added?.scrollIntoView({ block: 'nearest' });
}

/** An open dialog cancels any scrolling outside it that reaches the document. */
function keepScrolling(event: SyntheticEvent): void {
  event.stopPropagation();
}

export function Toasts(): ReactNode {
  const toasts = useToasts();
  return (
    <section className="toasts" aria-label="Notifications" aria-live="polite">
      {toasts.length > MOST_SHOWN && (
        <Button className="toasts-clear" onClick={() => useToasts.setState([], true)}>
          Clear all {toasts.length} messages
        </Button>
      )}
      <div className="toasts-list" onWheel={keepScrolling} onTouchMove={keepScrolling}>
        {toasts.map((shown) => (
          <div
            key={shown.id}
            ref={scrollTo}
            className="toast row"
            data-tone={shown.tone ?? 'info'}
            role={shown.tone === 'danger' ? 'alert' : undefined}
          >
            <span className="grow">{shown.message}</span>
            {shown.action && (
              <Button
                onClick={() => {
                  dismiss(shown);
                  shown.action?.run();
                }}
              >
                {shown.action.label}
              </Button>
            )}
            <IconButton icon={X} label="Dismiss" onClick={() => dismiss(shown)} />
          </div>
        ))}
      </div>
    </section>
  );
}
