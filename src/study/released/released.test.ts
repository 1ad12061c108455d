import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readForkStudy } from '../../formats/fork.ts';
import { readLink } from '../../formats/link.ts';
import { publicTrajectoryText, readTrajectory } from '../../formats/trajectory.ts';
import { hashText } from '../../kernel/numerics/hash.ts';
import { judgeFork, runStudy } from '../fork/fork.ts';
import { openLesson } from '../lesson/open.ts';
import { play, runToHandIn } from '../lesson/play.ts';
import { runPlan } from '../qualification/jobs.ts';
import { planWorld } from '../qualification/own-world.ts';
import { replay } from '../replay.ts';
import { runActions } from '../run.ts';
import { compiled } from '../testing.ts';
import { digestOf, runAgain, STORED_RUNS, samplesOf } from './samples.ts';

const stored = (path) => readFileSync(new URL(path, import.meta.url));
const wholeFile = (name) => gunzipSync(stored(`fixtures/a6911e7/files/${name}.gz`)).toString();

test('no stored sample has gone missing', () => {
  const counts = ['forks', 'lessons', 'links'].map((name) => samplesOf(name).length);
  expect([STORED_RUNS.length, ...counts]).toEqual([182, 8, 6, 4]);
});

test.each(STORED_RUNS)('the run "$name" gives its trajectory byte for byte', (sample) => {
  expect(digestOf(runAgain(sample))).toEqual(sample.digest);
});

const golden = stored('../fixtures/golden.jsonl').toString().trim().split('\n');

test.each(golden.map((line) => JSON.parse(line)))('the use case $id gives its chain', (sample) => {
  const { records } = runActions(compiled(sample.world), sample.actions, { seed: sample.seed });
  expect(records.map(({ hash }) => hash.slice(0, 16))).toEqual(sample.hashes);
});

describe('a whole file', () => {
  test.each(['run', 'conditions', 'serve', 'mcp', 'hand-in'])('%s.jsonl replays exactly', (name) => {
    const trajectory = readTrajectory(wholeFile(`${name}.jsonl`)).value;
    expect(trajectory.lines).not.toEqual([]);
    expect(replay(trajectory)).toMatchObject({ exact: true, causes: [], unreconciled: [] });
  });

  test('of public replies is written as it was', () => {
    const world = compiled('first-reaction');
    const linesOf = (text) => JSON.parse(`[${text.trim().split('\n')}]`);
    expect(linesOf(publicTrajectoryText(runActions(world, world.protocols.guided)))).toMatchObject(
      linesOf(wholeFile('public.jsonl')),
    );
  });

  test('of a qualification has no field that a report has lost', () => {
    const pathsIn = (value, path = '') =>
      Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) => {
        const place = Array.isArray(value) ? path : `${path}.${key}`;
        return [place, ...pathsIn(inner, place)];
      });
    const today = new Set(pathsIn(runPlan(planWorld(compiled('first-reaction')))));
    const released = new Set(pathsIn(JSON.parse(wholeFile('qualification.json'))));
    expect(released).toContain('.rows.failures.faults.check');
    expect([...released].filter((path) => !today.has(path))).toEqual([]);
  });
});

test.each(samplesOf('forks'))('the fork study "$name" gives both runs and its verdicts', (sample) => {
  const study = readForkStudy(JSON.stringify(sample.study)).value;
  const fork = runStudy(study).value;
  expect([digestOf(fork.parent), digestOf(fork.child)]).toEqual([sample.parent, sample.child]);
  const verdicts = judgeFork(fork, study.checks).map(({ name, passed }) => [name, passed]);
  expect(Object.fromEntries(verdicts)).toMatchObject(sample.gates);
});

test.each(samplesOf('lessons'))('the lesson "$name" takes up stored progress', ({ text, progress }) => {
  const lesson = openLesson(text).value;
  const resumed = progress.map(({ work }) => ({
    work,
    right: play(lesson, work).turns.map(({ verdict }) => verdict?.right ?? null),
    run: digestOf(runToHandIn(lesson, work, 'A student')),
  }));
  expect(resumed).toEqual(progress);
});

test.each(samplesOf('links'))('the link "$name" carries its document', ({ name, kind, fragment, text }) => {
  const shared = readLink(fragment).value;
  expect([shared.name, shared.kind, hashText(shared.text).slice(0, 32)]).toEqual([name, kind, text]);
});
