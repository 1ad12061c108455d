// Where each value of the bundled table comes from. No run needs this, so it is kept apart from the values.
import type { Json } from '../contract/json.ts';
import { TABLE } from '../kernel/components/shared/table.ts';
import notes from './substance-sources.json';

interface Notes {
  readonly sources: Readonly<Record<string, string>>;
  readonly substances: Readonly<
    Record<
      string,
      Omit<TabulatedSubstance, 'id' | 'formula' | 'values'> & {
        readonly sources: Readonly<Record<string, string | undefined>>;
      }
    >
  >;
  readonly pairs: Readonly<Record<string, { readonly source: string; readonly caution?: string }>>;
}

const NOTES: Notes = notes;

export interface TabulatedSubstance {
  readonly id: string;
  readonly name: string;
  readonly cas: string;
  readonly formula: string;
  /** At 25 °C. */
  readonly state: string;
  readonly boiling_point_K?: number;
  /** Where Antoine's equation was fitted. It is used as written outside this. */
  readonly antoine_range_K?: readonly number[];
  /** By their keys in `laws.substances`. */
  readonly values: readonly { readonly key: string; readonly value: Json; readonly source: string }[];
}

export const TABULATED_SUBSTANCES: readonly TabulatedSubstance[] = [...TABLE].map(([id, { formula, ...row }]) => {
  const { sources, ...about } = NOTES.substances[id];
  const values = Object.entries(row).map(([key, value]) => ({ key, value, source: NOTES.sources[sources[key] ?? ''] }));
  return { id, ...about, formula: String(formula), values };
});

export interface TabulatedPair {
  readonly ids: readonly string[];
  readonly source: string;
  /** Model-labelled. */
  readonly caution?: string;
}

export const TABULATED_PAIRS: readonly TabulatedPair[] = Object.entries(NOTES.pairs).map(([ids, note]) => ({
  ...note,
  ids: ids.split(' '),
  source: NOTES.sources[note.source],
}));
