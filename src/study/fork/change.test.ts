import { describe, expect, it } from 'vitest';
import { compiled } from '../testing.ts';
import { forkWorld } from './change.ts';
import { divergenceOf } from './divergence.ts';
import { judgeFork } from './fork.ts';
import { batchFork, batchWorld, EA, unwrapped } from './testing.ts';

const world = batchWorld();

describe('a fork', () => {
  it.each([
    ['a number', EA, 84_000],
    ['a number with a unit', `laws.${EA}`, '84 kJ/mol'],
    ['a permutation', 'reaction.catalyst_assignment', [1, 0, 2, 3]],
    ["a rate law's form", 'reaction.reactions.target.rate_law', { form: 'michaelis_menten', Km_mol_L: 0.5 }],
    ['a reaction removed', 'reaction.reactions.side', null],
    ['a reaction added', 'reaction.reactions.back', { equation: 'P => A', A: 1e6, Ea_J_mol: 65_000 }],
  ])('of %s passes the six gates and changes the run', (_, path, value) => {
    const fork = batchFork(path, value);
    expect(judgeFork(fork).map(({ passed }) => passed)).toEqual(Array(6).fill(true));
    expect(divergenceOf(fork.parent, fork.child)).toMatchObject({ state: 4, status: null });
  });

  it('that changes nothing shows no divergence', () => {
    const { parent, child } = batchFork(EA, 80_000);
    expect(child.world.worldId).toBe(parent.world.worldId);
    expect(divergenceOf(parent, child)).toEqual({ state: null, observation: null, aboveNoise: null, status: null });
  });

  it('of an instrument shows in a reading and never in the state', () => {
    const { parent, child } = batchFork('observation.noise_scale.hplc', 2);
    expect(divergenceOf(parent, child)).toEqual({ state: null, observation: 5, aboveNoise: null, status: null });
  });

  it('tells a gap that is lost in the noise from one that stands out', () => {
    const [small, large] = [80_001, 86_000].map((value) => batchFork(EA, value));
    expect(divergenceOf(small.parent, small.child).aboveNoise).toBeNull();
    expect(divergenceOf(large.parent, large.child).aboveNoise).toBe(5);
  });

  it('of a fork keeps the lineage, also through the file', () => {
    const child = compiled(unwrapped(forkWorld(world, { path: EA, value: 84_000 })).document);
    const grandchild = unwrapped(forkWorld(child, { path: 'reaction.reactions.side.A', value: 1e8 }));
    expect(compiled(grandchild.document).lineage).toEqual([
      { parent: world.worldId, path: EA, from: 80_000, to: 84_000 },
      { parent: child.worldId, path: 'reaction.reactions.side.A', from: 3.5e8, to: 1e8 },
    ]);
  });

  it.each([
    ['task.budget', 3, /is public/],
    ['components[1].parameters', {}, /is public/],
    ['thermal.temperature_range_K', [300, 350], /is public/],
    ['instance.noise_key', 'other', /child inherits/],
    ['laws.instance.spread', 0, /child inherits/],
    ['reaction.stirring', { scale_rpm: 10, unstirred_share: 0.1 }, /group of laws/],
    ['reaction.reactions.target', { equation: 'A => P', A: 1 }, /exactly one law, and this changes \d+/],
    ['reaction.reactions.target.Ea_J_mo', 1, /Did you mean "?Ea_J_mol/],
    ['reaction.reaction.target.Ea_J_mol', 1, /Did you mean reaction.reactions.target.Ea_J_mol/],
    ['reaction.species.X', { formula: 'H2O', role: 'spectator' }, /cannot be forked/],
    ['reaction.reactions.nothing', null, /no law/],
    ['reaction.reactions.odd', { equation: 'A => E', A: 1 }, /balance/],
    ['reaction.solvent_assignment', [0, 0, 1, 2], /once/],
    [EA, null, /needs a value/],
    [EA, 1e9, /from -100000 to 600000/],
  ])('of %s to %j is refused with the reason', (path, value, reason) => {
    expect(forkWorld(world, { path, value })).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  });
});
