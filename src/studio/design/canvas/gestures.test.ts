import { describe, expect, it } from 'vitest';
import { bundledWorld } from '../../../formats/bundled.ts';
import { applyEdits } from '../../../formats/edit.ts';
import { parseSource } from '../../../formats/source.ts';
import { design } from '../../../worker/design.ts';
import { fragmentOfText, textOfFragment } from './clipboard.ts';
import { connect, fragmentOf, insert, remove, rewire } from './gestures.ts';
import { graphOf } from './graph.ts';
import { automaticLayout, NODE_SIZE, positionsOf } from './layout.ts';
import { routeOf } from './route.ts';
import { summaryLines } from './summary.ts';

const { kinds } = design.vocabulary('chemworld-studio-world-1', false);

function drawingOf(document) {
  const graph = graphOf(document, kinds, design.review(JSON.stringify(document)).defaultWires ?? []);
  return { document, graph, positions: positionsOf(document, graph) };
}

const after = ({ document }, edits) => JSON.parse(applyEdits(JSON.stringify(document), edits).value);
const worldOf = (names, rest = {}) =>
  drawingOf({
    schema_version: 'chemworld-studio-world-1',
    composition_id: 'w',
    components: names.map((kind) => ({ kind })),
    task: {},
    ...rest,
  });

describe('wiring', () => {
  const world = worldOf(['reaction', 'thermal', 'continuous_flow', 'distillation', 'observation']);

  it('writes the default wires out, and replaces the wire of an input that takes one', () => {
    const wire = { from: 'continuous_flow.material', to: 'distillation.material' };
    const { connections } = after(world, connect(world, wire));
    expect(connections).toHaveLength(world.graph.wires.length);
    expect(connections.filter(({ to }) => to === wire.to)).toEqual([wire]);
  });

  it('changes a wire in its place, with its comments', () => {
    const text = `components: [{ kind: reaction }, { kind: thermal }, { kind: phase }]
connections:
  # jacket
  - { from: thermal.heat, to: reaction.heat } # heats it
  - { from: reaction.material, to: phase.material }
`;
    const drawing = drawingOf(parseSource(text).value);
    const edits = rewire(drawing, [{ from: 'thermal.heat', to: 'phase.heat' }], [drawing.graph.wires[0].id]);
    expect(applyEdits(text, edits).value).toBe(text.replace('reaction.heat', 'phase.heat'));
  });

  it('does nothing for a wire that is there', () => {
    expect(connect(world, world.graph.wires[0])).toEqual([]);
  });
});

describe('deleting', () => {
  it('takes the wires, laws and place of a component with it', () => {
    const connections = [{ from: 'thermal.heat', to: 'reaction.heat' }];
    const world = worldOf(['reaction', 'thermal'], { connections, laws: { thermal: { UA_W_K: 3 } } });
    expect(JSON.stringify(after(world, remove(world, { nodes: ['thermal'], wires: [] })))).not.toContain('thermal');
  });

  it('leaves them to the first of a kind when a second goes', () => {
    const world = worldOf(['thermal', 'thermal'], { laws: { thermal: { UA_W_K: 3 } } });
    const { components, laws } = after(world, remove(world, { nodes: ['thermal#1'], wires: [] }));
    expect([components.length, laws.thermal]).toEqual([1, { UA_W_K: 3 }]);
  });
});

it('pastes a component over one of its kind, and no other text', () => {
  const source = worldOf(['thermal'], { laws: { thermal: { UA_W_K: 3 } } });
  const target = worldOf(['reaction', 'thermal']);
  const copied = textOfFragment(fragmentOf(source, { nodes: ['thermal'], wires: [] }));
  const { components, laws } = after(target, insert(target, fragmentOfText(copied)));
  expect([components.length, laws]).toEqual([2, source.document.laws]);
  expect(fragmentOfText(bundledWorld('first-reaction').text)).toBeUndefined();
});

it('says on a node what it holds', () => {
  const linesOf = ({ document, graph }) =>
    graph.nodes.map((node) =>
      summaryLines({ ...design.vocabulary('chemworld-studio-world-1', false), document }, node).map(({ text }) => text),
    );
  expect(linesOf(drawingOf(JSON.parse(bundledWorld('first-reaction').text)))).toContainEqual([
    '5 species, 3\u00a0reactions',
  ]);
  const thermal = { kind: 'thermal', parameters: { temperature_range_K: [250, '120 °C'] } };
  const world = worldOf([], { components: [{ kind: 'reaction' }, thermal], laws: { thermal: { UA_W_K: 3 } } });
  expect(linesOf(world)).toEqual([['default mechanism'], ['1 law set', '250 K–120 °C']]);
});

it('lays all the kinds out with no overlap', () => {
  const points = [...automaticLayout(worldOf(kinds.map(({ name }) => name)).graph).values()];
  const overlaps = (a, b) => Math.abs(a.x - b.x) < NODE_SIZE.width && Math.abs(a.y - b.y) < NODE_SIZE.height;
  expect(points.map((a) => points.filter((b) => overlaps(a, b)).length)).toEqual(kinds.map(() => 1));
});

it('draws whatever stands in the place of components and wires', () => {
  const connections = [null, { from: 'constructor.a', to: '__proto__' }, { from: 1 }];
  const { positions } = worldOf(['constructor', '__proto__', '', 7, 'a.b'], { connections, layout: [] });
  expect([...positions.keys()].sort()).toEqual(['__proto__', 'a.b', 'constructor']);
});

it('routes a wire round a node in its way', () => {
  const [from, to] = [
    { x: 0, y: 50 },
    { x: 500, y: 50 },
  ];
  expect(routeOf(from, to, []).middle.y).toBe(50);
  expect(routeOf(from, to, [{ x: 200, y: 0, width: 100, height: 70 }]).middle.y).toBeGreaterThan(70);
  expect(routeOf(to, from, [{ x: 200, y: 0, width: 100, height: 70 }]).middle.y).toBeGreaterThan(70);
});
