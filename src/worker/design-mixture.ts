// The plot of a mechanism in a world with a shelf. It is charged, and time passes, by the operations of a run.
import { type Json, type JsonObject, valueAt, withValueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { rowsAt } from '../formats/species-mentions.ts';
import { dialectOf } from '../kernel/compiler/catalogue.ts';
import type { Scenario } from '../kernel/compiler/instance.ts';
import { laidOver } from '../kernel/compiler/vessel-laws.ts';
import { reactionsOf } from '../kernel/components/reaction/mechanism.ts';
import type { Mechanism } from '../kernel/components/reaction/section.ts';
import { neighbour } from '../kernel/model/context.ts';
import { AMBIENT_K } from '../kernel/model/vessel.ts';
import { type Course, courseFrom, heldAt, instanceOf, operate, operateAll, type Step, traced } from './design-batch.ts';
import { componentLists, placesOf } from './design-substances.ts';

export type Portion = { readonly volume_L: number } | { readonly mass_g: number };

export interface MixtureRequest {
  /** So much from each bottle, or a solution that is made up for the plot. */
  readonly charge:
    | { readonly portions: Readonly<Record<string, Portion>> }
    | { readonly solvent: string; readonly solutes: Readonly<Record<string, number>> };
  /** The batch is held at `temperature_K`, or the jacket is set to it as by `heat`, or the jacket is off as in `wait`. */
  readonly heating: 'held' | 'jacket' | 'off';
  readonly temperature_K: number;
  readonly duration_s: number;
  readonly seed: number;
}

const STATED = { bottle: 'mixture_of_the_plot', volume_L: 0.025 };
/** A substance is in large excess if it never falls below this many times the greatest change of any. */
const EXCESS = 5;

/** The reaction's vessel with only what acts as time passes, so that a fault elsewhere does not stop the plot. */
function batchWorld(document: JsonObject): JsonObject {
  const { kinds, implied } = dialectOf(document);
  const list = placesOf(document, 'reaction')[0]?.slice(0, -1) ?? componentLists(document)[0] ?? [];
  const acting = kinds.filter((kind) => kind.rates || kind.process || kind.weighIn);
  const components = [valueAt(document, list) ?? []]
    .flat()
    .filter((entry) => acting.some(({ name }) => name === valueAt(entry, ['kind'])));
  const sections = [
    'instance',
    ...implied.map(({ name }) => name),
    ...components.map((entry) => valueAt(entry, ['kind'])),
  ];
  const own = list.length > 1 ? rowsAt(document, ['laws', 'vessels', list[1]]) : {};
  const laws = sections
    .map(String)
    .map((name) => [name, laidOver(rowsAt(document, ['laws', name]), rowsAt(own, [name]))]);
  const capacity_L = valueAt(document, [...list.slice(0, -1), 'capacity_L']) ?? null;
  return {
    ...document,
    capacity_L,
    components: [...components, { kind: 'observation' }],
    laws: Object.fromEntries(laws),
  };
}

function charging(world: Scenario, portions: Readonly<Record<string, Portion>>): Step[] {
  return [...world.bottles.keys()].flatMap((name, bottle): Step[] => {
    const portion = Object.hasOwn(portions, name) ? portions[name] : undefined;
    return portion ? [['mass_g' in portion ? 'weigh' : 'pour', { bottle, ...portion }]] : [];
  });
}

/** Only what the equations name, less any solvent that would flatten the other curves. */
function reacting(world: Scenario, { times_s, c_mol_L }: Course): Course {
  const laws = world.stages.find(({ kind }) => kind.rates)?.laws as Mechanism | undefined;
  const equations = laws ? reactionsOf(laws, world.species) : [];
  const curves = Object.entries(c_mol_L)
    .filter(([id]) => equations.some(({ reactants, products }) => reactants.has(id) || products.has(id)))
    .map(([id, c]) => ({ id, c, least: c.reduce((a, b) => Math.min(a, b)), most: c.reduce((a, b) => Math.max(a, b)) }));
  const scale = Math.max(...curves.map(({ least, most }) => most - least));
  const smallest = Math.min(...curves.filter(({ c }) => c[0] > 0).map(({ most }) => most));
  const excess = curves.filter(({ least }) => least > EXCESS * Math.max(scale, smallest));
  const shown = curves.filter((curve) => !excess.includes(curve));
  return {
    times_s,
    c_mol_L: Object.fromEntries(shown.map(({ id, c }) => [id, c])),
    excess: excess.map(({ id }) => id),
  };
}

export function mixtureCourse(document: JsonObject, request: MixtureRequest): Result<Course> {
  const { charge, heating, temperature_K, duration_s, seed } = request;
  const plain = batchWorld(document);
  const stocked = 'portions' in charge ? plain : withValueAt(plain, ['shelf', STATED.bottle], charge as Json);
  const instance = instanceOf(stocked as JsonObject, seed);
  if (!instance.ok) return instance;
  const world = instance.value;
  const steps = charging(
    world,
    'portions' in charge ? charge.portions : { [STATED.bottle]: { volume_L: STATED.volume_L } },
  );
  if (steps.length === 0) return fail('Say how much of each bottle goes in.');
  const start = operateAll(world, steps);
  if (!start.ok) return start;
  const inBath = !world.stages.some(({ kind }) => kind.jackets);
  const rows = traced(start.value, (around) => {
    if (heating === 'off' || (inBath && temperature_K === AMBIENT_K))
      return operate(world, around, ['wait', { duration_s }]);
    if (heating === 'held' || inBath) return heldAt(neighbour(around, 'reaction'), temperature_K, duration_s);
    return operate(world, around, ['heat', { target_temperature_K: temperature_K, duration_s }]);
  });
  return rows.ok ? ok(reacting(world, courseFrom(world, rows.value))) : rows;
}
