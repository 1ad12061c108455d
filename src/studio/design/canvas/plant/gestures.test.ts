import { expect, it } from 'vitest';
import { applyEdits } from '../../../../formats/edit.ts';
import { parseSource } from '../../../../formats/source.ts';
import { design } from '../../../../worker/design.ts';
import { selectionOfProblem } from '../../selection.ts';
import { insert } from '../gestures.ts';
import { arrivalOf, copiedVessels, equipmentOf, withVessels } from './arrivals.ts';
import { plantPositions } from './geometry.ts';
import { removeFromPlant, renameLine, renameVessel } from './gestures.ts';
import { drawingIn, editsIn } from './inside.ts';
import { keepMeaning } from './meant.ts';
import { plantGraphOf } from './plant.ts';
import { stepsByName } from './steps.ts';

const { kinds } = design.vocabulary('chemworld-studio-world-2', true);

const HEAD = `schema_version: chemworld-studio-world-2
composition_id: w
shelf: { water: {} }
`;

const PLANT = `${HEAD}vessels:
  pot: # the boiler
    components: [{ kind: thermal }, { kind: distillation }]
  pot2: { components: [{ kind: thermal }, { kind: observation }] }
lines:
  feed: { from: shelf.water, to: pot } # slowly
  tops: { from: pot.distillate, to: pot2 }
task: { assay_vessel: pot2 }
laws: { thermal: { UA_W_K: 1 }, vessels: { pot: { thermal: { UA_W_K: 2 } } } }
layout: { vessels.pot: { x: 0, y: 0 }, vessels.pot.thermal: { x: 40, y: 80 }, vessels.pot2: { x: 400, y: 0 } }
protocols:
  main:
    - { operation: pour, vessel: pot, bottle: water, volume_L: 0.02 }
    - { operation: set_pump, line: tops, flow_rate_mL_min: 1 }
    - { operation: wait, duration_s: 10 }
`;

function drawingOf(text) {
  const document = parseSource(text).value;
  const graph = plantGraphOf(document, kinds, design.review(text).plant);
  return { document, graph, positions: plantPositions(document, graph.plant) };
}

/** Every gesture must leave a world that compiles. */
function after(text, edits) {
  const edited = applyEdits(text, edits).value;
  expect(design.review(edited).diagnostics).toEqual([]);
  return { text: edited, ...parseSource(edited).value };
}

const drawing = drawingOf(PLANT);
const { document, graph } = drawing;
const without = (nodes) => after(PLANT, removeFromPlant(drawing, graph.plant, { nodes, wires: [] }));

it('follows a new name everywhere, keeps the comments and leaves a like name alone', () => {
  const world = after(PLANT, renameVessel(document, 'pot', 'still'));
  expect(world.text).toBe(PLANT.replace(/\bpot\b/g, 'still'));
  expect(after(PLANT, renameVessel(document, 'pot2', 'jar')).text).toBe(PLANT.replaceAll('pot2', 'jar'));
  expect(after(PLANT, renameLine(document, 'tops', 'over')).text).toBe(PLANT.replaceAll('tops', 'over'));
});

it('keeps the meaning of steps that give an index or a payload', () => {
  const coded = PLANT.replace('vessel: pot,', 'payload: { vessel: 0 },').replace(
    'line: tops,',
    'payload: { line: 1 },',
  );
  const { text, ...named } = after(
    coded,
    stepsByName(parseSource(coded).value, design.review(coded).compiled.card.plant),
  );
  const still = after(text, renameVessel(named, 'pot', 'z'));
  const renamed = after(still.text, renameLine(still, 'tops', 'a'));
  expect(renamed.protocols.main.map(({ payload }) => payload)).toEqual([{ vessel: 'z' }, { line: 'a' }, undefined]);
  const removal = removeFromPlant(drawingOf(text), graph.plant, { nodes: ['vessels.pot'], wires: [] });
  expect(after(text, removal).protocols.main).toEqual([{ operation: 'wait', duration_s: 10 }]);
});

