const SERIES_COUNT = 8;

export const COLORS = { parent: 'var(--parent)', child: 'var(--child)' } as const;

export function seriesColor(index: number): string {
  return `var(--series-${index % SERIES_COUNT})`;
}

export function portColor(type: string): string {
  return /^\w+$/.test(type) ? `var(--port-${type}, var(--muted))` : 'var(--muted)';
}
