// Sealed runs as an evaluator starts them, at both doors.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { readTrajectory, trajectoryText } from '../formats/trajectory.ts';
import { profileTrajectory } from '../library/index.ts';
import { replay } from '../study/replay.ts';
import { SealedSession } from '../study/sealed/session.ts';
import { compiled } from '../study/testing.ts';
import { SealedFile } from './output/sealed-file.ts';
import { BIN, scratch } from './testing.ts';

const { folder, chemworld } = scratch();
const WORLD = 'reaction-to-assay';
const SEED = '918273';
const world = compiled(WORLD);
const { outline, budget } = world.card.task;
const argsFor = (door, out) => [door, WORLD, '--sealed', '--name', 'ada', '--seed', SEED, '--out', out];
const textOf = (name) => readFileSync(join(folder, name), 'utf8');
const isExact = (name) => replay(readTrajectory(textOf(name)).value).exact;

function served(out) {
  const child = spawn(process.execPath, [BIN, ...argsFor('serve', out)], { cwd: folder });
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async call(method, params) {
      child.stdin.write(`${JSON.stringify({ method, params })}\n`);
      return JSON.parse((await lines.next()).value);
    },
    stop: (signal) => (signal ? child.kill(signal) : child.stdin.end()) && once(child, 'exit'),
  };
}

test('neither a reset, a kill, a torn line nor a clean exit buys a fresh budget', async () => {
  const first = served('run.jsonl');
  await first.call('reset', { seed: 7 });
  await first.call('step', { action: outline[0], rationale: 'to begin' });
  const before = textOf('run.jsonl');
  expect((await first.call('reset')).error).toMatch(/sealed/);
  const rival = chemworld(argsFor('serve', 'run.jsonl'), '{"method":"reset"}');
  expect([rival.status, rival.stderr]).toEqual([2, expect.stringContaining('Another process')]);
  expect(textOf('run.jsonl')).toBe(before);
  await first.stop('SIGKILL');
  appendFileSync(join(folder, 'run.jsonl'), '{"step":2,"action":{"oper');

  const second = served('run.jsonl');
  expect((await second.call('reset')).result.remaining_budget).toBe(budget - 1);
  await second.call('step', { action: outline[1] });
  await second.call('finish');
  await second.stop();

  const third = served('run.jsonl');
  expect((await third.call('reset')).result).toMatchObject({ remaining_budget: budget - 2, ended: true });
  expect((await third.call('step', { action: outline[2] })).error).toMatch(/has ended/);
  expect((await third.call('submit', { change: 'never' })).result).toEqual({ accepted: true });
  await third.stop();

  const lines = textOf('run.jsonl').trim().split('\n').map(JSON.parse);
  expect(lines).toMatchObject([
    { seed: Number(SEED), agent: 'ada', run_id: expect.any(String), campaign_id: expect.any(String) },
    { step: 1, rationale: 'to begin' },
    { step: 2 },
    { steps: 2, finished: true, submission: { change: { probability: 0 } } },
  ]);
  expect(isExact('run.jsonl')).toBe(true);
  expect(readdirSync(folder)).toEqual(['run.jsonl']);
}, 60_000);

test('a record that was tampered with is refused and not touched, in words that give nothing away', () => {
  const session = new SealedSession(world, { name: 'ada', seed: Number(SEED) });
  session.reset();
  session.recipe(outline);
  const tampered = trajectoryText(session.run).replace(`"remaining_budget":${budget - 2}`, '"remaining_budget":99');
  writeFileSync(join(folder, 'tampered.jsonl'), tampered);
  const { status, stdout, stderr } = chemworld(argsFor('serve', 'tampered.jsonl'), '{"method":"reset"}');
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('from step 2 on')]);
  expect(stderr).not.toMatch(new RegExp(`${SEED}|tampered`));
  expect(textOf('tampered.jsonl')).toBe(tampered);
});

test('an unsealed agent cannot take the name of a built-in one, whose records may be replaced', () => {
  const { status, stderr } = chemworld(['serve', WORLD, '--name', 'greedy'], '');
  expect([status, stderr]).toEqual([2, expect.stringContaining('A built-in agent has this name')]);
});

test('MCP offers all of it, and profile marks what was submitted', async () => {
  const client = new Client({ name: 'test', version: '1' });
  const args = [BIN, ...argsFor('mcp', 'mcp.jsonl'), '--assist'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: folder }));
  onTestFinished(() => client.close());
  const seen = [await client.listTools()];
  const call = async (name, fields) => seen[seen.push(await client.callTool({ name, arguments: fields })) - 1];
  expect(JSON.stringify(seen)).not.toMatch(/exclusiveM|anyOf|oneOf|\$ref/);
  const { operation, ...fields } = outline[0];
  await call(operation, { ...fields, rationale: 'to begin' });
  expect((await call('reset', { seed: 7 })).structuredContent.remaining_budget).toBe(budget - 1);
  expect((await call('reset', {})).isError).toBe(true);
  await call('recipe', { actions: outline.slice(1, -2) });
  await call('usage', { input_tokens: 1200, time_s: 3 });
  await call('finish', {});
  const { questions } = (await call('questions', {})).structuredContent;
  const predictions = questions.map(({ question }) => ({ question, score: 0.5, low: 0, high: 1 }));
  expect((await call('submit', { predictions })).isError).toBeUndefined();
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${SEED}|mcp.jsonl`));

  const profile = JSON.parse(chemworld(['profile', 'mcp.jsonl', '--json']).stdout);
  expect(profile).toMatchObject({ verified: true, finished: true, best_score: null, metrics: { uncertainty: 0.5 } });
  expect(profile.marks).toMatchObject({ autonomous_score: null, usage: { input_tokens: 1200, time_s: 3 } });
  expect(profileTrajectory(textOf('mcp.jsonl')).value.metrics).toEqual(profile.metrics);
  expect(profile.marks.assisted_score).toBeGreaterThan(0);
}, 60_000);

test('the file is the whole run after every write, also where the closing line grows shorter', () => {
  const file = new SealedFile(join(folder, 'whole.jsonl'));
  const texts = [];
  const onRecord = ({ run, ended }) => {
    file.write(run, ended);
    texts.push([textOf('whole.jsonl'), trajectoryText(run)]);
  };
  const session = new SealedSession(world, { name: 'ada', onRecord });
  session.reset();
  session.usage({ time_s: 0.125 });
  session.usage({ time_s: 0.875 });
  session.recipe(outline, { rationale: 'naïve' });
  expect(texts).toHaveLength(3 + outline.length);
  for (const [written, due] of texts) expect(written).toBe(due);
});
