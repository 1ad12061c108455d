// Qualifies an author's world: its own wiring and laws, over the ranges of its own contract.
import type { Action } from '../../contract/action.ts';
import type { Json, JsonObject } from '../../contract/json.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { admitted } from './admission.ts';
import { advised, intendedIn, rangeParameters } from './advice.ts';
import { auditFaults } from './audit.ts';
import { axesOf, type Case, coverageOf, generateCases, withDerivedLimits } from './coverage.ts';
import { boundaries, fitted } from './own-boundaries.ts';
import { type OwnDesign, ownDesign } from './own-design.ts';
import { limitCaution } from './own-limits.ts';
import { invalidActionProbes, noiseIdentity, type Shortage } from './probes.ts';
import type { Plan, RowSpec } from './report.ts';
import { actionsAt, coordinatesOf, type Point, type Workflow } from './space.ts';
import { CaseRunner } from './unit.ts';
import { type CaseInputs, type Caution, type Verdict, verdict } from './verdict.ts';

interface NamedCase extends CaseInputs {
  readonly name: string;
  readonly point?: Point;
  readonly caution?: Caution;
}

export interface WorldJob {
  readonly type: 'world';
  readonly row: 'units' | 'recipes' | 'generated' | 'probes' | 'noise' | 'protocols';
  readonly cases: readonly NamedCase[];
  /** The world with its own limits. */
  readonly authored: JsonObject;
}

const ROWS: readonly (RowSpec & { readonly id: WorldJob['row'] })[] = [
  { id: 'units', name: 'Task–world units', about: "The world's outline on each of its seeds, up to five" },
  { id: 'recipes', name: 'Boundary recipes', about: 'Each parameter at both ends, and every material' },
  {
    id: 'generated',
    name: 'Generated compositions',
    about: 'Pairwise rows, Latin hypercube samples and ordered workflows',
  },
  {
    id: 'probes',
    name: 'Invalid-action probes',
    about: 'An unknown operation, an empty vessel and an exhausted stock',
  },
  {
    id: 'noise',
    name: 'Noise identity',
    about: 'The same draws after a failed attempt, a further measurement and a changed law',
  },
  {
    id: 'protocols',
    name: 'Saved protocols',
    about: "Balances, charges, privacy and replay, under the task's own limits",
  },
];

const CASES_IN_A_JOB = 6;

function jobsOf(row: WorldJob['row'], cases: readonly NamedCase[], authored: JsonObject): WorldJob[] {
  return Array.from({ length: Math.ceil(cases.length / CASES_IN_A_JOB) }, (_, i) => ({
    type: 'world',
    row,
    cases: cases.slice(i * CASES_IN_A_JOB, (i + 1) * CASES_IN_A_JOB),
    authored,
  }));
}

/** The task's outline is what Run and the agents start from, so the author hears if the cases had to leave it. */
function outlineWarnings({ card }: CompiledWorld, ran: readonly Action[]): string[] {
  const moves = card.task.outline.flatMap((action, i) =>
    Object.keys(action)
      .filter((field) => action[field] !== ran[i][field])
      .map((field) => `${action.operation}.${field} = ${ran[i][field]} in place of ${action[field]}`),
  );
  if (moves.length === 0) return [];
  return [
    `The task’s outline is refused as it stands, so the cases start from ${moves.join(' and ')}. Save a protocol that works, for people to start from.`,
  ];
}

function unrunWarnings({ card }: CompiledWorld, { workflows, centre }: OwnDesign): string[] {
  const ran = new Set(workflows.flatMap((one) => actionsAt(one, centre)).map(({ operation }) => operation));
  const unrun = card.operations.map(({ name }) => name).filter((name) => !ran.has(name));
  return unrun.length > 0 ? [`No generated case runs ${unrun.join(' or ')}, which the outline has no place for.`] : [];
}

