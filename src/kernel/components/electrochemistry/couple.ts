// What the current does to the batch, from the formulas. The counter electrode lies behind a membrane that passes only
// protons, so each electron arrives with one: Ox + n·(H⁺ + e⁻) → ν·Red + acid·H⁺ + water·H₂O.
import { indexOfRole, type Species } from '../../model/substances.ts';

export interface HalfReaction {
  /** For each mole of the first species. Negative for an oxidation, and 0 between isomers. */
  readonly electrons: number;
  readonly made: number;
  readonly acid: number;
  readonly water: number;
}

/** `undefined` if no number of moles of `to` holds the other elements of `from`. */
function halfReaction(from: Species, to: Species): HalfReaction | undefined {
  const count = ({ elements }: Species, element: string): number => elements[element] ?? 0;
  const others = Object.keys({ ...from.elements, ...to.elements }).filter((name) => name !== 'H' && name !== 'O');
  const [made = 1, ...rest] = others.map((element) => count(from, element) / count(to, element));
  if (!(made > 0 && Number.isFinite(made)) || rest.some((ratio) => ratio !== made)) return undefined;
  const lost = (element: string): number => count(from, element) - made * count(to, element);
  const acid = from.charge - made * to.charge;
  return { electrons: acid + 2 * lost('O') - lost('H'), made, acid, water: lost('O') };
}

/** Isomers stand for a couple whose formulas do not count what the current adds, as in the paper's worlds. */
export function isNominal({ electrons, made, acid, water }: HalfReaction): boolean {
  return electrons === 0 && made === 1 && acid === 0 && water === 0;
}

/** A way from the reactant to the species at `to`. */
export interface Route extends HalfReaction {
  readonly to: number;
}

export interface Couple {
  readonly reactant: number;
  readonly target: Route;
  /** To the first byproduct that takes as many electrons, if the target is a reduction. */
  readonly side: Route | undefined;
  /** 1 if the reactant is reduced, and −1 if it is oxidized. */
  readonly sense: number;
}

export function coupleOf(species: readonly Species[]): Couple | undefined {
  const [reactant, product] = [indexOfRole(species, 'reactant'), indexOfRole(species, 'product')];
  if (reactant < 0 || product < 0) return undefined;
  const routeTo = (to: number): Route[] => {
    const half = halfReaction(species[reactant], species[to]);
    return half && (half.electrons !== 0 || isNominal(half)) ? [{ ...half, to }] : [];
  };
  const [target] = routeTo(product);
  if (!target) return undefined;
  const side = species
    .flatMap(({ role }, i) => (role === 'byproduct' && target.electrons >= 0 ? routeTo(i) : []))
    .find(({ electrons }) => electrons === target.electrons);
  return { reactant, target, side, sense: target.electrons < 0 ? -1 : 1 };
}

/** Water and its own ions, under the ids that the cell gives them if the author has not. */
export const AQUEOUS = {
  water: { formula: 'H2O' },
  'H+': { formula: 'H', charge: 1 },
  'OH-': { formula: 'OH', charge: -1 },
} as const;

/** The places of water, H⁺ and OH⁻ under any id; −1 for one that is missing. */
export function aqueousIn(species: readonly Species[]): [water: number, proton: number, hydroxide: number] {
  const placeOf = (H: number, O: number): number =>
    species.findIndex(
      ({ elements, charge }) =>
        elements.H === H && (elements.O ?? 0) === O && charge === H - 2 * O && Object.keys(elements).length === 1 + O,
    );
  return [placeOf(2, 1), placeOf(1, 0), placeOf(1, 1)];
}
