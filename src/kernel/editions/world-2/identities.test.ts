import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isObject, withValueAt } from '../../../contract/json.ts';
import { withHandIn } from '../../../formats/hand-in.ts';
import { trajectoryOf } from '../../../formats/trajectory.ts';
import { readWorld } from '../../../formats/world.ts';
import { kernelWith } from '../../../packaging/later-kernel.ts';
import { lawsByPath } from '../../../study/fork/change.ts';
import { valuesToTry } from '../../../study/fork/values-to-try.ts';
import { replay } from '../../../study/replay.ts';
import { nextDouble, withEdit } from '../../../study/replay-edits.ts';
import { runActions } from '../../../study/run.ts';
import { compiled, documentOf, realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { withLaw } from '../../compiler/laws.ts';
import { WORLD_VERSION } from './versions.ts';

const WORLD = realWorldOf(['reaction', 'thermal', 'observation'], {
  shelf: { water: {}, stock: { solvent: 'ethanol', solutes: { A: '0.1 M', acetic_acid: 0.02 } } },
  laws: {
    instance: { spread: 0.05 },
    substances: { P: { formula: 'C2H4', role: 'product' }, A: { formula: 'C2H4', role: 'reactant' } },
    reaction: { reactions: { main: { equation: 'A => P', A: 2e5, Ea_J_mol: '47 kJ/mol', dH_J_mol: -4e4 } } },
  },
});
const ACTIONS = [
  { operation: 'pour', bottle: 'stock', volume_L: 0.04 },
  { operation: 'pour', bottle: 'water', volume_L: 0.02 },
  { operation: 'haet' },
  { operation: 'heat', target_temperature_K: 320, duration_s: 300, stirring_speed_rpm: 500 },
  { operation: 'pour', bottle: 'water', volume_L: 0.07 },
  { operation: 'measure', instrument: 'final_assay' },
  { operation: 'measure', instrument: 'hplc' },
  { operation: 'terminate' },
  { operation: 'measure', instrument: 'final_assay' },
];

const runOf = (document, options) => runActions(compiled(document), ACTIONS, options);
const hashesOf = ({ header, closing }) => ({ ...header.identities, chain: closing.chain });
const edited = (path, value) => withValueAt(WORLD, path.split('.'), value);
const RUN = runOf(WORLD);

function reversed(value) {
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, part]) => [key, reversed(part)]),
  );
}

describe('no identity or chain depends on', () => {
  it.each([
    ['the order of keys', reversed(WORLD)],
    ['the description', edited('task.description', 'Make P.')],
    ['the unit of a label', edited('shelf.stock.solutes.A', '100 mmol/L')],
    ['the unit of a law', edited('laws.reaction.reactions.main.Ea_J_mol', 47_000)],
    ['whether defaults are written out', { ...WORLD, laws: RUN.world.laws }],
  ])('%s', (_, document) => expect(hashesOf(runOf(document))).toEqual(hashesOf(RUN)));

  it.each(['recycle-loop', 'split-and-rejoin', 'two-crops'])('the order of keys in the plant %s', (name) => {
    const { document, protocols } = readWorld(readFileSync(`src/cli/fixtures/cases/${name}.yaml`, 'utf8')).value;
    const [one, other] = [document, reversed(document)].map((world) => runActions(compiled(world), protocols.main));
    expect(hashesOf(other)).toEqual(hashesOf(one));
  });

  it("the agent's name", () => expect(hashesOf(runOf(WORLD, { agent: 'Ada' }))).toEqual(hashesOf(RUN)));

  it('the unit of an intervention', () => {
    const [joules, kilojoules, other] = [50_000, '50 kJ/mol', 51_000].map((value) =>
      hashesOf(runOf(WORLD, { interventions: [{ experiment: 0, path: 'reaction.reactions.main.Ea_J_mol', value }] })),
    );
    expect(kilojoules).toEqual(joules);
    expect(other.scenario).not.toBe(joules.scenario);
  });
});

it.each([
  ['a shelf of its own', WORLD],
  ["the paper's shelf", { ...documentOf('reaction-to-distillation'), schema_version: WORLD_VERSION }],
])('each law of a world with %s moves its identity, and leaves its contract', (_, document) => {
  const world = compiled(document);
  const children = [...lawsByPath(world).values()].flatMap(
    (law) => compileWorld(withLaw(world, law.path, valuesToTry(world, law)[0] ?? null)).world ?? [],
  );
  expect(children.length).toBeGreaterThan(20);
  expect(new Set([world, ...children].map(({ worldId }) => worldId)).size).toBe(children.length + 1);
  expect(new Set(children.map(({ contractId }) => contractId))).toEqual(new Set([world.contractId]));
});

describe('a replay', () => {
  const file = trajectoryOf(RUN);
  const reasons = ({ records }) => records.flatMap((step) => step.environment_outcome.receipt.stopped_by?.reason ?? []);

  it.each([
    [4, 'environment_outcome.state.temperature_K'],
    [7, 'agent_visible_observation.observation.yield'],
    [3, 'environment_outcome.receipt.charged.cost'],
  ])('catches the last bit of a number at step %i, %s', (step, path) => {
    const { mismatches, causes } = replay(withEdit(file, step, path.split('.'), nextDouble));
    expect(mismatches).toMatchObject([{ step, path }]);
    expect(causes).toMatchObject([{ kind: 'edited_result', step }]);
  });

  it('catches another name on a hand-in', () => {
    const content = {
      lesson: { id: 'one', title: 'One' },
      work: { draw: 0, answers: [] },
      marks: { first_time: 0, questions: 0 },
    };
    const header = withHandIn({ ...file.header, agent: 'Ada' }, content).value;
    expect(['Ada', 'Bob'].map((agent) => replay({ ...file, header: { ...header, agent } }).exact)).toEqual([
      true,
      false,
    ]);
  });

  it('is exact when every sentence is reworded, and every group of laws gains one with a default', async () => {
    const kernel = await kernelWith([
      [/src\/kernel\//, /\b(summary|meaning|reason|text|about)(:| =)\s+['`]/g, '$&Now '],
      [/src\/kernel\//, /(?<=['`])[A-Z][^'`\n]* [^'`\n]*\.(?=['`])/g, '$& Reworded.'],
      [/world-1\/refusals.ts/, 'Did you mean', 'Perhaps'],
      [/observation\/instruments.ts/, /label: '/g, '$&New '],
      [/(thermal\/laws|vessel-laws).ts/, /(?<=Laws = group\(\{)/, 'later: law(2, { min: 0, max: 9, varies: 1 }),'],
      [/substances\/laws.ts/, 'speciesEntry.extend({', "$& later: law(2, pure(0, 9, '')),"],
      [/shelf\/bottles.ts/, 'strength:', "later: law(2, pure(0, 9, '')), $&"],
    ]);
    const { exact, mismatches, run } = kernel.replay(file);
    expect(mismatches).toEqual([]);
    expect(exact).toBe(true);
    expect(run.world.laws).toMatchObject({ thermal: { later: 2 }, substances: { water: { later: 2 } } });
    expect(reasons(RUN)).toHaveLength(3);
    expect(reasons(run).filter((reason) => reasons(RUN).includes(reason))).toEqual([]);
  });

  it('notices the last bit of a number of a model', async () => {
    const kernel = await kernelWith([[/numerics\/math.ts/, '8.31446261815324', '8.314462618153241']]);
    expect(kernel.replay(file).differingSteps).toContain(4);
  });
});
