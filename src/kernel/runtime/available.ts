import type { Scenario } from '../compiler/instance.ts';
import type { BoundOperation } from '../compiler/world.ts';
import type { Context } from '../model/context.ts';
import type { Args } from '../model/operation.ts';
import { contextFor } from './gates.ts';
import type { RunState } from './state.ts';

const samples = new WeakMap<BoundOperation, Args[]>();

/** Typical arguments, once with each choice of the operation's choice fields. */
function sampleArguments(bound: BoundOperation): Args[] {
  let found = samples.get(bound);
  if (!found) {
    found = [{}];
    for (const [name, field] of Object.entries(bound.fields)) {
      const values =
        field.type === 'choice'
          ? field.choices.map(({ index }) => index)
          : [field.type === 'number' ? field.typical : ''];
      found = found.flatMap((args) => values.map((value) => ({ ...args, [name]: value })));
    }
    samples.set(bound, found);
  }
  return found;
}

/** The operations whose preconditions hold now, in some vessel and for some choice of their fields. */
export function availableActions(scenario: Scenario, state: RunState): string[] {
  if (state.ended) return [];
  // A kind's operations stand together, and see the same.
  let last: Context | undefined;
  const holds = (bound: BoundOperation, vessel?: string): boolean => {
    if (last?.kind.name !== bound.owner || last.vessel.name !== (vessel ?? state.vessel.name))
      last = contextFor(scenario, state, { bound, vessel });
    const context = last;
    return sampleArguments(bound).some((args) => bound.preconditions.every((entry) => entry.holds(context, args)));
  };
  return scenario.operations
    .filter((whole) =>
      whole.sites && !whole.operation.scope
        ? whole.sites.some(({ bound, label }) => holds(bound, label))
        : holds(whole),
    )
    .map(({ operation }) => operation.name);
}
