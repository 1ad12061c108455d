import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { oneStep } from '../../study/testing.ts';
import { scratch } from '../testing.ts';

const { folder, file, chemworld } = scratch();
const world = file('world.json', oneStep({ A: 1e-3 }));
const FASTER = ['--set', 'reaction.reactions.main.A=2e-3'];

describe('chemworld tell-apart', () => {
  it('writes a protocol that fork runs', () => {
    const found = chemworld(['tell-apart', world, ...FASTER, '--out', 'best.json', '--json']);
    expect(found.status).toBe(0);
    const { separable, best, present } = JSON.parse(found.stdout);
    expect(separable).toBe(true);
    expect(best.gap).toBeGreaterThan(present.gap);
    expect(JSON.parse(readFileSync(join(folder, 'best.json'), 'utf8'))).toEqual(best.actions);
    const forked = chemworld(['fork', world, ...FASTER, '--actions', 'best.json', '--json']);
    expect(forked.status).toBe(0);
    expect(JSON.parse(forked.stdout).first_observation_divergence).toBe(best.reading.step);
  });

  it('says so, and writes nothing, when no reading differs', () => {
    const none = chemworld(['tell-apart', world, '--set', 'observation.noise_scale.gc=2', '--out', 'none.json']);
    expect(none.stdout).toContain('No allowed experiment was found');
    expect(none.stderr).toContain('Not written');
    expect([none.status, existsSync(join(folder, 'none.json'))]).toEqual([1, false]);
  });

  it.each([
    [[], 'Say which law to change'],
    [[...FASTER, '--out', world], 'The output is an input'],
  ])('refuses %j', (args, reason) => {
    const { status, stderr } = chemworld(['tell-apart', world, ...args]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  });
});
