import { describe, expect, it } from 'vitest';
import { worldOf } from '../../study/testing.ts';
import { scratch } from '../testing.ts';

const { chemworld, file } = scratch();

it('writes out the 52 coverage worlds, which run, and keeps one that was edited', () => {
  const { files } = JSON.parse(chemworld(['qualify', '--worlds-out', 'coverage', '--json']).stdout);
  expect(new Set(files).size).toBe(52);
  const { steps } = JSON.parse(chemworld(['run', files.at(-1), '--protocol', 'reference', '--json']).stdout);
  expect(new Set(steps.map((step) => step.transaction_status))).toEqual(new Set(['committed']));
  file(files[0], worldOf(['reaction', 'thermal', 'observation']));
  expect(chemworld(['qualify', '--worlds-out', 'coverage']).stderr).toMatch(/^What was in .*earlier-1\.json\.\n$/);
});

describe('chemworld qualify WORLD', { timeout: 120_000 }, () => {
  it('prints rows as JSON', () => {
    const { status, stdout } = chemworld(['qualify', 'equilibrium-characterization', '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout).rows[0]).toMatchObject({ name: 'Task–world units', passed: 5, total: 5 });
  });

  it('exits 1, and says what failed and where', () => {
    const thermal = { kind: 'thermal', parameters: { temperature_range_K: [300, 430], temperature_rating_K: 390 } };
    const { status, stdout } = chemworld(['qualify', file('weak.json', worldOf(['reaction', thermal, 'observation']))]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/FAIL +Generated compositions/);
    expect(stdout).toMatch(/Where heat\.target_temperature_K is [\d.]+ K or more/);
    expect(stdout).toContain('Raise temperature_rating_K of thermal, which is 390');
  });

  it("warns where the task's own limits stop its outline", () => {
    const short = file(
      'short.json',
      worldOf(['reaction', 'thermal', 'observation'], { task: { resources: { time_s: 600 } } }),
    );
    expect(chemworld(['qualify', short])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Warnings:\n.*task\.resources\.time_s.*rows pass, with 1 warning\./s),
    });
  });

  it('exits 1 for a rejected world and 2 for none', () => {
    expect(chemworld(['qualify', file('blind.json', worldOf(['reaction', 'thermal']))]).status).toBe(1);
    expect(chemworld(['qualify', 'missing.json']).status).toBe(2);
  });
});
