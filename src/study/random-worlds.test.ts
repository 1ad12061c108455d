// Random world-2 worlds under random actions: what must hold of every kind, on an author's shelf and on the paper's.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withValueAt } from '../contract/json.ts';
import { readTrajectory, trajectoryText } from '../formats/trajectory.ts';
import { lawKeys, listLaws } from '../kernel/compiler/laws.ts';
import { KINDS } from '../kernel/components/registry.ts';
import { sequences } from './random-actions.ts';
import { replay } from './replay.ts';
import { Run, runActions } from './run.ts';
import { compiled, realWorldOf } from './testing.ts';

const RUNS = Number(process.env.RUNS ?? 6);

/** What each kind is tried with, beside the reaction that every world here has. */
const COMPANIONS = {
  reaction: [],
  thermal: ['thermal'],
  continuous_flow: ['continuous_flow'],
  electrochemistry: ['thermal', 'electrochemistry'],
  phase: ['phase'],
  separation: ['thermal', 'phase', 'separation'],
  crystallization: ['thermal', 'crystallization'],
  distillation: ['thermal', 'distillation'],
  observation: ['thermal'],
};

const between = (low, high) => fc.integer({ min: 0, max: 100 }).map((n) => low * (high / low) ** (n / 100));

/** An isomerization in salt water, and an ester that its water hydrolyses. */
const ownChemistry = fc
  .record({
    organic: fc.constantFrom('toluene', 'ethanol', 'dichloromethane', 'hexane'),
    c: between(0.001, 1),
    k: between(1e-5, 1),
    heat: between(1e3, 8e4),
  })
  .map(({ organic, c, k, heat }) => ({
    shelf: {
      feed: { solvent: 'water', solutes: { A: c, 'Na+': 0.2, 'Cl-': 0.2 } },
      organic: { solvent: organic },
      ester: { solvent: 'ethyl_acetate' },
    },
    laws: {
      substances: {
        A: { formula: 'C7H6O2', role: 'reactant', density_kg_m3: 1200, cp_J_molK: 150, boiling_point_K: 450 },
        P: { formula: 'C7H6O2', role: 'product', density_kg_m3: 1300, cp_J_molK: 170, pKa: 4.2 },
        'Na+': { formula: 'Na', charge: 1 },
        'Cl-': { formula: 'Cl', charge: -1 },
      },
      reaction: {
        reactions: {
          main: { equation: 'A => P', k, T_ref_K: 298.15, Ea_J_mol: 5e4, dH_J_mol: -heat },
          side: {
            equation: 'ethyl_acetate + water <=> acetic_acid + ethanol',
            rate: 'k*([ethyl_acetate]*[water] - K*[acetic_acid]*[ethanol])',
            constants: { k: k * 1e-4, K: 4 },
          },
        },
      },
      crystallization: { solubility_mol_L: { water: 0.03, [organic]: 0.3 } },
      electrochemistry: { electrons: 2, target: { E0_V: 0.1, k0_m_s: 1e-6 } },
      phase: { solutes: { A: { [`K_${organic}`]: 0.5 }, P: { [`K_${organic}`]: 5 } } },
    },
  }));

function worldsWith(kind, shelf) {
  const companions = shelf === 'own' || kind !== 'reaction' ? COMPANIONS[kind] : ['thermal'];
  const components = ['reaction', ...companions, 'observation'];
  const task = { budget: 200 };
  if (shelf === 'paper') return fc.constant(compiled(realWorldOf(components, { task })));
  return ownChemistry.map(({ shelf: bottles, laws }) => {
    const sections = Object.entries(laws).filter(([name]) => name === 'substances' || components.includes(name));
    return compiled(realWorldOf(components, { task, shelf: bottles, laws: Object.fromEntries(sections) }));
  });
}

/** Every number moved by a few per cent. A bottle's concentrations move together, by its strength. */
function neighbourOf(world) {
  const movable = listLaws(world).filter(
    ({ type, integer, path }) => type === 'number' && !integer && !/^shelf.*solutes|orders/.test(path),
  );
  expect(movable.length).toBeGreaterThan(5);
  const laws = movable.reduce(
    (now, { path, value, min, max }, i) =>
      withValueAt(now, lawKeys(world, path), Math.min(max, Math.max(min, value * (i % 2 ? 1.03 : 0.98)))),
    world.laws,
  );
  return compiled({ ...world.document, laws });
}

const isTold = ({ receipt, observation }) =>
  ['candidate', 'validation'].includes(receipt.stopped_by?.gate) || observation.safety_risk === 1;

test('every kind is tried', () => {
  expect(Object.keys(COMPANIONS).sort()).toEqual(KINDS.map(({ name }) => name).sort());
});

describe.each(Object.keys(COMPANIONS).flatMap((kind) => ['own', 'paper'].map((shelf) => ({ kind, shelf }))))(
  '$kind on the $shelf shelf',
  ({ kind, shelf }) => {
    const cases = worldsWith(kind, shelf).chain((world) => sequences(world).map((actions) => ({ world, actions })));
    const holds = (check) =>
      fc.assert(fc.property(cases, check), {
        seed: 15 + Object.keys(COMPANIONS).indexOf(kind),
        numRuns: RUNS,
        endOnFailure: true,
      });

    test('never throws, breaks no balance, reads within range and replays exactly', () => {
      holds(({ world, actions }) => {
        const run = runActions(world, actions, { seed: 1 });
        for (const {
          action,
          environment_outcome: { receipt, detail },
        } of run.records)
          expect(receipt.stopped_by?.check ?? '', JSON.stringify([action, detail])).not.toMatch(
            /balance|finite|negative|observation/,
          );
        const { mismatches, unreconciled } = replay(readTrajectory(trajectoryText(run)).value);
        expect({ mismatches, unreconciled }).toEqual({ mismatches: [], unreconciled: [] });
      });
    });

    test('gives the replies of a world a few per cent away, until something is measured', () => {
      let compared = 0;
      holds(({ world, actions }) => {
        const [one, other] = [world, neighbourOf(world)].map((each) => new Run(each));
        expect(other.world.card).toEqual(one.world.card);
        expect(other.resetReply).toEqual(one.resetReply);
        for (const action of actions.filter((each) => each?.operation !== 'measure')) {
          expect(other.validate(action)).toEqual(one.validate(action));
          const replies = [one, other].map((run) => run.step(action)?.agent_visible_observation);
          if (!replies[0] || replies.some(isTold)) return;
          expect(replies[1]).toEqual(replies[0]);
          compared++;
        }
      });
      expect(compared).toBeGreaterThan(3 * RUNS);
    });
  },
);
