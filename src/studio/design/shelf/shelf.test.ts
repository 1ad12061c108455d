import { expect, it } from 'vitest';
import { applyEdits } from '../../../formats/edit.ts';
import { parseSource } from '../../../formats/source.ts';
import { compiled, play } from '../../../study/testing.ts';
import { design } from '../../../worker/design.ts';
import { replaceMechanism, writeOut } from '../mechanism/changes.ts';
import { usualPortions } from '../mechanism/portions.ts';
import { constantsOf, givenBy, lostInFormula, ordersOf } from '../mechanism/rate-ways.ts';
import { addBottle, hideContents, removeBottle, renameBottle, showContents } from './bottles.ts';
import { distanceFrom, isFoundBy, pairsOf } from './tabulated.ts';

const TEXT = `schema_version: chemworld-studio-world-2
composition_id: saponification
components:
  - { kind: reaction }
  - { kind: observation, parameters: { calibrated: [ethanol, acetate] } }
shelf:
  water: {} # deionised
  lye: { solvent: water, solutes: { Na+: 0.1 M, OH-: 0.1 M } }
  ester: { solvent: water, solutes: { ethyl_acetate: 0.1 M, k: 1 mM } }
task: { evaluation: { metrics: [score, ethanol_mol_L] } }
laws:
  instance: { spread: 0 }
  substances:
    ethyl_acetate: { role: reactant }
    Na+: { formula: Na, charge: 1 }
    OH-: { formula: OH, charge: -1 }
    k: { formula: C6H12O6, nrtl: { water: { b_ij_K: 10, b_ji_K: 20 } } }
    acetate: { formula: C2H3O2, charge: -1, role: product }
  shelf:
    lye: { strength: 0.9 } # an old bottle
  reaction:
    reactions:
      main:
        equation: ethyl_acetate + OH- => acetate + ethanol
        rate: k*[ethyl_acetate]*[OH-]
        constants: { k: 0.11 L/mol/s }
protocols:
  main:
    - { operation: pour, bottle: ester, volume_L: 0.02 }
    - { operation: pour, bottle: 1, volume_L: 0.02 }
    - { operation: pour, payload: { bottle: water, volume_L: 0.01 } }
    - { operation: wait, duration_s: 100 }
`;
const DOCUMENT = parseSource(TEXT).value;
const vocabulary = design.vocabulary(DOCUMENT.schema_version, true);

