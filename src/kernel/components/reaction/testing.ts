// Shorthand for this kind's tests.
import type { JsonObject } from '../../../contract/json.ts';
import { realWorldOf } from '../../../study/testing.ts';

export const ISOMERS = { A: { formula: 'C4H8', role: 'reactant' }, P: { formula: 'C4H8', role: 'product' } };

/** One step in a bath, with a bottle `feed` of 0.5 mol/L of A in water. */
export function oneStep(step: object, substances: object = {}): JsonObject {
  return realWorldOf(['reaction', 'observation'], {
    shelf: { feed: { solvent: 'water', solutes: { A: 0.5 } } },
    laws: {
      substances: { ...ISOMERS, ...substances },
      reaction: { reactions: { main: { equation: 'A => P', ...step } } },
    },
  });
}
