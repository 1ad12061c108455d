import { expect, it } from 'vitest';
import type { Action, Field } from '../contract/action.ts';
import type { Json } from '../contract/json.ts';
import { trajectoryOf } from '../formats/trajectory.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { KINDS } from '../kernel/components/registry.ts';
import { BALANCES } from '../kernel/model/invariants.ts';
import { vesselsOf } from '../kernel/model/plant.ts';
import { onBench } from '../kernel/model/vessel.ts';
import { sum } from '../kernel/numerics/math.ts';
import { uniformStream } from '../kernel/numerics/noise.ts';
import { plantWith, pour } from './plant-testing.ts';
import { replay } from './replay.ts';
import { compiled, play } from './testing.ts';

const PLANTS = 8;
const ACTIONS = 25;
const EQUIPMENT = [
  [],
  [],
  ['thermal'],
  ['thermal', 'crystallization'],
  ['thermal', 'distillation'],
  ['phase', 'separation'],
];
/** A rating or a brim may stop an action. These would be faults of the kernel. */
const FAULTS = [
  'model',
  'observation',
  ...BALANCES.map(({ name }) => name).filter((name) => name !== 'vessel_capacity'),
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

it.each(Array.from({ length: PLANTS }, (_, seed) => seed))('random plant %i solves, balances and replays', (seed) => {
  const dice = new Dice(seed);
  const world = randomPlant(dice);
  const charges = world.vessels.flatMap(({ name }) => (dice.roll() < 0.7 ? [pour(name, 'feed', 0.03)] : []));
  const { run, vessel, statuses } = play(world, [
    ...charges,
    ...Array.from({ length: ACTIONS }, () => randomAction(dice, world)),
  ]);
  const faults = run.records.flatMap(({ step, action, environment_outcome: { receipt, detail } }) => {
    return FAULTS.includes(receipt.stopped_by?.check ?? '') ? [{ step, action, ...receipt.stopped_by, detail }] : [];
  });
  expect(faults).toEqual([]);
  expect(statuses.filter((status) => status === 'committed').length).toBeGreaterThan(ACTIONS / 3);

  const mass_kg = (mol: readonly number[]): number =>
    sum(world.species.map((entry, i) => entry.molarMass_kg_mol * mol[i]));
  const vessels = vesselsOf(vessel);
  const held_kg = sum(vessels.map((one) => mass_kg(onBench(one).mol) + mass_kg(one.sampled.mol)));
  expect(held_kg).toBeCloseTo(sum(vessels.map(({ charged }) => mass_kg(charged.mol))), 9);
  expect(replay(trajectoryOf(run)).exact).toBe(true);
});
