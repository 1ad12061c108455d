import { describe, expect, it } from 'vitest';
import { trajectoryOf, trajectoryText } from '../formats/trajectory.ts';
import { drawsInitialState } from '../kernel/compiler/instance.ts';
import { replay } from './replay.ts';
import { runActions } from './run.ts';
import { compiled, ISOMERS, realWorldOf, worldOf } from './testing.ts';

const WORLDS = {
  'world 1': compiled(
    worldOf(['reaction', 'thermal', 'observation'], { laws: { vessel: { initial_charge: { A: { mol: 0.002 } } } } }),
  ),
  'world 2': compiled(
    realWorldOf(['reaction', 'observation'], {
      shelf: { feed: {} },
      laws: {
        instance: { spread: 0.05 },
        substances: ISOMERS,
        shelf: { feed: { solvent: 'water', solutes: { A: 0.5 }, drawn_strength: 1 } },
        reaction: { reactions: { main: { equation: 'A => P', k: 0.0005 } } },
      },
    }),
  ),
};

describe.each(Object.entries(WORLDS))('seeds set apart in %s', (_name, world) => {
  const run = (seeds) => runActions(world, world.card.task.outline, { seed: 3, seeds });
  const parts = ({ start, records }) => ({
    initial_state: records[0].environment_outcome.state.total_mol,
    dynamics: start.scenario.stages.find(({ kind }) => kind.name === 'reaction').laws,
    observation: Object.values(records.at(-1).environment_outcome.readings).map(({ draw }) => draw),
  });
  const plain = run(undefined);

  it('are the seed unless they are given', () => {
    expect(trajectoryText(run({ initial_state: 3, dynamics: 3, observation: 3 }))).toBe(trajectoryText(plain));
    expect(parts(run({ initial_state: 4, dynamics: 4, observation: 4 }))).toEqual(
      parts(runActions(world, world.card.task.outline, { seed: 4 })),
    );
  });

  it.each(['initial_state', 'dynamics', 'observation'])('%s changes its own part alone, and replays', (part) => {
    const other = run({ [part]: 4 });
    const [was, is] = [parts(plain), parts(other)];
    expect(Object.keys(was).filter((key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]))).toEqual([part]);
    const states = [plain, other].map(({ records }) => records.at(-1).environment_outcome.state_hash);
    expect(states[0] === states[1]).toBe(part === 'observation');
    const file = trajectoryOf(other);
    expect(replay(file).exact).toBe(true);
    expect(other.header.identities.scenario).not.toBe(plain.header.identities.scenario);
    expect(replay(file, { against: { world, seed: 3 } }).causes[0].message).toMatch(/made with seed 3 \(.* 4\), not 3/);
  });
});

it('tells a world that starts the same on every seed', () => {
  expect([...Object.values(WORLDS), compiled('reaction-to-assay')].map(drawsInitialState)).toEqual([true, true, false]);
});
