// All that stands outside the kernel, on worlds with real substances and a shelf.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { AGENTS } from '../agents/registry.ts';
import { operationTool } from '../cli/mcp/tools.ts';
import { exportRefusal } from '../formats/peer-world.ts';
import { readWorld } from '../formats/world.ts';
import { focusOn, withLine } from '../kernel/model/plant.ts';
import { loadWorld, replayTrajectory } from '../library/index.ts';
import { questionsFor } from './campaign/predictions.ts';
import { AgentRun } from './campaign/run-agent.ts';
import { stateCourse } from './fork/course.ts';
import { divergenceOf, partingVessel } from './fork/divergence.ts';
import { forkRun, judgeFork, runFork } from './fork/fork.ts';
import { generationsOf, wasEdited } from './fork/lineage.ts';
import { checkpointOf } from './fork/quantities.ts';
import { openLesson } from './lesson/open.ts';
import { aroundLastStep, quantitiesOf } from './lesson/quantities.ts';
import { auditFaults } from './qualification/audit.ts';
import { stateQuantity } from './quantities.ts';
import { replayRun } from './replay.ts';
import { runActions } from './run.ts';
import { stateAfter } from './state-view.ts';
import { compiled } from './testing.ts';

const textOf = (name) => readFileSync(`src/cli/fixtures/cases/${name}.yaml`, 'utf8');
const caseOf = (name) => readWorld(textOf(name)).value;
const failedOf = ({ records }) => records.flatMap((step) => step.environment_outcome.receipt.stopped_by ?? []);

function forked(name, path, value) {
  const world = caseOf(name);
  const fork = runFork(world, world.protocols.main, { path, value });
  expect(fork.reason).toBeUndefined();
  return fork.value;
}

describe('a fork', () => {
  it.each([
    ['titration', 'shelf.lye.strength', 0.9],
    ['titration', 'shelf.sample.solutes.acetic_acid', '70 mM'],
    ['neat-esterification', 'substances.methanol.density_kg_m3', 800],
    ['substrate-inhibition', 'reaction.reactions.main.constants.Km', 0],
  ])('of %s at %s passes its gates, parts from its parent and can be undone', (name, path, value) => {
    const fork = forked(name, path, value);
    expect(judgeFork(fork).filter(({ passed }) => !passed)).toEqual([]);
    expect(divergenceOf(fork.parent, fork.child).state).not.toBeNull();
    expect(wasEdited(generationsOf(fork.child.world))).toBe(false);
  });

  it('of a bottle parts when that is poured, and shows at the next reading', () => {
    const { parent, child } = forked('titration', 'shelf.lye.strength', 0.9);
    expect(divergenceOf(parent, child)).toMatchObject({ state: 3, observation: 4 });
    const poured = checkpointOf(parent, child, { channel: 'physical_state', quantity: 'Na+', step: 3 }).value;
    expect(poured.child).toBeCloseTo(0.9 * 0.1 * 0.008, 12);
    const volume = checkpointOf(parent, child, { channel: 'physical_state', quantity: 'volume_L', step: 1 }).value;
    expect(volume.child).toBeCloseTo(0.02, 12);
  });
});

it('permuted feedback keeps each reading within the range of its channel', () => {
  const world = caseOf('anhydride-calorimetry');
  const { records } = runActions(world, world.card.task.outline, { feedback: { mode: 'permuted' } });
  const { environment_outcome: real, agent_visible_observation: shown } = records.at(-1);
  expect(shown.observation.yield).not.toBe(real.observation.yield);
  const outside = world.card.observations.filter(
    ({ name, range: [low, high] = [0, 1] }) => (shown.observation[name] ?? low) < low || shown.observation[name] > high,
  );
  expect(outside).toEqual([]);
});

describe('in a campaign', () => {
  const { document } = caseOf('saponification');
  const world = compiled({ ...document, task: { episode_mode: 'campaign', budget: 30 } });

  it.each(AGENTS)('the agent $name reaches assays, and its run replays', (agent) => {
    const { run } = new AgentRun(world, agent, { seed: 1 }).advance(Infinity);
    expect(run.records.at(-1).environment_outcome.closed).toBe('assay');
    expect(failedOf(run).filter(({ gate }) => gate === 'preflight')).toEqual([]);
    expect(replayRun(run).exact).toBe(true);
  });

  it('a search keeps each bottle of the outline', () => {
    const agent = AGENTS.find(({ name }) => name === 'latin-hypercube');
    const { records } = new AgentRun(world, agent, { seed: 1 }).advance(Infinity).run;
    const bottles = (actions) => actions.flatMap(({ bottle }) => bottle ?? []);
    const outline = bottles(world.card.task.outline);
    expect(bottles(records.map(({ action }) => action)).slice(0, 2 * outline.length)).toEqual([...outline, ...outline]);
  });

  it('a bottle can weaken from one experiment to the next', () => {
    const { outline } = world.card.task;
    const interventions = [{ experiment: 1, path: 'shelf.lye.strength', value: 0.5 }];
    const run = runActions(world, [...outline, ...outline], { interventions });
    const [first, second] = [1, 2].map((n) => run.records[n * outline.length - 2].environment_outcome.state.total_mol);
    expect(second['Na+'] / first['Na+']).toBeCloseTo(0.5, 9);
    expect(replayRun(run).exact).toBe(true);
  });

  it('there are recipes to predict', () => {
    expect(new Set(questionsFor(world, 0, 'chain').map(({ answer }) => answer)).size).toBe(8);
  });
});

