import { describe, expect, it } from 'vitest';
import { judgeFork, runStudy } from '../study/fork/fork.ts';
import { peerChange } from '../study/fork/peer.ts';
import { batchWorld } from '../study/fork/testing.ts';
import storedStudy from './fixtures/fork-1.json?raw';
import { forkStudyText, readExpectations, readForkStudy } from './fork.ts';
import { FORK_EXAMPLES } from './fork-examples.ts';
import { readPeerFork } from './peer-fork.ts';

const text = FORK_EXAMPLES.get('partition-law');
const study = JSON.parse(text);
const edited = (fields) => JSON.stringify({ ...study, ...fields });

describe('a fork study', () => {
  it('of format 1 opens and runs', () => {
    const { value: stored } = readForkStudy(storedStudy);
    const fork = runStudy(stored).value;
    expect(fork.child.header.seed).toBe(3);
    expect(judgeFork(fork, stored.checks).map(({ passed }) => passed)).toEqual(Array(7).fill(true));
  });

  it('is read back as it was written, also with a byte order mark and CRLF', () => {
    const written = forkStudyText(readForkStudy(text).value);
    expect(readForkStudy(`\uFEFF${written.replaceAll('\n', '\r\n')}`)).toEqual({ ok: true, value: study });
  });

  it.each([
    [edited({ schema_version: 'chemworld-studio-fork-2' }), 'newer format version'],
    [JSON.stringify(study.parent), 'This is a world, not a fork study'],
    [edited({ change: { path: 'a' } }), 'change.value'],
    [edited({ parent: 'partition-discovery' }), 'whole parent world'],
    [edited({ seed: -1 }), 'seed'],
    [text.slice(0, 200), 'Line'],
  ])('that cannot be used gets the cause (%#)', (bad, cause) => {
    expect(readForkStudy(bad).reason).toContain(cause);
  });
});

describe('expectations', () => {
  it('are read bare or under "checks", with noted values passed over', () => {
    const noted = study.checks.map((check) => ({ ...check, values: [{ seed: 0 }] }));
    for (const file of [noted, { checks: noted }, study]) {
      expect(readExpectations(JSON.stringify(file))).toEqual({ ok: true, value: study.checks });
    }
  });

  it('are refused when a threshold is misspelt or there are none', () => {
    expect(readExpectations(JSON.stringify([{ ...study.checks[0], min_abs: 1 }])).reason).toContain('min_abs');
    expect(readExpectations('[]').reason).toContain('no expectations');
  });
});

describe('a fork example of the Python package', () => {
  const example = (payload) =>
    readPeerFork(
      JSON.stringify({ schema_version: 'chemworld-world-authoring-example-0.1', intervention_payload: payload }),
    );
  const swap = { kind: 'material_law_counterfactual', material_field: 'catalyst', public_to_baseline: [1, 0, 2, 3] };

  it("permutes the parent's own table", () => {
    const parent = batchWorld({ laws: { reaction: { catalyst_assignment: [3, 2, 1, 0] } } });
    expect(peerChange(parent, example(swap).value).value).toEqual({
      path: 'reaction.catalyst_assignment',
      value: [2, 3, 1, 0],
    });
  });

  it.each([
    [{ ...swap, public_to_baseline: [0, 1, 2, 3] }, 'changes nothing'],
    [{ ...swap, public_to_baseline: [0, 0, 2, 3] }, 'once'],
    [{ kind: 'mechanism_family', mode: 'topology_family', severity: 1 }, 'fork a rate_law or a reaction'],
    [{ kind: 'mechanism_family', mode: 'constitutive_law_family', severity: 2 }, 'severity'],
  ])('%j is refused', (payload, cause) => {
    expect(example(payload).reason).toContain(cause);
  });
});
