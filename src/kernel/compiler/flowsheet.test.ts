import { describe, expect, it } from 'vitest';
import { type Json, type JsonObject, withValueAt } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { changedLaws, forkWorld } from '../../study/fork/change.ts';
import { plantWith } from '../../study/plant-testing.ts';
import { compiled, play, worldOf } from '../../study/testing.ts';
import { compileWorld } from './compile.ts';
import { instantiate } from './instance.ts';
import { listLaws } from './laws.ts';
import type { CompiledWorld } from './world.ts';

const VESSELS = { reactor: ['reaction', 'thermal'], cooler: ['thermal'], product: ['observation'] };
const LINES = {
  feed: 'shelf.feed > reactor',
  forward: 'reactor > cooler',
  back: 'cooler > reactor',
  out: 'cooler > product',
};
const PLANT = plantWith(VESSELS, LINES);

const edited = (path: string, value: Json | undefined): JsonObject =>
  withValueAt(PLANT, path.split('.'), value) as JsonObject;

function problemsOf(document: Json) {
  const { diagnostics, warnings } = compileWorld(document);
  return [...diagnostics, ...warnings];
}

describe('a fault of a plant is told at its place, and its fix mends it', () => {
  it.each<[string, Json, object, string]>([
    ['lines.out.to', 'prodcut', { line: 'out' }, 'Change to "product"'],
    ['lines.back.to', 'waste', { line: 'back' }, 'Add the vessel waste'],
    ['lines.feed.from', 'feed', { line: 'feed' }, 'Change to "shelf.feed"'],
    [
      'lines.out.from',
      'cooler.vapour',
      { message: expect.stringContaining('which cooler lacks') },
      'Add distillation to cooler',
    ],
    ['lines.back', { from: 'cooler', to: 'cooler' }, { code: 'interface_mismatch' }, 'Remove the line'],
    ['vessels.spare', {}, { vessel: 'spare', code: 'lifecycle_hole' }, 'Add a line from product'],
    ['task.assay_vessel', 'products', { code: 'missing_dependency' }, 'Change to "product"'],
    ['laws.vessels.coler', {}, { code: 'invalid_law' }, 'Rename to "cooler"'],
    ['laws.vessels.cooler.reaction', {}, { vessel: 'cooler', component: 'reaction' }, 'Remove them'],
    ['laws.vessels.product.thermal', {}, { vessel: 'product', component: 'thermal' }, 'Remove them'],
    ['laws.vessels.cooler.thermal.UA_WK', 3, { vessel: 'cooler', component: 'thermal' }, 'Rename to "UA_W_K"'],
    ['capacity_L', 1, { code: 'invalid_shape' }, 'Remove "capacity_L"'],
  ])('%s: %j', (path, value, expected, title) => {
    const document = edited(path, value);
    const problem = problemsOf(document).find((entry) => entry.path === path);
    expect(problem).toMatchObject({ ...expected, fix: { title } });
    const mended = problem?.fix?.edits.reduce<Json>(
      (now, edit) => withValueAt(now, edit.at, edit.value) ?? null,
      document,
    );
    expect(problemsOf(mended ?? null)).toEqual([]);
  });

  it("within a vessel's components and wires", () => {
    const cooler = {
      components: [{ kind: 'thermal' }, { kind: 'thermal' }],
      connections: [{ from: 'thermal.heat', to: 'x.y' }],
    };
    expect(problemsOf(edited('vessels.cooler', cooler))).toMatchObject([
      { vessel: 'cooler', component: 'thermal', fix: { edits: [{ at: ['vessels', 'cooler', 'components', 1] }] } },
      { vessel: 'cooler', fix: { edits: [{ at: ['vessels', 'cooler', 'connections', 0] }] } },
    ]);
  });

  it('where the assayed vessel cannot be measured', () => {
    expect(problemsOf(edited('task.assay_vessel', 'cooler'))).toMatchObject([
      { vessel: 'cooler', fix: { title: 'Add observation' } },
    ]);
  });

  it('where nothing can reach a vessel', () => {
    const task = { operations: ['set_pump', 'wait', 'terminate', 'measure'] };
    expect(problemsOf(plantWith(VESSELS, LINES, { task }))).toEqual([]);
    const { diagnostics } = compileWorld(
      plantWith({ ...VESSELS, side: [] }, { ...LINES, side: 'side > reactor' }, { task }),
    );
    expect(diagnostics).toMatchObject([{ vessel: 'side', message: expect.stringContaining('Nothing can reach side') }]);
  });
});

it.each(['vessels', 'lines'] as const)('refuses more %s than the limit', (section) => {
  const entry: Json = section === 'lines' ? { from: 'reactor', to: 'cooler' } : {};
  const many = Object.fromEntries(Array.from({ length: LIMITS[section] + 1 }, (_, i) => [`n${i}`, entry]));
  expect(compileWorld(edited(section, many)).diagnostics).toContainEqual(
    expect.objectContaining({ path: section, message: expect.stringContaining(`the limit is ${LIMITS[section]}`) }),
  );
});

