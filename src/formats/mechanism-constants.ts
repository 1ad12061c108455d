// From the values beside an equation to the fields of a reaction, with a word on all that had to be assumed.
import type { JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { Equation, Side } from '../kernel/components/reaction/equation.ts';
import { ELECTRON } from '../kernel/model/notation/signs.ts';
import { exp, exp10, GAS_CONSTANT_J_MOL_K, pow, sum } from '../kernel/numerics/math.ts';
import { convert, convertRateConstant, splitQuantity } from '../kernel/numerics/units.ts';
import { readPrinted } from './mechanism-numbers.ts';
import type { Remark } from './mechanism-remarks.ts';
import type { Key, Step, Value } from './mechanism-steps.ts';

const ROOM_K = 298.15;
/** Below these, a number with no unit may as well be in kJ/mol, or in °C. */
const LEAST_BARE_J_MOL = 1000;
const LEAST_BARE_K = 200;

export interface Sheet {
  readonly decimalComma: boolean;
  readonly temperature?: Value;
  readonly warnings: Remark[];
  readonly faults: Remark[];
}

type Numbers = Partial<Record<Key, number>>;
type Arrhenius = { A: number; b: number; Ea_J_mol: number };

/** One step while it is being read. */
interface Reading {
  readonly step: Step;
  readonly sheet: Sheet;
  readonly numbers: Numbers;
}

function warn({ step, sheet }: Reading, message: string): void {
  sheet.warnings.push({ line: step.line, path: '', message });
}

function refuse({ step, sheet }: Reading, message: string): undefined {
  sheet.faults.push({ line: step.line, path: '', message });
  return undefined;
}

function orderOf(side: Side): number {
  return sum([...side].map(([id, count]) => (id === ELECTRON ? 0 : count)));
}

function inOurUnits(key: Key, value: number, unit: string, forward: number, backward: number): Result<number> {
  if (key === 'k' || key === 'A') return convertRateConstant(value, unit, forward);
  if (key === 'k_back' || key === 'A_back') return convertRateConstant(value, unit, backward);
  if (key === 'T' || key === 'Ea_over_R') return convert(value, unit, 'K');
  if (key === 'b' || key === 'order' || (key === 'K' && forward === backward)) return convert(value, unit, '');
  return convert(value, unit, key === 'K' ? `(mol/L)^${backward - forward}` : 'J/mol');
}

function bare({ key, line }: Value, value: number, { warnings }: Sheet): Result<number> {
  const assume = (message: string): Result<number> => {
    if (value !== 0) warnings.push({ line, path: '', message });
    return ok(value);
  };
  const unclear = (units: string): Result<number> => fail(`${value} needs a unit, such as ${units}.`);
  if (key === 'T')
    return value < LEAST_BARE_K ? unclear('°C or K') : assume('A temperature with no unit is taken in K.');
  if (/^[kA]/.test(key)) return assume('A rate constant with no unit is taken in mol, L and s.');
  if (!['Ea', 'Ea_back', 'dH'].includes(key)) return ok(value);
  if (value !== 0 && Math.abs(value) < LEAST_BARE_J_MOL) return unclear('kJ/mol, kcal/mol or J/mol');
  return assume('An energy with no unit is taken in J/mol.');
}

/** The constant that a printed number stands for under its heading. */
function meant(printed: number, { logarithm, times = 1 }: Value): number {
  const plain = printed / times;
  return logarithm ? Number({ log: exp10, ln: exp }[logarithm](plain).toPrecision(15)) : plain;
}

function numberOf(value: Value, sheet: Sheet, forward = 1, backward = 1): number | undefined {
  const read = (): Result<number> => {
    const printed = readPrinted(value.text, sheet.decimalComma);
    if (!printed.ok) return printed;
    const { value: number, unit = value.unit } = printed.value;
    if (/^[×x*] ?10/.test(unit ?? ''))
      return fail(`"${unit}" may multiply or divide the values. Put the power of ten in each cell.`);
    // As in "k / 10⁻³ s⁻¹".
    const scale = (/^10\S/.test(unit ?? '') && splitQuantity(unit?.replace(/^10-/, '10^-') ?? '')) || {
      value: 1,
      unit,
    };
    const scaled = meant(number, value) * scale.value;
    return scale.unit ? inOurUnits(value.key, scaled, scale.unit, forward, backward) : bare(value, scaled, sheet);
  };
  const number = read();
  if (number.ok) return number.value;
  sheet.faults.push({ line: value.line, path: value.path, message: number.reason });
  return undefined;
}

/** The temperature at which a value holds: its own, its step's, that of another value there, or that of the text. */
function temperatureOf(reading: Reading, key: Key): number {
  const { step, sheet, numbers } = reading;
  const stated = step.values.filter(({ temperature }) => temperature);
  const own = stated.find((value) => value.key === key) ?? (numbers.T === undefined ? stated[0] : undefined);
  const source: Value | undefined = own ? { ...own, key: 'T', text: own.temperature ?? '' } : sheet.temperature;
  const kelvin = (own ? undefined : numbers.T) ?? (source && numberOf(source, sheet));
  const [name, law] = key === 'K' ? ['K', 'ΔH'] : ['k', 'Ea'];
  const assumed = `${ROOM_K} K (25 °C), as no temperature is given. For another, write "${name} at 60 °C" or "T = 333 K"`;
  warn(reading, `Beside ${law}, ${name} is taken to hold at ${kelvin === undefined ? assumed : `${kelvin} K`}.`);
  return kelvin ?? ROOM_K;
}

/** The Arrhenius law that has the value k at the temperature where k holds. */
function through(k: number, b: number, Ea_J_mol: number, temperature: () => number): Arrhenius {
  if (b === 0 && Ea_J_mol === 0) return { A: k, b, Ea_J_mol };
  const T = temperature();
  return { A: Number(((k * exp(Ea_J_mol / (GAS_CONSTANT_J_MOL_K * T))) / pow(T, b)).toPrecision(12)), b, Ea_J_mol };
}

function forwardOf(reading: Reading): Arrhenius | undefined {
  const { A, k_back, K, b = 0, Ea_over_R, Ea = Ea_over_R && Ea_over_R * GAS_CONSTANT_J_MOL_K } = reading.numbers;
  const { k = K && k_back && K * k_back } = reading.numbers;
  if (Ea_over_R !== undefined && 'Ea' in reading.numbers) return refuse(reading, 'Give Ea or Ea/R, not both.');
  if (A !== undefined && Ea !== undefined) {
    if ('k' in reading.numbers) warn(reading, 'k is not read, since A and Ea give it.');
    return { A, b, Ea_J_mol: Ea };
  }
  if (A !== undefined && k !== undefined)
    return refuse(reading, 'Both k and A are given, with no Ea. Add Ea, or remove A.');
  if (A !== undefined) {
    warn(reading, 'With no Ea beside A, the activation energy is taken as 0.');
    return { A, b, Ea_J_mol: 0 };
  }
  if (k === undefined) {
    const hint = K === undefined ? '' : ' A capital K is the equilibrium constant.';
    return refuse(reading, `This reaction has no rate constant. Add "k = 0.01", or A and Ea.${hint}`);
  }
  if (Ea === undefined && b === 0) warn(reading, 'With no Ea, k is the same at every temperature.');
  return through(k, b, Ea ?? 0, () => temperatureOf(reading, 'k'));
}

function reverseOf(reading: Reading, forward: Arrhenius): JsonObject | undefined {
  const { k, A, k_back, A_back, Ea_back, K, dH } = reading.numbers;
  const byRate = A_back !== undefined || (k_back !== undefined && (k ?? A) !== undefined);
  if (!byRate) {
    if (K === undefined) return refuse(reading, 'This arrow runs both ways, so add kr or K. Or write "->".');
    if (Ea_back !== undefined) warn(reading, 'The backward Ea is not read, since K and ΔH give it.');
    return dH ? { form: 'van_t_hoff', K_ref: K, T_ref_K: temperatureOf(reading, 'K') } : { form: 'constant_K', K };
  }
  if (K !== undefined) warn(reading, 'K is not read, since the two rate constants give it.');
  if (A_back !== undefined) {
    if (k_back !== undefined) warn(reading, 'kr is not read, since Ar gives it.');
    if (Ea_back === undefined && forward.Ea_J_mol !== 0)
      warn(reading, 'With no Ea_r beside Ar, the backward activation energy is taken as 0.');
    return { form: 'arrhenius', A: A_back, Ea_J_mol: Ea_back ?? 0 };
  }
  const Ea = Ea_back ?? (forward.Ea_J_mol && forward.Ea_J_mol - (dH ?? 0));
  if (Ea_back === undefined && Ea !== 0)
    warn(reading, 'The backward Ea is taken as Ea − ΔH. For another, write "Ea_r".');
  return { form: 'arrhenius', ...through(k_back ?? 0, forward.b, Ea, () => temperatureOf(reading, 'k_back')) };
}

/** A step that runs one way has no equilibrium, so a K that stands in place of its rate constant is that. */
function withSmallK(step: Step, { reversible }: Equation, { warnings }: Sheet): Step {
  const keys = step.values.map(({ key }) => key);
  if (reversible || !keys.includes('K') || keys.includes('k') || keys.includes('A')) return step;
  warnings.push({
    line: step.line,
    path: '',
    message: 'K is taken as the rate constant k, since the arrow runs one way.',
  });
  return { ...step, values: step.values.map((value) => (value.key === 'K' ? { ...value, key: 'k' } : value)) };
}

/** Tables of A, n and Ea print the temperature exponent as n. Elsewhere it may be an order or a count of runs. */
function withExponent(step: Step, { warnings }: Sheet): Step {
  const keys = step.values.map(({ key }) => key);
  if (!keys.includes('n')) return step;
  const isExponent = keys.includes('A') && !keys.includes('b');
  const taken = isExponent ? 'is taken as the temperature exponent b' : 'is not read';
  warnings.push({ line: step.line, path: '', message: `n ${taken}. If it is the order, name it "order".` });
  const renamed = (value: Value): Value[] => (isExponent ? [{ ...value, key: 'b' }] : []);
  return { ...step, values: step.values.flatMap((value) => (value.key === 'n' ? renamed(value) : [value])) };
}

/** A table may print log k beside k. */
function withoutRepeats(step: Step, { warnings }: Sheet): Step {
  const repeats = step.values.filter(
    ({ key, logarithm }) => logarithm && step.values.some((other) => other.key === key && !other.logarithm),
  );
  for (const { line, path } of repeats)
    warnings.push({ line, path, message: 'This logarithm is not read, since its constant is given too.' });
  return { ...step, values: step.values.filter((value) => !repeats.includes(value)) };
}

function numbersOf(step: Step, { reactants, products }: Equation, sheet: Sheet): Numbers {
  const stated = step.values.find(({ key }) => key === 'order');
  const order = (stated && numberOf(stated, sheet)) ?? orderOf(reactants);
  const numbers: Numbers = {};
  for (const value of step.values) {
    const message = `This gives the same constant as ${step.values.find(({ key }) => key === value.key)?.path || 'an earlier value'}. Keep one; a backward rate constant is kr.`;
    if (value.key in numbers) sheet.faults.push({ line: value.line, path: value.path, message });
    numbers[value.key] = numberOf(value, sheet, order, orderOf(products));
  }
  return numbers;
}

/** The fields of `laws.reaction` that say how fast a step goes. Undefined if a fault was noted on the sheet. */
export function constantsOf(written: Step, equation: Equation, sheet: Sheet): JsonObject | undefined {
  const step = withExponent(withSmallK(withoutRepeats(written, sheet), equation, sheet), sheet);
  const before = sheet.faults.length;
  const reading = { step, sheet, numbers: numbersOf(step, equation, sheet) };
  const forward = sheet.faults.length === before ? forwardOf(reading) : undefined;
  if (!forward) return undefined;
  const { k_back, A_back, Ea_back, K, dH = 0, order = orderOf(equation.reactants) } = reading.numbers;
  if (!equation.reversible && [k_back, A_back, Ea_back, K].some(Boolean))
    return refuse(
      reading,
      'This arrow runs one way, but a backward constant or K is given. Write "<=>", or remove it.',
    );
  const [only, second] = equation.reactants.keys();
  const ownOrder = order !== orderOf(equation.reactants);
  if (ownOrder && second) return refuse(reading, `It is unclear how the order ${order} is shared among the reactants.`);
  const reverse = equation.reversible && reverseOf(reading, forward);
  const { A, b, Ea_J_mol } = forward;
  return {
    A,
    ...(b !== 0 && { b }),
    Ea_J_mol,
    dH_J_mol: dH,
    ...(ownOrder && { orders: { [only]: order } }),
    ...(reverse && { reverse }),
  };
}
