// A tenth kind, which shows that a declaration and a place in the registry are all that a component needs.
import { expect, test } from 'vitest';
import { ok } from '../../../contract/result.ts';
import { replayRun } from '../../../study/replay.ts';
import { compiled, play, wires, worldOf } from '../../../study/testing.ts';
import { catalogue, worldJsonSchema } from '../../compiler/catalogue.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { listLaws, withLaw } from '../../compiler/laws.ts';
import { REGISTRY } from '../../editions/world-1/kinds.ts';
import { withState } from '../../model/context.ts';
import { setAside } from '../../model/handling.ts';
import { amountField } from '../../model/operation.ts';
import { OPEN_BATCH } from '../../model/preconditions.ts';
import { group, law, perSpecies, range } from '../../model/schema.ts';
import { purityOf, soluteStream } from '../../model/stream.ts';

const carbon = {
  name: 'carbon',
  label: 'Activated carbon',
  summary: 'Adsorbs solutes on a linear isotherm.',
  inputs: [{ name: 'material', accepts: ['material'], required: true }],
  output: 'material',
  parameters: group({ dose_range_g: range({ unit: 'g', min: 0.01, max: 5, about: 'Allowed doses' }).optional() }),
  laws: group({
    solutes: perSpecies(
      'Affinity for the carbon',
      { affinity_per_g: law(0.1, { unit: '1/g', min: 0, max: 100, about: 'Adsorbed over dissolved, for each gram' }) },
      ({ role }) => (role === 'byproduct' ? { affinity_per_g: 8 } : {}),
    ),
  }),
  initialState: { dosed_g: 0 },
  narrows: ({ dose_range_g }) => ({ 'adsorb.carbon_g': dose_range_g }),
  outline: [{ operation: 'adsorb' }],
  delivers: 'adsorb',
  operations: [
    {
      name: 'adsorb',
      summary: 'Stir with carbon and filter it off.',
      fields: { carbon_g: amountField('g', 5, 0.5) },
      preconditions: OPEN_BATCH,
      apply(context, { carbon_g }) {
        const { world, vessel, laws, state } = context;
        const taken = world.species.map(
          ({ id }, i) => vessel.batch.mol[i] * (1 - 1 / (1 + laws.solutes[id].affinity_per_g * carbon_g)),
        );
        const treated = setAside(vessel, 'spent_carbon', soluteStream(taken));
        return ok({
          vessel: withState(context, treated, { dosed_g: state.dosed_g + carbon_g }),
          cost: 0.02 * carbon_g,
        });
      },
    },
  ],
  channels: [
    {
      name: 'treated_purity',
      meaning: 'Purity after treatment',
      noise: { final_assay: 0.01 },
      read: ({ world, vessel }) => purityOf(world.species, vessel.batch),
    },
  ],
};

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
  expect(JSON.stringify(worldJsonSchema(kinds))).toContain('affinity_per_g');
});
