import { describe, expect, test } from 'vitest';
import { EDITIONS } from '../kernel/editions/registry.ts';
import { parseSubmission } from '../study/campaign/submission.ts';
import { runActions } from '../study/run.ts';
import { compiled, worldOf } from '../study/testing.ts';
import { refusalOf } from './file-kind.ts';
import storedStudy from './fixtures/fork-1.json?raw';
import storedHandIn from './fixtures/hand-in-v1.jsonl?raw';
import storedLesson from './fixtures/lesson-v1.yaml?raw';
import storedLink from './fixtures/link-v1.txt?raw';
import storedRun from './fixtures/trajectory-v1.jsonl?raw';
import storedWorld from './fixtures/world-v1.json?raw';
import { readForkStudy } from './fork.ts';
import { readLesson } from './lesson.ts';
import { readLink } from './link.ts';
import { parseSource } from './source.ts';
import { readTrajectory } from './trajectory.ts';
import { FORMATS, migrated, newestVersion } from './versions.ts';
import { readWorld } from './world.ts';

describe('a chain of migrations', () => {
  const chain = (...migrations) => ({ key: 'version', prefix: 'note-', migrations });
  const rename = { name: 'rename the title', migrate: ({ title, ...rest }) => ({ ...rest, name: title }) };
  const list = { name: 'allow several names', migrate: ({ name, ...rest }) => ({ ...rest, names: [name] }) };

  test.each([
    { version: 'note-1', title: 'a' },
    { version: 'note-2', name: 'a' },
    { version: 'note-3', names: ['a'] },
  ])('brings $version up to date, step by step', (stored) => {
    expect(migrated(chain(rename, list), stored).value).toEqual({ version: 'note-3', names: ['a'] });
  });

  test('leaves a version that is still read as it stands', () => {
    const stored = { version: 'note-1', name: 'a' };
    expect(migrated(chain({ name: 'a new edition' }, list), stored).value).toBe(stored);
  });

  test.each([undefined, 'other-9', 'note-0', 'note-x', 7])('leaves the version %j to the reader', (version) => {
    expect(migrated(chain(rename), { version }).value).toEqual({ version });
  });

  test.each(['note-3', 'note-10', 'note-2.1'])('refuses %s, and names both versions', (version) => {
    expect(migrated(chain(rename), { version }).reason).toContain(`${version}; this release reads up to note-2`);
  });
});

test('the chains of worlds and trajectories end in what the newest edition writes', () => {
  const { header } = runActions(
    compiled(worldOf(['phase', 'observation'], { schema_version: EDITIONS.at(-1).version })),
    [],
  );
  expect([header.world.schema_version, header.schema_version]).toEqual(
    [FORMATS.world, FORMATS.trajectory].map(newestVersion),
  );
});

describe('what a later release wrote is refused with words that say so', () => {
  const later = (text, name) => text.replace(`studio-${name}-1`, `studio-${name}-99`);
  const stub = (name) => JSON.stringify({ schema_version: `chemworld-studio-${name}-99`, more: 1 });
  const lessonOfLaterWorld = { ...parseSource(storedLesson).value, world: JSON.parse(stub('world')) };

  test.each([
    ['a world', () => readWorld(later(storedWorld, 'world')).reason],
    ['a trajectory', () => readTrajectory(later(storedRun, 'trajectory')).reason],
    ['a public export', () => refusalOf(stub('public-trajectory'), 'public_trajectory')],
    ['a fork study', () => readForkStudy(later(storedStudy, 'fork')).reason],
    ['a lesson', () => readLesson(later(storedLesson, 'lesson')).reason],
    ['a world in a trajectory', () => readTrajectory(later(storedRun, 'world')).reason],
    ['the answers in a hand-in', () => readTrajectory(later(storedHandIn, 'hand-in')).reason],
    ['a world in a fork study', () => readForkStudy(later(storedStudy, 'world')).reason],
    ['a world in a lesson', () => readLesson(JSON.stringify(lessonOfLaterWorld)).reason],
    ['a report', () => refusalOf(stub('qualification'), 'report')],
    ['a submission', () => parseSubmission(JSON.parse(stub('submission'))).reason],
    ['a link', () => readLink(storedLink.trim().replace('&v=1', '&v=99')).reason],
  ])('%s', (_, reasonOf) => {
    expect(reasonOf()).toMatch(
      /newer format version, \S*99; this release reads up to \S*[12]\. Update ChemWorld Studio/,
    );
  });
});
