// The steps of a document's protocols, and the vessels and lines that they name.
import { fieldsGiven } from '../../../../contract/given.ts';
import { isObject, type JsonObject, type JsonPath } from '../../../../contract/json.ts';
import type { PlantCard } from '../../../../contract/task.ts';
import type { Edit } from '../../../../formats/edit.ts';
import { listAt, objectAt } from '../graph.ts';

interface Step {
  readonly at: JsonPath;
  readonly action: JsonObject;
  /** Those in its `payload` too. */
  readonly fields: JsonObject;
}

export function stepsOf(document: JsonObject): Step[] {
  return Object.keys(objectAt(document, 'protocols')).flatMap((name) =>
    listAt(document, 'protocols', name).flatMap((action, index) =>
      isObject(action) ? [{ at: ['protocols', name, index], action, fields: fieldsGiven(action) }] : [],
    ),
  );
}

/** Writes `to` in each step whose `field` is `from`, in the place where it stands. */
export function replaceInSteps(document: JsonObject, field: string, from: string | number, to: string): Edit[] {
  return stepsOf(document).flatMap(({ at, action, fields }) =>
    fields[field] === from
      ? [{ at: [...at, ...(action[field] === undefined ? ['payload'] : []), field], value: to }]
      : [],
  );
}

/** Writes a name for each index. An index is a place in the card, which a new name, vessel or line can move. */
export function stepsByName(document: JsonObject, plant: PlantCard | undefined): Edit[] {
  const named = (field: string, things: readonly { readonly name: string }[] = []): Edit[] =>
    things.flatMap(({ name }, index) => replaceInSteps(document, field, index, name));
  return [...named('vessel', plant?.vessels), ...named('line', plant?.lines)];
}