it.each(['vessels', 'lines', 'capacity_L'])('world 1 has no %s', (key) => {
  const { diagnostics } = compileWorld(worldOf(['reaction', 'thermal', 'observation'], { [key]: {} }));
  expect(diagnostics).toMatchObject([{ path: key, onKey: true }]);
});

it('draws a plant that does not compile', () => {
  const { accepted, graph } = compileWorld(edited('lines.out.to', 'nowhere'));
  expect(accepted).toBe(false);
  expect(graph.plant).toMatchObject({
    vessels: [
      { name: 'reactor', at: ['vessels', 'reactor'], wires: [{ from: 'thermal.heat', to: 'reaction.heat' }] },
      { name: 'cooler', nodes: [{ kind: 'thermal', index: 0 }] },
      { name: 'product', capacity_L: 0.1 },
    ],
    bottles: ['water', 'feed'],
    lines: expect.arrayContaining([{ name: 'out', from: 'cooler', to: 'nowhere' }]),
  });
});

describe('the card', () => {
  it('lists the vessels upstream first, whatever their order in the file', () => {
    const reversed = <T>(entries: Record<string, T>) => Object.fromEntries(Object.entries(entries).reverse());
    const [world, other] = [PLANT, plantWith(reversed(VESSELS), reversed(LINES))].map((document) => compiled(document));
    expect(world.card.plant?.vessels.map(({ name }) => name)).toEqual(['reactor', 'cooler', 'product']);
    expect([other.contractId, other.worldId]).toEqual([world.contractId, world.worldId]);
    expect(compiled(edited('vessels.cooler.capacity_L', 0.2)).worldId).not.toBe(world.worldId);
  });

  it.each([0.01, 0.1, 5])('has an outline that reaches the assay through a cooler of %d L', (capacity_L) => {
    const world = compiled(edited('vessels.cooler.capacity_L', capacity_L));
    const { statuses, truth } = play(world, world.card.task.outline);
    expect(new Set(statuses)).toEqual(new Set(['committed']));
    expect(truth.yield).toBeGreaterThan(0.9);
  });

  it('takes any id as the name of a vessel or a line', () => {
    const world = compiled(
      plantWith({ constructor: ['reaction'], toString: ['observation'] }, { valueOf: 'constructor > toString' }),
    );
    expect(new Set(play(world, world.card.task.outline).statuses)).toEqual(new Set(['committed']));
  });
});

describe("a vessel's own laws", () => {
  const laws = { thermal: { UA_W_K: 2, jacket_tau_s: 7 }, vessels: { cooler: { thermal: { UA_W_K: '3 W/K' } } } };
  const world = compiled(plantWith(VESSELS, LINES, { laws }));
  const jackets = (of: CompiledWorld, seed = 0) =>
    ['reactor', 'cooler'].map(
      (name) =>
        instantiate(of, seed)
          .plant.vessels.get(name)
          ?.stages.find(({ kind }) => kind.name === 'thermal')?.laws as Record<string, number>,
    );

  it('lie over the shared ones', () => {
    expect(jackets(world)).toMatchObject([
      { UA_W_K: 2, jacket_tau_s: 7 },
      { UA_W_K: 3, jacket_tau_s: 7 },
    ]);
  });

  it.each([
    ['thermal.UA_W_K', 'UA_W_K', [5, 3]],
    ['thermal.jacket_tau_s', 'jacket_tau_s', [5, 5]],
    ['vessels.cooler.thermal.UA_W_K', 'UA_W_K', [2, 5]],
    ['vessels.reactor.thermal.jacket_tau_s', 'jacket_tau_s', [5, 7]],
  ])('can be forked as %s', (path, law, expected) => {
    const child = forkWorld(world, { path, value: 5 });
    if (!child.ok) throw new Error(child.reason);
    expect(jackets(child.value).map((jacket) => jacket[law])).toEqual(expected);
    expect(changedLaws(world, child.value)).toEqual([path]);
    expect(child.value.contractId).toBe(world.contractId);
    expect(child.value.worldId).not.toBe(world.worldId);
  });

  it('leave a shared law unlisted once no vessel inherits it', () => {
    const own = { thermal: { UA_W_K: 3 } };
    const paths = listLaws(compiled(edited('laws.vessels', { reactor: own, cooler: own }))).map(({ path }) => path);
    expect(paths.filter((path) => path.endsWith('UA_W_K'))).toEqual([
      'vessels.reactor.thermal.UA_W_K',
      'vessels.cooler.thermal.UA_W_K',
    ]);
  });

  it('are varied by a seed, by the same factor in each vessel', () => {
    const [reactor, cooler] = jackets(
      compiled(plantWith(VESSELS, LINES, { laws: { ...laws, instance: { spread: 0.2 } } })),
      3,
    );
    expect(cooler.UA_W_K).not.toBe(3);
    expect(cooler.UA_W_K / reactor.UA_W_K).toBeCloseTo(1.5, 12);
  });
});
