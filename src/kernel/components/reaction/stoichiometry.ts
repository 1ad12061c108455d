// The theoretical yield: the most of a species that the equations can make from one mole of the reactant.
import { indexOfRole, type Role, type Species } from '../../model/substances.ts';
import { maximizer } from '../../numerics/simplex.ts';
import { type Equation, netCoefficient } from './equation.ts';

/** Less than this is rounding. */
export const NO_YIELD = 1e-9;
const COUNTED: readonly Role[] = ['product', 'byproduct', 'degradation'];

/** One direction of a step, as the net change of each species. */
type Change = readonly number[];

interface Routes {
  readonly changes: readonly Change[];
  /** The reactant and what comes from it. All else that the steps use is taken to be in excess. */
  readonly derived: ReadonlySet<number>;
}

function changesOf(equations: readonly Equation[], species: readonly Species[]): Change[] {
  return equations.flatMap((equation) => {
    const change = species.map(({ id }) => netCoefficient(equation, id));
    return equation.reversible ? [change, change.map((coefficient) => -coefficient)] : [change];
  });
}

/** Follows the reactant through the steps. A step waits for what another may yet make, unless none can go on. */
function routesFrom(reactant: number, all: readonly Change[], species: readonly Species[]): Routes {
  const ofSign = (change: Change, sign: number): number[] => [...change.keys()].filter((i) => sign * change[i] > 0);
  const waiting = new Set(all.map((change) => ({ change, uses: ofSign(change, -1), makes: ofSign(change, 1) })));
  const made = new Set([...waiting].flatMap(({ makes }) => makes));
  const supplied = new Set([...species.keys()].filter((i) => !made.has(i) || species[i].role === 'co_reactant'));
  const derived = new Set([reactant]);
  const changes: Change[] = [];
  for (;;) {
    const reached = [...waiting].filter(({ uses }) => uses.some((i) => derived.has(i)));
    const next = reached.find(({ uses }) => uses.every((i) => derived.has(i) || supplied.has(i))) ?? reached.at(0);
    if (!next) return { changes, derived };
    waiting.delete(next);
    changes.push(next.change);
    for (const i of next.uses) if (!derived.has(i)) supplied.add(i);
    for (const i of next.makes) if (!supplied.has(i)) derived.add(i);
  }
}

/** Moles of each product and by-product for a mole of reactant: 0 with no path to it, infinite if nothing limits it. */
export function theoreticalYields(
  equations: readonly Equation[],
  species: readonly Species[],
  roles = COUNTED,
): (number | undefined)[] {
  const reactant = indexOfRole(species, 'reactant');
  const { changes, derived } = routesFrom(reactant, changesOf(equations, species), species);
  const limiting = [...derived];
  const uses = limiting.map((i) => changes.map((change) => -change[i]));
  const stocks = limiting.map((i) => Number(i === reactant));
  const greatest = maximizer(uses, stocks);
  const gainsOf = (i: number): number[] => changes.map((change) => change[i]);
  return species.map(({ role }, i) => (roles.includes(role) ? greatest(gainsOf(i)) : undefined));
}

/** Where the equations set no theoretical yield, a species counts mole for mole. */
export function withYields(equations: readonly Equation[], species: readonly Species[]): Species[] {
  const yields = theoreticalYields(equations, species);
  return species.map((entry, i) => {
    const perReactant = yields[i];
    return perReactant && perReactant > NO_YIELD && Number.isFinite(perReactant) ? { ...entry, perReactant } : entry;
  });
}
