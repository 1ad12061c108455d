import type { ReactNode } from 'react';
import type { Size } from '../ui/use-size.ts';
import { type Inset, leftTitleIn } from './scale.ts';

export interface TitlesProps {
  readonly size: Size;
  readonly inset: Inset;
  readonly bottomTitle?: string;
  readonly leftTitle?: string;
}

/** Of a chart's two axes. */
export function Titles({ size: { width, height, rem }, inset, bottomTitle, leftTitle = '' }: TitlesProps): ReactNode {
  const { shown, middle } = leftTitleIn(leftTitle, height, inset, rem);
  return (
    <>
      <text x={(width + inset.left - inset.right) / 2} y={height - 0.35 * rem} textAnchor="middle" fill="var(--muted)">
        {bottomTitle}
      </text>
      <text transform={`translate(${0.85 * rem} ${middle}) rotate(-90)`} textAnchor="middle" fill="var(--muted)">
        {shown !== leftTitle && <title>{leftTitle}</title>}
        {shown}
      </text>
    </>
  );
}
