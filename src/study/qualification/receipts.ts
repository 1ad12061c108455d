// Watches what the gates really do with each action, and holds its receipt to that.
import type { Json } from '../../contract/json.ts';
import type { Scenario } from '../../kernel/compiler/instance.ts';
import type { BoundOperation } from '../../kernel/compiler/world.ts';
import type { Stage } from '../../kernel/model/context.ts';
import type { RunState } from '../../kernel/runtime/state.ts';
import { transact } from '../../kernel/runtime/transaction.ts';
import type { Run } from '../run.ts';
import { type Fault, unless } from './verdict.ts';

/** One question that a gate put to the world, and whether the answer let the action go on. */
interface Asked {
  readonly gate: 'preconditions' | 'candidate' | 'validation';
  readonly of: BoundOperation | undefined;
  readonly check: string;
  readonly held: boolean;
}

/** The same scenario, with every precondition, model and invariant reporting to `asked`. */
function watched(scenario: Scenario, asked: Asked[]): Scenario {
  const operations = scenario.operations.map(
    (bound): BoundOperation => ({
      ...bound,
      preconditions: bound.preconditions.map((precondition) => ({
        ...precondition,
        holds(context, args) {
          const held = precondition.holds(context, args);
          asked.push({ gate: 'preconditions', of: bound, check: precondition.name, held });
          return held;
        },
      })),
      operation: {
        ...bound.operation,
        apply(context, args) {
          const effect = bound.operation.apply(context, args);
          asked.push({ gate: 'candidate', of: bound, check: 'model', held: effect.ok });
          return effect;
        },
      },
    }),
  );
  const stages = scenario.stages.map((stage): Stage => {
    const invariants = stage.kind.invariants?.map((invariant): typeof invariant => ({
      ...invariant,
      violation(context, peak_K) {
        const violation = invariant.violation(context, peak_K);
        asked.push({ gate: 'validation', of: undefined, check: invariant.name, held: !violation });
        return violation;
      },
    }));
    return { ...stage, kind: { ...stage.kind, ...(invariants && { invariants }) } };
  });
  return { ...scenario, operations, stages };
}

/** What a true receipt says of an action. A gate has been passed if all its questions were put, and all held. */
function witness(scenario: Scenario, state: RunState, action: Json): { told: string; next: RunState } {
  const asked: Asked[] = [];
  const { next } = transact(watched(scenario, asked), state, action);
  const bound = asked[0]?.of;
  const cleared = (gate: Asked['gate'], questions: number): boolean =>
    asked.filter((one) => one.gate === gate && one.held).length >= questions;
  const gates: [string, boolean][] = [
    ['preflight', bound !== undefined],
    ['preconditions', cleared('preconditions', bound?.preconditions.length ?? 0)],
    ['candidate', cleared('candidate', 1)],
    ['validation', cleared('validation', scenario.stages.flatMap(({ kind }) => kind.invariants ?? []).length)],
    ['commit', next.vessel !== state.vessel],
  ];
  const stop = gates.findIndex(([, passed]) => !passed);
  const passed = gates.slice(0, stop < 0 ? undefined : stop).map(([gate]) => gate);
  const unmet = asked.filter(({ gate, held }) => gate === 'preconditions' && !held).map(({ check }) => check);
  return { told: told(passed, gates[stop]?.[0], unmet), next };
}

function told(passed: readonly string[], stoppedAt: string | undefined, unmet: readonly string[]): string {
  const stop = stoppedAt ? ` and stopped at ${stoppedAt}` : '';
  return `passed ${passed.join(', ') || 'no gate'}${stop}${unmet.length > 0 ? ` (${unmet.join(', ')})` : ''}`;
}

/** For a run in one vessel, with no interventions. */
export function receiptFaults({ records, start }: Pick<Run, 'records' | 'start'>): Fault[] {
  let { state } = start;
  return records.flatMap(({ step, action, agent_visible_observation: { receipt } }) => {
    const seen = witness(start.scenario, state, action);
    state = seen.next;
    const said = told(receipt.passed, receipt.stopped_by?.gate, receipt.failed_preconditions);
    return unless(said === seen.told, 'receipt', `Its receipt says that it ${said}, but it ${seen.told}.`, step);
  });
}
