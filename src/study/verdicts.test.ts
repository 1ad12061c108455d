import { describe, expect, test } from 'vitest';
import { compileWorld } from '../kernel/compiler/compile.ts';
import compileRows from './fixtures/compile-verdicts.jsonl?raw';
import stepRows from './fixtures/step-verdicts.jsonl?raw';
import { Run } from './run.ts';
import { compiled, documentOf } from './testing.ts';

const rows = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('compile verdicts', () => {
  test.each(rows(compileRows))('$name', ({ request, accepted, codes, authored_bounds = {} }) => {
    const compilation = compileWorld(request);
    expect(compilation.accepted, JSON.stringify(compilation.diagnostics)).toBe(accepted);
    expect(compilation.diagnostics.length > 0).toBe(!accepted);
    expect(compilation.diagnostics.map(({ code }) => code)).toEqual(expect.arrayContaining(codes));
    for (const [path, bounds] of accepted ? Object.entries(authored_bounds) : []) {
      const [operation, field] = path.split('.');
      const { min, max } = compilation.world.card.operations.find(({ name }) => name === operation).fields[field];
      expect([min, max]).toEqual(bounds);
    }
  });
});

describe('step verdicts', () => {
  test.each(rows(stepRows))('$name', ({ task, composition, seed, options, steps }) => {
    const resource_card = options?.campaign_resource_card;
    const run = new Run(compiled({ ...(composition ?? documentOf(task)), resource_card }), { seed });
    for (const { action, raises, failed_preconditions, ...verdict } of steps) {
      const reply = run.step(action)?.agent_visible_observation;
      const context = JSON.stringify([action, reply?.receipt.stopped_by]);
      expect(reply, context).toEqual(raises ? undefined : expect.objectContaining(verdict));
      if (failed_preconditions)
        expect([...reply.receipt.failed_preconditions].sort(), context).toEqual([...failed_preconditions].sort());
    }
  });
});