it('deletes a vessel with its lines, laws, place and steps', () => {
  const world = without(['vessels.pot']);
  expect([world.lines, world.laws.vessels, Object.keys(world.layout)]).toEqual([{}, {}, ['vessels.pot2']]);
  expect(world.protocols.main).toEqual([{ operation: 'wait', duration_s: 10 }]);
  expect(world.laws.thermal).toEqual({ UA_W_K: 1 });
});

it('deletes the lines from the outlets of a component with it', () => {
  expect(Object.keys(without(['vessels.pot.distillation']).lines)).toEqual(['feed']);
});

it('pastes vessels under new names, with their laws and the lines between them', () => {
  const copied = copiedVessels(document, graph.plant, { nodes: ['vessels.pot', 'vessels.pot2'], wires: [] });
  const world = after(PLANT, arrivalOf(document, copied, kinds).edits);
  expect(world.lines.tops_2).toEqual({ from: 'pot_2.distillate', to: 'pot2_2' });
  expect(world.laws.vessels.pot_2).toEqual({ thermal: { UA_W_K: 2 } });
});

it('moves a world of one vessel under vessels, with its comments, and names that vessel in its steps', () => {
  const text = `${HEAD}components:
  - kind: thermal # a bath
  - kind: observation
task: {}
protocols:
  main: [{ operation: pour, bottle: water, volume_L: 0.02 }, { operation: terminate }]
`;
  const one = parseSource(text).value;
  const world = after(withVessels(text, one).value, arrivalOf(one, { vessels: { flask: {} } }, kinds).edits);
  expect(world.vessels).toEqual({ main: { components: one.components }, flask: {} });
  expect(world.text).toContain('kind: thermal # a bath');
  expect(world.protocols.main.map(({ vessel }) => vessel)).toEqual(['main', undefined]);
});

it('names the vessel that a step meant, once a second vessel could take it', () => {
  const text = `${PLANT}    - { operation: measure, instrument: hplc }
    - { operation: evaporate, target_temperature_K: 330, duration_s: 10 }
    - { operation: measure, instrument: final_assay }
`;
  const plant = parseSource(text).value;
  const named = (edits) =>
    after(text, edits)
      .protocols.main.slice(3)
      .map(({ vessel }) => vessel);
  const adding = (vessel, kind) => keepMeaning(plant, kinds, equipmentOf(plant), new Map([[vessel, [kind]]]));
  expect(named(adding('pot', 'observation'))).toEqual(['pot2', undefined, undefined]);
  expect(adding('pot2', 'observation')).toEqual([]);
  const pasted = arrivalOf(plant, { vessels: { still: plant.vessels.pot } }, kinds).edits;
  expect(pasted.filter(({ at }) => at[0] === 'protocols')).toEqual([
    { at: ['protocols', 'main', 4, 'vessel'], value: 'pot' },
  ]);
});

it("keeps the plant's mechanism when another world's reaction is pasted into a vessel", () => {
  const [pot] = graph.plant.vessels;
  const parts = [{ kind: 'reaction', component: { kind: 'reaction' }, laws: { reactions: {} } }];
  const changed = (laws) => {
    const inside = drawingIn({ ...drawing, document: { ...document, laws } }, pot);
    return editsIn(pot, insert(inside, { parts, wires: [] })).map(({ at }) => at.join('.'));
  };
  expect(changed({})).toEqual(['vessels.pot.components.2', 'laws.reaction']);
  expect(changed({ reaction: { reactions: { own: {} } } })).toEqual(['vessels.pot.components.2']);
});

it('shows a problem on its line, its vessel or its component', () => {
  const text = PLANT.replace('pot.distillate', 'pot.filtrate')
    .replace('UA_W_K: 2', 'UA_W_K: -2')
    .replace('pot2: { components', 'pot2: { capacity_L: -1, components');
  const shown = design.review(text).diagnostics.map((found) => selectionOfProblem(drawingOf(text).graph, found));
  const ids = shown.flatMap(({ nodes, wires }) => [...nodes, ...wires]);
  expect(ids.sort()).toEqual(['lines.tops', 'vessels.pot.thermal', 'vessels.pot2']);
});
