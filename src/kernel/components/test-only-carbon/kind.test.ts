import { expect, test } from 'vitest';
import { replayRun } from '../../../study/replay.ts';
import { compiled, play, realWorldOf, wires, worldOf } from '../../../study/testing.ts';
import { catalogue, worldJsonSchema } from '../../compiler/catalogue.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { listLaws, withLaw } from '../../compiler/laws.ts';
import { REGISTRY } from '../../editions/world-1/kinds.ts';
import { KINDS } from '../registry.ts';
import { carbon } from './kind.ts';

const kinds = [...REGISTRY, carbon];
const document = worldOf([
  'reaction',
  'thermal',
  { kind: 'carbon', parameters: { dose_range_g: { value: [100, 900], unit: 'mg' } } },
  'observation',
]);

test('it compiles, runs, forks and replays', () => {
  expect(compileWorld(document).diagnostics[0].code).toBe('unknown_component');
  const world = compiled(document, kinds);
  expect(world.card.operations.at(-1)).toMatchObject({ name: 'adsorb', fields: { carbon_g: { min: 0.1, max: 0.9 } } });
  const parent = play(world, world.card.task.outline);
  expect(new Set(parent.statuses)).toEqual(new Set(['committed']));

  const path = 'carbon.solutes.B.affinity_per_g';
  expect(listLaws(world)).toContainEqual(expect.objectContaining({ path, value: 8 }));
  const child = play(compiled(withLaw(world, path, 0), kinds), world.card.task.outline);
  expect(child.run.world.contractId).toBe(world.contractId);
  expect(child.truth.treated_purity).toBeLessThan(parent.truth.treated_purity);
  expect([replayRun(parent.run).exact, replayRun(child.run).exact]).toEqual([true, true]);
});

test('it holds back the stage that it feeds', () => {
  const connections = wires(
    'thermal.heat > reaction.heat',
    'reaction.material > carbon.material',
    'carbon.material > phase.material',
    'phase.phases > observation.sample',
  );
  const world = compiled(worldOf(['reaction', 'thermal', 'carbon', 'phase', 'observation'], { connections }), kinds);
  const addPhase = { operation: 'add_phase', phase: 'aqueous', volume_L: 0.01 };
  const { statuses } = play(world, [
    ...world.card.task.outline.slice(0, 2),
    addPhase,
    { operation: 'adsorb', carbon_g: 1 },
    addPhase,
  ]);
  expect(statuses.slice(2)).toEqual(['rolled_back', 'committed', 'committed']);
});

test('the palette and the JSON Schema have it', () => {
  expect(catalogue(kinds).at(-1)).toMatchObject({
    name: 'carbon',
    parameters: { properties: { dose_range_g: { unit: 'g' } } },
  });
  expect(JSON.stringify(worldJsonSchema([...KINDS, carbon]))).toContain('affinity_per_g');
});

const COLOUR = { operation: 'measure', instrument: 'colorimeter' };
const WIRES = ['thermal.heat > reaction.heat', 'reaction.material > carbon.material'];
const names = (cards) => cards.map(({ name }) => name);

test.each([
  ['world 1', document, kinds],
  ['world 2', realWorldOf(['reaction', 'thermal', 'carbon', 'observation']), [...KINDS, carbon]],
])('in %s the observer offers its instrument, by name or index, at its price', (_, written, registry) => {
  const world = compiled(written, registry);
  expect(world.card.instruments.at(-1)).toMatchObject({ name: 'colorimeter', channels: ['colour_AU'] });
  const reacted = world.card.task.outline.slice(0, -3);
  const before = play(world, [...reacted, COLOUR]);
  const after = play(world, [...reacted, { operation: 'adsorb', carbon_g: 0.5 }, { ...COLOUR, instrument: 20 }]);
  expect(before.truth.colour_AU).toBeGreaterThan(0.01);
  // The carbon leaves 1/(1 + 8 × 0.5) of the byproduct.
  expect(after.truth.colour_AU / before.truth.colour_AU).toBeCloseTo(0.2, 1);
  const { receipt, readings } = after.run.records.at(-1).environment_outcome;
  expect(receipt.charged).toMatchObject({ cost: 0.012, sample_L: 0.0001 });
  expect(readings.colour_AU.sd).toBe(0.002);
  const { signal } = after.run.records.at(-1).agent_visible_observation;
  expect(signal.peaks[0].area / after.truth.colour_AU).toBeCloseTo(1, 1);
  const other = play(world, [...reacted, { ...COLOUR, instrument: 'ph_meter' }]);
  expect(other.run.records.at(-1).agent_visible_observation.signal).toBeNull();
});

test('its instrument reads it though the observer samples elsewhere, unless the task leaves that out', () => {
  const connections = wires(...WIRES, 'reaction.material > observation.sample');
  const cardWith = (task) =>
    compiled(realWorldOf(['reaction', 'thermal', 'carbon', 'observation'], { connections, task }), [...KINDS, carbon])
      .card;
  expect(names(cardWith({}).observations)).toContain('colour_AU');
  expect(names(cardWith({ instruments: ['final_assay'] }).observations)).not.toContain('colour_AU');
});

test('it does not stand in for the observer', () => {
  const { diagnostics } = compileWorld(realWorldOf(['reaction', 'thermal', 'carbon']), [...KINDS, carbon]);
  expect(diagnostics.map(({ message }) => message)).toContainEqual(expect.stringContaining('Add the observation'));
});

test('in a plant its instrument is offered only in an observed vessel that has it', () => {
  const plant = (...bed) => {
    const { components: _, ...rest } = realWorldOf([], {
      vessels: {
        bed: { components: bed.map((kind) => ({ kind })) },
        product: { components: [{ kind: 'reaction' }, { kind: 'observation' }] },
      },
      lines: { onward: { from: 'bed', to: 'product' } },
    });
    return compiled(rest, [...KINDS, carbon]);
  };
  expect(names(plant('carbon').card.instruments)).not.toContain('colorimeter');
  const inEach = (action) => ['bed', 'product'].map((vessel) => ({ ...action, vessel }));
  const fill = { operation: 'add_solvent', solvent: 'water', volume_L: 0.02 };
  const { statuses } = play(plant('carbon', 'observation'), [...inEach(fill), ...inEach(COLOUR)]);
  expect(statuses.slice(2)).toEqual(['committed', 'validation_failed']);
});
