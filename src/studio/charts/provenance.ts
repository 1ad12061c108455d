// An export leaves the screen that explained it, so it takes its conditions and warnings along.
import { createContext } from 'react';
import type { Json } from '../../contract/json.ts';
import type { Table } from './series.ts';

export interface Provenance {
  /** By label, such as "Seed". */
  readonly conditions: Readonly<Record<string, string | number>>;
  readonly warnings: readonly string[];
}

/** Of every chart beneath it. */
export const ChartProvenance = createContext<Provenance>({ conditions: {}, warnings: [] });

/** A law's value in a cell: a number stays a number. */
export function lawCell(value: Json): string | number {
  return typeof value === 'number' || typeof value === 'string' ? value : JSON.stringify(value);
}

/** Repeats them on every row, so that the file stays one table and a row keeps them when it is copied. */
export function withProvenance({ header, rows }: Table, { conditions, warnings }: Provenance): Table {
  const added = [...Object.entries(conditions), ...(warnings.length > 0 ? [['Warnings', warnings.join(' ')]] : [])];
  const cells = added.map(([, value]) => value);
  return { header: [...header, ...added.map(([label]) => label)], rows: rows.map((row) => [...row, ...cells]) };
}

export function conditionsLine({ conditions }: Provenance): string {
  return Object.entries(conditions)
    .map(([label, value]) => `${label}: ${value}`)
    .join(' · ');
}
