import { describe, expect, it } from 'vitest';
import { bundledWorld } from '../formats/bundled.ts';
import { EA, unwrapped } from '../study/fork/testing.ts';
import { forks } from './forks.ts';

const ANY = { quantity: null, channel: null };

function setUp(id) {
  const worldText = bundledWorld(id).text;
  const offer = unwrapped(forks.offer(worldText));
  return { offer, spec: { worldText, seed: 0, actions: Object.values(offer.protocols)[0] ?? offer.outline } };
}

function differing(step) {
  const { state, elsewhere } = forks.step(step, 'temperature_K');
  return [...state, ...elsewhere].filter(({ parent, child }) => parent !== child).map(({ label }) => label);
}

describe('the first state divergence', () => {
  const { spec } = setUp('first-reaction');

  it.each([
    ['vessel.wall_heat_capacity_J_K', 33, 4, 'Temperature'],
    ['vessel.solvents.ethanol.antoine_A', 10.3, 1, 'Pressure'],
  ])('of %s is where a quantity first differs', async (path, value, step, label) => {
    expect(unwrapped(await forks.view(spec, { path, value }, ANY)).first.state).toBe(step);
    expect(differing(step)).toContain(label);
  });

  it.each(['first-reaction', 'react-extract-crystallize', 'flow-then-distil', 'electrochemical-conversion'])(
    'of any law of %s shows a value that differs, and the step before shows none',
    async (id) => {
      const { offer, spec } = setUp(id);
      let diverging = 0;
      for (const { path, firstTry } of offer.laws.filter((_, i) => i % 3 === 0)) {
        const view = await forks.view(spec, { path, value: firstTry }, { quantity: 'temperature_K', channel: 'score' });
        if (!view.ok) continue;
        const { state } = view.value.first;
        const before = (state ?? spec.actions.length + 1) - 1;
        if (before > 0) expect.soft(differing(before), path).toEqual([]);
        if (state === null) continue;
        expect.soft(differing(state), path).not.toEqual([]);
        diverging++;
      }
      expect(diverging).toBeGreaterThan(3);
    },
    60_000,
  );
});

describe('the child as a world', () => {
  const { offer, spec } = setUp('first-reaction');
  const own = offer.laws.find(({ path }) => path === EA).value;

  it.each([own, `${own / 1000} kJ/mol`])('is refused when its value, %j, is the parent’s', (value) => {
    expect(forks.childText(spec, { path: EA, value })).toEqual({
      ok: false,
      reason: expect.stringMatching(/^No law differs/),
    });
  });

  it('has its later edits named, from the bundled parent or one in the library', () => {
    const edited = (parentText) => {
      const child = JSON.parse(
        unwrapped(forks.childText({ ...spec, worldText: parentText }, { path: EA, value: 7e4 })),
      );
      return JSON.stringify({ ...child, laws: { ...child.laws, thermal: { ...child.laws.thermal, UA_W_K: 7 } } });
    };
    const named = { edited: true, story: expect.stringMatching(/edited \(thermal.UA_W_K: [\d.]+ → 7\)$/) };
    expect(forks.lineage(edited(spec.worldText), []).value).toEqual(named);
    const mine = unwrapped(forks.childText(spec, { path: 'reaction.reactions.side', value: null }));
    expect(forks.lineage(edited(mine), ['not a world', mine]).value).toEqual(named);
  });
});
