// What an action takes from a shelf, and what that brings.
import { fieldsGiven, operationNamed } from './given.ts';
import type { Json } from './json.ts';
import type { TaskCard } from './task.ts';

export interface Portion {
  readonly bottle: string;
  readonly unit: 'L' | 'g';
  readonly amount: number;
}

/** One substance of a bottle, in moles for each litre and each gram of the bottle, as far as that is known. */
export interface Ingredient {
  readonly id: string;
  readonly isSolvent: boolean;
  readonly per: { readonly L?: number; readonly g?: number };
}

export interface Stock {
  readonly bottle: string;
  readonly ingredients: readonly Ingredient[];
}

export interface Amount {
  readonly id: string;
  readonly isSolvent: boolean;
  readonly mol: number;
}

/** `undefined` unless the action names a bottle, and a volume or a mass above zero. */
export function portionOf(card: TaskCard, action: Json): Portion | undefined {
  const operation = card.shelf && operationNamed(card, action);
  const field = operation?.fields.bottle;
  if (!operation || field?.type !== 'choice') return undefined;
  const given = fieldsGiven(action);
  const bottle = field.choices.find(({ index, label }) => given.bottle === index || given.bottle === label)?.label;
  for (const [name, measure] of Object.entries(operation.fields)) {
    const [unit, amount] = [measure.type === 'number' && measure.unit, given[name]];
    if (bottle && (unit === 'L' || unit === 'g') && typeof amount === 'number' && amount > 0)
      return { bottle, unit, amount };
  }
  return undefined;
}

export function broughtBy(stocks: readonly Stock[], { bottle, unit, amount }: Portion): Amount[] {
  const ingredients = stocks.find((stock) => stock.bottle === bottle)?.ingredients ?? [];
  return ingredients.flatMap(({ id, isSolvent, per: { [unit]: mol } }) =>
    mol ? { id, isSolvent, mol: mol * amount } : [],
  );
}

/** By substance, in the order in which they first came. One is a solvent only if it always came as one. */
export function totalOf(amounts: readonly Amount[]): Amount[] {
  const totals = new Map<string, Amount>();
  for (const { id, isSolvent, mol } of amounts) {
    const earlier = totals.get(id) ?? { isSolvent, mol: 0 };
    totals.set(id, { id, isSolvent: isSolvent && earlier.isSolvent, mol: mol + earlier.mol });
  }
  return [...totals.values()];
}
