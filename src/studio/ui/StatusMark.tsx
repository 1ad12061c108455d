import { memo, type ReactNode } from 'react';
import type { TransactionStatus } from '../../contract/reply.ts';

export type Status = TransactionStatus | 'final_assay';

export const STATUS_WORDS: Readonly<Record<Status, string>> = {
  committed: 'Committed',
  validation_failed: 'Rejected',
  campaign_resource_rejected: 'Out of resources',
  rolled_back: 'Rolled back',
  final_assay: 'Final assay',
};

export const STATUS_TONES = {
  committed: 'ok',
  validation_failed: 'danger',
  campaign_resource_rejected: 'private',
  rolled_back: 'warn',
  final_assay: 'info',
} as const;

/** A disc, a cross, a barred square, a turning arrow and a diamond, each in a box of 14 around the origin. */
const SHAPES: Readonly<Record<Status, { readonly path: string; readonly filled: boolean }>> = {
  committed: { path: 'M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0', filled: true },
  validation_failed: { path: 'M-4.5 -4.5L4.5 4.5M4.5 -4.5L-4.5 4.5', filled: false },
  campaign_resource_rejected: { path: 'M-5 -5H5V5H-5ZM-1.7 0H1.7', filled: false },
  rolled_back: { path: 'M-4.7 1.8A5 5 0 1 0 -3.5 -3.5L-5.3 -1.8M-5.3 -5.5V-1.8H-1.6', filled: false },
  final_assay: { path: 'M0 -5.5L5.5 0L0 5.5L-5.5 0Z', filled: true },
};

export function StatusShape({ status }: { readonly status: Status }): ReactNode {
  const { path, filled } = SHAPES[status];
  return (
    <path
      d={path}
      data-tone={STATUS_TONES[status]}
      fill={filled ? 'var(--tone)' : 'none'}
      stroke="var(--tone)"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}

/** `compact` leaves the word to the tooltip and to screen readers. */
export const StatusMark = memo(function StatusMark({
  status,
  compact,
}: {
  readonly status: Status;
  readonly compact?: boolean;
}): ReactNode {
  return (
    <span className="status-mark" data-tone={STATUS_TONES[status]} data-status={status} title={STATUS_WORDS[status]}>
      <svg viewBox="-7 -7 14 14" aria-hidden="true">
        <StatusShape status={status} />
      </svg>
      <span className={compact ? 'sr-only' : undefined}>{STATUS_WORDS[status]}</span>
    </span>
  );
});
