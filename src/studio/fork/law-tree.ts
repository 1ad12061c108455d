import type { OfferedLaw } from '../../worker/forks.ts';

/** A step of the laws' dotted paths. A reaction is a law and holds further laws. */
export interface LawNode {
  readonly path: string;
  readonly name: string;
  law?: OfferedLaw;
  readonly children: LawNode[];
}

export function holderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('.')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1);
}

/** The laws in whose path or description every word of the query stands. */
export function searchLaws(laws: readonly OfferedLaw[], query: string): OfferedLaw[] {
  const words = query.toLowerCase().split(/\s+/);
  return laws.filter(({ path, about }) => words.every((word) => `${path} ${about}`.toLowerCase().includes(word)));
}

export function lawTree(laws: readonly OfferedLaw[]): LawNode[] {
  const root: LawNode = { path: '', name: '', children: [] };
  const nodes = new Map([['', root]]);
  const nodeAt = (path: string): LawNode => {
    const known = nodes.get(path);
    if (known) return known;
    const node = { path, name: nameOf(path), children: [] };
    nodes.set(path, node);
    nodeAt(holderOf(path)).children.push(node);
    return node;
  };
  for (const law of laws) nodeAt(law.path).law = law;
  return root.children;
}

/** A new entry beside this one, which starts from its plain fields. */
export function entryBeside(
  sibling: OfferedLaw,
  laws: readonly OfferedLaw[],
): { path: string; value: Record<string, string | number> } {
  let path = `${holderOf(sibling.path)}.added`;
  while (laws.some((law) => law.path === path)) path += '_2';
  const plain = Object.entries(sibling.value).filter(([, field]) => typeof field !== 'object');
  return { path, value: Object.fromEntries(plain) };
}
