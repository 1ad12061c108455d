import { createContext, use } from 'react';
import { type Json, type JsonPath, valueAt } from '../../../contract/json.ts';
import type { Edit } from '../../../formats/edit.ts';
import { edit } from '../../document/edit.ts';
import { useDocument } from '../../document/store.ts';
import { type Problem, useModel } from '../model.ts';
import { clearing, startsWith } from './values.ts';

/** Edits that must come before any change to the fields inside, such as writing out a default that they are part of. */
export const Prelude = createContext<readonly Edit[]>([]);

/** One place in the document, as a form sees it. */
export interface Slot {
  readonly value: Json | undefined;
  /** Those at the place or inside it. */
  readonly problems: readonly Problem[];
  readonly error: string | null;
  /** `undefined` clears it, so that its default holds. */
  write(value: Json | undefined): void;
}

export function useSlot(at: JsonPath): Slot {
  const model = useModel();
  const prelude = use(Prelude);
  const problems = model.problems.filter((problem) => startsWith(problem.at, at));
  return {
    value: valueAt(model.document, at) ?? undefined,
    problems,
    error: problems[0]?.message ?? null,
    write: (value) =>
      edit([
        ...prelude,
        value === undefined ? clearing(useDocument.getState().text, model.document, at) : { at, value },
      ]),
  };
}
