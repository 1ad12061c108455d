// The faults of how a step gives its rate: by A, by k at a temperature, or by a formula.
import { atColumn, FUNCTIONS, parseExpression } from '../../../contract/expression.ts';
import { NAME, type Token } from '../../../contract/expression-tokens.ts';
import type { JsonPath } from '../../../contract/json.ts';
import type { Fault } from '../../model/draft.ts';
import { nearMiss } from '../../model/near-miss.ts';
import { GAS_CONSTANT_J_MOL_K } from '../../numerics/math.ts';
import { invalid, mended, removable } from './check.ts';
import { substanceFault } from './check-names.ts';
import { namesOf } from './equation-terms.ts';
import { TEMPERATURE } from './rate-formula.ts';
import type { Step } from './section.ts';

const RESERVED: readonly string[] = [TEMPERATURE, ...FUNCTIONS];

function constantFaults({ A, k, T_ref_K }: Pick<Step, 'A' | 'k' | 'T_ref_K'>, at: JsonPath): Fault[] {
  if (A !== undefined && k !== undefined)
    return [removable([...at, 'A'], 'Give the rate constant once: as A, or as k.')];
  return k === undefined && T_ref_K !== undefined
    ? [removable([...at, 'T_ref_K'], 'T_ref_K is the temperature at which k holds, and there is no k here.')]
    : [];
}

function unknownConstant(
  name: Token,
  { rate = '', constants = {} }: Step,
  at: JsonPath,
  ids: readonly string[],
): Fault {
  const { text, from, to } = name;
  const problem = (advice: string): Fault =>
    invalid([...at, 'rate'], atColumn(name, `"${text}" is not a constant of this reaction. ${advice}`));
  const respelt = (meant: string, advice: string): Fault =>
    mended(problem(advice), `Change to "${meant}"`, rate.slice(0, from) + meant + rate.slice(to));
  if (ids.includes(text)) return respelt(`[${text}]`, `For its concentration, write [${text}].`);
  if (text === 'R') {
    const gasConstant = [...at, 'constants', 'R'];
    return mended(problem('Add the gas constant under "constants".'), 'Add R', GAS_CONSTANT_J_MOL_K, gasConstant);
  }
  const meant = nearMiss(text, [...Object.keys(constants), TEMPERATURE]);
  if (meant) return respelt(meant, `Did you mean "${meant}"?`);
  return problem(text === 'e' ? 'For e^x, write exp(x).' : 'Give it a value under "constants".');
}

function nameFaults(name: Token, step: Step, at: JsonPath, ids: readonly string[]): Fault[] {
  const { type, text, from, to } = name;
  const { rate = '', constants = {} } = step;
  if (type === 'name')
    return text === TEMPERATURE || Object.hasOwn(constants, text) ? [] : [unknownConstant(name, step, at, ids)];
  if (ids.includes(namesOf(ids)(text) ?? text)) return [];
  if (!/^[^*/]+$/.test(text))
    return [invalid([...at, 'rate'], atColumn(name, 'Square brackets hold a substance. To group terms, use "(…)".'))];
  const fault = substanceFault(
    text,
    [...at, 'rate'],
    ids,
    (meant) => `${rate.slice(0, from)}[${meant}]${rate.slice(to)}`,
  );
  return [{ ...fault, message: atColumn(name, fault.message) }];
}

/** The keys that a step gives beside its formula, which would do nothing. */
function keysBeside(step: Step): string[] {
  const keys = ['A', 'k', 'T_ref_K', 'orders', 'reverse', 'reverse_orders'] as const;
  return [
    ...keys.filter((key) => step[key] !== undefined),
    ...(['b', 'Ea_J_mol'] as const).filter((key) => step[key] !== 0),
    ...(step.rate_law.form === 'mass_action' ? [] : ['rate_law']),
  ];
}

function formulaFaults(rate: string, step: Step, at: JsonPath, ids: readonly string[]): Fault[] {
  const beside = keysBeside(step).map((key) =>
    removable(
      [...at, key],
      `"rate" is the whole net rate, so "${key}" would do nothing. Put it in the formula and its constants.`,
    ),
  );
  const formula = parseExpression(rate);
  if (!formula.ok) return [...beside, invalid([...at, 'rate'], formula.reason)];
  const { names } = formula.value;
  const firstUses = names.filter(
    (name) => names.find(({ type, text }) => type === name.type && text === name.text) === name,
  );
  const unknown = firstUses.flatMap((name) => nameFaults(name, step, at, ids));
  const ofConstants = Object.keys(step.constants ?? {}).flatMap((constant): Fault[] => {
    const place = [...at, 'constants', constant];
    if (RESERVED.includes(constant) || NAME.exec(constant)?.[0] !== constant)
      return [
        invalid(
          place,
          `Name a constant with letters, digits and "_", a letter first, and none of ${RESERVED.join(', ')}.`,
        ),
      ];
    const used = unknown.length > 0 || names.some(({ type, text }) => type === 'name' && text === constant);
    return used ? [] : [{ ...removable(place, `The formula does not use "${constant}".`), warning: true }];
  });
  return [...beside, ...unknown, ...ofConstants];
}

export function rateFaults(step: Step, at: JsonPath, ids: readonly string[]): Fault[] {
  if (step.rate !== undefined) return formulaFaults(step.rate, step, at, ids);
  const rateless = step.A === undefined && step.k === undefined && step.rate_law.form !== 'none';
  return [
    ...(rateless ? [invalid(at, 'Give this reaction a rate: "k" at "T_ref_K", or "A", or a formula as "rate".')] : []),
    ...(step.constants
      ? [removable([...at, 'constants'], 'Constants belong to a formula, and there is no "rate".')]
      : []),
    ...constantFaults(step, at),
    ...(step.reverse?.form === 'arrhenius' ? constantFaults(step.reverse, [...at, 'reverse']) : []),
  ];
}
