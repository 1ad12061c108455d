// The census as a list of plain-data jobs, so that a terminal and a pool of workers run the same code.
import { type JsonObject, valueAt } from '../../contract/json.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { checkOracle, ORACLE_FILES } from '../oracles/oracles.ts';
import type { Run } from '../run.ts';
import { auditFaults } from './audit.ts';
import { calorimetryFaults } from './calorimetry.ts';
import { coverageOf, generateCases, totalCoverage } from './coverage.ts';
import { FORKS, forkPairs } from './forks.ts';
import { MODULE_PROBES, moduleProbes } from './modules.ts';
import { compileMutants } from './mutants.ts';
import { PATTERN_NAMES, PATTERNS, type PatternName } from './patterns.ts';
import { invalidActionProbes, noiseIdentity, traceFaults, UNKNOWN } from './probes.ts';
import { receiptFaults } from './receipts.ts';
import { midpointRecipe, REFERENCE_TASKS } from './recipes.ts';
import type { Plan, RowSpec } from './report.ts';
import { ROLLBACK_PATTERNS, rollbackProbes } from './rollbacks.ts';
import { actionsAt, boundaryPoints, coordinatesOf, midpointOf } from './space.ts';
import { taskDocument } from './steps.ts';
import type { CaseRunner } from './unit.ts';
import { USE_CASES } from './use-cases.ts';
import { type Fault, unless, type Verdict, verdict } from './verdict.ts';

export type CensusJob =
  | { readonly type: 'reference'; readonly task: string; readonly seed: number }
  | { readonly type: 'pattern' | 'rollbacks'; readonly pattern: PatternName }
  | { readonly type: 'module' | 'fork' | 'physics'; readonly name: string }
  | { readonly type: 'mutants' | 'use-cases' };

const ROWS: readonly RowSpec[] = [
  {
    id: 'units',
    name: 'Reference task–world units',
    paper: 64,
    about: 'Each reference task on each of its seeds, with its midpoint recipe',
  },
  {
    id: 'recipes',
    name: 'Complete reference recipes',
    paper: 1786,
    about: 'The midpoint, each coordinate at both ends, and every category',
  },
  {
    id: 'generated',
    name: 'Generated compositions',
    paper: 52,
    about: 'Pairwise rows and Latin hypercube samples of eight patterns',
  },
  {
    id: 'non-reference',
    name: 'Non-reference distillation compositions',
    paper: 8,
    about: 'Generated distillation worlds whose components and laws no reference unit has',
  },
  {
    id: 'probes',
    name: 'Invalid-action probes',
    paper: 192,
    about: 'An unknown operation, an empty vessel and an exhausted stock on each unit',
  },
  {
    id: 'modules',
    name: 'Module probes',
    paper: 32,
    about: 'Zero input, both ends, a physical direction and the balances of eight modules',
  },
  {
    id: 'interfaces',
    name: 'Interface paths',
    paper: 7,
    about: 'Fourteen checks on every generated case of a pattern with several modules',
  },
  {
    id: 'mutants',
    name: 'Invalid compile mutants',
    paper: 7,
    about: 'Faulty declarations, each refused with its diagnostic',
  },
  { id: 'use-cases', name: 'Use cases', paper: 8, about: 'Whole lifecycles, one of which recovers from a rollback' },
  { id: 'actions', name: 'Use-case actions', paper: 89, about: 'Each with its expected status and a true receipt' },
  {
    id: 'fork-pairs',
    name: 'Fork pairs',
    paper: 6,
    about: 'Two changes of one law on three seeds, through all eight gates',
  },
  { id: 'fork-traces', name: 'Fork traces', paper: 24, about: 'Parent and child of each pair, and the replay of each' },
  {
    id: 'solver',
    name: 'Rollbacks after a solver failure',
    about: 'Rates that diverge inside each integrating operation',
  },
  {
    id: 'invariants',
    name: 'Rollbacks after a broken invariant',
    about: 'Lost material, free heat and a state that is no number',
  },
  {
    id: 'observations',
    name: 'Rollbacks after a bad observation',
    about: 'Readings that are no number, out of range or undeclared',
  },
  {
    id: 'noise',
    name: 'Noise identity',
    about: 'The same draws after a failed attempt, a further measurement and a changed law',
  },
  {
    id: 'physics',
    name: 'Independent physics cases',
    about: 'Results computed with Cantera, scipy, thermo and closed forms',
  },
];

