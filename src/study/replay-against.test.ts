import { expect, test } from 'vitest';
import { withValueAt } from '../contract/json.ts';
import { trajectoryOf } from '../formats/trajectory.ts';
import { withLaw } from '../kernel/compiler/laws.ts';
import { replay } from './replay.ts';
import { accountOf, remarksOn } from './replay-account.ts';
import { PLANTED_EDITS, withEdit } from './replay-edits.ts';
import { runActions } from './run.ts';
import { compiled } from './testing.ts';

const world = compiled('first-reaction');
const actions = world.protocols.guided;
const fileOf = (on, options?, steps = actions) => trajectoryOf(runActions(on, steps, options));
const withTask = (path, value) => compiled(withValueAt(world.document, ['task', ...path], value));
const easy = withTask(['evaluation', 'threshold'], 0.01);
const honest = fileOf(world);

function judged(file, conditions = {}) {
  const result = replay(file, { against: { world, ...conditions } });
  const said = remarksOn(accountOf(file, result, world), result.exact).flatMap(({ text, items }) => [text, ...items]);
  return { exact: result.exact, kinds: result.causes.map(({ kind }) => kind), said: said.join('\n') };
}

test('an honest file passes with nothing to remark', () => {
  expect(judged(honest)).toEqual({ exact: true, kinds: [], said: '' });
});

test.each([
  ['another noise key', 'instance.noise_key', 'lucky', /instance\.noise_key was "lucky"/],
  ['no spread', 'instance.spread', 0, /instance\.spread was 0 and/],
  ['no side reaction', 'reaction.reactions.side', null, /reaction\.reactions\.side.* was added/],
  [
    'a reaction that this world lacks',
    'reaction.reactions.extra',
    world.laws.reaction.reactions.target,
    /reaction\.reactions\.extra.* was removed/,
  ],
])('a world with %s is a mismatch, and the law is named', (_, path, value, said) => {
  const base = compiled(withLaw(world, 'instance.spread', 0.5));
  const file = fileOf(compiled(withLaw(base, path, value)));
  const result = replay(file, { against: { world: base } });
  expect(result.causes).toMatchObject([{ kind: 'other_world', message: expect.stringMatching(said) }]);
  expect(result.tally.score).toBe(replay(fileOf(base)).tally.score);
});

test('a law that the run never meets is no mismatch, and is named', () => {
  const file = fileOf(compiled(withLaw(world, 'reaction.reactions.target.A', 1)), {}, actions.slice(0, 1));
  expect(judged(file)).toMatchObject({ exact: true, said: expect.stringContaining('target.A was 1 and') });
});

test('every difference of the task is named, however many', () => {
  const task = { ...easy.document.task, description: 'Mine', difficulty: 'hard', tags: ['x'], safety_limit: 0.99 };
  const { said } = judged(fileOf(compiled({ ...world.document, task })));
  for (const path of ['task.description', 'task.difficulty', 'task.tags', 'scoring.threshold', 'safety.safety_limit'])
    expect(said).toContain(path);
});

test('an instrument that the task lacks is one difference, which shifts no other', () => {
  const names = world.card.instruments.map(({ name }) => name);
  const fewer = withTask(['instruments'], names.slice(1));
  const { task } = accountOf(fileOf(fewer), replay(honest), world).world;
  expect(task.filter((text) => text.startsWith('instruments'))).toEqual([`instruments.${names[0]} was added`]);
});

test('a file in a world that only bears a bundled name says so with no world given', () => {
  const remarks = (file) => remarksOn(accountOf(file, replay(file)), true);
  expect(remarks(fileOf(easy))).toMatchObject([{ items: [expect.stringMatching(/^scoring\.threshold .* is 0\.01$/)] }]);
  expect(remarks(honest)).toEqual([]);
});

const header = (file, change) => ({ ...file, header: { ...file.header, ...change } });
const swapped = ({ lines: [a, b, ...rest], ...file }) => ({ ...file, lines: [b, a, ...rest] });

test.each([
  [
    'an edited identity',
    (file) => header(file, { identities: { ...file.header.identities, unit: '0' } }),
    'edited_header',
  ],
  ['an edited agent', (file) => header(file, { agent: 'me' }), 'edited_header'],
  ['an edited seed', (file) => header(file, { seed: 1 }), 'other_seed'],
  ['a header that cannot be built', (file) => header(file, { world: {} }), 'other_world'],
  ['one edited hash', (file) => withEdit(file, 3, ['hash'], () => '0'), 'edited_result'],
  ['dry runs edited', (file) => withEdit(file, 3, ['validations'], () => 9), 'edited_action'],
  ['a raised score', PLANTED_EDITS.score, 'edited_result'],
  ['a step removed', PLANTED_EDITS.removed_step, 'changed_steps'],
  ['steps swapped', swapped, 'changed_steps'],
  ['its last step cut', (file) => ({ ...file, lines: file.lines.slice(0, -1) }), 'changed_steps'],
  ['an edited closing line', (file) => ({ ...file, closing: { ...file.closing, chain: '0' } }), 'edited_result'],
])('a file with %s is a mismatch, whether or not its task is this one', (_, forge, kind) => {
  for (const file of [honest, fileOf(easy)]) expect(judged(forge(file))).toMatchObject({ exact: false, kinds: [kind] });
});

test('a header that was given this world after the run is a mismatch', () => {
  expect(judged(header(fileOf(easy), { world: world.document }))).toMatchObject({
    exact: false,
    kinds: ['other_world'],
  });
});

const faster = { experiment: 0, path: 'reaction.reactions.target.A', value: 9e7 };
const colder = { experiment: 0, path: 'thermal.UA_W_K', value: 2 };

test.each([
  [{ interventions: [faster] }, {}, ['other_conditions']],
  [{ interventions: [{ ...faster, experiment: 5 }] }, {}, ['other_conditions']],
  [{}, { interventions: [faster] }, ['other_conditions']],
  [{ interventions: [faster] }, { interventions: [{ ...faster, value: 8e7 }] }, ['other_conditions']],
  [{ interventions: [faster, colder] }, { interventions: [colder, faster] }, []],
  [{ feedback: { mode: 'permuted' } }, {}, ['other_conditions']],
  [{}, { feedback: { mode: 'permuted' } }, ['other_conditions']],
  [{ seed: 2 }, { seed: 3 }, ['other_seed']],
  [{ seed: 2 }, { seed: 2 }, []],
])('a run under %j, held to %j', (made, asked, kinds) => {
  expect(judged(fileOf(world, made), asked)).toMatchObject({ exact: kinds.length === 0, kinds });
});

test('other conditions do not hide another world', () => {
  const other = compiled(withLaw(world, colder.path, colder.value));
  expect(judged(fileOf(other, { interventions: [faster] })).kinds).toEqual(['other_conditions', 'other_world']);
});

test('a change of law that was cut from the header is a mismatch', () => {
  const file = header(fileOf(world, { interventions: [faster] }), { interventions: [] });
  expect(judged(file).exact).toBe(false);
});
