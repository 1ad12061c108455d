import { type Equation, parseEquation, type Side } from './equation.ts';
import { ARROW } from './equation-grammar.ts';

export function sideText(side: Side): string {
  return [...side].map(([id, coefficient]) => (coefficient === 1 ? id : `${coefficient} ${id}`)).join(' + ');
}

export function equationText({ reactants, products, reversible }: Equation): string {
  return `${sideText(reactants)} ${reversible ? '<=>' : '=>'} ${sideText(products)}`;
}

/** Keeps the spacing and the arrow as written, but cannot tell `2A` for two of A from a species of that name. */
function substituted(text: string, from: string, to: string): string {
  const name = from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const before = String.raw`(?:^|[\s+]|${ARROW.source})(?:[\d./¼-¾⅐-⅞]*|\([\d./]+\))\*?`;
  const after = String.raw`$|\s|\((?:aq|[gls])\)|\+[^\s+]|${ARROW.source}`;
  const term = new RegExp(`(?<=${before})${name}(?=${after})`, 'gu');
  return text.replace(term, () => to);
}

/** The same reaction with one species under a new name, as near to how it was written as will be read the same. */
export function renameInEquation(text: string, ids: readonly string[], from: string, to: string): string {
  const renamed = (id: string): string => (id === from ? to : id);
  const near = substituted(text, from, to);
  const before = parseEquation(text, ids);
  if (!before.ok) return near;
  const side = (terms: Side): Side => new Map([...terms].map(([id, coefficient]) => [renamed(id), coefficient]));
  const { reactants, products, reversible } = before.value;
  const meant = equationText({ reactants: side(reactants), products: side(products), reversible });
  const after = parseEquation(near, ids.map(renamed));
  return after.ok && equationText(after.value) === meant ? near : meant;
}
