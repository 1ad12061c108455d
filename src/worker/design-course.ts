// The plot of a mechanism. It is charged and heated by the operations of a run, with none of a run's limits.
import { type Json, type JsonObject, valueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { mechanismKinetics } from '../formats/mechanism.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { instantiate, type Scenario } from '../kernel/compiler/instance.ts';
import { isothermalBatch } from '../kernel/components/reaction/kinetics.ts';
import { ratesIn } from '../kernel/model/chemistry.ts';
import { neighbour, type Surroundings } from '../kernel/model/context.ts';
import { solventVolume } from '../kernel/model/stream.ts';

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

export interface Course {
  readonly times_s: readonly number[];
  readonly c_mol_L: Readonly<Record<string, readonly number[]>>;
}

type Rows = readonly { readonly time_s: number; readonly c_mol_L: readonly number[] }[];

/** A world of only what the course depends on, so that a fault elsewhere does not stop the plot. */
function batchWorld(document: JsonObject): Json {
  const reaction = [document.components].flat().find((component) => valueAt(component, ['kind']) === 'reaction');
  const family = valueAt(reaction, ['parameters', 'family']);
  const laws = ['instance', 'vessel', 'reaction', 'thermal'].map((name) => [
    name,
    valueAt(document, ['laws', name]) ?? {},
  ]);
  return {
    schema_version: document.schema_version,
    composition_id: 'plot',
    ...(document.world_split && { world_split: document.world_split }),
    components: [
      { kind: 'reaction', parameters: family ? { family } : {} },
      { kind: 'thermal' },
      { kind: 'observation' },
    ],
    task: {},
    laws: Object.fromEntries(laws),
  };
}

function operate(
  world: Scenario,
  around: Surroundings,
  name: string,
  args: Record<string, number>,
): Result<Surroundings> {
  const bound = world.operations.find(({ operation }) => operation.name === name);
  if (!bound) throw new Error(`A batch has no operation ${name}.`);
  const effect = bound.operation.apply(neighbour(around, bound.owner), args);
  if (!effect.ok) return effect;
  const locks = Object.fromEntries((bound.operation.locks ?? []).map((field) => [field, args[field]]));
  const { vessel } = effect.value;
  return ok({ ...around, vessel: { ...vessel, locks: { ...vessel.locks, ...locks } } });
}

function charged(
  world: Scenario,
  { solvent, catalyst, reagent_mol_L, catalyst_mol_L }: CourseRequest,
): Result<Surroundings> {
  const charges: [string, Record<string, number>][] = [
    ['add_solvent', { volume_L: VOLUME_L, solvent }],
    ['add_reagent', { amount_mol: reagent_mol_L * VOLUME_L }],
  ];
  if (catalyst_mol_L > 0) charges.push(['add_catalyst', { catalyst_amount_mol: catalyst_mol_L * VOLUME_L, catalyst }]);
  return charges.reduce(
    (around, [name, args]) => (around.ok ? operate(world, around.value, name, args) : around),
    ok({ world, vessel: world.initialVessel, experiment: 0, trace: undefined }) as Result<Surroundings>,
  );
}

function heated(world: Scenario, around: Surroundings, request: CourseRequest): Result<Rows> {
  const volume_L = solventVolume(around.vessel.batch);
  const rows: Rows[number][] = [];
  const traced: Surroundings = {
    ...around,
    trace: ({ time_s, mol }) => void rows.push({ time_s, c_mol_L: mol.map((n) => n / volume_L) }),
  };
  const { temperature_K: target_temperature_K, duration_s, stirring_rpm: stirring_speed_rpm } = request;
  const done = operate(world, traced, 'heat', { target_temperature_K, duration_s, stirring_speed_rpm });
  return done.ok ? ok(rows) : done;
}

function held(around: Surroundings, { temperature_K, duration_s, stirring_rpm }: CourseRequest): Result<Rows> {
  const rates = ratesIn(around, { stirring_rpm });
  if (!rates) throw new Error('A fresh batch has no rates.');
  const { batch } = around.vessel;
  const times_s = Array.from({ length: POINTS }, (_, i) => (duration_s * i) / (POINTS - 1));
  const solved = isothermalBatch(
    rates,
    batch.mol.map((n) => n / solventVolume(batch)),
    temperature_K,
    times_s,
  );
  return solved.ok ? ok(solved.value.map((c_mol_L, i) => ({ time_s: times_s[i], c_mol_L }))) : solved;
}

export function courseOf(document: JsonObject, request: CourseRequest): Result<Course> {
  const laws = valueAt(document, ['laws', 'reaction']) ?? {};
  const integrable = mechanismKinetics(laws, { temperature_K: request.temperature_K, initial_mol_L: {}, times_s: [] });
  if (!integrable.ok) return integrable;
  const compilation = compileWorld(batchWorld(document));
  if (!compilation.accepted) return fail(`${compilation.diagnostics[0].path}: ${compilation.diagnostics[0].message}`);
  const world = instantiate(compilation.world, request.seed);
  const start = charged(world, request);
  if (!start.ok) return start;
  const rows = request.held ? held(start.value, request) : heated(world, start.value, request);
  if (!rows.ok) return rows;
  return ok({
    times_s: rows.value.map(({ time_s }) => time_s),
    c_mol_L: Object.fromEntries(world.species.map(({ id }, i) => [id, rows.value.map(({ c_mol_L }) => c_mol_L[i])])),
  });
}
