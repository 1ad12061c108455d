import { memo, type ReactNode } from 'react';
import { STATUS_WORDS, StatusShape } from '../ui/StatusMark.tsx';
import type { Size } from '../ui/use-size.ts';
import { type Flag, flagsToDraw, type Mark, placeOf, stepsToDraw, type TimelineAxis } from './layout.ts';

const FLAG_SHAPES = {
  mismatch: 'M-5 -9H5L0 0Z',
  divergence: 'M-1 1V-10L9 -6.5L1 -3.5V1Z',
  visible: 'M0 -10L-4.5 -5L0 0L4.5 -5Z',
};

interface MarksProps {
  readonly marks: readonly Mark[];
  readonly flags: readonly Flag[];
  readonly axis: TimelineAxis;
  readonly size: Size;
}

/** A new step moves every other mark, and changes none. */
const Dot = memo(function Dot({ step, label, status }: Pick<Mark, 'label' | 'status'> & { step: number }): ReactNode {
  return (
    <>
      <title>{`${step}. ${label}: ${STATUS_WORDS[status]}`}</title>
      <circle r={7} fill="var(--surface)" />
      <StatusShape status={status} />
    </>
  );
});

/** As many marks as fit, however long the run. It does not know the cursor, so scrubbing never redraws it. */
export const Marks = memo(function Marks({ marks, flags, axis, size }: MarksProps): ReactNode {
  const slots = Math.floor(size.width / (0.9 * size.rem));
  const at = (step: number, y: number): string =>
    `translate(${placeOf(marks, axis, step) * size.width} ${y * size.height}) scale(${size.rem / 16})`;
  return (
    <svg className="timeline-marks" aria-hidden="true">
      {stepsToDraw(marks, axis, slots).map((step) => (
        <g key={step} transform={at(step, 0.62)} data-step={step} data-status={marks[step - 1].status}>
          <Dot step={step} label={marks[step - 1].label} status={marks[step - 1].status} />
        </g>
      ))}
      {flagsToDraw(marks, flags, axis, slots).map((flag) => (
        <g
          key={`${flag.kind} ${flag.step}`}
          transform={at(flag.step, 0.32)}
          data-flag={flag.kind}
          data-step={flag.step}
        >
          <title>{`Step ${flag.step}: ${flag.label}`}</title>
          <path d={FLAG_SHAPES[flag.kind]} />
        </g>
      ))}
    </svg>
  );
});
