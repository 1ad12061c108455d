import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { withValueAt } from '../contract/json.ts';
import { BUNDLED_WORLDS, bundledWorld } from './bundled.ts';
import { applyEdits } from './edit.ts';
import { printJson } from './edit-print.ts';
import storedWorld from './fixtures/world-v1.json?raw';
import { peerWorldOf } from './peer-world.ts';
import { checkWorld, readWorld } from './world.ts';

const YAML = `schema_version: chemworld-world-composition-0.1
composition_id: mine
components:
  - kind: reaction
  - kind: thermal
    parameters:
      temperature_range_K: [20 °C, 80 degC]
  - kind: observation
task:
  budget: "12"
  instruments: [hplc, final_assay]
`;

describe('checkWorld', () => {
  it('points at the text of each fault', () => {
    const text = YAML.replace('[20 °C, 80 degC]', '[300, 900]').replace('budget', 'budgit');
    const { diagnostics, unusable } = checkWorld(text);
    expect(unusable).toBeNull();
    expect(diagnostics.map(({ range }) => [range.line, text.slice(range.start, range.end)]).sort()).toEqual([
      [10, 'budgit'],
      [7, '900'],
    ]);
  });

  it.each([
    [`${YAML}task: {}`, 'syntax_error', /Line 12, column 1: duplicate key "task"/],
    [YAML.replace('0.1', '0.2'), 'unsupported_version', /newer format version/],
    ['[{"operation": "heat"}]', 'unsupported_version', /a list of actions, not a world/],
    ['{"schema_version": "chemworld-trajectory-0.2"}\n{"step": 2}', 'unsupported_version', /a trajectory/],
    ['Dear colleague', 'unsupported_version', /not a world/],
  ])('calls %j unusable', (text, code, reason) => {
    const check = checkWorld(text);
    expect(check.diagnostics[0].code).toBe(code);
    expect(check.unusable).toMatch(reason);
    expect(readWorld(text).reason).toBe(check.unusable);
  });

  it('gives a verdict, with ranges inside the text and fixes that apply, whatever a value is changed to', () => {
    const { protocols: _, ...root } = JSON.parse(bundledWorld('reaction-to-purification').text);
    const pathsOf = (node, at) =>
      Object.entries(typeof node === 'object' && node !== null ? node : {}).flatMap(([key, inner]) => {
        const path = [...at, Array.isArray(node) ? Number(key) : key];
        return [path, ...pathsOf(inner, path)];
      });
    const junk = fc.constantFrom(
      undefined,
      null,
      '',
      'x',
      'constructor',
      -1,
      1e300,
      true,
      [],
      [[]],
      {},
      { toString: 1 },
    );
    fc.assert(
      fc.property(fc.constantFrom(...pathsOf(root, [])), junk, (at, value) => {
        const text = printJson(withValueAt(root, at, value));
        const { accepted, diagnostics } = checkWorld(text);
        expect(accepted).toBe(diagnostics.length === 0);
        for (const { range, fix } of diagnostics) {
          expect(range.end).toBeLessThanOrEqual(text.length);
          if (fix) expect(applyEdits(text, fix.edits).value ?? text).not.toBe(text);
        }
      }),
      { seed: 2, numRuns: 200 },
    );
  });
});

it('keeps identity and layout through export and open, in either syntax', () => {
  const point = fc.record(
    { x: fc.integer({ min: -5000, max: 5000 }), y: fc.integer({ min: -5000, max: 5000 }) },
    { noNullPrototype: true },
  );
  const saved = fc.constantFrom(
    printJson,
    stringify,
    (world) => `\uFEFF${JSON.stringify(world, null, '\t').replaceAll('\n', '\r\n')}`,
  );
  fc.assert(
    fc.property(fc.constantFrom(...BUNDLED_WORLDS), point, saved, ({ text }, position, save) => {
      const original = readWorld(text).value;
      const moved = applyEdits(save(original.document), [{ at: ['layout', 'observation'], value: position }]).value;
      const reopened = readWorld(printJson(readWorld(moved).value.document)).value;
      expect([reopened.worldId, reopened.contractId]).toEqual([original.worldId, original.contractId]);
      expect(reopened.document.layout).toEqual({ ...original.document.layout, observation: position });
    }),
    { seed: 7, numRuns: 25 },
  );
});

describe('the export for the Python package', () => {
  it('writes plain numbers, and loses nothing of a world that was a composition', () => {
    const world = readWorld(YAML).value;
    const { text, document, dropped, refused } = peerWorldOf(world);
    expect(document.components.find(({ kind }) => kind === 'thermal').parameters).toEqual({
      temperature_range_K: [293.15, 353.15],
    });
    expect([dropped, refused]).toEqual([[], []]);
    expect(readWorld(text).value.contractId).toBe(world.contractId);
  });

  it('says what it drops and what the package would refuse', () => {
    const series = peerWorldOf(readWorld(bundledWorld('react-extract-crystallize').text).value);
    expect(series.dropped.join()).toMatch(/protocols.*layout.*wires/);
    expect(series.refused).toEqual([expect.stringMatching(/no pattern/)]);
    const campaign = peerWorldOf(readWorld(`${YAML}  episode_mode: campaign\nlaws: {thermal: {UA_W_K: 3}}`).value);
    expect(campaign.dropped).toEqual([expect.stringMatching(/private laws/)]);
    expect(campaign.refused[0]).toMatch(/episode_mode must be single_experiment/);
  });
});

it('a stored version 1 world opens whole', () => {
  const stored = JSON.parse(storedWorld);
  const world = readWorld(storedWorld).value;
  expect(world.laws).toMatchObject(stored.laws);
  expect(world).toMatchObject({
    protocols: stored.protocols,
    lineage: stored.lineage,
    document: { layout: stored.layout },
  });
  expect(world.card.task.connections).toEqual(expect.arrayContaining(stored.connections));
  expect(world.card.resources.card).toMatchObject(stored.resource_card);
});
