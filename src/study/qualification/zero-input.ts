// The contract refuses an input of zero, so no model ever sees one. Here the lower bounds are lifted, and it does.
import type { Action } from '../../contract/action.ts';
import { ok } from '../../contract/result.ts';
import type { Scenario } from '../../kernel/compiler/instance.ts';
import type { Fields } from '../../kernel/model/operation.ts';

import { outcomesOf } from '../lean.ts';
import { type StateQuantity, stateQuantity } from '../quantities.ts';
import type { Run } from '../run.ts';
import { type Fault, unless } from './verdict.ts';

export interface ZeroInput {
  readonly before: readonly Action[];
  /** The module at work, on this share of its usual input. */
  readonly working: (share: number) => readonly Action[];
  /** What the work changes: a quantity, or its name in a fork. */
  readonly quantity: string | Pick<StateQuantity, 'name' | 'read'>;
}

/** In place of zero, by which a flow or a ramp would divide. */
const VANISHING = 1e-9;
/** The most that it may do, as a share of what the usual input does. */
const MOST_LEFT = 1e-6;

function fromZero(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, field.type === 'number' ? { ...field, min: 0 } : field]),
  );
}

/** What a module does must vanish with its input. The run gives the world and the seed. */
export function zeroInputFaults({ world, start }: Run, { before, working, quantity }: ZeroInput): Fault[] {
  const operations = start.scenario.operations.map((bound) => ({ ...bound, fields: fromZero(bound.fields) }));
  const scenario: Scenario = { ...start.scenario, operations };
  const watched = typeof quantity === 'string' ? stateQuantity(world, quantity) : ok(quantity);
  if (!watched.ok) return [{ check: 'zero input', message: watched.reason }];
  const [usual, vanishing] = [1, VANISHING].map((share) => {
    const outcomes = [...outcomesOf(scenario, [...before, ...working(share)])];
    const values = outcomes.map(({ vessel }) => watched.value.read(scenario, vessel));
    const committed = outcomes.every(({ status }) => status === 'committed');
    return committed ? values[values.length - 1] - values[before.length - 1] : Number.NaN;
  });
  const message = `The usual input changes ${watched.value.name} by ${usual}, and next to none by ${vanishing}.`;
  return unless(Math.abs(vanishing) < MOST_LEFT * Math.abs(usual), 'zero input', message);
}
