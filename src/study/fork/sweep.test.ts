import { describe, expect, it } from 'vitest';
import { stateQuantity } from '../quantities.ts';
import { runActions } from '../run.ts';
import { lawsByPath } from './change.ts';
import { alignedClock, readingCourse, stateCourse } from './course.ts';
import { effectOf, effectOfTrying, pairedEffect } from './sweep.ts';
import { BATCH, batchFork, batchWorld, burstingFork, EA, unwrapped } from './testing.ts';
import { valuesToTry } from './values-to-try.ts';

const world = batchWorld();
const parent = runActions(world, BATCH);
const YIELD = { channel: 'public_observation', quantity: 'yield' };

describe('sweeps', () => {
  it('show the yield fall as the barrier rises', () => {
    const yields = [80_000, 83_000, 86_000].map((value) => effectOf(parent, BATCH, { path: EA, value }, YIELD).value);
    expect(yields[0].child).toBe(yields[0].parent);
    expect(yields[1].child).toBeLessThan(yields[0].child);
    expect(yields[2].child).toBeLessThan(yields[1].child);
  });

  it('find no effect of a solvent that was not used', () => {
    const gap = (path) => {
      const effect = unwrapped(
        effectOfTrying(parent, BATCH, `reaction.reactions.target.solvent_factors.${path}`, YIELD),
      );
      return effect.child - effect.parent;
    };
    expect(gap('toluene')).toBe(0);
    expect(gap('ethanol')).toBeGreaterThan(0);
  });

  it('try every other form of a rate law', () => {
    const forms = valuesToTry(world, lawsByPath(world).get('reaction.reactions.target.rate_law'));
    expect(forms).toContainEqual({ form: 'michaelis_menten' });
    expect(forms).not.toContainEqual({ form: 'mass_action' });
  });

  it('give the paired interval, which the spread between seeds does not widen', () => {
    const effect = pairedEffect([10, 20, 30].map((value, i) => ({ parent: value, child: value + i + 1 })));
    expect(effect.mean).toBe(2);
    expect(effect.margin).toBeCloseTo(4.30265 / Math.sqrt(3), 4);
    expect(effect.unpairedMargin).toBeCloseTo(2.77645 * Math.sqrt(221 / 3), 3);
    expect(pairedEffect([{ parent: 1, child: 2 }])).toBeNull();
  });
});

describe('the course of a fork', () => {
  const product = unwrapped(stateQuantity(world, 'P'));

  it('opens its gap inside the heating step, and ends on the recorded state', () => {
    const fork = batchFork(EA, 84_000);
    const { step, gap, child } = stateCourse(fork, product);
    expect(gap.filter((_, i) => step[i] <= 3).every((value) => value === 0)).toBe(true);
    expect(gap.filter((value, i) => step[i] > 3 && step[i] < 4 && value < 0).length).toBeGreaterThan(15);
    expect(child.at(-1)).toBe(fork.child.records[6].environment_outcome.state.batch_mol.P);
    expect(readingCourse(fork, 'yield').step).toEqual([5, 7]);
  });

  it('keeps a child that rolled back aligned, and flat', () => {
    const fork = burstingFork();
    expect(alignedClock(fork)[4]).toBe(1200);
    expect(new Set(stateCourse(fork, product).child)).toEqual(new Set([0]));
  });
});
