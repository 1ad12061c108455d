import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button, IconButton } from './Button.tsx';
import type { Tone } from './states.tsx';

interface ToastOptions {
  readonly tone?: Tone;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Toast extends ToastOptions {
  readonly message: string;
}

const MOST_SHOWN = 4;
const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 20_000;

const useToasts = create<readonly Toast[]>(() => []);

function dismiss(gone: Toast): void {
  useToasts.setState((toasts) => toasts.filter((shown) => shown !== gone), true);
}

/** A warning or an error stays until it is dismissed. A repeated message replaces its twin. */
export function toast(message: string, options: ToastOptions = {}): void {
  const added = { message, ...options };
  useToasts.setState(
    (toasts) => [...toasts.filter((shown) => shown.message !== message), added].slice(-MOST_SHOWN),
    true,
  );
  if (options.tone === 'danger' || options.tone === 'warn') return;
  setTimeout(() => dismiss(added), options.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

export function Toasts(): ReactNode {
  return (
    <section className="toasts" aria-label="Notifications" aria-live="polite">
      {useToasts().map((shown) => (
        <div
          key={shown.message}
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
    </section>
  );
}
