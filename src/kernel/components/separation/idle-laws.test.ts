import { expect, test } from 'vitest';
import { compiled, realWorldOf } from '../../../study/testing.ts';
import { listLaws } from '../../compiler/laws.ts';

const FUNNEL = ['phase', 'separation', 'observation'];
const STIRRING = ['wait', 'dry', 'concentrate', 'quench'];
const vessel = { components: FUNNEL.map((kind) => ({ kind })) };
const { components: _, ...TWO_FUNNELS } = realWorldOf([], {
  vessels: { first: vessel, second: vessel },
  lines: { onward: { from: 'first', to: 'second' } },
});

test.each([
  ['a funnel that is only mixed and settled', realWorldOf(FUNNEL), [], false],
  ['a funnel that waits', realWorldOf(FUNNEL), ['wait'], true],
  ['a funnel that is dried', realWorldOf(FUNNEL), ['dry'], true],
  ['a funnel that is quenched', realWorldOf(['reaction', ...FUNNEL]), ['quench'], true],
  ['a funnel that stands while another settles', TWO_FUNNELS, [], true],
])('the undispersed share of %s is listed only if it can act', (_name, document, kept, acts) => {
  const offered = compiled(document).card.operations.map(({ name }) => name);
  const operations = offered.filter((name) => kept.includes(name) || !STIRRING.includes(name));
  const paths = listLaws(compiled({ ...document, task: { operations } })).map(({ path }) => path);
  expect(paths.includes('separation.undispersed_share')).toBe(acts);
});
