import type { JsonPath } from '../../../contract/json.ts';
import { fitAt } from '../../../formats/constant-fit.ts';
import type { Fit } from '../../../formats/quantity.ts';
import { startsWith } from '../inspector/values.ts';
import { useModel } from '../model.ts';
import { rowsOf } from './changes.ts';
import { MECHANISM_PATH } from './place.ts';

/** The unit that fits a reaction's constant, by its equation and orders as they now stand in the document. */
export function useFit(at: JsonPath): Fit | undefined {
  const model = useModel();
  if (!startsWith(at, [...MECHANISM_PATH, 'reactions'])) return undefined;
  const [mechanism, inside] = [{ reactions: rowsOf(model, 'reactions') }, at.slice(MECHANISM_PATH.length)];
  const ids = Object.keys(model.hasSubstances ? model.substances : rowsOf(model, 'species'));
  // A constant may be typed before its substances are declared.
  return fitAt(mechanism, inside, ids) ?? fitAt(mechanism, inside);
}
