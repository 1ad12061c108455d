// What each unit's symbol means, and how units multiply.

/** Its size in SI is over/under · 10^tens. The three stay apart so that prefixes and ratios cancel exactly. */
export interface Unit {
  /** The powers of length, mass, time, amount, temperature and current. */
  readonly dimension: readonly number[];
  readonly over: number;
  readonly under: number;
  readonly tens: number;
  /** Where its zero lies, in K. A product has none: W/°C is W/K. */
  readonly offset?: number;
}

export const ONE: Unit = { dimension: [0, 0, 0, 0, 0, 0], over: 1, under: 1, tens: 0 };

/** base^exponent for an exponent of 0 or more, from products and square roots, on which all engines agree. */
function raised(base: number, exponent: number): number {
  let result = 1;
  for (let n = Math.floor(exponent); n > 0; n--) result *= base;
  for (let rest = (exponent % 1) * 2, root = Math.sqrt(base); rest > 0; rest = (rest % 1) * 2, root = Math.sqrt(root)) {
    if (rest >= 1) result *= root;
  }
  return result;
}

/** a · b^power */
export function times(a: Unit, b: Unit, power = 1): Unit {
  const [over, under] = power < 0 ? [b.under, b.over] : [b.over, b.under];
  return {
    dimension: a.dimension.map((own, i) => own + b.dimension[i] * power),
    over: a.over * raised(over, Math.abs(power)),
    under: a.under * raised(under, Math.abs(power)),
    tens: a.tens + b.tens * power,
  };
}

/** How many of `base` make one `unit`. */
export function sizeIn(unit: Unit, base: Unit): number {
  const { over, under, tens } = times(unit, base, -1);
  const digits = Number(Math.abs(tens).toFixed(12));
  const decades = Number(`1e${Math.floor(digits)}`) * raised(10, digits % 1);
  return tens < 0 ? over / (under * decades) : (over * decades) / under;
}

export function sameDimension(a: Unit, b: Unit): boolean {
  return a.dimension.every((power, i) => Math.abs(power - b.dimension[i]) < 1e-9);
}

function si(...powers: number[]): Unit {
  return { ...ONE, dimension: ONE.dimension.map((_, i) => powers[i] ?? 0) };
}

function sized(unit: Unit, tens: number, over = 1, under = 1): Unit {
  return times(unit, { ...ONE, tens, over, under });
}

const [METRE, SECOND, MOLE, KELVIN] = [si(1), si(0, 0, 1), si(0, 0, 0, 1), si(0, 0, 0, 0, 1)];
const [JOULE, PASCAL, HERTZ] = [si(2, 1, -2), si(-1, 1, -2), si(0, 0, -1)];
const LITRE = sized(si(3), -3);

const PREFIXES: Readonly<Record<string, readonly [word: string, tens: number]>> = {
  p: ['pico', -12],
  n: ['nano', -9],
  u: ['micro', -6],
  m: ['milli', -3],
  c: ['centi', -2],
  d: ['deci', -1],
  h: ['hecto', 2],
  k: ['kilo', 3],
  M: ['mega', 6],
  G: ['giga', 9],
};

