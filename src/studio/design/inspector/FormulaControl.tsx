import type { ReactNode } from 'react';
import { parseExpression } from '../../../contract/expression.ts';
import { DraftField } from '../../ui/index.ts';
import { useLastKnown, useModel } from '../model.ts';
import { aboutOf } from '../schema.ts';
import type { ControlProps } from './controls.tsx';
import { useSlot } from './use-slot.ts';
import { textOf } from './values.ts';

const SCORE = 'score';
export const FORMULA_KEYS: readonly unknown[] = ['rate', SCORE];

/** Why a draft is no formula. What its names stand for is the compiler's to judge, once it is taken. */
function problemOf(typed: string): string | null {
  const formula = parseExpression(typed);
  return formula.ok || typed.trim() === '' ? null : formula.reason;
}

export function FormulaControl({ label, at, schema, terse }: ControlProps): ReactNode {
  const { value, error, write } = useSlot(at);
  const channels = useLastKnown(useModel().review?.compiled?.card.observations) ?? [];
  const readings = at.at(-1) === SCORE ? channels.map(({ name }) => name).filter((name) => name !== SCORE) : [];
  const about = aboutOf(schema) + (readings.length > 0 ? `. This world reads ${readings.join(', ')}` : '');
  return (
    <DraftField
      {...{ label, error, problemOf, [terse ? 'title' : 'hint']: about }}
      value={textOf(value)}
      onCommit={(typed) => write(typed.trim() || undefined)}
    />
  );
}
