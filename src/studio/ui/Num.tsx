import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { formatNumber } from './format.ts';

/** The setting that shows every number in full, which is also the way to do so by keyboard. */
export const useAllDigits = create<boolean>(() => false);

interface NumProps {
  readonly value: number | null | undefined;
  readonly unit?: string;
  readonly digits?: number;
}

/** A few digits, and all of them on hover, on a click or with the setting. */
export function Num({ value, unit, digits }: NumProps): ReactNode {
  const [expanded, setExpanded] = useState(false);
  const allDigits = useAllDigits();
  if (value === null || value === undefined) return <span className="num muted">–</span>;
  const short = formatNumber(value, digits);
  return (
    <span
      className="num"
      title={Number(short) === value ? undefined : String(value)}
      onPointerUp={() => setExpanded(!expanded)}
    >
      {expanded || allDigits ? String(value) : short}
      {unit && unit !== '1' && <span className="muted"> {unit}</span>}
    </span>
  );
}
