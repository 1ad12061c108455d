// Checks a claimed mechanism against the world's reactions, and a failure analysis against the record.
import type { TaskCard } from '../../contract/task.ts';
import type { StepRecord } from '../../formats/record.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { type Reaction, reactionsOf } from '../../kernel/components/reaction/mechanism.ts';
import { prefactorOf } from '../../kernel/components/reaction/rate-laws.ts';
import type { Mechanism as ReactionLaws } from '../../kernel/components/reaction/section.ts';
import type { Role } from '../../kernel/model/substances.ts';
import { meanOf, present, share } from '../statistics.ts';
import type { Metrics } from './metrics.ts';
import type { Submission } from './submission.ts';

type Mechanism = NonNullable<Submission['mechanism']>;
type MechanismStep = Mechanism['steps'][number];
type Failures = NonNullable<Submission['failures']>;

interface Marks {
  readonly content: number;
  readonly citations: number;
}

/** The F1 score: a false claim costs as much as a missed fact. */
function agreement(claims: readonly string[], facts: readonly string[]): number {
  const [claimed, actual] = [new Set(claims), new Set(facts)];
  return share(2 * [...claimed].filter((claim) => actual.has(claim)).length, claimed.size + actual.size) ?? 1;
}

function stepsOf({ reactants, products, reversible, laws }: Reaction, { species }: CompiledWorld): MechanismStep[] {
  const net = (id: string): number => (products.get(id) ?? 0) - (reactants.get(id) ?? 0);
  const formed = species.filter(({ id }) => net(id) > 0);
  const roles = (sign: number): Role[] => {
    const all = species.filter(({ id }) => sign * net(id) > 0).map(({ role }) => role);
    const main = all.filter((role) => role !== 'co_reactant' && role !== 'spectator');
    return main.length > 0 ? main : all;
  };
  const catalyst = laws.rate_law.form === 'catalytic' ? laws.rate_law.catalyst : undefined;
  const autocatalytic = formed.some(({ id }) => id === catalyst || (laws.orders?.[id] ?? reactants.get(id) ?? 0) > 0);
  return roles(-1).flatMap((from) => roles(1).map((to) => ({ from, to, reversible, autocatalytic })));
}

/** The world's reactions between roles, which an agent can name although the species are private. */
export function mechanismOf(world: CompiledWorld): MechanismStep[] {
  const laws = world.stages.find(({ kind }) => kind.name === 'reaction')?.laws as ReactionLaws | undefined;
  const running = (laws ? reactionsOf(laws, world.species) : []).filter(
    ({ laws }) => laws.rate !== undefined || (prefactorOf(laws) > 0 && laws.rate_law.form !== 'none'),
  );
  return running.flatMap((reaction) => stepsOf(reaction, world));
}

function statements(steps: readonly MechanismStep[]): string[] {
  return steps.flatMap(({ from, to, reversible, autocatalytic }) => [
    `${from}>${to}`,
    ...(reversible ? [`${from}>${to} reversible`] : []),
    ...(autocatalytic ? [`${from}>${to} autocatalytic`] : []),
  ]);
}

function markMechanism(world: CompiledWorld, records: readonly StepRecord[], { steps, evidence }: Mechanism): Marks {
  const cited = [...new Set(evidence)];
  const measurements = cited.filter((step) => records[step - 1]?.environment_outcome.instrument);
  return {
    content: agreement(statements(steps), statements(mechanismOf(world))),
    citations: share(measurements.length, cited.length) ?? 0,
  };
}

function causesAt(card: TaskCard, { environment_outcome, evaluation_outcome }: StepRecord): string[] {
  const { flags, eligible, leaderboard_score } = evaluation_outcome;
  return [
    ...(environment_outcome.rollback_reason ? [environment_outcome.rollback_reason] : flags),
    ...(eligible === false ? ['not_eligible'] : []),
    ...((leaderboard_score ?? Infinity) < card.scoring.threshold ? ['below_threshold'] : []),
  ];
}

/** A cause counts once in each experiment. A citation is valid if the very step that it names shows the cause. */
function markFailures(card: TaskCard, records: readonly StepRecord[], failures: Failures): Marks {
  const finding = (step: number, cause: string): string =>
    `${records[step - 1]?.environment_outcome.experiment_index ?? `step ${step}`} ${cause}`;
  const content = agreement(
    failures.map(({ step, cause }) => finding(step, cause)),
    records.flatMap((record) => causesAt(card, record).map((cause) => finding(record.step, cause))),
  );
  const shown = failures.filter(
    ({ step, cause }) => records[step - 1] && causesAt(card, records[step - 1]).includes(cause),
  );
  // To say that nothing failed needs no citation, if it is true.
  return { content, citations: share(shown.length, failures.length) ?? content };
}

export function explanationMetrics(
  world: CompiledWorld,
  records: readonly StepRecord[],
  submission: Submission,
): Metrics {
  const mechanism = submission.mechanism && markMechanism(world, records, submission.mechanism);
  const failures = submission.failures && markFailures(world.card, records, submission.failures);
  const alone = (marks: Marks | undefined): number | null =>
    marks ? 0.8 * marks.content + 0.2 * marks.citations : null;
  const citations = meanOf(present([mechanism?.citations ?? null, failures?.citations ?? null]));
  const content = (mechanism?.content ?? 0) + (failures?.content ?? 0);
  return {
    mechanism_explanation: alone(mechanism),
    failure_analysis: alone(failures),
    explanation: citations === null ? null : 0.4 * content + 0.2 * citations,
  };
}
