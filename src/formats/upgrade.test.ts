import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { withValueAt } from '../contract/json.ts';
import { documentOf, play } from '../study/testing.ts';
import { BUNDLED_WORLDS } from './bundled.ts';
import { upgradeWorld } from './upgrade.ts';
import { checkWorld, readWorld } from './world.ts';

const input = (name) => readFileSync(new URL(`fixtures/upgrade/${name}.yaml`, import.meta.url), 'utf8');

function upgraded(text) {
  const result = upgradeWorld(text);
  if (!result.ok) throw new Error(result.reason);
  return { ...result.value, world: readWorld(result.value.text).value };
}

function truthOf(name, actions, edit = (text) => text) {
  const { world } = upgraded(edit(input(name)));
  const { run, truth } = play(world, actions ? parse(input(actions)) : world.protocols.p);
  return { ...truth, at: (step) => run.records[step - 1].environment_outcome.readings };
}

describe('an upgrade', () => {
  test('keeps comments and layout, and makes a species that is a solvent that solvent', () => {
    const text = input('ester')
      .replace('    species:\n', '    species: # ours\n      # the acid\n')
      .replace('role: byproduct }', 'role: byproduct } # boils off');
    const after = upgraded(text);
    expect(after.text).toContain(
      '  substances: # ours\n    # the acid\n    Acid: { formula: C7H6O2, role: reactant }\n',
    );
    expect(after.text).toContain('    water: { formula: H2O, role: byproduct } # boils off\n');
    expect(after.text).toContain('equation: Acid + Alcohol <=> Ester + water');
    expect(after.text.slice(after.text.indexOf('protocols:'))).toBe(text.slice(text.indexOf('protocols:')));
    expect(after.changes).toContainEqual(expect.stringMatching(/^Water is the solvent water/));
  });

  test('gives another name to a species that only has the name of a solvent', () => {
    const { world } = upgraded(input('split').replace(/\bP\b/g, 'toluene'));
    expect(world.species.find(({ role }) => role === 'product').id).toBe('toluene_');
  });

  test('leaves world 2 as it is, and refuses a world with problems', () => {
    const { text } = upgraded(input('split'));
    expect(upgradeWorld(text).value).toEqual({ text, changes: [] });
    expect(upgradeWorld(input('split').replace('thermal', 'thermol')).reason).toMatch(/thermol/);
  });

  const FIRST = BUNDLED_WORLDS.filter(({ id }) => documentOf(id).schema_version.endsWith('-1'));
  test.each(FIRST)('of $id adds no shelf, and its reference protocol still commits', ({ id, text }) => {
    const { world } = upgraded(text);
    expect(world.card.shelf).toBeUndefined();
    expect(world.protocols).toEqual(documentOf(id).protocols);
    const [name] = ['reference', ...Object.keys(world.protocols)].filter((one) => world.protocols[one]);
    expect(play(world, world.protocols[name]).statuses).toEqual(play(id, world.protocols[name]).statuses);
  });
});

describe('what world 1 gets wrong', () => {
  test.each(['split', 'dimer', 'anhydride', 'lye', 'leak', 'ester', 'azeotrope', 'cell'])(
    'is a warning in %s, until it is upgraded',
    (name) => {
      const superseded = (text) => checkWorld(text).warnings.filter(({ code }) => code === 'superseded_physics');
      expect(superseded(input(name))[0].message).toMatch(/chemworld upgrade/);
      expect(superseded(upgraded(input(name)).text)).toEqual([]);
    },
  );

  test('is right afterwards: yields follow the stoichiometry', () => {
    expect(truthOf('split', 'batch').yield).toBeCloseTo(1 - Math.exp(-0.75), 3);
    expect(truthOf('dimer', 'batch')).toMatchObject({
      yield: expect.closeTo(0.545, 2),
      selectivity: expect.closeTo(1, 6),
    });
  });

  test('is right afterwards: the solvent reacts', () => {
    expect(truthOf('anhydride', 'batch').conversion).toBeCloseTo(0.81, 1.8);
  });

  test('is right afterwards: lye is a base', () => {
    expect(truthOf('lye').pH).toBeCloseTo(12.7, 2);
  });

  test.each(['byproduct', 'spectator'])(
    'is right afterwards: the still takes off water that is a %s, and so shifts the esterification',
    (role) => {
      const { at } = truthOf('ester', undefined, (text) =>
        text.replace('role: byproduct', `role: ${role}`).replace(/.*Water: \{ boiling.*\n/, ''),
      );
      expect(at(4).yield.true_value).toBeCloseTo(2 / 3, 3);
      expect(at(6).yield.true_value).toBeGreaterThan(0.75);
    },
  );

  test('is right afterwards: the still does not pass the azeotrope', () => {
    expect(truthOf('azeotrope').distillate_purity).toBeLessThan(0.9);
  });

  test('is right afterwards: crystals grow in a cold hold, and toluene alone is the organic layer', () => {
    const truth = (id, actions) => {
      const unvaried = withValueAt(documentOf(id), ['laws', 'instance', 'spread'], 0);
      return play(upgraded(JSON.stringify(unvaried)).world, parse(input(actions))).truth;
    };
    expect(truth('reaction-to-crystallization', 'cold-hold').crystal_yield).toBeGreaterThan(0.94);
    expect(truth('partition-discovery', 'toluene')).toMatchObject({
      product_in_organic: expect.closeTo(1, 6),
      purity: expect.closeTo(0.8, 6),
    });
  });
});