function edited(edits, text = TEXT) {
  const { value } = applyEdits(text, edits);
  for (const comment of text.match(/# .*/g) ?? []) expect(value).toContain(comment);
  return parseSource(value).value;
}

/** The amounts after the protocol, in order of size, since names may have changed. */
function outcome(document) {
  const { statuses, vessel } = play(document, document.protocols.main);
  expect(new Set(statuses)).toEqual(new Set(['committed']));
  return vessel.batch.mol.map((n) => n.toPrecision(5)).sort();
}

it.each([
  ['renaming a solution', renameBottle(DOCUMENT, 'lye', 'base')],
  ['renaming a pure substance', renameBottle(DOCUMENT, 'water', 'aqua')],
  ['adding a bottle that comes first', addBottle(DOCUMENT, 'aqua', { solvent: 'water' })],
  ['making an unknown', hideContents(DOCUMENT, 'lye')],
])('%s leaves the protocol’s outcome as it was', (_, edits) => {
  expect(edited(edits)).not.toEqual(DOCUMENT);
  expect(outcome(edited(edits))).toEqual(outcome(DOCUMENT));
});

it('keeps an unknown off the task card, and can put it back on its label', () => {
  const text = applyEdits(TEXT, hideContents(DOCUMENT, 'lye')).value;
  const hidden = parseSource(text).value;
  expect([DOCUMENT, hidden].map((world) => JSON.stringify(compiled(world).card).includes('Na+'))).toEqual([
    true,
    false,
  ]);
  expect(edited(showContents(hidden, 'lye'), text)).toEqual(DOCUMENT);
});

it('removes a bottle with its laws and the steps that pour it', () => {
  const { protocols, laws, shelf } = edited(removeBottle(DOCUMENT, 'lye'));
  expect([Object.keys(shelf), laws.shelf]).toEqual([['water', 'ester'], {}]);
  expect(protocols.main.map((action) => (action.payload ?? action).bottle)).toEqual(['ester', 'water', undefined]);
});

it.each(['ethyl_acetate', 'ethanol', 'water', 'OH-', 'k'])(
  'renaming the substance %s changes no amount',
  async (from) => {
    const renamed = edited((await design.rename(DOCUMENT, { table: 'substances', from, to: 'Z' })).value.edits);
    const ids = compiled(renamed).species.map(({ id }) => id);
    expect([ids.includes('Z'), ids.includes(from)]).toEqual([true, false]);
    expect(outcome(renamed)).toEqual(outcome(DOCUMENT));
  },
);

it('does not let a new name bring the properties of a row of the table', async () => {
  expect((await design.rename(DOCUMENT, { table: 'substances', from: 'k', to: 'toluene' })).reason).toMatch(/set Like/);
});

it('takes a removed substance out of its bottles, but not out of an equation', async () => {
  expect(design.substances(edited((await design.removal(DOCUMENT, 'k')).value))).not.toHaveProperty('k');
  expect((await design.removal(DOCUMENT, 'acetate')).reason).toContain('laws.reaction.reactions.main.equation');
});

it('gives pasted lines the real formulas of the substances that it knows', async () => {
  const pasted = (lines) => design.mechanism(new Blob([lines]), design.substances(DOCUMENT));
  const { value } = await pasted('ethyl_acetate + OH- -> acetate + ethanol; k = 0.11 L/mol/s');
  expect(outcome(edited(replaceMechanism({ ...vocabulary, document: DOCUMENT }, value)))).toEqual(outcome(DOCUMENT));
  expect((await pasted('ethanol -> ethene + water; k = 1')).reason).toContain('No formula is known for ethene');
});

it('writes the default mechanism of world 2 out without changing a law', () => {
  const text = JSON.stringify({
    ...DOCUMENT,
    shelf: undefined,
    laws: {},
    task: {},
    protocols: {},
    components: [{ kind: 'reaction' }, { kind: 'observation' }],
  });
  const document = JSON.parse(text);
  const written = edited(writeOut({ ...design.vocabulary(DOCUMENT.schema_version, false), document }), text);
  expect(written.laws.reaction.reactions).toHaveProperty('target');
  expect(compiled(written).laws).toEqual(compiled(document).laws);
});

it('gives the same rate by k, by A and by a formula', () => {
  const ids = Object.keys(design.substances(DOCUMENT));
  const fit = { unit: 'L/(mol·s)', rate: { order: 2, b: 0 } };
  const byK = {
    equation: DOCUMENT.laws.reaction.reactions.main.equation,
    k: '20 L/mol/min',
    T_ref_K: '45 °C',
    Ea_J_mol: '47 kJ/mol',
  };
  const byA = givenBy('A', byK, fit, ids);
  const byFormula = givenBy('rate', byA, fit, ids);
  const outcomeBy = (value) => outcome(edited([{ at: ['laws', 'reaction', 'reactions', 'main'], value }]));
  const straight = givenBy('rate', byK, fit, ids);
  const ways = [byA, givenBy('k', byA, fit, ids), byFormula, straight, givenBy('A', straight, undefined, ids)];
  expect(ways.map(outcomeBy)).toEqual(Array(5).fill(outcomeBy(byK)));
  expect([byK, { ...byK, reverse: { K: 4 } }].map(lostInFormula)).toEqual([[], ['reverse']]);
  expect(constantsOf({ ...byFormula, rate: 'V*[S]/(Km + [S])*T' })).toEqual(['V', 'Km', 'k', 'Ea']);
});

it('keeps the dependence on temperature in a step’s first formula', async () => {
  const at = ['laws', 'reaction', 'reactions', 'main'];
  const byA = { equation: DOCUMENT.laws.reaction.reactions.main.equation, A: 10, b: 2, Ea_J_mol: 47e3 };
  const byFormula = givenBy('rate', byA, undefined, Object.keys(design.substances(DOCUMENT)));
  expect(byFormula.rate).toBe('k*(T/298.15)^(2)*exp(Ea/8.314462618*(1/298.15 - 1/T))*[ethyl_acetate]*[OH-]');
  const portions = { lye: { volume_L: 0.02 }, ester: { volume_L: 0.02 } };
  const request = { charge: { portions }, heating: 'held', temperature_K: 330, duration_s: 600, seed: 0 };
  const made = async (value) => (await design.mixture(edited([{ at, value }]), request)).value.c_mol_L.ethanol.at(-1);
  expect((await made(byFormula)) / (await made(byA))).toBeCloseTo(1, 5);
});

it('starts the plot as the first protocol does, or else from the bottles that react', () => {
  const ids = Object.keys(design.substances(DOCUMENT));
  const main = [
    { operation: 'weigh', bottle: 'lye', mass_g: '500 mg' },
    { operation: 'wait' },
    DOCUMENT.protocols.main[0],
  ];
  expect(usualPortions({ ...DOCUMENT, protocols: { main } }, ids)).toEqual({ lye: { mass_g: 0.5 } });
  expect(Object.keys(usualPortions({ ...DOCUMENT, protocols: {} }, ids))).toEqual(['lye', 'ester']);
});

it('starts the plot of a plant with what goes into its reactor alone', () => {
  const vessels = { flask: {}, tank: { components: [{ kind: 'reaction' }] } };
  const main = [
    { operation: 'pour', vessel: 'flask', bottle: 'water', volume_L: 0.09 },
    { operation: 'pour', vessel: 'tank', bottle: 1, volume_L: 0.02 },
  ];
  expect(usualPortions({ ...DOCUMENT, vessels, protocols: { main } }, [])).toEqual({ lye: { volume_L: 0.02 } });
});

it('does not dilute a solution for the plot because its solvent reacts', () => {
  const document = {
    shelf: { water: {}, oxide: { solvent: 'water', solutes: { oxide: 1 } } },
    laws: { reaction: { reactions: { main: { equation: 'oxide + water => glycol' } } } },
  };
  expect(usualPortions(document, ['oxide', 'water', 'glycol'])).toEqual({ oxide: { volume_L: 0.04 } });
});

it('shows the orders in force: the coefficients, or what is written with 0 for the other reactants', () => {
  const [step, ids] = [{ equation: '2 A + B => P' }, ['A', 'B', 'P', 'acid']];
  expect(ordersOf(step, ids)).toEqual({ A: 2, B: 1 });
  expect(ordersOf({ ...step, orders: { A: 1, acid: 1 } }, ids)).toEqual({ A: 1, B: 0, acid: 1 });
});

it('finds a substance by name, CAS number or any spelling of its formula', () => {
  const finds = (search) => isFoundBy(search, 'C2H4O2', 'acetic_acid', '64-19-7');
  expect(['Acetic a', '64-19', 'CH₃COOH', 'C2H6O'].map(finds)).toEqual([true, true, true, false]);
});

it('ranks the substance that was named before those whose names contain it', () => {
  const names = ['ethyl_acetate', 'ethyl acetate dimer', 'methyl_acetate'];
  expect(names.map((name) => distanceFrom('Ethyl acetate', name))).toEqual([0, 1, 2]);
});

it('says which pairs are the table’s, the author’s own, or ideal', () => {
  const kinds = pairsOf(design.substances(DOCUMENT)).map(({ ids, written, source }) => [
    ids.toSorted().join(' '),
    written ? 'own' : source ? 'table' : 'ideal',
  ]);
  expect(Object.fromEntries(kinds)).toMatchObject({ 'ethanol water': 'table', 'k water': 'own', 'ethanol k': 'ideal' });
});