/** Symbols, words (which take a plural), and the prefixes that are in use with them. */
const UNITS: readonly (readonly [symbols: string, words: string, prefixes: string, unit: Unit])[] = [
  ['m', 'metre meter', 'pnumcdk', METRE],
  ['', 'micron', '', sized(METRE, -6)],
  ['Å', 'angstrom', '', sized(METRE, -10)],
  ['L l', 'litre liter', 'pnumcd', LITRE],
  ['cc', '', '', sized(LITRE, -3)],
  ['g', 'gram', 'pnumk', sized(si(0, 1), -3)],
  ['s sec', 'second sec', 'pnum', SECOND],
  ['min', 'minute min', '', sized(SECOND, 0, 60)],
  ['h hr', 'hour hr', '', sized(SECOND, 0, 3600)],
  ['d', 'day', '', sized(SECOND, 0, 86_400)],
  ['yr', 'year yr', '', sized(SECOND, 0, 31_557_600)],
  ['Hz', 'hertz', 'k', HERTZ],
  ['rpm', '', '', sized(HERTZ, 0, 1, 60)],
  ['rps', '', '', HERTZ],
  ['', 'rev revolution dimensionless', '', ONE],
  ['%', 'percent', '', sized(ONE, -2)],
  ['ppm', '', '', sized(ONE, -6)],
  ['mol mole', 'mole', 'pnumk', MOLE],
  ['gmol', '', 'k', MOLE],
  ['molec', 'molecule', '', sized(MOLE, -15, 1, 602_214_076)],
  ['M', 'molar', 'pnum', times(MOLE, LITRE, -1)],
  ['K', 'kelvin', '', KELVIN],
  ['°C degC', 'celsius', '', { ...KELVIN, offset: 273.15 }],
  ['°F degF', 'fahrenheit', '', { ...sized(KELVIN, 0, 5, 9), offset: (459.67 * 5) / 9 }],
  ['J', 'joule', 'umkMG', JOULE],
  ['cal', 'calorie', 'k', sized(JOULE, -3, 4184)],
  // As chemists use it: for each molecule.
  ['eV', '', 'm', sized(times(JOULE, MOLE, -1), -5, 9_648_533_212.331)],
  ['W', 'watt', 'umkM', si(2, 1, -3)],
  ['N', 'newton', 'mk', si(1, 1, -2)],
  ['Pa', 'pascal', 'mhkMG', PASCAL],
  ['bar', 'bar', 'm', sized(PASCAL, 5)],
  ['atm', 'atmosphere', '', sized(PASCAL, 0, 101_325)],
  ['Torr', '', 'm', sized(PASCAL, 0, 101_325, 760)],
  ['mmHg', '', '', sized(PASCAL, -9, 133_322_387_415)],
  ['psi', '', '', sized(PASCAL, -5, 44_482_216_152_605, 64_516)],
  ['cP', 'centipoise', '', sized(si(-1, 1, -1), -3)],
  ['A', 'ampere amp', 'pnumk', si(0, 0, 0, 0, 0, 1)],
  ['C', 'coulomb', 'umk', si(0, 0, 1, 0, 0, 1)],
  ['V', 'volt', 'umk', si(2, 1, -3, 0, 0, -1)],
  ['F', 'farad', 'pnum', si(-2, -1, 4, 0, 0, 2)],
  ['Ω ohm Ohm', 'ohm', 'umkM', si(2, 1, -3, 0, 0, -2)],
];

const SYMBOLS = new Map<string, Unit>();
const WORDS = new Map<string, Unit>();
/** The symbols whose first letter is milli or mega. */
const MILLI_OR_MEGA = new Set<string>();
for (const [symbols, words, prefixes, unit] of UNITS) {
  for (const prefix of ['', ...prefixes]) {
    const [spelt, tens] = PREFIXES[prefix] ?? ['', 0];
    const prefixed = { ...unit, tens: unit.tens + tens };
    for (const symbol of symbols.match(/\S+/g) ?? []) {
      SYMBOLS.set(prefix + symbol, prefixed);
      if (/m/i.test(prefix)) MILLI_OR_MEGA.add(prefix + symbol);
    }
    for (const word of words.match(/\S+/g) ?? []) WORDS.set(spelt + word, prefixed).set(`${spelt}${word}s`, prefixed);
  }
}

/** Case is free where only one unit can be meant, but it alone tells milli from mega and from molar. */
function named(name: string): Unit | undefined {
  const lower = name.toLowerCase();
  const exact = SYMBOLS.get(name) ?? WORDS.get(lower);
  if (exact) return exact;
  const alike = [...SYMBOLS].filter(([symbol]) => symbol.toLowerCase() === lower);
  if (alike.some(([symbol]) => MILLI_OR_MEGA.has(symbol) && symbol.slice(1) === name.slice(1))) return undefined;
  return new Set(alike.map(([, unit]) => unit)).size === 1 ? alike[0][1] : undefined;
}

const MOST_RUN_TOGETHER = 3;

/** The units in a run of letters: one, or a few symbols with no space between them, as in `kJmol`. */
export function unitsIn(letters: string, most = MOST_RUN_TOGETHER): Unit[] | undefined {
  const whole = named(letters);
  if (whole) return [whole];
  for (let cut = letters.length - 1; cut > 0 && most > 1; cut--) {
    const first = named(letters.slice(0, cut));
    const rest = first && unitsIn(letters.slice(cut), most - 1);
    if (first && rest) return [first, ...rest];
  }
  return undefined;
}
