// Replays the stored runs on a kernel whose source is edited as a later release would edit it.
import { describe, expect, test } from 'vitest';
import { kernelWith } from '../../packaging/later-kernel.ts';

function brokenRuns({ STORED_RUNS, runAgain, digestOf }) {
  expect(STORED_RUNS).not.toEqual([]);
  return STORED_RUNS.filter((run) => digestOf(runAgain(run)).file !== run.digest.file).map(({ name }) => name);
}

// The kinds that world 1 runs are edited too, in their folders: the rest of the edition must shield them all the same.
const CORE = /src\/(kernel\/(?!editions)|kernel\/editions\/world-1\/[\w-]+\/|study\/record)/;
const KINDS = /src\/kernel\/(components\/|editions\/world-1\/[\w-]+\/|model\/(vessel-|paper-shelf))/;
const BATCH = ['reaction', 'thermal', 'observation'];

describe('the stored runs replay exactly', () => {
  test('when every group of laws and parameters gains one with a default, and every default changes', async () => {
    const later =
      "z.number().default(1), later_law: noted(z.number().default(2), { type: 'number', max: 9, min: 0, varies: 1 })";
    const kernel = await kernelWith([
      [/model\/schema.ts/, 'z.strictObject(shape).prefault', `z.strictObject({ ...shape, later: ${later} }).prefault`],
      [/model\/schema.ts/, 'z.strictObject(shape), rowFor', `z.strictObject({ ...shape, later: ${later} }), rowFor`],
      [/model\/schema.ts/, 'quantity(domain).default(value)', 'quantity(domain).default(domain.max)'],
      [
        /reaction\/laws.ts|species-entry.ts/,
        /\b(dH_J_mol|charge|Km_mol_L|K_ref): (?!written)/g,
        'later: z.number().default(1), $&',
      ],
      [/thermal\/laws.ts/, '.default(6e6)', '.default(2e5)'],
      [/distillation\/laws.ts/, 'column_stages:', "later_rows: perSpecies('', {}, () => ({})), $&"],
    ]);
    expect(brokenRuns(kernel)).toEqual([]);

    const world = kernel.compiled(kernel.worldOf(BATCH));
    const { stages } = kernel.play(world, [{}]).run.start.scenario;
    expect(stages.find(({ kind }) => kind.name === 'thermal').laws.later_law).toBe(2);
    expect(kernel.listLaws(world).filter(({ path }) => path.includes('later'))).toEqual([]);

    const components = ['reaction', { kind: 'thermal', parameters: { later: 3 } }, 'observation'];
    const { diagnostics } = kernel.compileWorld(kernel.worldOf(components, { laws: { thermal: { later_law: 3 } } }));
    expect(diagnostics.map(({ path, message }) => `${path}: ${message}`)).toEqual([
      expect.stringMatching(/^components.thermal.parameters.later: "later" came after the format/),
      expect.stringMatching(/^laws.thermal.later_law: "later_law" came after the format/),
    ]);
  });

  test('when the vessel, its streams, the stages, the card and the records gain fields', async () => {
    const kernel = await kernelWith([
      [/model\/vessel.ts/, 'vented: false,', 'pressure_Pa: 1, $&'],
      [/model\/vessel.ts/, 'vented: vessel.vented,', 'pressure_Pa: vessel.pressure_Pa, $&'],
      [/model\/vessel.ts/, 'heat: { jacket_J: 0,', 'heat: { mixing_J: 0, jacket_J: 0,'],
      [/model\/stream.ts/, /return \{ mol/g, 'return { gas_mol: [], mol'],
      [/model\/context.ts/, '[stage.kind.name]: state', '[stage.kind.name]: { later: 1, ...state }'],
      [/reaction\/stage.ts/, 'initialState: null,', 'initialState: { later: 1 },'],
      [/model\/operation.ts/, /return \{ type: 'number',/g, "$& about: 'later',"],
      [/compiler\/compile.ts/, 'capacity_L: topology.capacity_L,', '$& later: 1,'],
      [/runtime\/settle.ts/, /\b(vessel_starts|failed_preconditions): /g, 'later: 1, $&'],
      [/observation\/readings.ts/, /^ {4}reading: /gm, 'later: 1, $&'],
      [/study\/record.ts/, /\b(pressure_Pa: scenario|instrument: effect|remaining_budget: )/g, 'later: 1, $&'],
    ]);
    expect(brokenRuns(kernel)).toEqual([]);
    const { vessel } = kernel.play(kernel.worldOf(BATCH), [{ operation: 'add_reagent', amount_mol: 0.01 }]);
    expect(vessel).toMatchObject({ pressure_Pa: 1, heat: { mixing_J: 0 } });
  });

  test('when every summary, meaning, label and reason is reworded, and typos are guessed otherwise', async () => {
    const kernel = await kernelWith([
      [CORE, /\b(summary|meaning|reason|text)(:| =)\s+['`]/g, '$&Now '],
      [CORE, /(?<=['`])[A-Z][^'`\n]* [^'`\n]*\.(?=['`])/g, '$& Reworded.'],
      [KINDS, /label: '/g, '$&New '],
      [/model\/near-miss.ts/, 'return best;', 'return undefined;'],
    ]);
    expect(brokenRuns(kernel)).toEqual([]);
    expect(kernel.compiled(kernel.worldOf(BATCH)).kinds[0].operations[0].summary).toMatch(/^Now Stop/);
  });

  test('when operations gain fields, choices, aliases, stocks, locks, facts, events and wider bounds', async () => {
    const kernel = await kernelWith([
      [KINDS, /\bfields: \{/g, "$& bottle: { type: 'text', max_length: 9 },"],
      [KINDS, /\bprovides: \[/g, "$&'later', "],
      [
        KINDS,
        'aliases: STIRRING_ALIASES,',
        "aliases: { rpm: '' }, locks: ['bottle'], stock: { name: 's', field: 'duration_s' },",
      ],
      [/vessel-kind.ts/, 'preconditions: [notTerminated],', 'preconditions: [notTerminated, hasVolume],'],
      [/thermal\/operations.ts/, 'peak_K });', "peak_K, events: ['boiling'] });"],
      [/model\/operation.ts/, "numberField('s', 1, 14_400, typical)", "numberField('s', 0, 1e6, 1)"],
      [/model\/substances.ts/, 'choices: labels.map', "choices: [...labels, 'later'].map"],
    ]);
    expect(brokenRuns(kernel)).toEqual([]);
  });

  test('when a tenth kind heads the registry, and the others gain an operation, an instrument and checks', async () => {
    const tenth =
      "{ ...thermal, name: 'microwave', operations: [{ ...thermal.operations[0], name: 'irradiate', index: 40 }] }";
    const kernel = await kernelWith([
      [/components\/registry.ts/, 'ComponentKind[] = [', `$&${tenth},`],
      [KINDS, 'operations: [heat, wait]', "operations: [heat, wait, { ...wait, name: 'later', index: 41 }]"],
      [KINDS, 'invariants: RATINGS', "invariants: [...RATINGS, { name: 'later', violation: () => 'Never.' }]"],
      [KINDS, 'preconditions: OPEN_BATCH', "preconditions: [...OPEN_BATCH, { name: 'later', holds: () => false }]"],
      [KINDS, 'channels: CHANNELS,', "channels: [...CHANNELS, { ...CHANNELS[0], name: 'later_mol' }],"],
      [
        /instruments.ts/,
        'final: true },',
        "$& { name: 'later_meter', index: 9, label: '', cost: 0, sample_volume_L: 0 },",
      ],
    ]);
    expect(brokenRuns(kernel)).toEqual([]);
    const connections = kernel.wires('microwave.heat > reaction.heat', 'reaction.material > observation.sample');
    const { card } = kernel.compiled(kernel.worldOf(['reaction', 'microwave', 'observation'], { connections }));
    expect(card.operations.map(({ name }) => name)).toContain('irradiate');
  });
});

test.each([
  ['a word of the edition', [/world-1\/stop-words.ts/, 'which holds 0.1 L.`', 'of 0.1 L.`']],
  ['the last bit of a number of a model', [/numerics\/math.ts/, '8.31446261815324', '8.314462618153241']],
])('they do notice a change to %s', async (_, edit) => {
  expect(brokenRuns(await kernelWith([edit]))).not.toEqual([]);
});