const documents = new Map<string, JsonObject>();

/** One object for each task, so that a runner compiles it once. */
function referenceDocument(task: string): JsonObject {
  const document = documents.get(task) ?? taskDocument(task);
  documents.set(task, document);
  return document;
}

function fullAudit(run: Run): Fault[] {
  return [...auditFaults(run), ...calorimetryFaults(run)];
}

function referenceUnit(runner: CaseRunner, task: string, seed: number): Verdict[] {
  const document = referenceDocument(task);
  const workflow = REFERENCE_TASKS[task];
  const coordinates = coordinatesOf([workflow]);
  const name = `${task}, seed ${seed}`;
  const midpoint = { document, seed, actions: midpointRecipe(workflow) };
  const recipes = boundaryPoints(coordinates, midpointOf(coordinates)).map((recipe) => {
    const inputs = { document, seed, actions: actionsAt(workflow, recipe.point) };
    return verdict('recipes', `${name}: ${recipe.name}`, runner.qualify(inputs).faults, inputs);
  });
  return [
    verdict('units', name, runner.qualify(midpoint, fullAudit).faults, midpoint),
    ...recipes,
    ...invalidActionProbes(runner, name, midpoint),
    noiseIdentity(runner, name, midpoint),
  ];
}

/** All that a world is, but for its name and its task. */
function apparatusOf({ stages }: CompiledWorld): string {
  return JSON.stringify(stages.map(({ kind, parameters, laws, links }) => [kind.name, parameters, laws, links.inputs]));
}

export function overlapFaults(runner: CaseRunner, world: CompiledWorld): Fault[] {
  return Object.keys(REFERENCE_TASKS).flatMap((task) => {
    const reference = runner.compile(referenceDocument(task));
    const same = reference.accepted && apparatusOf(reference.world) === apparatusOf(world);
    return unless(!same, 'identity', `It is the world of ${task}.`);
  });
}

/** The audit, and atomicity between the modules: a refused action after each step changes nothing. */
function interfaceFaults(runner: CaseRunner, run: Run): Fault[] {
  const actions = run.records.flatMap(({ action }) => [UNKNOWN, action]);
  const { task } = run.world.document as { task: JsonObject };
  const resources = { ...(task.resources as JsonObject), operation_budget: actions.length };
  const document = { ...run.world.document, task: { ...task, budget: actions.length, resources } };
  const interrupted = runner.run({ document, seed: run.header.seed, actions }, (other) =>
    run.records.flatMap(({ step, environment_outcome: { state_hash } }) => {
      const same = other.records[2 * step - 1]?.environment_outcome.state_hash === state_hash;
      const message = 'A refused action before this step changed its result.';
      return same ? traceFaults(other, 2 * step - 1) : [{ check: 'atomicity', message, step }];
    }),
  );
  return [...fullAudit(run), ...interrupted.faults];
}

function generatedPattern(runner: CaseRunner, pattern: PatternName): Verdict[] {
  const cases = generateCases(PATTERNS[pattern]).map((one) => {
    const inputs = { ...one, seed: 0 };
    return { inputs, ...runner.qualify(inputs) };
  });
  const row = (id: string, further: (run: Run) => Fault[]): Verdict[] =>
    cases.map(({ inputs, run, faults }) => verdict(id, inputs.name, [...faults, ...(run ? further(run) : [])], inputs));
  const paths = pattern === 'phase' ? [] : row('interfaces', (run) => interfaceFaults(runner, run));
  const path = paths.find(({ faults }) => faults.length > 0) ?? verdict('interfaces', pattern, []);
  return [
    ...row('generated', () => []),
    ...(pattern === 'distillation' ? row('non-reference', (run) => overlapFaults(runner, run.world)) : []),
    ...(paths.length > 0 ? [path] : []),
  ];
}

