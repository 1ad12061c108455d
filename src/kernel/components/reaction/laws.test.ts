import { describe, expect, it } from 'vitest';
import { WORLD_1 } from '../../editions/world-1/edition.ts';
import { checkMechanism } from './check.ts';
import { reaction } from './kind.ts';
import { kinetics } from './kinetics.ts';

const [{ laws: reactionLaws }] = WORLD_1.kinds([reaction]);
const species = { A: { formula: 'C2H4', role: 'reactant' }, P: { formula: 'C2H4', role: 'product' } };
const own = (step, more = {}) => reactionLaws.parse({ species: { ...species, ...more }, reactions: { step } });
const override = (target) => reactionLaws.parse({ reactions: { target } });
const product = (laws, request = {}) =>
  kinetics(laws, { temperature_K: 360, initial_mol_L: { A: 0.4, Cat: 0.008 }, times_s: [600], ...request }).value
    .c_mol_L.P[0];

describe('reaction laws', () => {
  const defaults = reactionLaws.parse(undefined);

  it('default to a sound mechanism that parses to itself', () => {
    expect(checkMechanism(defaults)).toEqual([]);
    expect(reactionLaws.parse(defaults)).toEqual(defaults);
  });

  it('override the default mechanism when they give no species', () => {
    expect(override({ Ea_J_mol: '70 kJ/mol' }).reactions).toEqual({
      ...defaults.reactions,
      target: { ...defaults.reactions.target, Ea_J_mol: 70_000 },
    });
    expect(Object.keys(override(null).reactions)).not.toContain('target');
  });

  it('give the same bits in any key order', () => {
    const reversed = (record) => Object.fromEntries(Object.entries(record).reverse());
    const shuffled = { ...defaults, species: reversed(defaults.species), reactions: reversed(defaults.reactions) };
    expect(product(shuffled)).toBe(product(defaults));
  });

  it.each(['a.b', 'a b', '', '__proto__'])('refuse the id "%s"', (id) => {
    const reactions = Object.fromEntries([[id, { equation: 'A => P', A: 1 }]]);
    expect(reactionLaws.safeParse({ reactions }).error.issues[0].message).toMatch(/cannot be an id/);
  });

  it.each(['catalytic', 'michaelis_menten', 'langmuir_hinshelwood', 'third_body', 'lindemann', 'troe'])(
    'take the form %s by name alone, and run differently',
    (form) => {
      const laws = override({ rate_law: { form } });
      expect(checkMechanism(laws)).toEqual([]);
      expect(product(laws) / product(defaults)).toBeGreaterThan(0.05);
      expect(Math.abs(product(laws) / product(defaults) - 1)).toBeGreaterThan(0.1);
    },
  );

  it('give a label the factors of the row that it is assigned', () => {
    const permuted = reactionLaws.parse({ solvent_assignment: [1, 2, 3, 0], catalyst_assignment: [3, 0, 1, 2] });
    expect(product(permuted, { solvent: 0, catalyst: 2 })).toBe(product(defaults, { solvent: 1, catalyst: 1 }));
  });

  it('give a trace of catalyst only a trace of its effect', () => {
    const trace = product(defaults, { catalyst: 1, initial_mol_L: { A: 0.4, Cat: 1e-8 } });
    expect(trace).toBeCloseTo(product(defaults), 4);
    expect(product(defaults, { catalyst: 1 })).toBeGreaterThan(5 * trace);
  });

  it.each([0, 0.5])('stop a step of order %d when its reactant runs out', (order) => {
    const laws = own({ equation: 'A => P', A: 0.01, orders: { A: order } });
    expect(product(laws, { initial_mol_L: { A: 0.4 }, times_s: [14_400] })).toBeCloseTo(0.4, 10);
  });
});

describe('checkMechanism', () => {
  const ion = { 'P+': { formula: 'C2H4', role: 'byproduct', charge: 1 } };
  it.each([
    [{ equation: '2 A => P' }, {}, 'unbalanced_reaction', /C is 4 on the left and 2 on the right; H is 8/],
    [{ equation: 'A => P+' }, ion, 'unbalanced_reaction', /charge is 0 on the left and 1/],
    [{ equation: 'A <=> P' }, {}, 'invalid_law', /needs "reverse"/],
    [{ reverse: { form: 'constant_K' } }, {}, 'invalid_law', /runs one way/],
    [{ orders: { Q: 1 } }, {}, 'invalid_law', /"Q" is not a species/],
    [{}, { Q: species.P }, 'invalid_law', /P and Q do/],
  ])('refuses %j %j', (step, more, code, message) => {
    const faults = checkMechanism(own({ equation: 'A => P', A: 1, ...step }, more));
    expect(faults).toMatchObject([{ code, message: expect.stringMatching(message) }]);
  });

  it("only warns of heats that break Hess's law", () => {
    const withBack = (dH_J_mol) => reactionLaws.parse({ reactions: { undo: { equation: 'P => A', A: 1, dH_J_mol } } });
    expect(checkMechanism(withBack(48_000))).toEqual([]);
    expect(checkMechanism(withBack(0))).toMatchObject([{ warning: true, law: ['reactions', 'undo', 'dH_J_mol'] }]);
  });
});
