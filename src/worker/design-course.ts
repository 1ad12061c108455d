// The plot of a mechanism on the paper's shelf. It is charged and heated by the operations of a run.
import { type JsonObject, valueAt } from '../contract/json.ts';
import { ok, type Result } from '../contract/result.ts';
import { mechanismKinetics } from '../formats/mechanism.ts';
import { rowsAt } from '../formats/species-mentions.ts';
import { dialectOf } from '../kernel/compiler/catalogue.ts';
import { isothermalBatch } from '../kernel/components/reaction/kinetics.ts';
import { WORLD_1 } from '../kernel/editions/world-1/edition.ts';
import { ratesIn } from '../kernel/model/chemistry.ts';
import { neighbour, type Surroundings } from '../kernel/model/context.ts';
import { volumeIn } from '../kernel/model/vessel.ts';
import {
  type Course,
  courseFrom,
  heldAt,
  instanceOf,
  operate,
  operateAll,
  type Rows,
  type Step,
  traced,
} from './design-batch.ts';
import { placesOf } from './design-substances.ts';

const POINTS = 81;
const VOLUME_L = 0.025;

export interface CourseRequest {
  readonly temperature_K: number;
  readonly duration_s: number;
  readonly reagent_mol_L: number;
  readonly catalyst_mol_L: number;
  readonly solvent: number;
  readonly catalyst: number;
  readonly stirring_rpm: number;
  readonly seed: number;
  /** The batch is at `temperature_K` throughout. Otherwise the jacket heats it from room temperature. */
  readonly held: boolean;
}

/** A world of only what the course depends on, so that a fault elsewhere does not stop the plot. */
function batchWorld(document: JsonObject): JsonObject {
  const family = valueAt(document, [...(placesOf(document, 'reaction')[0] ?? []), 'parameters', 'family']);
  const sections = ['instance', ...dialectOf(document).implied.map(({ name }) => name), 'reaction', 'thermal'];
  return {
    ...document,
    components: [
      { kind: 'reaction', parameters: family ? { family } : {} },
      { kind: 'thermal' },
      { kind: 'observation' },
    ],
    laws: Object.fromEntries(sections.map((name) => [name, valueAt(document, ['laws', name]) ?? {}])),
  };
}

function charging({ solvent, catalyst, reagent_mol_L, catalyst_mol_L }: CourseRequest): Step[] {
  const catalysed: Step = ['add_catalyst', { catalyst_amount_mol: catalyst_mol_L * VOLUME_L, catalyst }];
  return [
    ['add_solvent', { volume_L: VOLUME_L, solvent }],
    ['add_reagent', { amount_mol: reagent_mol_L * VOLUME_L }],
    ...(catalyst_mol_L > 0 ? [catalysed] : []),
  ];
}

/** In world 1 the volume is constant, and no operation holds a temperature. */
function isothermal(around: Surroundings, { temperature_K, duration_s, stirring_rpm }: CourseRequest): Result<Rows> {
  const rates = ratesIn(around, { stirring_rpm });
  if (!rates) throw new Error('A fresh batch has no rates.');
  const { vessel } = around;
  const times_s = Array.from({ length: POINTS }, (_, i) => (duration_s * i) / (POINTS - 1));
  const c_mol_L = vessel.batch.mol.map((n) => n / volumeIn(vessel));
  const solved = isothermalBatch(rates, c_mol_L, temperature_K, times_s);
  return solved.ok ? ok(solved.value.map((c, i) => ({ time_s: times_s[i], c_mol_L: c }))) : solved;
}

export function courseOf(document: JsonObject, request: CourseRequest): Result<Course> {
  const { temperature_K, duration_s, stirring_rpm, held } = request;
  const inWorld1 = dialectOf(document).edition === WORLD_1;
  const laws = rowsAt(document, ['laws', 'reaction']);
  const integrable = inWorld1 && mechanismKinetics(laws, { temperature_K, initial_mol_L: {}, times_s: [] });
  if (integrable && !integrable.ok) return integrable;
  const instance = instanceOf(batchWorld(document), request.seed);
  if (!instance.ok) return instance;
  const world = instance.value;
  const start = operateAll(world, charging(request));
  if (!start.ok) return start;
  const pass = (around: Surroundings): Result<unknown> => {
    const stirred = { ...around, vessel: { ...around.vessel, stirring_rpm } };
    const heat = { target_temperature_K: temperature_K, duration_s, stirring_speed_rpm: stirring_rpm };
    return held
      ? heldAt(neighbour(stirred, 'reaction'), temperature_K, duration_s)
      : operate(world, around, ['heat', heat]);
  };
  const rows = held && inWorld1 ? isothermal(start.value, request) : traced(start.value, pass);
  return rows.ok ? ok(courseFrom(world, rows.value)) : rows;
}
