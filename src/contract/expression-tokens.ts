// The words of a formula, as people type them.

export interface Token {
  /** A `bracketed` name is written as `[OH-]`, and may hold any sign. */
  readonly type: 'number' | 'name' | 'bracketed' | 'sign' | 'end';
  /** A sign in its plain spelling, a name without its brackets, or a number as `Number` reads it. */
  readonly text: string;
  /** Where it starts and ends in the formula, as indices. */
  readonly from: number;
  readonly to: number;
}

export const NAME = /^[\p{L}_][\p{L}\p{Nd}_₀-₉′']*/u;
const NUMBER = /^(?:\d+\.?\d*|\.\d+)(?:[eE][-+−–]?\d+)?/;
const RAISED = /^[⁺⁻]?[⁰¹²³⁴-⁹]+/;
const SIGN = /^(?:\*\*|.)/su;
const PLAIN_SIGNS = new Map([
  ['**', '^'],
  ['÷', '/'],
  ...Array.from('·⋅∙×∗', (sign): [string, string] => [sign, '*']),
  ...Array.from('−–', (sign): [string, string] => [sign, '-']),
]);

function plainNumber(text: string): string {
  return text.normalize('NFKC').replace(/[−–]/, '-');
}

/** The length of the bracket that opens the text, or 0. An id may hold brackets of its own, as `[Fe(CN)6]3-` does. */
function bracketLength(text: string): number {
  for (let i = 0, open = 0; text[0] === '[' && i < text.length; i++) {
    if (text[i] === '[') open++;
    else if (text[i] === ']' && --open === 0) return i + 1;
  }
  return 0;
}

function tokensAt(formula: string, from: number): Token[] {
  const rest = formula.slice(from);
  const token = (type: Token['type'], written: string, text = written): Token => ({
    type,
    text,
    from,
    to: from + written.length,
  });
  const [number, raised, name] = [NUMBER, RAISED, NAME].map((pattern) => pattern.exec(rest)?.[0]);
  if (number) return [token('number', number, plainNumber(number))];
  if (raised) return [token('sign', raised, '^'), token('number', raised, plainNumber(raised))];
  if (name) return [token('name', name)];
  const bracket = rest.slice(0, bracketLength(rest));
  if (bracket) return [token('bracketed', bracket, bracket.slice(1, -1).trim())];
  const sign = SIGN.exec(rest)?.[0] ?? '';
  return [token('sign', sign, PLAIN_SIGNS.get(sign) ?? sign)];
}

/** Any other character is a `sign`, for the parser to refuse. The last token is the `end`. */
export function tokensOf(formula: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < formula.length; ) {
    if (/\s/.test(formula[at])) at++;
    else {
      tokens.push(...tokensAt(formula, at));
      at = tokens[tokens.length - 1].to;
    }
  }
  return [...tokens, { type: 'end', text: '', from: formula.length, to: formula.length }];
}
