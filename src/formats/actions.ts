import type { Action } from '../contract/action.ts';
import { isObject, type Json, type JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { refusalOf, refusalOfValue } from './file-kind.ts';
import { isReactionList } from './foreign-kind.ts';
import { parseSource } from './source.ts';

const CONDITION_NUMBERS = ['temperature', 'time', 'initial_concentration', 'stirring_speed'];
const CONDITIONS = [...CONDITION_NUMBERS, 'catalyst', 'solvent'];
const CONDITIONS_VOLUME_L = 0.025;

/** In a recipe, `wash` stands for four operations and `concentrate` has a default duration. */
function expandStep(step: Json): Json[] {
  if (!isObject(step)) return [step];
  const fields = { ...step, ...(isObject(step.payload) ? step.payload : {}) };
  if (step.operation === 'concentrate' && !('duration_s' in fields)) return [{ ...step, duration_s: 600 }];
  if (step.operation !== 'wash') return [step];
  return [
    { operation: 'add_phase', phase: 'aqueous', volume_L: fields.wash_volume_L ?? fields.volume_L ?? 0.01 },
    { operation: 'mix', duration_s: 120, stirring_speed_rpm: 600 },
    { operation: 'settle', duration_s: 300 },
    { operation: 'separate_phase', target_phase: 'organic' },
  ];
}

/** Drops the binary noise of a unit conversion, so that 80 °C is the very number 353.15. */
function rounded(value: number): number {
  return Number(value.toPrecision(15));
}

function numberOf(value: Json): number {
  return typeof value === 'number' || (typeof value === 'string' && /^[\d.e+-]+$/i.test(value.trim()))
    ? Number(value)
    : Number.NaN;
}

/** One batch, given as its conditions: °C, hours, mol/L, rpm, a catalyst and a solvent. */
function expandConditions(recipe: JsonObject): Result<Action[]> {
  const missing = CONDITIONS.filter((key) => !(key in recipe));
  if (missing.length > 0) return fail(`This recipe of conditions lacks ${missing.join(', ')}.`);
  const bad = CONDITION_NUMBERS.find((key) => !Number.isFinite(numberOf(recipe[key])));
  if (bad) return fail(`The recipe's "${bad}" must be a plain number, not ${JSON.stringify(recipe[bad])}.`);
  const [celsius, hours, c_mol_L, rpm] = CONDITION_NUMBERS.map((key) => numberOf(recipe[key]));
  return ok<Action[]>([
    { operation: 'add_solvent', volume_L: CONDITIONS_VOLUME_L, solvent: recipe.solvent },
    { operation: 'add_reagent', amount_mol: rounded(c_mol_L * CONDITIONS_VOLUME_L) },
    { operation: 'add_catalyst', catalyst_amount_mol: 0.0002, catalyst: recipe.catalyst },
    {
      operation: 'heat',
      target_temperature_K: rounded(celsius + 273.15),
      duration_s: rounded(hours * 3600),
      stirring_speed_rpm: rpm,
    },
    { operation: 'terminate' },
    { operation: 'measure', instrument: 'final_assay' },
  ]);
}

/** An array's entries are kept exactly as written, junk included, for the runtime to judge. A recipe is expanded. */
export function readActions(text: string): Result<Json[]> {
  const source = parseSource(text);
  if (!source.ok) return fail(refusalOf(text, 'actions') ?? source.reason);
  const { value } = source;
  // Reactions with bullets before them parse as an array too.
  if (Array.isArray(value) && !isReactionList(text)) return ok([...value]);
  const refusal = isObject(value) && 'steps' in value ? refusalOfValue(value, 'actions') : refusalOf(text, 'actions');
  if (refusal) return fail(refusal);
  if (isObject(value)) {
    if (Array.isArray(value.steps)) return ok(value.steps.flatMap(expandStep));
    if ('steps' in value) return fail('A recipe\'s "steps" must be a list of actions.');
    if ('operation' in value) return ok(expandStep(value));
    if (CONDITIONS.some((key) => key in value)) return expandConditions(value);
  }
  return fail('This is not a list of actions. Give an array of actions, or a recipe with "steps".');
}
