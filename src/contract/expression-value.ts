// A parsed formula as closures, built once. These functions give the same bits in every engine, as `Math`'s do not.
import exp from '@stdlib/math-base-special-exp';
import ln from '@stdlib/math-base-special-ln';
import pow from '@stdlib/math-base-special-pow';
import type { Binary, Tree, Unary } from './expression.ts';
import type { Token } from './expression-tokens.ts';

export type Value<Input> = (input: Input) => number;

const UNARY: Readonly<Record<Unary, (x: number) => number>> = { negate: (x) => -x, exp, ln, sqrt: Math.sqrt };

function joined<Input>(operator: Binary, left: Value<Input>, right: Value<Input>): Value<Input> {
  switch (operator) {
    case '+':
      return (input) => left(input) + right(input);
    case '-':
      return (input) => left(input) - right(input);
    case '*':
      return (input) => left(input) * right(input);
    case '/':
      return (input) => left(input) / right(input);
    case '^':
      return (input) => pow(left(input), right(input));
    case 'min':
      return (input) => Math.min(left(input), right(input));
    case 'max':
      return (input) => Math.max(left(input), right(input));
  }
}

/** `meaning` says how each name is read from the input. */
export function evaluator<Input>(tree: Tree, meaning: (name: Token) => Value<Input>): Value<Input> {
  switch (tree.type) {
    case 'number': {
      const { value } = tree;
      return () => value;
    }
    case 'name':
      return meaning(tree.name);
    case 'unary': {
      const [apply, of] = [UNARY[tree.operator], evaluator(tree.of, meaning)];
      return (input) => apply(of(input));
    }
    case 'binary':
      return joined(tree.operator, evaluator(tree.left, meaning), evaluator(tree.right, meaning));
  }
}
