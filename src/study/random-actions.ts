// Random actions, for property tests.
import fc from 'fast-check';
import type { Field } from '../contract/action.ts';
import type { TaskCard } from '../contract/task.ts';

function fieldValue(field: Field): fc.Arbitrary<string | number> {
  if (field.type === 'choice') return fc.constantFrom(...field.choices.map(({ label }) => label));
  if (field.type === 'text') return fc.string();
  return fc.oneof(
    fc.constantFrom(field.typical, field.typical, field.min, field.max),
    fc.integer({ min: 0, max: 1000 }).map((n) => field.min + (n / 1000) * (field.max - field.min)),
  );
}

/** The world's outline with other actions and junk strewn through it, so that runs reach the late stages. */
export function sequences({ card }: { readonly card: TaskCard }): fc.Arbitrary<unknown[]> {
  const wellFormed = fc.oneof(
    ...card.operations
      .filter(({ name }) => name !== 'terminate')
      .map(({ name, fields }) =>
        fc.record({
          operation: fc.constant(name),
          ...Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, fieldValue(field)])),
        }),
      ),
  );
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSparseArray: true,
    withUnicodeString: true,
    maxDepth: 2,
  });
  const spoilt = fc
    .tuple(wellFormed, anything)
    .map(([action, value]) => ({ ...action, [String(Object.keys(action).at(-1))]: value }));
  const extra = fc.array(fc.oneof({ arbitrary: wellFormed, weight: 4 }, anything, spoilt), { maxLength: 2 });
  return fc
    .tuple(...card.task.outline.map((step) => extra.map((actions) => [...actions, step])))
    .map((parts) => parts.flat());
}
