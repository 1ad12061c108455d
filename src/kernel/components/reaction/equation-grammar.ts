// equation = side arrow side
// side     = term ("+" term)*
// An id may hold "=", "-" and "+", so each of those is tried as a sign and as part of a name, and the species decide.
import { fail, ok, type Result } from '../../../contract/result.ts';
import { STATE } from '../../model/notation/signs.ts';
import type { Equation } from './equation.ts';
import { namesOf, readTerm, sideOf, type Term } from './equation-terms.ts';

/** Its length is bounded, since a search tries each dash of a long run as the start of an arrow. */
const SHAFT = '[-=–—−]{1,80}';
const BOTH = String.raw`<{1,80}${SHAFT}>+|[⇌⇋⇄⇆↔⇔⟷⟺⥂⥄⥨🡘]|\\(?:rightleftharpoons|leftrightarrow)`;
const FORWARD = String.raw`${SHAFT}>|[→⟶⇒⟹⇾⭢➔➙➜➝➞➡🡒🡪]|\\(?:long)?rightarrow|\\to\b`;
const BACKWARD = `<${SHAFT}|[←⟵⇐⟸]`;
export const ARROW = new RegExp(`(?:(${BOTH})|(${FORWARD})|(${BACKWARD})|[=＝]+)\\uFE0F?`, 'u');

/** `--k1-->`, `-heat->` and `->[k1]`. The minus of `SO4 -2 + A ->` opens no label. */
export const LABELLED_ARROW = new RegExp(
  String.raw`(?:\s|(?=<?--[k([]))(?<tail><?)(?:[-—]{2,} ?(?!\+)|[-—](?=[\p{L}([]\S{0,40}>))(?<within>[^\s<>—-][^<>;]{0,40}?) ?[-—]*[-—]>` +
    String.raw`|(?<arrow>${BOTH}|${FORWARD})(?<after>\[k[^\]]{0,40}\])(?:\[k[^\]=]{0,8}\])?`,
  'u',
);

const NO_LABEL = 'An arrow takes no label. Write it as "A => B", and give the rate constant beside the equation.';
const ONE_ARROW = 'Write an equation with one arrow, as "A + B => P" or "A <=> P".';
const MOST_ARROWS = 16;
const MOST_READINGS = 4;
const MOST_PLUSES_IN_A_TERM = 8;

type TermReader = (term: string) => Result<Term[]>;

interface Split {
  readonly from: string;
  readonly to: string;
  readonly reversible: boolean;
  /** Lower for a sign that is more surely the arrow: one between spaces, and then one with a head. */
  readonly doubt: number;
}

function splitsOf(text: string): Split[] {
  const arrow = new RegExp(ARROW, 'uy');
  const splits: Split[] = [];
  for (let at = 0; at < text.length; at++) {
    arrow.lastIndex = at;
    const match = arrow.exec(text);
    if (match?.index !== at) continue;
    const [sign, both, forward, backward] = match;
    const [left, right] = [text.slice(0, at), text.slice(at + sign.length)];
    const doubt = (left.endsWith(' ') && right.startsWith(' ') ? 0 : 2) + (both || forward ? 0 : 1);
    const [from, to] = backward ? [right, left] : [left, right];
    splits.push({ from: from.trim(), to: to.trim(), reversible: !forward && !backward, doubt });
  }
  return splits.sort((a, b) => a.doubt - b.doubt).slice(0, MOST_ARROWS);
}

/** The ways to part a side at its pluses, longest names first. A plus between spaces always parts terms. */
function sidesOf(text: string, read: TermReader): Term[][] {
  const pieces = text.split('+');
  const known = new Map<number, Term[][]>([[pieces.length, [[]]]]);
  const from = (start: number): Term[][] => {
    const found = known.get(start) ?? [];
    if (known.has(start)) return found;
    for (let end = Math.min(pieces.length, start + MOST_PLUSES_IN_A_TERM + 1); end > start; end--) {
      const term = pieces.slice(start, end).join('+');
      const meanings = term.includes(' + ') ? undefined : read(term.trim());
      if (meanings?.ok) found.push(...meanings.value.flatMap((first) => from(end).map((rest) => [first, ...rest])));
    }
    known.set(start, found.slice(0, MOST_READINGS));
    return from(start);
  };
  return from(0);
}

/** Why the likeliest split is no equation: the first of its terms that cannot be read. */
function faultIn({ from, to }: Split, read: TermReader): string {
  const unread = (text: string): boolean => sidesOf(text, read).length === 0;
  const spaced = [from, to].flatMap((side) => side.split(' + ')).find(unread) ?? '';
  if (splitsOf(spaced).some(({ doubt }) => doubt < 3)) return ONE_ARROW;
  const term = read((spaced.split(/\+(?! ?(?:\+|$))/).find(unread) ?? spaced).trim());
  return term.ok ? ONE_ARROW : term.reason;
}

/** Every way to read an equation, up to a few, with the likeliest first. */
export function readingsOf(written: string, ids: readonly string[]): Result<Equation[]> {
  const text = written.replace(/\s+/g, ' ').replace(/＋/g, '+').trim();
  const names = namesOf(ids);
  const terms = new Map<string, Result<Term[]>>();
  const read: TermReader = (term) => {
    const meanings = terms.get(term) ?? readTerm(term, names, ids);
    terms.set(term, meanings);
    return meanings;
  };
  const splits = splitsOf(text);
  const readings = splits.flatMap(({ from, to, reversible }) => {
    const right = sidesOf(to, read).map(sideOf);
    return sidesOf(from, read).flatMap((left) =>
      right.map((products) => ({ reactants: sideOf(left), products, reversible })),
    );
  });
  if (readings.length === 0 && LABELLED_ARROW.test(text)) return fail(NO_LABEL);
  if (readings.length === 0) return fail(splits.length > 0 ? faultIn(splits[0], read) : ONE_ARROW);
  const [{ reactants, products }] = readings;
  const idle = reactants.size === products.size && [...reactants].every(([id, n]) => products.get(id) === n);
  return idle && STATE.test(text)
    ? fail('A state such as (aq) makes no other species. Declare each state as a species of its own.')
    : ok(readings);
}
