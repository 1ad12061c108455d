import { fail, ok, type Result } from '../../../contract/result.ts';
import { splitCharge } from './formula-charge.ts';
import { numberOf, plainScripts, STATE } from './signs.ts';

/** Standard atomic weights in g/mol, with deuterium as D. */
const WEIGHTS = `H 1.008 D 2.014 He 4.0026 Li 6.94 Be 9.0122 B 10.81 C 12.011 N 14.007 O 15.999 F 18.998 Ne 20.18
Na 22.99 Mg 24.305 Al 26.982 Si 28.085 P 30.974 S 32.06 Cl 35.45 Ar 39.95 K 39.098 Ca 40.078 Sc 44.956 Ti 47.867
V 50.942 Cr 51.996 Mn 54.938 Fe 55.845 Co 58.933 Ni 58.693 Cu 63.546 Zn 65.38 Ga 69.723 Ge 72.63 As 74.922 Se 78.971
Br 79.904 Kr 83.798 Rb 85.468 Sr 87.62 Y 88.906 Zr 91.224 Nb 92.906 Mo 95.95 Tc 98 Ru 101.07 Rh 102.91 Pd 106.42
Ag 107.87 Cd 112.41 In 114.82 Sn 118.71 Sb 121.76 Te 127.6 I 126.9 Xe 131.29 Cs 132.91 Ba 137.33 La 138.91 Ce 140.12
Pr 140.91 Nd 144.24 Pm 145 Sm 150.36 Eu 151.96 Gd 157.25 Tb 158.93 Dy 162.5 Ho 164.93 Er 167.26 Tm 168.93 Yb 173.05
Lu 174.97 Hf 178.49 Ta 180.95 W 183.84 Re 186.21 Os 190.23 Ir 192.22 Pt 195.08 Au 196.97 Hg 200.59 Tl 204.38 Pb 207.2
Bi 208.98 Po 209 At 210 Rn 222 Fr 223 Ra 226 Ac 227 Th 232.04 Pa 231.04 U 238.03 Np 237 Pu 244`;

