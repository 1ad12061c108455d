import { CircleAlert, CircleCheck, CircleX, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button.tsx';

export type Tone = 'info' | 'ok' | 'warn' | 'danger';

interface StateProps {
  readonly title: string;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

export function Empty({ title, icon: Icon, action, children }: StateProps & { readonly icon?: LucideIcon }): ReactNode {
  return (
    <div className="state">
      {Icon && <Icon aria-hidden />}
      <strong>{title}</strong>
      <div>{children}</div>
      {action}
    </div>
  );
}

export function ErrorState(props: StateProps): ReactNode {
  return (
    <div className="grow" role="alert" data-tone="danger">
      <Empty icon={CircleAlert} {...props} />
    </div>
  );
}

export function Busy({ label = 'Working…' }: { readonly label?: string }): ReactNode {
  return (
    <div className="state" role="status">
      <LoaderCircle className="spin" aria-hidden />
      {label}
    </div>
  );
}

const TONE_ICONS = { info: Info, ok: CircleCheck, warn: TriangleAlert, danger: CircleAlert };

export function Notice({ tone = 'info', children }: { readonly tone?: Tone; readonly children: ReactNode }): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon aria-hidden />
      <div className="grow">{children}</div>
    </div>
  );
}

export function Badge({
  tone = 'neutral',
  children,
}: {
  readonly tone?: Tone | 'private' | 'neutral';
  readonly children: ReactNode;
}): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Verdict({ passed, children }: { readonly passed: boolean; readonly children?: ReactNode }): ReactNode {
  const Icon = passed ? CircleCheck : CircleX;
  return (
    <span className="verdict" data-tone={passed ? 'ok' : 'danger'}>
      <Icon role="img" aria-label={passed ? 'Passed' : 'Failed'} />
      {children}
    </span>
  );
}

interface ProgressProps {
  readonly label: string;
  readonly done: number;
  /** Zero while it is not known. */
  readonly total: number;
  readonly onCancel?: () => void;
}

export function Progress({ label, done, total, onCancel }: ProgressProps): ReactNode {
  return (
    <div className="progress row">
      <span>{label}</span>
      <progress aria-label={label} value={total > 0 ? done : undefined} max={total || 1} />
      {total > 0 && (
        <span className="num muted">
          {done.toLocaleString('en')} of {total.toLocaleString('en')}
        </span>
      )}
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </div>
  );
}
