// The stage that holds a world's substances. It is never declared: `laws.substances` is its section.
import { isObject, type Json, type JsonObject, valueAt } from '../../../contract/json.ts';
import type { Draft } from '../../model/draft.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';
import { TABLE } from '../shared/table.ts';
import { checkSubstances } from './check.ts';
import { type SubstanceLaws, substanceLaws } from './laws.ts';
import { nrtlOf, substancesOf } from './properties.ts';

/** An entry over its row of the table. A boiling point that the author gives replaces the row's vapour pressure. */
function overRow(id: string, entry: Json): Json {
  if (!isObject(entry)) return entry ?? overRow(id, {});
  const { antoine, ...row } = TABLE.get(typeof entry.like === 'string' ? entry.like : id) ?? {};
  return { ...row, ...(antoine && !('boiling_point_K' in entry) && { antoine }), ...entry };
}

function complete(draft: Draft): Json {
  const written = valueAt(draft.laws, ['substances']) ?? {};
  if (!isObject(written)) return written;
  const brought = draft.placed.flatMap((component) => component.kind.brings?.(component, draft) ?? []);
  const named = brought.flatMap(({ names = [] }) => names).filter((name) => TABLE.has(name));
  const layers: JsonObject[] = [
    Object.fromEntries(named.map((name) => [name, {}])),
    ...brought.map(({ entries = {} }) => entries),
    written,
  ];
  const entries = new Map<string, Json>();
  for (const [id, entry] of layers.flatMap((layer) => Object.entries(layer))) {
    const below = entries.get(id);
    entries.set(id, isObject(below) && isObject(entry) ? { ...below, ...entry } : entry);
  }
  return Object.fromEntries([...entries].map(([id, entry]) => [id, overRow(id, entry)]));
}

export const substances: ComponentKind<object, SubstanceLaws, null> = {
  name: 'substances',
  label: 'Substances',
  summary: 'The substances of the world. One that the bundled table has needs no entry.',
  inputs: [],
  output: null,
  parameters: group({}),
  laws: substanceLaws,
  lawFamilies: { '*': 'constitutive_law' },
  initialState: null,
  operations: [],
  outline: [],
  complete: (_placement, draft) => complete(draft),
  idleLaws({ laws }, { card, species, stages }) {
    const evaporates = stages.some(({ kind }) =>
      kind.operations.some(
        ({ name, provides }) => provides?.includes('evaporation') && card.operations.some((one) => one.name === name),
      ),
    );
    const warms = stages.some(({ kind }) => kind.jackets || kind.usesHeatCapacity);
    return [
      // Without Antoine's constants, the heat of vaporisation also sets the vapour pressure.
      ...(evaporates ? [] : species.filter(({ id }) => laws[id].antoine).map(({ id }) => `${id}.dHvap_J_mol`)),
      ...(warms ? [] : species.map(({ id }) => `${id}.cp_J_molK`)),
    ];
  },
  checkLaws: checkSubstances,
  species: ({ laws }) => substancesOf(laws),
  matter: ({ laws }, species) => ({ nrtl: nrtlOf(laws, species) }),
};
