import { describe, expect, it } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { listLaws } from '../../kernel/compiler/laws.ts';
import { compiled } from '../testing.ts';
import { forkWorld } from './change.ts';
import { generationsOf, lineageInWords, wasEdited } from './lineage.ts';
import { batchWorld, EA, unwrapped } from './testing.ts';
import { valuesToTry } from './values-to-try.ts';
import { lineageGate } from './world-gates.ts';

const UA = 'thermal.UA_W_K';
const root = batchWorld({ laws: { thermal: { UA_W_K: 1 } } });
const fork = (world, path, value) => compiled(unwrapped(forkWorld(world, { path, value })).document);
const edit = (world, path, value) => compiled(withValueAt(world.document, path.split('.'), value));
const child = fork(root, EA, 84_000);
const story = (world, known = []) =>
  lineageInWords(generationsOf(world, (id) => known.find(({ worldId }) => worldId === id)));

describe('a lineage is whole', () => {
  it.each(BUNDLED_WORLDS.map(({ id }) => id))('after a fork of any kind of law in %s', (id) => {
    const world = compiled(id);
    const laws = listLaws(world).filter((law, i) => law.type !== 'number' || i % 15 === 0);
    const children = laws.flatMap(
      (law) => forkWorld(world, { path: law.path, value: valuesToTry(world, law)[0] ?? null }).value ?? [],
    );
    expect(children.length).toBeGreaterThan(0);
    const edited = children.filter(({ document }) => wasEdited(generationsOf(compiled(document))));
    expect(edited.map(({ lineage }) => lineage)).toEqual([]);
  });

  it('after a reaction is added and forked, and after the task is edited', () => {
    const added = fork(child, 'reaction.reactions.back', { equation: 'P => A', A: 1e6 });
    const world = edit(fork(added, 'reaction.reactions.back.A', 1_000_001), 'task.budget', 30);
    expect(generationsOf(world).map(({ edits }) => edits)).toEqual([[], [], []]);
    expect(story(world)).toMatch(/absent → present; then reaction.reactions.back.A: 1000000 → 1000001$/);
  });
});

describe('a lineage tells', () => {
  const putBack = edit(child, `laws.${EA}`, 80_000);
  const both = edit(putBack, `laws.${UA}`, 2);

  it('that the forked law was edited', () => {
    expect(story(putBack)).toBe(`${EA}: 80000 → 84000; then edited (${EA}: 84000 → 80000)`);
  });

  it('that another was, and which if the parent is at hand', () => {
    expect(story(both)).toMatch(/edited \(.*84000 → 80000; another law, a component/);
    expect(story(both, [root])).toMatch(/84000 → 80000; thermal.UA_W_K: 1 → 2\)$/);
  });

  it('between which two forks the edit was made', () => {
    const later = fork(edit(child, `laws.${UA}`, 2), UA, 3);
    expect(story(later, [root])).toBe(`${EA}: 80000 → 84000; then edited (${UA}: 1 → 2); then ${UA}: 2 → 3`);
  });

  it('that a component of the forked law is gone', () => {
    const { laws: _, ...document } = fork(root, UA, 2).document;
    const world = compiled({
      ...document,
      components: ['reaction', 'continuous_flow', 'observation'].map((kind) => ({ kind })),
    });
    expect(story(world, [root])).toMatch(/UA_W_K: 2 → absent.*its components/);
  });

  it('a rename as a rename, and an edit under the new name', () => {
    const first = compiled('first-reaction');
    const forked = fork(first, EA, 84_000);
    const text = JSON.stringify(forked.document.laws).replace('"target":', '"main":').replaceAll('Ortho', 'Wanted');
    const renamed = compiled({ ...forked.document, laws: JSON.parse(text) });
    expect(story(renamed, [first])).toMatch(/edited \(Ortho was renamed Wanted; target was renamed main\)$/);
    expect(story(edit(renamed, 'laws.reaction.reactions.main.Ea_J_mol', 85_000), [first])).toMatch(
      /renamed main; reaction.reactions.main.Ea_J_mol: 84000 → 85000\)$/,
    );
  });

  it('that a stored fork changed nothing', () => {
    expect(story(fork(root, EA, 80_000))).toBe(`a fork of ${EA} that changed nothing`);
  });

  it('its gate, which does not vouch for the earlier forks of an edited parent', () => {
    const last = (parent) => lineageGate(parent, fork(parent, UA, 5)).evidence.at(-1);
    expect(last(child)).toEqual({ holds: true, text: "It keeps the parent's 1 earlier fork." });
    expect(last(both)).toMatchObject({ caveat: true, text: expect.stringContaining('was edited') });
  });
});
