import { expect, it } from 'vitest';
import { realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';

it.each([
  [{}, 1],
  [{ like: 'chloroform' }, 0],
])('warns of an extractant that would mix with water for want of a pair: %j', (borrowed, count) => {
  const { accepted, warnings } = compileWorld(
    realWorldOf(['phase', 'observation'], {
      shelf: { brown: { solvent: 'water', solutes: { I2: 0.001 } }, CCl4: {} },
      laws: {
        substances: { I2: { formula: 'I2' }, CCl4: { formula: 'CCl4', density_kg_m3: 1594, ...borrowed } },
        phase: { solutes: { I2: { K_CCl4: 85 } } },
      },
    }),
  );
  expect(accepted).toBe(true);
  expect(warnings.filter(({ message }) => message.includes('no second layer'))).toHaveLength(count);
});
