// What equations and formulas spell alike.

export const ELECTRON = 'e-';

export const STATE = / ?\((?:aq|[gls])\)$/;

/** Subscripts as plain digits, and a raised charge behind a caret: `SO₄²⁻` is `SO4^2-`. */
export function plainScripts(text: string): string {
  return text
    .replace(/[⁰¹²³⁴-⁹]*[⁺⁻]+[⁰¹²³⁴-⁹]*/g, '^$&')
    .replace(/_\{(\d+)\}|_(\d+)/g, '$1$2')
    .normalize('NFKC')
    .replace(/[−–]/g, '-');
}

/** Reads `0.5`, `1/2`, `1 1/2` and `1½`. */
export function numberOf(text: string): number {
  const plain = text.replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize('NFKC')}`);
  const [, whole = '0', over, under] = /^(\d+ )? *(\d+) ?[/⁄∕] ?(\d+)$/.exec(plain) ?? [];
  return over ? (Number(whole) * Number(under) + Number(over)) / Number(under) : Number(plain);
}
