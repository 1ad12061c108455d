import { expect, it } from 'vitest';
import { protocolIn, withProtocol } from './protocol-text.ts';

const [OLD, SAVED, EDITED] = ['wait', 'quench', 'terminate'].map((operation) => [{ operation }]);
const holding = (mine) => JSON.stringify({ task: {}, protocols: { mine } });

it.each([[OLD], [undefined]])('puts back %j where the saved protocol still stands', (before) => {
  expect(protocolIn(withProtocol(holding(SAVED), 'mine', SAVED, before).value, 'mine')).toEqual(before);
});

it.each([[EDITED], [undefined]])('leaves a protocol that has become %j since', (now) => {
  expect(withProtocol(holding(now), 'mine', SAVED, OLD)).toEqual({ ok: true, value: null });
});

it('fails on a text that cannot be read', () => {
  expect(withProtocol('{"protocols": ', 'mine', SAVED, OLD).ok).toBe(false);
});
