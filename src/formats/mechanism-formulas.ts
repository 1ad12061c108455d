// Formulas for species that have only names: the names themselves if they balance, and else stand-ins that do.
import { fail, ok, type Result } from '../contract/result.ts';
import { type Equation, netCoefficient } from '../kernel/components/reaction/equation.ts';
import { equationText } from '../kernel/components/reaction/equation-rename.ts';
import { parseFormula } from '../kernel/model/notation/formula.ts';
import { ELECTRON, STATE } from '../kernel/model/notation/signs.ts';
import { sum } from '../kernel/numerics/math.ts';

/** The formulas of the substances that a list may name, by id. */
export interface KnownFormulas {
  readonly formulas: ReadonlyMap<string, string>;
  /** Those whose formulas are facts, for which no stand-in will do. */
  readonly real: readonly string[];
}

const NEGLIGIBLE = 1e-9;
const LARGEST_MULTIPLE = 5000;

/**
 * Masses of at least 1 that every equation conserves, if there are any. With m = 1 + x, this is the first phase of
 * the simplex method on N·x = −N·1, x ≥ 0, by Bland's rule.
 */
function conservedMasses(ids: readonly string[], equations: readonly Equation[]): number[] | undefined {
  const n = ids.length;
  const rows = equations.map((equation) => {
    const net = ids.map((id) => netCoefficient(equation, id));
    const total = sum(net);
    return [...net, -total].map((entry) => (total > 0 ? -entry : entry));
  });
  const basis = rows.map((_, i) => n + i);
  const unmet = (column: number): number => sum(rows.map((row, i) => (basis[i] >= n ? row[column] : 0)));
  for (;;) {
    const column = ids.findIndex((_, j) => unmet(j) > NEGLIGIBLE && rows.some((row) => row[j] > NEGLIGIBLE));
    if (column < 0) break;
    const ratio = (i: number): number => rows[i][n] / rows[i][column];
    const [pivot] = [...rows.keys()]
      .filter((i) => rows[i][column] > NEGLIGIBLE)
      .sort((a, b) => (Math.abs(ratio(a) - ratio(b)) > NEGLIGIBLE ? ratio(a) - ratio(b) : basis[a] - basis[b]));
    const unit = rows[pivot].map((entry) => entry / rows[pivot][column]);
    rows.forEach((row, i) => {
      rows[i] = i === pivot ? unit : row.map((entry, j) => entry - row[column] * unit[j]);
    });
    basis[pivot] = column;
  }
  return unmet(n) > NEGLIGIBLE ? undefined : ids.map((_, j) => 1 + (rows[basis.indexOf(j)]?.[n] ?? 0));
}

/** The names as formulas, if each is one and every equation balances with them. */
export function ownFormulas(
  ids: readonly string[],
  names: readonly string[],
  equations: readonly Equation[],
): Result<{ formula: string }[]> {
  const written = names.map((name) => name.replace(STATE, ''));
  const contents = written.flatMap((text): Record<string, number>[] => {
    const formula = parseFormula(text);
    return formula.ok ? [{ ...formula.value.elements, charge: formula.value.charge }] : [];
  });
  if (contents.length < ids.length) return fail('No formulas are given.');
  const counted = [...new Set(contents.flatMap(Object.keys))];
  const gap = (equation: Equation, what: string): number =>
    sum(ids.map((id, i) => netCoefficient(equation, id) * (contents[i][what] ?? 0))) -
    (what === 'charge' ? netCoefficient(equation, ELECTRON) : 0);
  const odd = equations.find((equation) => counted.some((what) => Math.abs(gap(equation, what)) > NEGLIGIBLE));
  if (!odd) return ok(written.map((formula) => ({ formula })));
  const doubts = written.flatMap((text, i) => {
    const formula = parseFormula(text);
    return (netCoefficient(odd, ids[i]) !== 0 && formula.ok && formula.value.doubt?.message) || [];
  });
  return fail(
    [`The names are not taken as formulas, since ${equationText(odd)} would not balance.`, ...doubts].join(' '),
  );
}

/** Multiples of C2H4O that balance every equation, if there are any. */
export function standInFormulas(ids: readonly string[], equations: readonly Equation[]): string[] | undefined {
  const masses = conservedMasses(ids, equations);
  for (let multiple = 1; masses && multiple <= LARGEST_MULTIPLE; multiple++) {
    const units = masses.map((mass) => Math.round(mass * multiple));
    if (units.every((count, i) => Math.abs(count - masses[i] * multiple) < 1e-7))
      return units.map((count) => `C${2 * count}H${4 * count}O${count > 1 ? count : ''}`);
  }
  return undefined;
}

/** The place of the first equation that no formulas can balance together with those before it. */
export function firstUnbalanced(ids: readonly string[], equations: readonly Equation[]): number {
  let [low, high] = [0, equations.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (standInFormulas(ids, equations.slice(0, middle + 1))) low = middle + 1;
    else high = middle;
  }
  return low;
}
