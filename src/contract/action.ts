import type { Json } from './json.ts';

/** A well-formed action: an operation and its fields. Anything else may be submitted too, and is rejected. */
export interface Action {
  readonly operation: string;
  readonly [field: string]: Json;
}

export interface NumberField {
  readonly type: 'number';
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly min_exclusive?: boolean;
  /** A sensible value for a form or a first guess. It is never filled in for the caller. */
  readonly typical: number;
  /** It may be left out. The operation's summary says what that means. */
  readonly optional?: boolean;
}

export interface Choice {
  readonly index: number;
  readonly label: string;
}

export interface ChoiceField {
  readonly type: 'choice';
  readonly choices: readonly Choice[];
  /** Further spellings of a label. A field that has this table also takes loosely typed labels and digits. */
  readonly synonyms?: Readonly<Record<string, string>>;
  /** It may be left out. */
  readonly optional?: boolean;
}

export interface TextField {
  readonly type: 'text';
  readonly max_length: number;
}

export type Field = NumberField | ChoiceField | TextField;

export interface OperationCard {
  readonly name: string;
  /** The whole number that may stand for the name. */
  readonly index: number | null;
  readonly component: string;
  readonly summary: string;
  readonly fields: Readonly<Record<string, Field>>;
  /** Alias to canonical field name. */
  readonly aliases: Readonly<Record<string, string>>;
  readonly preconditions: readonly string[];
}
