// One session through every door: the library, `serve` and `mcp`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, test } from 'vitest';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { listLaws, withLaw } from '../kernel/compiler/laws.ts';
import { loadWorld } from '../library/index.ts';
import { AGENT_LIFECYCLE } from '../study/qualification/use-cases.ts';
import { RunSession } from '../study/session.ts';
import { compiled, worldOf } from '../study/testing.ts';
import { BIN, scratch } from './testing.ts';

const { folder, file, chemworld } = scratch();
const replayOf = (name) => JSON.parse(chemworld(['replay', name, '--json']).stdout);
const step = (action) => ({ method: 'step', params: { action } });

function serve(world, requests, out) {
  const input = requests
    .map((request) => (typeof request === 'string' ? request : JSON.stringify(request)))
    .join('\r\n');
  const { stdout, stderr } = chemworld(['serve', world, '--out', out], input);
  return {
    replies: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    stderr,
  };
}

async function mcpClient(world, out) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', world, '--out', join(folder, out)] }),
  );
  return client;
}

test('serve answers a bad line with an error and goes on, and keeps each episode', () => {
  const { outline } = compiled('reaction-to-assay').card.task;
  const bad = [
    step(outline[0]),
    '{"method":',
    '[1]',
    { method: 'constructor' },
    { method: 'reset', params: { seed: -1 } },
    { method: 'step' },
  ];
  const episode = [
    { method: 'reset', params: { seed: 4 } },
    { method: 'validate', params: { action: outline[3] } },
    ...outline.map(step),
  ];
  const { replies } = serve(
    'reaction-to-assay',
    [...bad, ...episode, step(outline[0]), { method: 'reset' }, step(null)],
    'served.jsonl',
  );
  expect(replies.slice(0, bad.length)).toEqual(bad.map(() => ({ error: expect.any(String) })));
  expect(replies[bad.length + 1].result).toMatchObject({
    valid: false,
    failed_preconditions: ['has_volume', 'has_material'],
  });
  expect(replies.slice(-4)).toMatchObject([
    { result: { terminated: true } },
    { error: expect.stringContaining('ended') },
    { result: { remaining_budget: 18 } },
    { result: { transaction_status: 'validation_failed' } },
  ]);
  expect([replayOf('served.jsonl'), replayOf('served-2.jsonl')]).toMatchObject([
    { exact: true, steps: outline.length },
    { exact: true, steps: 1 },
  ]);
});

test('a killed server leaves a readable file', async () => {
  const server = spawn(process.execPath, [BIN, 'serve', 'reaction-to-assay', '--out', join(folder, 'killed.jsonl')]);
  for (const request of [{ method: 'reset' }, step({ operation: 'add_reagent', amount_mol: 0.01 })]) {
    server.stdin.write(`${JSON.stringify(request)}\n`);
    await once(server.stdout, 'data');
  }
  server.kill('SIGKILL');
  await once(server, 'exit');
  expect(replayOf('killed.jsonl')).toMatchObject({ steps: 1, complete: false, causes: [{ kind: 'incomplete' }] });
});

test("the SDK's client completes a lifecycle in the non-reference distillation world", async () => {
  const client = await mcpClient(file('still.json', AGENT_LIFECYCLE.world), 'mcp.jsonl');
  const { tools } = await client.listTools();
  expect(tools.find(({ name }) => name === 'distill').inputSchema.properties.reflux_ratio).toMatchObject({
    minimum: 0.5,
    maximum: 3.5,
  });
  const replies = [];
  for (const { operation, ...fields } of AGENT_LIFECYCLE.actions) {
    replies.push((await client.callTool({ name: operation, arguments: fields })).structuredContent);
  }
  await client.close();
  expect(replies.map((reply) => reply.transaction_status)).toEqual(Array(15).fill('committed'));
  expect(replies.at(-1).experiment_ended).toBe(true);
  expect(replayOf('mcp.jsonl')).toMatchObject({ exact: true, steps: 15 });
});

