// The true family of a change of law. It follows from the type of the law, and for a number from what its kind declares.
import { OF_VESSELS } from '../../kernel/compiler/vessel-laws.ts';
import type { CompiledWorld, Law } from '../../kernel/compiler/world.ts';
import type { LawFamily } from '../../kernel/model/schema.ts';
import { changedLaws, lawsByPath } from '../fork/change.ts';

const BY_TYPE: Readonly<Record<Law['type'], LawFamily>> = {
  number: 'parameter',
  form: 'rate_law',
  entry: 'topology',
  permutation: 'material_mapping',
};

function lawFamilyAt(worlds: readonly CompiledWorld[], path: string): LawFamily {
  const keys = path.split('.');
  const [section, ...names] = keys[0] === OF_VESSELS ? keys.slice(2) : keys;
  const outwards = keys.map((_, i) => keys.slice(0, keys.length - i).join('.'));
  const [law] = outwards.flatMap((outer) => worlds.flatMap((world) => lawsByPath(world).get(outer) ?? []));
  if (law?.path === path && law.type !== 'number') return BY_TYPE[law.type];
  const declared = worlds[0].stages.find(({ kind }) => kind.name === section)?.kind.lawFamilies ?? {};
  const name = [...names.reverse(), '*'].find((key) => Object.hasOwn(declared, key));
  return name ? declared[name] : BY_TYPE[law?.type ?? 'number'];
}

/** Those in which two worlds differ. Constants that come with a change of another family do not count beside it. */
export function lawFamiliesOf(before: CompiledWorld, after: CompiledWorld): LawFamily[] {
  const families = [...new Set(changedLaws(before, after).map((path) => lawFamilyAt([before, after], path)))];
  return families.length > 1 ? families.filter((family) => family !== 'parameter') : families;
}
