// Seeded plants, each with seeded actions.
import type { Action, Field } from '../contract/action.ts';
import type { Json } from '../contract/json.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { KINDS } from '../kernel/components/registry.ts';
import { uniformStream } from '../kernel/numerics/noise.ts';
import { plantWith, pour } from './plant-testing.ts';
import { compiled } from './testing.ts';

export const PLANT_SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];
export const ACTIONS = 25;
const EQUIPMENT = [
  [],
  [],
  ['thermal'],
  ['thermal', 'crystallization'],
  ['thermal', 'distillation'],
  ['phase', 'separation'],
];
const SECTIONS = {
  shelf: { water: {}, toluene: {}, feed: { solvent: 'water', solutes: { A: 0.4 } } },
  laws: { crystallization: { solubility_mol_L: { water: 0.1, toluene: 0.05 } } },
};

class Dice {
  readonly roll: () => number;

  constructor(seed: number) {
    this.roll = uniformStream(['plant', seed]);
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.roll() * items.length)];
  }
}

function randomPlant(dice: Dice): CompiledWorld {
  const names = ['a', 'b', 'c', 'd'].slice(0, dice.pick([2, 3, 4]));
  const vessels = Object.fromEntries(names.map((name) => [name, dice.pick(EQUIPMENT)]));
  vessels.a = [...vessels.a, 'reaction', 'observation'];
  const outletsOf = (name: string): string[] =>
    KINDS.flatMap((kind) => (vessels[name].includes(kind.name) ? (kind.outlets ?? []) : [])).map(
      (outlet) => `${name}.${outlet.name}`,
    );
  const sources = ['shelf.feed', 'shelf.toluene', ...names, ...names, ...names.flatMap(outletsOf)];
  const lines = Array.from({ length: 6 }, (_, i) => {
    const from = dice.pick(sources);
    return [`line${i}`, `${from} > ${dice.pick(names.filter((name) => name !== from))}`];
  });
  return compiled(plantWith(vessels, Object.fromEntries(lines), SECTIONS));
}

function randomValue(dice: Dice, field: Field): Json {
  if (field.type === 'text') return 'Why not';
  if (field.type === 'choice') return dice.pick(field.choices).label;
  const spread = field.unit === 'K' ? 0.8 + 0.2 * dice.roll() : dice.pick([0.1, 0.5, 1, 2]);
  return Math.min(field.max, Math.max(field.min, field.typical * spread));
}

function randomAction(dice: Dice, { card }: CompiledWorld): Action {
  const open = card.operations.filter(({ name }) => name !== 'terminate');
  const ofPlant = open.filter(({ name }) => ['set_pump', 'wait', 'move'].includes(name));
  const { name, fields } = dice.pick(dice.pick([open, ofPlant]));
  return {
    operation: name,
    ...Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, randomValue(dice, field)])),
  };
}

/** Most vessels are charged first. */
export function randomCase(seed: number): { readonly world: CompiledWorld; readonly actions: Action[] } {
  const dice = new Dice(seed);
  const world = randomPlant(dice);
  const charges = world.vessels.flatMap(({ name }) => (dice.roll() < 0.7 ? [pour(name, 'feed', 0.03)] : []));
  return { world, actions: [...charges, ...Array.from({ length: ACTIONS }, () => randomAction(dice, world))] };
}
