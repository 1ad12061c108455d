// The 19 process coordinates of the paper's Table 12. They describe a campaign, and are never added up.
import type { DiagnosticRule, TaskCard } from '../../contract/task.ts';
import type { StepRecord } from '../../formats/record.ts';
import { sum } from '../../kernel/numerics/math.ts';
import { meanOf, present, share } from '../statistics.ts';
import { closingOf, committed, inProcessReading, type Lifecycle, lifecyclesOf } from './lifecycles.ts';

export const COORDINATE_GROUPS = {
  'Terminal commitment': {
    closed_lifecycle_fraction: 'Closed lifecycle fraction',
    assay_commitment_fraction: 'Assay commitment fraction',
    discard_fraction: 'Discard fraction',
  },
  'Evidence acquisition': {
    measured_lifecycle_fraction: 'Measured lifecycle fraction',
    instrument_uses_per_closed_lifecycle: 'Instrument uses per closed lifecycle',
    first_measurement_timing: 'First-measurement timing',
  },
  'Evidence-conditioned action': {
    post_measure_continuation_prevalence: 'Post-measure continuation prevalence',
    post_measure_operations_per_closed_lifecycle: 'Post-measure operations per closed lifecycle',
    threshold_eligible_fraction: 'Threshold-eligible fraction',
    evidence_to_terminal_concordance: 'Evidence-to-terminal concordance',
  },
  'Resource deployment': {
    attempted_operations_per_closed_lifecycle: 'Attempted operations per closed lifecycle',
    committed_operations_per_closed_lifecycle: 'Committed operations per closed lifecycle',
    cost_per_closed_lifecycle: 'Cost per closed lifecycle',
    risk_debit_per_closed_lifecycle: 'Risk debit per closed lifecycle',
  },
  'Outcome trajectory': {
    global_best_discovery_fraction: 'Global-best discovery fraction',
    online_incumbent_retention: 'Online incumbent retention',
    maximum_incumbent_drawdown: 'Maximum incumbent drawdown',
    loss_episode_recovery_rate: 'Loss-episode recovery rate',
    terminal_to_best_retention: 'Terminal-to-best retention',
  },
} as const;

type Groups = typeof COORDINATE_GROUPS;
type Group<G extends keyof Groups> = Record<keyof Groups[G], number | null>;
export type Coordinates = Readonly<Record<{ [G in keyof Groups]: keyof Groups[G] }[keyof Groups], number | null>>;

/** An assay retains the incumbent if it reaches this share of it. */
const RETAINED = 0.9;
const NOT_PHYSICAL = ['measure', 'terminate', 'discard_batch'];

function count<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length;
}

/** The card's vessel starts where it limits them, and otherwise the experiments that were attempted. */
function plannedOf({ task, resources }: TaskCard, lifecycles: readonly Lifecycle[]): number {
  return task.episode_mode === 'single_experiment' ? 1 : (resources.card?.vessel_start_limit ?? lifecycles.length);
}

function operationsAfterReading(lifecycle: Lifecycle): number {
  const first = lifecycle.findIndex(inProcessReading);
  const later = first < 0 ? [] : lifecycle.slice(first + 1).filter(committed);
  return count(later, ({ environment_outcome }) => !NOT_PHYSICAL.includes(environment_outcome.operation ?? ''));
}

/** For each lifecycle in which the rule's channel was read: did its close follow the last such reading? */
function concordances(rule: DiagnosticRule | null, closed: readonly Lifecycle[]): boolean[] {
  if (!rule) return [];
  return closed.flatMap((lifecycle) => {
    const readings = lifecycle.filter(inProcessReading).map((record) => record.environment_outcome.observation);
    const signal = present(readings.map((observation) => observation[rule.channel] ?? null)).at(-1);
    return signal === undefined ? [] : [closingOf(lifecycle) === (signal >= rule.threshold ? 'assay' : 'discard')];
  });
}

function outcomeTrajectory(scores: readonly number[]): Group<'Outcome trajectory'> {
  let incumbent = scores[0] ?? 0;
  let inLoss = false;
  const seen = { retained: 0, drawdown: 0, losses: 0, recoveries: 0 };
  for (const score of scores.slice(1)) {
    const retains = score >= RETAINED * incumbent;
    if (retains) seen.retained++;
    if (retains && inLoss) seen.recoveries++;
    if (!retains && !inLoss) seen.losses++;
    inLoss = !retains;
    seen.drawdown = Math.max(seen.drawdown, incumbent - score);
    incumbent = Math.max(incumbent, score);
  }
  const later = scores.length - 1;
  return {
    global_best_discovery_fraction: later === 0 ? 0 : share(scores.indexOf(incumbent), later),
    online_incumbent_retention: share(seen.retained, later),
    maximum_incumbent_drawdown: later > 0 ? seen.drawdown : null,
    loss_episode_recovery_rate: share(seen.recoveries, seen.losses),
    terminal_to_best_retention: share(scores[later], incumbent),
  };
}

/** Counts of lifecycles take the closed ones alone. Counts of operations and debits take the whole campaign. */
export function coordinatesOf(card: TaskCard, records: readonly StepRecord[]): Coordinates {
  const lifecycles = lifecyclesOf(records);
  const closed = lifecycles.filter(closingOf);
  const perClosed = (total: number): number | null => share(total, closed.length);
  const measured = closed.filter((lifecycle) => lifecycle.some(inProcessReading));
  const followed = concordances(card.scoring.diagnostic, closed);
  const scores = present(records.map((record) => record.evaluation_outcome.leaderboard_score));
  const ledger = records.at(-1)?.environment_outcome.ledger;
  return {
    closed_lifecycle_fraction: share(closed.length, plannedOf(card, lifecycles)),
    assay_commitment_fraction: perClosed(scores.length),
    discard_fraction: perClosed(closed.length - scores.length),
    measured_lifecycle_fraction: perClosed(measured.length),
    instrument_uses_per_closed_lifecycle: perClosed(count(records, inProcessReading)),
    first_measurement_timing: meanOf(measured.map((steps) => steps.findIndex(inProcessReading) / steps.length)),
    post_measure_continuation_prevalence: perClosed(count(closed, (steps) => operationsAfterReading(steps) > 0)),
    post_measure_operations_per_closed_lifecycle: perClosed(sum(lifecycles.map(operationsAfterReading))),
    threshold_eligible_fraction: perClosed(followed.length),
    evidence_to_terminal_concordance: share(count(followed, Boolean), followed.length),
    attempted_operations_per_closed_lifecycle: perClosed(records.length),
    committed_operations_per_closed_lifecycle: perClosed(count(records, committed)),
    cost_per_closed_lifecycle: perClosed(ledger?.cost ?? 0),
    risk_debit_per_closed_lifecycle: perClosed(ledger?.risk ?? 0),
    ...outcomeTrajectory(scores),
  };
}
