// A step may leave out the only vessel that can take it. Once a second vessel can, the step must name the first.
import { type Json, type JsonObject, valueAt } from '../../../../contract/json.ts';
import type { Edit } from '../../../../formats/edit.ts';
import type { KindCard } from '../../../../worker/design.ts';
import { listAt } from '../graph.ts';
import { isShared } from './inside.ts';
import { stepsOf } from './steps.ts';

/** The kinds of each vessel, by its name. */
export type Equipment = ReadonlyMap<string, readonly unknown[]>;

/** These act on a line, on the whole plant or on the vessel that the task names. */
const WITHOUT_VESSEL: readonly Json[] = ['move', 'set_pump', 'wait', 'terminate', 'discard_batch', 'final_assay'];

export function kindsIn(vessel: JsonObject): unknown[] {
  return listAt(vessel, 'components').map((component) => valueAt(component, ['kind']));
}

/** Every vessel has an operation that needs no component, or only the plant's chemistry. */
function ableTo(operation: Json, equipment: Equipment, kinds: readonly KindCard[]): string[] {
  const givers = kinds.filter((kind) => kind.operations.some(({ name }) => name === operation));
  const gives = (held: readonly unknown[]): boolean => givers.some(({ name }) => isShared(name) || held.includes(name));
  return [...equipment].flatMap(([vessel, held]) => (givers.length === 0 || gives(held) ? [vessel] : []));
}

/** Writes the vessel that each step meant, where the `added` vessels or components would make it ambiguous. */
export function keepMeaning(
  document: JsonObject,
  kinds: readonly KindCard[],
  present: Equipment,
  added: Equipment,
): Edit[] {
  return stepsOf(document).flatMap(({ at, action, fields }) => {
    if (fields.vessel !== undefined || WITHOUT_VESSEL.includes(fields.instrument ?? action.operation)) return [];
    const [meant, ...others] = ableTo(action.operation, present, kinds);
    const rivalled = ableTo(action.operation, added, kinds).some((vessel) => vessel !== meant);
    return meant !== undefined && others.length === 0 && rivalled ? [{ at: [...at, 'vessel'], value: meant }] : [];
  });
}