const GRAMS_PER_MOL = new Map(Array.from(WEIGHTS.matchAll(/(\w+) ([\d.]+)/g), (row) => [row[1], Number(row[2])]));
const MAX_LENGTH = 200;
const MAX_ATOMS = 1e6;
export const MAX_CHARGE = 20;
const TOKEN = /([A-Z][a-z]?|[)\]])(\d+(?:\.\d+)?)?|./gsu;
const ADDUCT_DOT = /[·•*⋅∙‧・×]|x(?=\d)/;
const MULTIPLE = /^(?:\d+[/⁄]\d+|[1-9]\d*(?:\.\d+)?|0\.\d*[1-9]\d*)/;
/** A bond in a condensed formula, such as CH2=CH2. */
const BOND = /(?<=[\p{L}\d)\]])[-=≡](?=[A-Z([])/gu;
const CLOSER: Readonly<Record<string, string>> = { '(': ')', '[': ']' };

type Atoms = Record<string, number>;

export interface Doubt {
  readonly message: string;
  /** The other meaning is about as likely, so this is worth saying even if nothing is at fault. */
  readonly likely: boolean;
}

export interface Formula {
  readonly elements: Readonly<Atoms>;
  readonly molarMass_kg_mol: number;
  /** 0 if the formula shows none. */
  readonly charge: number;
  /** Where the spelling could mean something else: what it was taken for, and how to write the other. */
  readonly doubt?: Doubt;
}

function addAtoms(into: Atoms, atoms: Atoms, times: number): void {
  for (const [element, count] of Object.entries(atoms)) into[element] = (into[element] ?? 0) + count * times;
}

function countAtoms(text: string): Result<Atoms> {
  const open: { closer: string; outside: Atoms }[] = [];
  let atoms: Atoms = {};
  for (const [token, symbol, digits = '1'] of text.matchAll(TOKEN)) {
    if (digits.startsWith('0') && !(Number(digits) > 0 && Number(digits) < 1)) {
      return fail(`"${token}" has a count that starts with zero; oxygen is the letter O`);
    }
    if (token in CLOSER) {
      open.push({ closer: CLOSER[token], outside: atoms });
      atoms = {};
    } else if (symbol === ')' || symbol === ']') {
      const group = open.pop();
      if (group?.closer !== symbol) return fail(`"${symbol}" closes no bracket`);
      addAtoms(group.outside, atoms, Number(digits));
      atoms = group.outside;
    } else if (GRAMS_PER_MOL.has(symbol)) addAtoms(atoms, { [symbol]: 1 }, Number(digits));
    else if (/[-+−^]/.test(token)) return fail('a charge goes at the end, as in SO4^2-');
    else if (token === 'E') return fail('"E" is not the symbol of an element, and the electron is e-');
    else return fail(`"${symbol ?? token}" is not the symbol of an element`);
  }
  return open.length > 0 ? fail('a bracket is never closed') : ok(atoms);
}

/** The atoms of parts that are joined by a raised dot, each of which may start with a multiple. */
function countParts(text: string): Result<Atoms> {
  const elements: Atoms = {};
  for (const part of text.split(ADDUCT_DOT)) {
    const multiple = MULTIPLE.exec(part)?.[0] ?? '';
    const times = numberOf(multiple || '1');
    if (!(times > 0 && Number.isFinite(times))) return fail(`"${multiple}" is no multiple`);
    const atoms = countAtoms(part.slice(multiple.length));
    if (!atoms.ok) return atoms;
    if (Object.keys(atoms.value).length === 0) return fail('a part of it has no element');
    addAtoms(elements, atoms.value, times);
  }
  return ok(elements);
}

/** With each full stop as a hydrate's dot, but for those inside a multiple or after a lone 0. */
function withRaisedDots(text: string): string {
  return text.replace(/(?<![\d.])0\.\d|([.·])(\d+\.\d)?/g, (kept, dot, multiple = '') => (dot ? `·${multiple}` : kept));
}

function atomsText(atoms: Atoms): string {
  return Object.entries(atoms)
    .map(([element, count]) => element + (count === 1 ? '' : Number(count.toPrecision(12))))
    .join('');
}

/** A full stop between digits is a decimal point, as in Fe0.95O. Between two compounds it may be meant as a dot. */
function hydrateDoubt(text: string, body: string, taken: Atoms): Doubt | undefined {
  const dotted = withRaisedDots(body);
  const hydrate = countParts(dotted);
  if (dotted === body || /[^\d.][01]\.\d/.test(body) || !hydrate.ok || atomsText(hydrate.value) === atomsText(taken))
    return undefined;
  return {
    message: `"${text}" is taken for ${atomsText(taken)}, with a decimal point. For the hydrate or adduct ${atomsText(hydrate.value)}, write ${dotted} or ${dotted.replaceAll('·', '*')}.`,
    likely: dotted.split('·').every((part) => /[A-Z].*[A-Z]/.test(part)),
  };
}

/** A radical's dot stands at either end, or parts the atoms from the charge: •OH, CH3•, O2·-. CuSO4· is a hydrate cut short. */
function withoutRadical(text: string): string {
  return text.replace(/\^?[·•⋅∙]\^?(?=\d?[-+]$)/, '^').replace(/^[·•⋅∙](?=[A-Z([])|•$/, '');
}

/** Reads formulas such as `C2H4O2`, `Ca(OH)₂`, `CuSO4·5H2O`, `SO₄²⁻` and `e-`. */
export function parseFormula(text: string): Result<Formula> {
  if (text.length > MAX_LENGTH) return fail(`A formula has at most ${MAX_LENGTH} characters.`);
  const plain = plainScripts(text.replace(/(\d*)([¼-¾⅐-⅞])/g, (_, whole, part) => String(numberOf(whole + part))));
  const ion = splitCharge(withoutRadical(plain.trim().replace(STATE, '')));
  const body = ion.body.replace(/\s/g, '').replace(BOND, '');
  if (body === '') return fail('Give a formula such as C2H4O2.');
  // The weights are those of neutral atoms, so the electron's mass is counted with them.
  if (body === 'e' && [0, -1].includes(ion.charge)) return ok({ elements: {}, molarMass_kg_mol: 0, charge: -1 });
  const decimal = countParts(body);
  const counted = decimal.ok ? decimal : countParts(withRaisedDots(body));
  if (!counted.ok) return fail(`The formula "${text}" cannot be read: ${counted.reason}.`);
  const elements = counted.value;
  let grams = 0;
  for (const element of Object.keys(elements).sort()) {
    if (elements[element] > MAX_ATOMS) return fail(`The formula "${text}" has over a million atoms of ${element}.`);
    grams += elements[element] * (GRAMS_PER_MOL.get(element) ?? 0);
  }
  if (Math.abs(ion.charge) > MAX_CHARGE) return fail(`The formula "${text}" has a charge of over ${MAX_CHARGE}.`);
  const doubt = ion.doubt ?? hydrateDoubt(text, body, elements);
  return ok({ elements, molarMass_kg_mol: grams / 1000, charge: ion.charge, doubt });
}
