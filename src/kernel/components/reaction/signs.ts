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
