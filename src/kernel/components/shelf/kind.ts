// The stage that holds an author's bottles. Its parameters are the document's `shelf`, and its laws what they really hold.
import { isObject, type Json, valueAt } from '../../../contract/json.ts';
import type { Draft } from '../../model/draft.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { type Labels, labels, madeUp, type ShelfLaws, shelfLaws } from './bottles.ts';
import { checkBottles } from './check.ts';
import { chargingFrom } from './operations.ts';

/** A bottle holds what its label says, unless the laws name its solvent or its solutes. */
function contentsOf(shelf: Labels, { laws }: Draft): Json {
  const written = valueAt(laws, ['shelf']) ?? {};
  if (!isObject(written)) return written;
  const bottles = Object.keys({ ...written, ...shelf }).map((name) => {
    const [label, real] = [shelf[name], valueAt(written, [name]) ?? {}];
    return [name, isObject(real) ? { solvent: name, ...label, ...real } : real];
  });
  return Object.fromEntries(bottles);
}

function namesIn(contents: Json): string[] {
  return Object.values(isObject(contents) ? contents : {}).flatMap((bottle) => {
    const [solvent, solutes] = [valueAt(bottle, ['solvent']), valueAt(bottle, ['solutes'])];
    return [...(typeof solvent === 'string' ? [solvent] : []), ...Object.keys(isObject(solutes) ? solutes : {})];
  });
}

/** An equal share of 40 mL, to two figures, since the action form and the outline show it. */
function shareOfBatch_L(bottles: number): number {
  return Number((0.04 / Math.max(2, bottles)).toPrecision(2));
}

/** An ion cannot change alone, since its bottle stays neutral: `strength` moves them all. */
const idleLaws: ComponentKind<Labels, ShelfLaws>['idleLaws'] = ({ laws }, { species }) =>
  Object.entries(laws).flatMap(([name, { solutes }]) => [
    ...(Object.keys(solutes).length > 0 ? [] : [`${name}.strength`]),
    ...species.filter(({ charge }) => charge !== 0).map(({ id }) => `${name}.solutes.${id}`),
  ]);

export const shelf: ComponentKind<Labels, ShelfLaws, null> = {
  name: 'shelf',
  label: 'Shelf',
  summary: 'The bottles from which an agent may pour and weigh.',
  inputs: [],
  output: null,
  parameters: labels,
  topLevel: true,
  laws: shelfLaws,
  initialState: null,
  operations: [],
  outline: [],
  onShelf: (bottles) => ({
    operations: chargingFrom(bottles),
    outline: bottles.map((bottle) => ({ operation: 'pour', bottle, volume_L: shareOfBatch_L(bottles.length) })),
  }),
  brings: ({ parameters }, draft) => ({ names: namesIn(contentsOf(parameters, draft)) }),
  checkPlacement: ({ parameters }) =>
    Object.keys(parameters).length > 0
      ? []
      : [{ code: 'invalid_parameter', message: 'Give at least one bottle, such as "water": {}.' }],
  checkLaws: checkBottles,
  idleLaws,
  complete: ({ parameters }, draft) => contentsOf(parameters, draft),
  matter: ({ laws }, species) => ({
    bottles: new Map(
      Object.keys(laws)
        .sort()
        .map((name) => [name, madeUp(laws[name], species)]),
    ),
  }),
};