it('the audit counts real volumes', () => {
  const world = caseOf('neat-esterification');
  const run = runActions(world, world.protocols.main);
  expect(auditFaults(run)).toEqual([]);
  run.records[0].environment_outcome.state.volume_L *= 1.001;
  expect(auditFaults(run)).toMatchObject([{ check: 'units', step: 1 }]);
});

it('a lesson asks about a bottle, by a reading with a unit', () => {
  const { document, protocols } = caseOf('titration');
  const words = { title: 'Lye', text: 'Is it as labelled?', why: 'It takes up carbon dioxide.' };
  const questions = [
    { ...words, kind: 'predict', ask: 'trend', quantity: 'mmol.acetic_acid', action: protocols.main[0] },
    { ...words, kind: 'identify', law: 'shelf.lye.strength', value: 0.8, channel: 'pH', protocol: protocols.main },
    { ...words, kind: 'find_edit', protocol: protocols.main },
  ];
  const lesson = { schema_version: 'chemworld-studio-lesson-1', title: 'a', summary: 'b', takeaway: 'c', questions };
  expect(openLesson(JSON.stringify({ ...lesson, world: document }))).toMatchObject({ ok: true });
});

it('the library runs a protocol and replays it', () => {
  const world = loadWorld(textOf('saponification')).value;
  const { session, trajectory } = world.open();
  session.reset(0);
  expect(new Set(world.protocols.main.map((action) => session.step(action).value.transaction_status))).toEqual(
    new Set(['committed']),
  );
  expect(replayTrajectory(trajectory()).value.exact).toBe(true);
});

it('an MCP tool offers the bottles, and asks for no optional field', () => {
  const { operations } = caseOf('titration').card;
  const schemaOf = (name) => operationTool(operations.find((one) => one.name === name)).inputSchema;
  expect(schemaOf('pour').properties.bottle.enum).toEqual(['lye', 'sample']);
  expect(schemaOf('wait').required).toEqual(['duration_s']);
});

it('the export for the Python package is refused, with the reason', () => {
  expect(exportRefusal(caseOf('titration')).reason).toMatch(/cannot read a world of format chemworld-studio-world-2/);
  expect(exportRefusal(compiled('reaction-to-assay'))).toBeUndefined();
});

describe('in a plant', () => {
  const world = caseOf('recycle-loop');
  const run = runActions(world, world.protocols.main);

  it('a fork of one jacket names the vessel in which the states part, and draws its curve alone', () => {
    const fork = forkRun(run, world.protocols.main, { path: 'vessels.reactor.thermal.UA_W_K', value: 0.5 }).value;
    expect(partingVessel(run, fork.child, divergenceOf(run, fork.child).state)).toBe('reactor');
    const [reactor, cooler] = ['reactor', 'cooler'].map(
      (name) => stateCourse(fork, stateQuantity(world, `${name}.temperature_K`).value).parent,
    );
    const { vessels } = run.records.at(-1).environment_outcome.state;
    expect(vessels.reactor.temperature_K - vessels.cooler.temperature_K).toBeGreaterThan(2);
    expect(reactor.at(-2)).toBeCloseTo(vessels.reactor.temperature_K, 0);
    expect(cooler.at(-2)).toBeCloseTo(vessels.cooler.temperature_K, 0);
  });

  it('the hash of the state covers every vessel and line, from wherever the plant is seen', () => {
    const { after } = run.inspect(run.records.length);
    const { hashState } = world.edition;
    const names = world.vessels.map(({ name }) => name);
    const warmer = names.map((name) => ({ ...focusOn(after, name), temperature_K: 333 }));
    const others = [...warmer, withLine(after, 0, { flow_mL_min: 7 })];
    expect(new Set([after, ...others].map(hashState)).size).toBe(5);
    expect(new Set(names.map((name) => hashState(focusOn(after, name)))).size).toBe(1);
  });

  it('the audit closes over all vessels and pumps', () => expect(auditFaults(run)).toEqual([]));

  it('a lesson may ask about any vessel', () => {
    const { after } = aroundLastStep(run);
    const { read } = quantitiesOf(world)['cooler.volume_mL'];
    expect(read(after)).toBe(1000 * stateAfter(run.inspect(run.records.length)).cooler.volume_L);
  });
});
