import { expect, test } from 'vitest';
import { aroundLastStep, quantitiesOf } from './lesson/quantities.ts';
import { stateQuantities } from './quantities.ts';
import { compiled, play, worldOf } from './testing.ts';

test('a lesson reads what a fork reads, at the scale of the bench', () => {
  const world = compiled(worldOf(['phase', 'separation', 'observation']));
  const { run } = play(world, world.card.task.outline.slice(0, -2));
  const { after } = aroundLastStep(run);
  const ofForks = new Map(stateQuantities(world).map(({ name, read }) => [name, read(after.scenario, after.vessel)]));
  const { id } = world.species.find(({ role }) => role === 'product');
  const pairs = [
    ['temperature_K', 'temperature_K', 1],
    ['time_s', 'time_s', 1],
    ['pressure_kPa', 'pressure_Pa', 1e-3],
    ['volume_mL', 'volume_L', 1e3],
    [`mmol.${id}`, id, 1e3],
    [`mmol.${id}_aq`, `${id}_aq`, 1e3],
  ];
  for (const [lesson, fork, factor] of pairs)
    expect(quantitiesOf(world)[lesson].read(after) / ofForks.get(fork) / factor, lesson).toBeCloseTo(1, 12);
});
