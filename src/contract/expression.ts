// The language of rate formulas and authored scores. A formula is parsed, and never evaluated as code.
//   sum     = product (("+" | "-") product)*
//   product = signed (("*" | "/") signed)*
//   signed  = ("+" | "-") signed | atom ("^" signed)?
//   atom    = number | name | "[" id "]" | function "(" sum ("," sum)* ")" | "(" sum ")"
import { type Token, tokensOf } from './expression-tokens.ts';
import { LIMITS } from './limits.ts';
import { fail, ok, type Result } from './result.ts';

export const FUNCTIONS = ['exp', 'ln', 'sqrt', 'min', 'max'] as const;

export type Unary = 'negate' | 'exp' | 'ln' | 'sqrt';
export type Binary = '+' | '-' | '*' | '/' | '^' | 'min' | 'max';

export type Tree =
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'name'; readonly name: Token }
  | { readonly type: 'unary'; readonly operator: Unary; readonly of: Tree }
  | { readonly type: 'binary'; readonly operator: Binary; readonly left: Tree; readonly right: Tree };

export interface Expression {
  readonly tree: Tree;
  /** Each use of a name, from left to right. What they stand for is the caller's to say. */
  readonly names: readonly Token[];
}

export function atColumn({ from }: Token, problem: string): string {
  return `Column ${from + 1}: ${problem}`;
}

const LOGARITHMS = 'Write ln(x) for the natural logarithm, or ln(x)/ln(10) for that to base 10.';
const STRAY_SIGNS = new Map([
  [')', '")" closes no bracket.'],
  [']', '"]" closes no bracket.'],
  ['[', '"[" is never closed.'],
  [',', 'A comma parts the arguments of min and max. In a number, use a decimal point.'],
  ['=', 'Write only what stands to the right of "=".'],
]);

/** Unwinds the descent. It never leaves this file. */
class Refusal {
  constructor(readonly reason: string) {}
}

class Parser {
  readonly names: Token[] = [];
  private readonly tokens: readonly Token[];
  private at = 0;
  private depth = 0;

  constructor(private readonly formula: string) {
    this.tokens = tokensOf(formula);
  }

  whole(): Tree {
    const tree = this.sum();
    return this.next.type === 'end' ? tree : this.refuseAfterValue();
  }

  private get next(): Token {
    return this.tokens[this.at];
  }

  private written({ from, to }: Token): string {
    return this.formula.slice(from, to);
  }

  private refuse(token: Token, problem: string): never {
    throw new Refusal(atColumn(token, problem));
  }

  private refuseAfterValue(): never {
    const { next } = this;
    if (next.type !== 'sign' || next.text === '(')
      this.refuse(next, `An operator is missing before "${this.written(next)}". To multiply, write "*".`);
    this.refuse(next, STRAY_SIGNS.get(next.text) ?? `"${next.text}" is not an operator. Use + - * / or ^.`);
  }

  private take<const Sign extends string>(...signs: Sign[]): Sign | undefined {
    const sign = signs.find((text) => this.next.type === 'sign' && this.next.text === text);
    if (sign) this.at++;
    return sign;
  }

  private chain(operand: () => Tree, ...operators: Binary[]): Tree {
    let left = operand();
    for (let operator = this.take(...operators); operator; operator = this.take(...operators))
      left = { type: 'binary', operator, left, right: operand() };
    return left;
  }

  private sum(): Tree {
    return this.chain(() => this.chain(() => this.signed(), '*', '/'), '+', '-');
  }

  private signed(): Tree {
    if (this.depth++ > LIMITS.formulaDepth)
      this.refuse(this.next, `A formula nests at most ${LIMITS.formulaDepth} deep.`);
    const sign = this.take('+', '-');
    const operand = sign ? this.signed() : this.power();
    this.depth--;
    return sign === '-' ? { type: 'unary', operator: 'negate', of: operand } : operand;
  }

  private power(): Tree {
    const left = this.atom();
    return this.take('^') ? { type: 'binary', operator: '^', left, right: this.signed() } : left;
  }

  private atom(): Tree {
    const token = this.next;
    if (this.take('(')) return this.closing(token, this.sum());
    if (token.type === 'end') this.refuse(token, 'The formula ends where a number or a name should follow.');
    if (token.text === '[' && token.type === 'sign') this.refuseAfterValue();
    if (token.type === 'sign')
      this.refuse(token, `A number or a name should stand here, not "${this.written(token)}".`);
    this.at++;
    if (token.type === 'number') {
      const value = Number(token.text);
      return Number.isFinite(value) ? { type: 'number', value } : this.refuse(token, `${token.text} is too large.`);
    }
    const opening = this.next;
    if (token.type === 'name' && this.take('(')) return this.call(token, opening);
    if (token.type === 'name' && FUNCTIONS.some((name) => name === token.text))
      this.refuse(token, `${token.text} is a function. Write ${token.text}(…).`);
    if (token.text === '') this.refuse(token, 'These brackets hold no name.');
    this.names.push(token);
    return { type: 'name', name: token };
  }

  private closing<T>(opening: Token, inside: T): T {
    if (this.take(')')) return inside;
    return this.next.type === 'end' ? this.refuse(opening, '"(" is never closed.') : this.refuseAfterValue();
  }

  private call(name: Token, opening: Token): Tree {
    const operator = FUNCTIONS.find((known) => known === name.text);
    if (!operator) {
      const others = `The functions are ${FUNCTIONS.join(', ')}. To multiply, write "${name.text}*(".`;
      this.refuse(
        name,
        `"${name.text}" is not a function. ${/^(?:log\d*|lg)$/i.test(name.text) ? LOGARITHMS : others}`,
      );
    }
    const values = [this.sum()];
    while (this.take(',')) values.push(this.sum());
    this.closing(opening, values);
    if (operator === 'min' || operator === 'max') {
      if (values.length < 2) this.refuse(name, `${operator} takes two values or more.`);
      return values.reduce((left, right) => ({ type: 'binary', operator, left, right }));
    }
    if (values.length > 1) this.refuse(name, `${operator} takes one value. In a number, use a decimal point.`);
    return { type: 'unary', operator, of: values[0] };
  }
}

export function parseExpression(formula: string): Result<Expression> {
  if (formula.length > LIMITS.formulaCharacters)
    return fail(`A formula has at most ${LIMITS.formulaCharacters} characters.`);
  if (formula.trim() === '') return fail('The formula is empty.');
  const parser = new Parser(formula);
  try {
    return ok({ tree: parser.whole(), names: parser.names });
  } catch (thrown) {
    if (thrown instanceof Refusal) return fail(thrown.reason);
    throw thrown;
  }
}

/** Each name once, in the order of first use. */
export function namesInFormula(formula: string): string[] {
  const parsed = parseExpression(formula);
  return parsed.ok ? [...new Set(parsed.value.names.map(({ text }) => text))] : [];
}
