// The MCP server as clients use it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { compiled } from '../../study/testing.ts';
import { BIN, scratch } from '../testing.ts';
import { asNumber, withNumbers } from './numbers.ts';
import { operationTool, sessionTools } from './tools.ts';

const { folder, chemworld } = scratch();
const WORLD = 'reaction-to-assay';
const parsedLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const partsOf = (schema) => [schema, ...Object.values(schema.properties ?? {}).flatMap(partsOf)];

async function connected(args, cwd = folder, HOME = folder) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, ...args], cwd, env: { HOME } }),
  );
  onTestFinished(() => client.close());
  return client;
}

test('every schema has properties and plain bounds, and every field says its bounds', () => {
  for (const { id } of BUNDLED_WORLDS) {
    const { operations } = compiled(id).card;
    for (const { inputSchema } of [...sessionTools(operations), ...operations.map(operationTool)]) {
      expect(JSON.stringify(inputSchema)).not.toMatch(/exclusiveM|anyOf|oneOf|\$ref/);
      for (const part of partsOf(inputSchema)) {
        if (part.type === 'object') expect(part.properties).toBeTypeOf('object');
        else
          for (const bound of part.enum ?? [part.minimum, part.maximum, part.maxLength])
            expect(part.description).toContain(String(bound ?? ''));
      }
    }
  }
});

test('a call of the wrong shape is told the right one, and uses no step', async () => {
  const client = await connected(['mcp', WORLD]);
  const call = (name, fields) => client.callTool({ name, arguments: fields });
  const flat = await call('validate', { operation: 'terminate' });
  expect(flat.isError).toBe(true);
  const example = JSON.parse(/\{.*\}/.exec(flat.content[0].text)[0]);
  expect((await call('validate', example)).structuredContent.stopped_by.gate).toBe('preconditions');
  const unknown = await call('step', example);
  expect(unknown.isError).toBe(true);
  for (const { name } of (await client.listTools()).tools) expect(unknown.content[0].text).toContain(name);
  expect((await call('add_reagent', { amount_mol: 0.01 })).structuredContent.step).toBe(1);
});

test("the SDK's client sees bounds, sends numbers as strings, and is told what did not commit", async () => {
  const client = await connected(['mcp', WORLD, '--out', '~/runs/calls.jsonl']);
  const tools = Object.fromEntries((await client.listTools()).tools.map((tool) => [tool.name, tool]));
  expect(tools.add_reagent.inputSchema.properties.amount_mol).toEqual({
    type: 'number',
    minimum: 0,
    maximum: 0.04,
    description: 'above 0 to 0.04 mol',
  });
  expect(tools.validate.annotations.readOnlyHint).toBeUndefined();
  const call = (name, fields) => client.callTool({ name, arguments: fields });
  const failed = (transaction_status) => ({ isError: true, structuredContent: { transaction_status } });
  await call('reset', { seed: '7' });
  expect(await call('terminate', {})).toMatchObject(failed('rolled_back'));
  expect(await call('add_reagent', { amount_mol: 5 })).toMatchObject(failed('validation_failed'));
  expect(
    (await call('validate', { action: { operation: 'add_reagent', amount_mol: '1e-2' } })).structuredContent.valid,
  ).toBe(true);
  expect(await call('add_reagent', { amount_mol: '0.01' })).not.toHaveProperty('isError');
  await client.close();
  const [header, , , third] = parsedLines(readFileSync(join(folder, 'runs/calls.jsonl'), 'utf8'));
  expect([header.seed, third.action.amount_mol, third.validations]).toEqual([7, 0.01, 1]);
});

test('any number comes back from its text, and nothing else is converted', () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (x) => asNumber(` ${x} `) === x),
    { seed: 1 },
  );
  const others = ['', ' ', '0x10', '1,5', '1e999', 'Infinity', '10 mL', null, true];
  expect(others.map(asNumber)).toEqual(others);
  const { operations } = compiled(WORLD).card;
  expect(withNumbers(operations, { operation: 'add_reagent', payload: { amount_mol: '.01' }, note: '1' })).toEqual({
    operation: 'add_reagent',
    payload: { amount_mol: 0.01 },
    note: '1',
  });
});

test('serve converts nothing, and goes on after a long line', () => {
  const step = { method: 'step', params: { action: { operation: 'add_reagent', amount_mol: '0.01' } } };
  const { stdout } = chemworld(['serve', WORLD], `{"method":"reset"}\n${'x'.repeat(17e6)}\n${JSON.stringify(step)}`);
  expect(parsedLines(stdout).slice(1)).toMatchObject([
    { error: expect.stringContaining('limit') },
    { result: { transaction_status: 'validation_failed' } },
  ]);
});

test('a line that is too long or malformed gets an error, and the next its reply', async () => {
  const pad = 'x'.repeat(11e6);
  const ping = (id, params) => JSON.stringify({ jsonrpc: '2.0', id, method: 'ping', params });
  const input = [`\uFEFF${ping(1)}`, ping(9, { pad, id: 3 }), '{"id":', '{"id":"a"}', '', ping(2)].join('\r\n');
  expect(parsedLines(chemworld(['mcp', WORLD], input).stdout).map(({ id, error }) => [id, error?.code])).toEqual([
    [1, undefined],
    [9, -32600],
    [undefined, -32700],
    ['a', -32600],
    [2, undefined],
  ]);
  const client = await connected(['mcp', WORLD]);
  await expect(client.callTool({ name: 'describe', arguments: { pad } })).rejects.toThrow(/longer than the limit/);
  expect(await client.ping()).toEqual({});
});

test.each(['README.md', 'docs/agents.md'])(
  'the set-up in %s works in a read-only folder, and keeps a record',
  async (page) => {
    const cwd = join(folder, page.replace('/', '-'));
    mkdirSync(cwd, 0o555);
    const { command, args } = JSON.parse(/```json\n(\{\s*"mcpServers".*?)```/s.exec(readFileSync(page, 'utf8'))[1])
      .mcpServers.chemworld;
    const reply = await (await connected(args, cwd, `${cwd}-home`)).callTool({
      name: 'add_reagent',
      arguments: { amount_mol: 0.01 },
    });
    expect([command, reply.structuredContent.transaction_status, readdirSync(cwd)]).toEqual([
      'chemworld',
      'committed',
      [],
    ]);
    expect(readFileSync(join(`${cwd}-home`, 'chemworld/run.jsonl'), 'utf8')).toContain('"amount_mol":0.01');
  },
);

// Nothing can be made in /proc, even by root.
test.runIf(process.platform === 'linux')('a relative --out in a read-only folder is spelled out', () => {
  const ended = spawnSync(process.execPath, [BIN, 'mcp', WORLD, '--out', 'run.jsonl'], {
    cwd: '/proc',
    encoding: 'utf8',
  });
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining('/proc/run.jsonl; give an absolute path') });
});
