// Fitted values in the units that their author wrote, and put back into the world's text.
import { isObject, type Json, valueAt } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { applyEdits, type Edit } from '../../formats/edit.ts';
import { readNetwork } from '../../formats/network.ts';
import { parseSource } from '../../formats/source.ts';
import type { WorldMechanism } from '../../formats/world-kinetics.ts';
import { inBaseUnits } from '../../kernel/components/reaction/constant-units.ts';
import { fitted } from '../../kernel/model/written-quantity.ts';
import { splitQuantity } from '../../kernel/numerics/units.ts';
import { type FitLaw, isFormulaConstant, numericLaws, withValues } from './laws.ts';

/** A law's own value is `zero + size · written`. */
export interface WrittenUnit {
  readonly name: string;
  readonly size: number;
  readonly zero: number;
}

const DIGITS = 7;
const SECTION = ['laws', 'reaction'];

export function sectionIn(text: string): Json | undefined {
  const source = parseSource(text);
  return source.ok ? valueAt(source.value, SECTION) : undefined;
}

function unitOf(written: Json | undefined): string | undefined {
  if (isObject(written)) return typeof written.unit === 'string' ? written.unit : undefined;
  return typeof written === 'string' ? splitQuantity(written)?.unit : undefined;
}

/** `undefined` if it has none, or one that a fitted order has left behind. */
function writtenUnit(law: FitLaw, section: Json | undefined): WrittenUnit | undefined {
  const unit = unitOf(valueAt(section, law.at));
  if (unit === undefined) return undefined;
  const [zero, one] = [0, 1].map((value) =>
    isFormulaConstant(law) ? inBaseUnits({ value, unit }) : fitted({ value, unit }, law.fit ?? { unit: law.unit }),
  );
  return typeof zero === 'number' && typeof one === 'number' ? { name: unit, size: one - zero, zero } : undefined;
}

export function shownUnit(law: FitLaw, section: Json | undefined): WrittenUnit {
  return writtenUnit(law, section) ?? { name: law.unit, size: 1, zero: 0 };
}

function editFor(law: FitLaw, section: Json | undefined): Edit {
  const [at, unit] = [[...SECTION, ...law.at], writtenUnit(law, section)];
  const value = Number(((law.value - (unit?.zero ?? 0)) / (unit?.size ?? 1)).toPrecision(DIGITS));
  if (!unit) return { at, value };
  if (isObject(valueAt(section, law.at))) return { at: [...at, 'value'], value };
  const isPlain = value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7);
  return { at, value: `${isPlain ? value : value.toExponential().replace('e+', 'e')} ${unit.name}` };
}

/**
 * The world's text with these values, which are in the laws' own units. A constant whose unit no longer fits, since an
 * order has moved, becomes a plain number in mol, L and s.
 */
export function withFitted(
  text: string,
  network: WorldMechanism,
  values: readonly { readonly path: string; readonly value: number }[],
): Result<string> {
  const before = numericLaws(network);
  const wanted = before.map((law) => values.find(({ path }) => path === law.path)?.value ?? law.value);
  const after = numericLaws({ ...network, laws: withValues(network.laws, before, wanted) });
  const section = sectionIn(text);
  const changed = after.filter(
    (law, j) => law.value !== before[j].value || (unitOf(valueAt(section, law.at)) && !writtenUnit(law, section)),
  );
  const edited = applyEdits(
    text,
    changed.map((law) => editFor(law, section)),
  );
  if (!edited.ok) return edited;
  const reread = readNetwork(edited.value);
  if (!reread.ok) return fail(`The fitted values do not make a valid mechanism. ${reread.reason}`);
  const astray = after.find(
    ({ at, value }) => !(Math.abs(Number(valueAt(reread.value.laws, at)) - value) <= 1e-6 * Math.abs(value)),
  );
  if (!astray) return ok(edited.value);
  return fail(`${astray.path} shares its value with another law, as by a YAML alias. Give each its own.`);
}