function useCases(runner: CaseRunner): Verdict[] {
  return USE_CASES.flatMap(({ id, world, seed, actions, statuses }) => {
    const unit = { document: world, seed, actions, statuses };
    const { run, faults } = runner.qualify(unit, (ran) => [...fullAudit(ran), ...receiptFaults(ran)]);
    const steps = actions.map(({ operation }, i) => {
      const outcome = run?.records[i]?.environment_outcome;
      const found = [
        ...unless(
          outcome?.transaction_status === statuses[i],
          'workflow',
          `Its status should be ${statuses[i]}.`,
          i + 1,
        ),
        ...faults.filter(({ check, step }) => step === i + 1 && check !== 'workflow'),
      ];
      return verdict('actions', `${id}, step ${i + 1}: ${operation}`, found, unit);
    });
    return [verdict('use-cases', id, faults, unit), ...steps];
  });
}

function physics(topic: string): Verdict[] {
  return ORACLE_FILES.filter((file) => file.topic === topic)
    .flatMap(({ cases }) => cases)
    .map((one) =>
      verdict(
        'physics',
        one.id,
        checkOracle(one).map((message) => ({ check: 'physics', message })),
      ),
    );
}

export function runCensusJob(runner: CaseRunner, job: CensusJob): Verdict[] {
  switch (job.type) {
    case 'reference':
      return referenceUnit(runner, job.task, job.seed);
    case 'pattern':
      return generatedPattern(runner, job.pattern);
    case 'rollbacks':
      return rollbackProbes(runner, job.pattern);
    case 'module':
      return moduleProbes(runner, job.name);
    case 'fork':
      return forkPairs(runner, job.name);
    case 'physics':
      return physics(job.name);
    case 'mutants':
      return compileMutants(runner);
    case 'use-cases':
      return useCases(runner);
  }
}

function topologyOf(document: JsonObject): string {
  return (document.components as JsonObject[])
    .map(({ kind }) => kind)
    .sort()
    .join();
}

/** The generated compositions, each with the actions that the census runs on it as its protocol `reference`. */
export function coverageWorlds(): { readonly name: string; readonly document: JsonObject }[] {
  return Object.values(PATTERNS)
    .flatMap(generateCases)
    .map(({ name, document, actions }) => ({ name, document: { ...document, protocols: { reference: actions } } }));
}

export function planCensus(): Plan<CensusJob> {
  const tasks = Object.keys(REFERENCE_TASKS);
  const generated = Object.values(PATTERNS).map((design) => ({ design, cases: generateCases(design) }));
  const topologies = new Set(tasks.map((task) => topologyOf(referenceDocument(task))));
  const seedsOf = (task: string): number[] => valueAt(referenceDocument(task), ['task', 'seeds']) as number[];
  return {
    world: null,
    rows: ROWS,
    coordinates: [],
    coverage: totalCoverage(generated.map(({ design, cases }) => coverageOf(design, cases))),
    newTopologies: generated.flatMap(({ cases }) => cases).filter((one) => !topologies.has(topologyOf(one.document)))
      .length,
    jobs: [
      { type: 'use-cases' },
      { type: 'mutants' },
      ...FORKS.map((name) => ({ type: 'fork', name }) as const),
      ...Object.keys(MODULE_PROBES).map((name) => ({ type: 'module', name }) as const),
      ...PATTERN_NAMES.map((pattern) => ({ type: 'pattern', pattern }) as const),
      ...ROLLBACK_PATTERNS.map((pattern) => ({ type: 'rollbacks', pattern }) as const),
      ...[...new Set(ORACLE_FILES.map(({ topic }) => topic))].map((name) => ({ type: 'physics', name }) as const),
      ...tasks.flatMap((task) => seedsOf(task).map((seed) => ({ type: 'reference', task, seed }) as const)),
    ],
  };
}
