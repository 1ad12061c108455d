// What has been taken from the shelf: by the labels for an agent, and as the bottles really are for the evaluator.
import { type Amount, broughtBy, type Ingredient, type Portion, type Stock, totalOf } from '../contract/portion.ts';
import type { BottleLabel, TaskCard } from '../contract/task.ts';
import { TABLE } from '../kernel/components/shared/table.ts';
import type { Instance } from '../kernel/model/context.ts';
import { parseFormula } from '../kernel/model/notation/formula.ts';

export interface ShelfView {
  readonly stocks: readonly Stock[];
  /** In this experiment so far, before any reaction or sample. */
  readonly added: readonly Amount[];
  /** Bottles that were used, and whose part of `added` is not known. */
  readonly unknown: readonly string[];
  /** The world's limiting reactant, which only the evaluator knows. */
  readonly reactant: string | null;
}

/** Water, and whatever a label is made up with. */
function isSolvent({ shelf = {} }: TaskCard, id: string): boolean {
  return (
    id === 'water' || Object.entries(shelf).some(([name, { solvent = name, solutes }]) => solutes && solvent === id)
  );
}

/** A pure substance as a handbook has it. The world's laws may say otherwise, but an agent cannot know that. */
function fromHandbook(id: string): Ingredient['per'] {
  const { formula, density_kg_m3 } = TABLE.get(id) ?? {};
  const parsed = typeof formula === 'string' ? parseFormula(formula) : undefined;
  if (!parsed?.ok) return {};
  const g = 1 / (1000 * parsed.value.molarMass_kg_mol);
  return typeof density_kg_m3 === 'number' ? { g, L: g * density_kg_m3 } : { g };
}

function labelled(card: TaskCard, [bottle, { solvent = bottle, solutes }]: [string, BottleLabel]): Stock {
  const ingredients = solutes
    ? Object.entries(solutes).map(([id, L]) => ({ id, isSolvent: false, per: { L } }))
    : [{ id: solvent, isSolvent: isSolvent(card, solvent), per: fromHandbook(solvent) }];
  return { bottle, ingredients };
}

function viewOf(stocks: readonly Stock[], portions: readonly Portion[], reactant: string | null): ShelfView {
  const unknown = portions.filter((portion) => broughtBy(stocks, portion).length === 0).map(({ bottle }) => bottle);
  const added = totalOf(portions.flatMap((portion) => broughtBy(stocks, portion)));
  return { stocks, added, unknown: [...new Set(unknown)], reactant };
}

export function labelledShelf(card: TaskCard, portions: readonly Portion[]): ShelfView | null {
  if (!card.shelf) return null;
  return viewOf(
    Object.entries(card.shelf).map((entry) => labelled(card, entry)),
    portions,
    null,
  );
}

export function trueShelf({ card, species, bottles }: Instance, portions: readonly Portion[]): ShelfView | null {
  if (!card.shelf) return null;
  const stocks = [...bottles].map(([bottle, { mol_g, g_L }]) => ({
    bottle,
    ingredients: species.flatMap(({ id }, i) => {
      const per = g_L === null ? { g: mol_g[i] } : { g: mol_g[i], L: mol_g[i] * g_L };
      return mol_g[i] > 0 ? { id, isSolvent: isSolvent(card, id), per } : [];
    }),
  }));
  return viewOf(stocks, portions, species.find(({ role }) => role === 'reactant')?.id ?? null);
}
