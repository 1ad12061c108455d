import { expect, it } from 'vitest';
import { readNetwork } from '../../formats/network.ts';
import { chosenLaws } from './laws.ts';
import { referenceNotes, spreadNotes } from './notes.ts';
import { worldOf } from './testing.ts';

const world = worldOf({ r: { equation: 'A => B', k: 1, Ea_J_mol: 5e4 }, s: { equation: 'B => P', k: 1 } });

it('says at what temperature a constant holds, if the readings had another and that matters', () => {
  const network = readNetwork(world).value;
  const laws = chosenLaws(network, ['r.k', 's.k']).value;
  const at = (temperature_K) => referenceNotes(laws, network.laws, [{ temperature_K }]);
  expect(at(298.15)).toEqual([]);
  expect(at(320)).toEqual([expect.stringContaining('of reaction.reactions.r.k is that at 298.15 K')]);
});

it('says that runs will not have the fitted values, unless the spread is 0', () => {
  expect(spreadNotes(world)).toEqual([expect.stringContaining('about 5%')]);
  expect(spreadNotes(world.replace('"laws":{', '"laws":{"instance":{"spread":0},'))).toEqual([]);
});
