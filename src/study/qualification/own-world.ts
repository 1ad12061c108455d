// Qualifies an author's world: its own wiring and laws, over the ranges of its own contract.
import type { Json, JsonObject } from '../../contract/json.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { auditFaults } from './audit.ts';
import { axesOf, coverageOf, generateCases, withDerivedLimits } from './coverage.ts';
import { type OwnDesign, ownDesign } from './own-design.ts';
import { invalidActionProbes, noiseIdentity, type Shortage } from './probes.ts';
import type { Plan, RowSpec } from './report.ts';
import { actionsAt, boundaryPoints, coordinatesOf, isAxis, type Point, tidy, type Workflow } from './space.ts';
import { Lab } from './unit.ts';
import { type Trial, type Verdict, verdict } from './verdict.ts';

interface NamedTrial extends Trial {
  readonly name: string;
  readonly point?: Point;
}

export interface WorldJob {
  readonly type: 'world';
  readonly row: 'units' | 'recipes' | 'generated' | 'probes' | 'noise' | 'protocols';
  readonly trials: readonly NamedTrial[];
}

const ROWS: readonly (RowSpec & { readonly id: WorldJob['row'] })[] = [
  { id: 'units', name: 'Task–world units', about: "The world's outline on each of its seeds" },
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

const TRIALS_IN_A_JOB = 6;

/** The first step that breaks a limit which depends on earlier steps, such as a flow run shorter than its residence time. */
function firstRefusal(lab: Lab, document: JsonObject, workflow: Workflow, point: Point): number {
  const { run } = lab.run({ document, seed: Number(point.seed), actions: actionsAt(workflow, point) });
  const refused = run?.records.find((one) => one.environment_outcome.receipt.stopped_by !== null);
  return refused?.environment_outcome.receipt.stopped_by?.check === 'state_limits' ? refused.step : Infinity;
}

/** The contract rules such a point out, so one axis at a time is moved until it is admitted. `held` is moved last. */
function admitted(
  lab: Lab,
  document: JsonObject,
  workflow: Workflow,
  point: Point,
  centre: Point,
  held?: string,
): Point {
  const step = firstRefusal(lab, document, workflow, point);
  if (step === Infinity) return point;
  const upToRefusal = (moved: Point): string => JSON.stringify(actionsAt(workflow, moved).slice(0, step));
  const axes = coordinatesOf([workflow]).filter(isAxis).reverse();
  const moves = [...axes.filter(({ id }) => id !== held), ...axes.filter(({ id }) => id === held)].flatMap(
    ({ id, min, max }) =>
      [tidy((Number(point[id]) + Number(centre[id])) / 2), centre[id], max, min].map((value) => ({
        ...point,
        [id]: value,
      })),
  );
  const better = [...moves, { ...point, ...Object.fromEntries(axes.map(({ id }) => [id, centre[id]])) }]
    .filter((moved) => upToRefusal(moved) !== upToRefusal(point))
    .find((moved) => firstRefusal(lab, document, workflow, moved) > step);
  return better ? admitted(lab, document, workflow, better, centre, held) : point;
}

function jobsOf(row: WorldJob['row'], trials: readonly NamedTrial[]): WorldJob[] {
  return Array.from({ length: Math.ceil(trials.length / TRIALS_IN_A_JOB) }, (_, i) => ({
    type: 'world',
    row,
    trials: trials.slice(i * TRIALS_IN_A_JOB, (i + 1) * TRIALS_IN_A_JOB),
  }));
}

/** Each coordinate moves in the first workflow that has it. */
function boundaries({
  workflows,
  centre,
}: OwnDesign): { name: string; point: Point; workflow: Workflow; id: string }[] {
  const found = new Map<string, ReturnType<typeof boundaries>[number]>();
  for (const workflow of workflows) {
    for (const coordinate of coordinatesOf([workflow])) {
      for (const { name, point } of boundaryPoints([coordinate], centre).slice(1)) {
        if (!found.has(name)) found.set(name, { name, point, workflow, id: coordinate.id });
      }
    }
  }
  return [...found.values()];
}

export function planWorld(world: CompiledWorld): Plan<WorldJob> {
  const lab = new Lab(world.kinds);
  const design = ownDesign(world);
  const { workflows, centre, factors } = design;
  const document = withDerivedLimits(design);
  const trialAt = (
    name: string,
    workflow: Workflow,
    wanted: Point,
    held?: string,
  ): NamedTrial & { actions: ReturnType<Workflow>; point: Point } => {
    const used = new Set(['seed', ...coordinatesOf([workflow]).map(({ id }) => id)]);
    const whole = admitted(lab, document, workflow, wanted, centre, held);
    const point = Object.fromEntries(Object.entries(whole).filter(([id]) => used.has(id)));
    return { name, document, seed: Number(point.seed), actions: actionsAt(workflow, point), point };
  };
  const units = factors[0].levels.map((seed) => trialAt(`seed ${seed}`, workflows[0], { ...centre, seed }));
  const recipes = boundaries(design).map(({ name, workflow, point, id }) => trialAt(name, workflow, point, id));
  const generated = generateCases(design).map(({ name, point }, i) =>
    trialAt(name, workflows[i % workflows.length], point),
  );
  const protocols = Object.entries(world.protocols).map(([name, actions]: [string, readonly Json[]]) => ({
    name,
    document: world.document,
    seed: Number(centre.seed),
    actions,
  }));
  const probes = units.map((unit) => ({ ...unit, document: design.base }));
  const trials = { units, recipes, generated, probes, noise: units, protocols };
  return {
    world: world.card.task.id,
    rows: ROWS.filter(({ id }) => trials[id].length > 0),
    coordinates: [...factors, ...axesOf(design)],
    coverage: coverageOf(design, generated),
    jobs: ROWS.flatMap(({ id }) => jobsOf(id, trials[id])),
  };
}

/** The outline up to its first draw on a stock, with exactly that much in stock, and then the draw again. */
function shortageIn(lab: Lab, trial: Trial): Shortage | null {
  const first = lab
    .run(trial)
    .run?.records.find((one) => Object.keys(one.environment_outcome.ledger.stocks).length > 0);
  if (!first) return null;
  return {
    stocks: first.environment_outcome.ledger.stocks,
    actions: [...trial.actions.slice(0, first.step), first.action],
  };
}

export function runWorldJob(lab: Lab, { row, trials }: WorldJob): Verdict[] {
  return trials.flatMap((trial) => {
    const { name, point } = trial;
    if (row === 'probes') return invalidActionProbes(lab, name, trial, shortageIn(lab, trial));
    if (row === 'noise') return [noiseIdentity(lab, name, trial)];
    const { faults } =
      row === 'protocols'
        ? lab.run(trial, (run) => [...lab.integrity(run), ...auditFaults(run)])
        : lab.qualify(trial, auditFaults);
    return [verdict(row, name, faults, trial, point)];
  });
}
