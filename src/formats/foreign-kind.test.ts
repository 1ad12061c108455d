import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { identify } from '../worker/identify.ts';
import { givesRates } from './foreign-kind.ts';
import { readMechanism } from './mechanism.ts';
import { parseSource } from './source.ts';
import { checkWorld } from './world.ts';

const sample = (name) => readFileSync(`src/cli/fixtures/mechanisms/${name}`, 'utf8');

it.each([
  ['Cantera YAML', sample('cantera.yaml')],
  ['Cantera YAML', 'reactions:\n- equation: A => P\n  rate-constant: {A: 1, b: 0, Ea: 0}'],
  ['Cantera CTI', '# air\nunits(length = "cm")\nreaction( "A => P", [1, 0, 0])'],
  ['SBML', sample('sbml.xml')],
  ['Antimony', sample('antimony.txt')],
  ['Antimony', 'J0: S1 -> S2; k1*S1;\nk1 = 0.1; S1 = 10'],
  ['Chemkin', 'SPECIES A P END\nREACTIONS\nA=>P 1 0 0\nEND'],
])('names %s at every door, however it was saved', async (name, clean) => {
  for (const text of [clean, `\uFEFF${clean.replaceAll('\n', '\r\n')}`]) {
    const reasons = [readMechanism(text).reason, checkWorld(text).unusable, (await identify(new Blob([text]))).reason];
    for (const reason of reasons) expect(reason).toContain(name);
  }
});

it('takes a broken world that holds an equation for a world', () => {
  expect(checkWorld('components: [\nlaws:\n  equation: A -> P; k1*A').diagnostics[0].code).toBe('syntax_error');
});

it('blames a non-breaking space only where there is one', () => {
  expect(parseSource('a: 1\nb:\u00A02\nc: 3').reason).toMatch(/^Line 2.*non-breaking/);
  expect(parseSource('a: 1\nb 2\nc: 3').reason).toMatch(/^Line 2.*"key: value"/);
});

it.each(['A + B -> P', 'A = P', '45 kJ/mol', '0.02\r\n', 'A => P\r\n', 'CH2=CH2 + H2 => Ethane'])(
  'leaves %j to its cell',
  (text) => {
    expect(givesRates(text)).toBe(false);
  },
);
