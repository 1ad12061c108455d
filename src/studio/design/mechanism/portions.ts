// How much of each bottle goes into the plot.
import { fieldsGiven } from '../../../contract/given.ts';
import { type JsonObject, valueAt } from '../../../contract/json.ts';
import { readQuantity } from '../../../formats/quantity.ts';
import { readEquation } from '../../../formats/typed-chemistry.ts';
import type { Portion } from '../../../worker/design.ts';
import { listAt, objectAt } from '../canvas/graph.ts';
import { textOf } from '../inspector/values.ts';
import { bottleNames, bottleOf, substancesOfBottle } from '../shelf/bottles.ts';
import { MECHANISM_KIND, MECHANISM_PATH } from './place.ts';

const USUAL_ML = 40;

/** `20`, `20 mL` or `1.5 g`. Nothing, or zero, is `null`. */
export function portionOf(typed: string): Portion | null | undefined {
  const [volume, mass] = [readQuantity(typed.trim() || '0', 'mL'), readQuantity(typed, 'g')];
  const read = volume.ok ? volume : mass;
  if (!read.ok || read.value.value < 0) return undefined;
  if (read.value.value === 0) return null;
  return volume.ok ? { volume_L: read.value.value / 1000 } : { mass_g: read.value.value };
}

export function portionText(portion: Portion | undefined): string {
  if (!portion) return '';
  return 'mass_g' in portion ? `${portion.mass_g} g` : `${Number((1000 * portion.volume_L).toPrecision(12))} mL`;
}

/** The first vessel with a reaction, which is the one that is plotted. */
function reactorOf(document: JsonObject): string | undefined {
  return Object.keys(objectAt(document, 'vessels')).find((name) =>
    listAt(document, 'vessels', name, 'components').some((entry) => valueAt(entry, ['kind']) === MECHANISM_KIND),
  );
}

/** What the first protocol pours and weighs into that vessel before it does anything else. */
function charged(document: JsonObject): [string, Portion][] {
  const actions = listAt(document, 'protocols', Object.keys(objectAt(document, 'protocols'))[0] ?? '');
  const reactor = reactorOf(document);
  const portions = new Map<string, Portion>();
  for (const action of actions) {
    const [bottle, weighed] = [bottleOf(document, action), valueAt(action, ['operation']) === 'weigh'];
    const key = weighed ? 'mass_g' : 'volume_L';
    const { [key]: written, vessel = reactor } = fieldsGiven(action);
    const amount = readQuantity(textOf(written), weighed ? 'g' : 'L');
    if (!amount.ok || bottle === undefined) break;
    if (reactor !== undefined && vessel !== reactor) continue;
    const total = amount.value.value + Number(valueAt(portions.get(bottle), [key]) ?? 0);
    portions.set(bottle, weighed ? { mass_g: total } : { volume_L: total });
  }
  return [...portions];
}

/** As the first protocol starts, or else equal volumes of the bottles that hold something that reacts. */
export function usualPortions(document: JsonObject, ids: readonly string[]): Record<string, Portion> {
  if (charged(document).length > 0) return Object.fromEntries(charged(document));
  const reactants = Object.values(objectAt(document, ...MECHANISM_PATH, 'reactions')).flatMap((step) => [
    ...(readEquation(textOf(valueAt(step, ['equation'])), ids)?.reactants.keys() ?? []),
  ]);
  const reacting = bottleNames(document)
    .map((name) => ({ name, held: substancesOfBottle(document, name) }))
    .filter(({ held }) => held.some((id) => reactants.includes(id)));
  // A reacting solution brings its own solvent, and a bottle with no reacting solute would only dilute it.
  const solutions = reacting.filter(({ held }) => held.slice(1).some((id) => reactants.includes(id)));
  const names = reacting
    .filter((bottle) => solutions.includes(bottle) || !solutions.some(({ held }) => held[0] === bottle.held[0]))
    .map(({ name }) => name);
  return Object.fromEntries(names.map((name) => [name, { volume_L: Math.floor(USUAL_ML / names.length) / 1000 }]));
}