export function planWorld(world: CompiledWorld): Plan<WorldJob> {
  const runner = new CaseRunner(world.kinds);
  const design = fitted(runner, ownDesign(runner, world));
  const { workflows, centre, factors } = design;
  const document = withDerivedLimits(design);
  const admission = { runner, document, centre };
  const caseAt = (name: string, workflow: Workflow, whole: Point): NamedCase & Case => {
    const used = new Set(['seed', ...coordinatesOf([workflow]).map(({ id }) => id)]);
    const point = Object.fromEntries(Object.entries(whole).filter(([id]) => used.has(id)));
    return { name, document, seed: Number(point.seed), actions: actionsAt(workflow, point), point };
  };
  const admittedCase = (name: string, workflow: Workflow, wanted: Point): NamedCase & Case =>
    caseAt(name, workflow, admitted(admission, workflow, wanted));
  const units = factors[0].levels.map((seed) => admittedCase(`seed ${seed}`, workflows[0], { ...centre, seed }));
  const recipes = boundaries(admission, workflows).map(({ id, wanted, workflow, point }) => {
    const message = `The contract refuses ${id} = ${wanted} after the steps before it, so the nearest value that it admits was run.`;
    return {
      ...caseAt(`${id} = ${point[id]}`, workflow, point),
      ...(point[id] !== wanted && { caution: { message } }),
    };
  });
  const generated = generateCases(design).map(({ name, point }, i) =>
    admittedCase(name, workflows[i % workflows.length], point),
  );
  const protocols = Object.entries(world.protocols).map(([name, actions]: [string, readonly Json[]]) => ({
    name,
    document: world.document,
    seed: Number(centre.seed),
    actions,
  }));
  const intended = protocols.flatMap((inputs) => {
    const { run } = runner.run(inputs);
    return run ? intendedIn(inputs.name, run) : [];
  });
  const probes = units.map((unit) => ({ ...unit, document: design.base }));
  const cases = { units, recipes, generated, probes, noise: units, protocols };
  const axes = axesOf(design);
  const parameters = rangeParameters(world);
  return {
    world: world.card.task.id,
    model_version: world.edition.modelVersion,
    identities: { world: world.worldId, contract: world.contractId },
    rows: ROWS.filter(({ id }) => cases[id].length > 0),
    coordinates: [...factors, ...axes],
    coverage: coverageOf(design, generated),
    warnings: [...outlineWarnings(world, actionsAt(workflows[0], centre)), ...unrunWarnings(world, design)],
    boundedBy: Object.fromEntries(axes.map(({ id }) => [id, parameters[id.split(' ')[0]] ?? ''])),
    intended: Object.fromEntries(intended.reverse()),
    jobs: ROWS.flatMap(({ id }) => jobsOf(id, cases[id], world.document)),
  };
}

/** The outline up to its first draw on a stock, with exactly that much in stock, and then the draw again. */
function shortageIn(runner: CaseRunner, inputs: CaseInputs): Shortage | null {
  const first = runner
    .run(inputs)
    .run?.records.find((one) => Object.keys(one.environment_outcome.ledger.stocks).length > 0);
  if (!first) return null;
  return {
    stocks: first.environment_outcome.ledger.stocks,
    actions: [...inputs.actions.slice(0, first.step), first.action],
  };
}

function verdictsOf(runner: CaseRunner, row: WorldJob['row'], inputs: NamedCase): Verdict[] {
  const { name, point } = inputs;
  if (row === 'probes') return invalidActionProbes(runner, name, inputs, shortageIn(runner, inputs));
  if (row === 'noise') return [noiseIdentity(runner, name, inputs)];
  const { faults } =
    row === 'protocols'
      ? runner.run(inputs, (run) => [...runner.integrity(run), ...auditFaults(run)])
      : runner.qualify(inputs, auditFaults);
  return [verdict(row, name, faults, inputs, point)];
}

/** Runs a case again under the task's own limits. A boundary recipe may add steps to the outline, and so has no budget. */
function cautionOn(runner: CaseRunner, { row, authored }: WorldJob, inputs: NamedCase): Caution | undefined {
  if (inputs.caution || !['units', 'recipes', 'protocols'].includes(row)) return inputs.caution;
  const { run } = runner.run({ ...inputs, document: authored });
  const caution = run && limitCaution(run, inputs);
  return row === 'recipes' && caution?.limit === 'task.budget' ? undefined : caution;
}

export function runWorldJob(runner: CaseRunner, job: WorldJob): Verdict[] {
  return job.cases.flatMap((inputs) => {
    const caution = cautionOn(runner, job, inputs);
    return verdictsOf(runner, job.row, inputs).map((one) => {
      const [first, ...rest] = one.faults;
      const faults = one.trial ? [advised(first, runner.run(one.trial).run), ...rest] : one.faults;
      return { ...one, faults, ...(caution && { caution }) };
    });
  });
}