test('markers planted in laws, species and paths pass through no door', async () => {
  const laws = {
    instance: { spread: 0, noise_key: 'MARKER_key' },
    reaction: {
      species: { MARKER_in: { formula: 'C6H6O', role: 'reactant' }, MARKER_out: { formula: 'C6H6O', role: 'product' } },
      reactions: {
        MARKER_step: {
          equation: 'MARKER_in => MARKER_out',
          A: 987_654_321,
          Ea_J_mol: 81_234.5678,
          dH_J_mol: -43_210.9876,
        },
      },
    },
    vessel: { wall_heat_capacity_J_K: 31.415926 },
  };
  const thermal = { kind: 'thermal', parameters: { pressure_rating_Pa: 6e5 } };
  const document = worldOf(['reaction', thermal, 'distillation', 'observation'], { laws, task: { budget: 40 } });
  const world = compiled(document);
  const [closing, outline] = [world.card.task.outline.slice(-2), world.card.task.outline.slice(0, -2)];
  const probes = ['hplc', 'gc', 'uvvis', 'ph_meter'].map((instrument) => ({ operation: 'measure', instrument }));
  const overheat = { operation: 'heat', target_temperature_K: 460, duration_s: 900, stirring_speed_rpm: 600 };
  const actions = [
    { operation: 'quench' },
    ...outline.slice(0, 3),
    overheat,
    ...outline.slice(3),
    ...probes,
    { operation: 'heat' },
    ...closing,
  ];

  const { session } = loadWorld(document).value.open();
  const library = [
    session.describe(),
    session.reset(),
    ...actions.flatMap((action) => [session.validate(action), session.step(action)]),
  ];
  const path = file('MARKER_world.json', document);
  const served = serve(
    path,
    [{ method: 'describe' }, { method: 'reset' }, ...actions.map(step), '{'],
    'MARKER_out.jsonl',
  );
  const client = await mcpClient(path, 'MARKER_mcp.jsonl');
  const mcp = [
    client.getInstructions(),
    await client.listTools(),
    await client.callTool({ name: 'describe' }),
    await client.callTool({ name: 'laws' }),
  ];
  for (const { operation, ...fields } of actions)
    mcp.push(await client.callTool({ name: operation, arguments: fields }));
  await client.close();

  const markers = new RegExp(`MARKER|987654321|81234\\.5678|43210\\.9876|31\\.415926|${world.worldId}`);
  for (const replies of [library, served, mcp]) {
    expect(JSON.stringify(replies)).toContain('constitution_failed');
    expect(JSON.stringify(replies)).not.toMatch(markers);
  }
  expect(readFileSync(join(folder, 'MARKER_out.jsonl'), 'utf8')).toMatch(markers);
});

function otherValue(law) {
  if (law.type === 'permutation') return [...law.value].reverse();
  if (law.type === 'entry') return null;
  if (law.type === 'form') return { form: law.value.form === 'third_body' ? 'mass_action' : 'third_body' };
  const nudged = law.value + (law.integer ? 1 : (law.max - law.value) * 1e-3);
  return nudged > law.value && nudged <= law.max ? nudged : law.min;
}

test('no law of a bundled world shows in the task card or the reset reply', () => {
  const firstReplies = (world) => JSON.stringify([new RunSession(world).describe(), new RunSession(world).reset(1)]);
  const tried = new Set();
  for (const world of BUNDLED_WORLDS.map(({ id }) => compiled(id))) {
    const expected = firstReplies(world);
    for (const law of listLaws(world).filter(({ path }) => !tried.has(path))) {
      const child = compileWorld(withLaw(world, law.path, otherValue(law)));
      if (law.type !== 'number' && !child.accepted) continue;
      expect(child.diagnostics, law.path).toEqual([]);
      expect(child.world.worldId, law.path).not.toBe(world.worldId);
      expect(firstReplies(child.world) === expected, law.path).toBe(true);
      tried.add(law.path);
    }
  }
  expect(tried.size).toBeGreaterThan(300);
});
