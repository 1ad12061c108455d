import type { Span } from '../../contract/span.ts';

export function valuesOver({ from, to, log }: Span, count: number, integer: boolean): number[] {
  const values = Array.from({ length: count }, (_, i) => {
    const share = i / (count - 1);
    const value = log ? from * (to / from) ** share : from + share * (to - from);
    return integer ? Math.round(value) : Number(value.toPrecision(12));
  });
  return [...new Set(values)].sort((a, b) => a - b);
}
