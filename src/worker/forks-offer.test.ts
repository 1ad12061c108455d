import { expect, it } from 'vitest';
import { spanOf } from '../contract/span.ts';
import { compiled } from '../study/testing.ts';
import { offerOf, suggestion } from './forks-offer.ts';

it.each(['first-reaction', 'ester-hydrolysis', 'anhydride-calorimeter', 'partition-discovery', 'vinegar-titration'])(
  'the change that is suggested for %s lies on its own slider',
  (id) => {
    const world = compiled(id);
    const { path, value } = suggestion(world);
    const law = offerOf(world).laws.find((one) => one.path === path);
    const { from, to } = spanOf(law);
    expect(value).not.toBe(law.value);
    expect(value).toBeGreaterThanOrEqual(from);
    expect(value).toBeLessThanOrEqual(to);
  },
);
