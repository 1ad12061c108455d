// The pass rule: a unit compiles, runs its workflow, closes once, reconciles, exposes nothing private and replays.

import { differences } from '../../contract/differences.ts';
import type { JsonObject } from '../../contract/json.ts';
import type { TransactionStatus } from '../../contract/reply.ts';
import type { StepRecord } from '../../formats/record.ts';
import { compileWorld } from '../../kernel/compiler/compile.ts';
import type { Compilation } from '../../kernel/compiler/world.ts';
import type { ComponentKind } from '../../kernel/model/kind.ts';
import { type Run, runActions } from '../run.ts';
import { bookFaults } from './books.ts';
import { privacyFaults } from './privacy.ts';
import { type CaseInputs, type Fault, unless } from './verdict.ts';

export interface Unit extends CaseInputs {
  /** By default every action must commit. */
  readonly statuses?: readonly TransactionStatus[];
}

export interface Tried {
  /** Absent if the world did not compile, or a model threw. */
  readonly run?: Run;
  readonly faults: readonly Fault[];
}

/** Says what became of an action. */
export function fateOf({ environment_outcome: outcome }: StepRecord): string {
  const { operation, transaction_status, receipt, detail } = outcome;
  const what = operation ?? 'The action';
  if (!receipt.stopped_by) return `${what} committed.`;
  const fate = transaction_status === 'rolled_back' ? 'rolled back' : 'was rejected';
  return `${what} ${fate} (${receipt.stopped_by.check}). ${receipt.stopped_by.reason} ${detail ?? ''}`.trim();
}

/** Of a stopped action: its operation, and the check that stopped it. */
export function causeOf({ environment_outcome: { operation, receipt } }: StepRecord): string {
  return `${operation}: ${receipt.stopped_by?.check}`;
}

/** The first step that went otherwise than expected. What follows from it is no further fault. */
export function workflowFaults({ records }: Run, { actions, statuses }: Unit): Fault[] {
  const odd = records.find((one, i) => one.environment_outcome.transaction_status !== (statuses?.[i] ?? 'committed'));
  if (odd) {
    const expected = statuses?.[odd.step - 1] ?? 'committed';
    const message = expected === 'committed' ? fateOf(odd) : `${fateOf(odd)} Its status should be ${expected}.`;
    const cause = odd.environment_outcome.receipt.stopped_by && { cause: causeOf(odd) };
    return [{ check: 'workflow', message, step: odd.step, ...cause }];
  }
  const message = `The episode ended after ${records.length} of ${actions.length} actions.`;
  return unless(records.length === actions.length, 'workflow', message, records.length);
}

function closureFaults({ records }: Run): Fault[] {
  const closes = records.filter(({ environment_outcome }) => environment_outcome.closed !== null);
  const last = records.at(-1);
  const scored = Number.isFinite(last?.evaluation_outcome.leaderboard_score);
  const message = `The run closed ${closes.length} times, and must close once, with a scored assay as its last step.`;
  return unless(closes.length === 1 && closes[0] === last && scored, 'closure', message, records.length);
}

/** Runs cases on one registry of kinds. Each document is compiled once for its runs, and once more for their replays. */
export class CaseRunner {
  private readonly builds = new WeakMap<JsonObject, Compilation>();
  private readonly rebuilds = new WeakMap<JsonObject, Compilation>();

  constructor(readonly kinds?: readonly ComponentKind[]) {}

  compile(document: JsonObject): Compilation {
    const compilation = this.builds.get(document) ?? compileWorld(document, this.kinds);
    this.builds.set(document, compilation);
    return compilation;
  }

  /** Runs a case, and gathers the faults that `judge` finds in the run. */
  run({ document, seed, actions }: CaseInputs, judge: (run: Run) => readonly Fault[] = () => []): Tried {
    const compilation = this.compile(document);
    if (!compilation.accepted) {
      return {
        faults: compilation.diagnostics.map(({ path, message }) => ({
          check: 'compile',
          message: `${path}: ${message}`,
        })),
      };
    }
    try {
      const run = runActions(compilation.world, actions, { seed });
      return { run, faults: judge(run) };
    } catch (error) {
      // A bug in one model fails its own cases, and the others still run.
      return { faults: [{ check: 'crash', message: String(error) }] };
    }
  }

  /** What must hold of any run, whatever its actions. */
  integrity(run: Run): Fault[] {
    return [...bookFaults(run), ...privacyFaults(run), ...this.replayFaults(run)];
  }

  qualify(unit: Unit, further: (run: Run) => readonly Fault[] = () => []): Tried {
    return this.run(unit, (run) => {
      const workflow = workflowFaults(run, unit);
      return [...(workflow.length > 0 ? workflow : closureFaults(run)), ...this.integrity(run), ...further(run)];
    });
  }

  /** Submits the recorded actions to a world built from the record's own text, and compares every field. */
  private replayFaults({ header, records }: Run): Fault[] {
    const rebuilt =
      this.rebuilds.get(header.world) ?? compileWorld(JSON.parse(JSON.stringify(header.world)), this.kinds);
    this.rebuilds.set(header.world, rebuilt);
    if (!rebuilt.accepted) return [{ check: 'replay', message: 'The recorded world does not compile again.' }];
    const again = runActions(
      rebuilt.world,
      records.map(({ action }) => action),
      header,
    );
    const replays = [again.header, ...again.records];
    return [header, ...records]
      .flatMap((line, step) =>
        JSON.stringify(line) === JSON.stringify(replays[step])
          ? []
          : differences(line, replays[step]).map((one) => ({ ...one, step })),
      )
      .slice(0, 1)
      .map(({ step, path, recorded, replayed }) => ({
        check: 'replay',
        message: `${path} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(replayed)} on replay.`,
        step,
      }));
  }
}
