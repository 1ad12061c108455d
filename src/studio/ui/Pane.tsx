import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Button } from './Button.tsx';
import { messageOf } from './format.ts';
import { ErrorState } from './states.tsx';

/** Keeps a fault in one panel from taking the studio with it. */
export function Boundary({ name, children }: { readonly name: string; readonly children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary
      fallbackRender={({ error, resetErrorBoundary }) => (
        <ErrorState
          title={`${name} could not be shown`}
          action={<Button onClick={resetErrorBoundary}>Try again</Button>}
        >
          Your work is not affected. {messageOf(error)}
        </ErrorState>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}

interface PaneProps {
  readonly title: string;
  readonly actions?: ReactNode;
  /** No padding, and the children form a flex column. */
  readonly flush?: boolean;
  readonly children?: ReactNode;
}

export function Pane({ title, actions, flush, children }: PaneProps): ReactNode {
  return (
    <section className="pane" aria-label={title}>
      <div className="pane-head">
        <h2>{title}</h2>
        {actions}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
      <div className="pane-body" data-flush={flush} tabIndex={0}>
        <Boundary name={title}>{children}</Boundary>
      </div>
    </section>
  );
}
