import { expect, test } from 'vitest';
import { runActions } from '../../study/run.ts';
import { compiled, documentOf } from '../../study/testing.ts';
import { lineText } from './line-text.ts';

test.each(['reaction-to-assay', 'three-tanks'])('a line of %s is written as JSON writes it, in any order', (id) => {
  const world = compiled(documentOf(id));
  const actions = ['junk', { operation: 'heat', '"': undefined }, ...world.protocols.reference];
  const lines = [null, { mode: 'delayed', by: 1 }]
    .map((feedback, seed) => runActions(world, actions, { seed, feedback }))
    .flatMap(({ header, records }) => [header, ...records]);
  const asked = [...lines, ...lines.toReversed(), { ...lines[1], rationale: undefined }];
  expect(asked.map(lineText)).toEqual(asked.map((line) => JSON.stringify(line)));
});
