import { expect, test } from 'vitest';
import { runActions } from '../../study/run.ts';
import { compiled, documentOf } from '../../study/testing.ts';
import { stepText } from './step-text.ts';

test.each(['reaction-to-assay', 'three-tanks'])('a record of %s is written as JSON writes it, in any order', (id) => {
  const world = compiled(documentOf(id));
  const actions = ['junk', { operation: 'heat', '"': undefined }, ...world.protocols.reference];
  const records = [null, { mode: 'delayed', by: 1 }].flatMap(
    (feedback, seed) => runActions(world, actions, { seed, feedback }).records,
  );
  const asked = [...records, ...records.toReversed(), { ...records[0], rationale: undefined }];
  expect(asked.map(stepText)).toEqual(asked.map((record) => JSON.stringify(record)));
});
