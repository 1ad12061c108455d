// Can an experiment be closed, and can every exposed operation commit?
import type { EpisodeMode } from '../../contract/task.ts';
import type { Instrument } from '../model/channel.ts';
import type { Operation, Precondition } from '../model/operation.ts';
import { DISCARD } from '../model/vessel-kind.ts';
import type { Fix } from './diagnostics.ts';
import type { Report } from './report.ts';
import type { AuthoredTask } from './sections.ts';
import { INSTRUMENT_FIELD } from './surface.ts';
import type { Placed } from './wiring.ts';
import type { BoundOperation } from './world.ts';

export interface Lifecycle {
  readonly task: AuthoredTask;
  readonly mode: EpisodeMode;
  /** The stages whose workflow an assay must follow. */
  readonly gated: readonly Placed[];
  readonly placed: readonly Placed[];
  readonly operations: readonly BoundOperation[];
  readonly instruments: readonly Instrument[];
  readonly startsWithMaterial: boolean;
}

function factsOf(operation: Operation): string[] {
  return [operation.name, ...(operation.provides ?? []), ...(operation.enables ?? [])];
}

function unmet({ preconditions }: BoundOperation, facts: ReadonlySet<string>): Precondition | undefined {
  return preconditions.find(({ needs }) => needs && !needs.some((fact) => facts.has(fact)));
}

function reachableFacts({ operations, startsWithMaterial }: Lifecycle): Set<string> {
  const facts = new Set(startsWithMaterial ? ['material'] : []);
  for (let known = -1; facts.size > known; ) {
    known = facts.size;
    for (const bound of operations)
      if (!unmet(bound, facts)) for (const fact of factsOf(bound.operation)) facts.add(fact);
  }
  return facts;
}

function hole(report: Report, lifecycle: Lifecycle, about: string, problem: string, facts: readonly string[]): void {
  const { placed, operations, task } = lifecycle;
  const missing = placed
    .flatMap(({ kind }) => kind.operations)
    .filter((operation) => factsOf(operation).some((fact) => facts.includes(fact)))
    .filter((operation) => !operations.some((bound) => bound.operation === operation))
    .map(({ name }) => name);
  // Where all that it needs is exposed, the fault lies further back and is reported there.
  if (missing.length === 0) return;
  const listed = task.operations;
  const fix: Fix | undefined =
    listed && !listed.includes(missing[0])
      ? { title: `Expose ${missing[0]}`, edits: [{ at: ['task', 'operations', listed.length], value: missing[0] }] }
      : undefined;
  const message = `${problem} Expose ${missing.join(' or ')}.`;
  report.error({ code: 'lifecycle_hole', at: ['task', 'operations'], about, message, fix });
}

function checkInstruments(report: Report, { placed, instruments }: Lifecycle): void {
  const at = ['task', 'instruments'];
  if (!placed.some(({ kind }) => kind.observes)) return;
  if (!instruments.some(({ final }) => final)) {
    report.error({
      code: 'lifecycle_hole',
      at,
      message: 'Only the final assay closes an experiment. List final_assay among the instruments.',
    });
  }
  for (const component of placed) {
    if (!component.kind.minimum?.(component).measurements || instruments.some(({ final }) => !final)) continue;
    const message = `${component.kind.label} is measured while it runs. List an instrument beside the final assay.`;
    report.error({ code: 'lifecycle_hole', at, message });
  }
}

function warnIfTimeless(report: Report, { placed, operations }: Lifecycle): void {
  const reacting = placed.find(({ kind }) => kind.rates);
  if (!reacting || report.errors.length > 0 || operations.some(({ fields }) => 'duration_s' in fields)) return;
  const message = `No exposed operation lets time pass, so ${reacting.kind.name} never advances. Add a stage with a timed step.`;
  report.warn({ code: 'lifecycle_hole', at: reacting.at, message });
}

/** Measurements are left out here: `checkInstruments` sees to those. */
function warnIfNeverEligible(report: Report, { gated, placed }: Lifecycle, reachable: ReadonlySet<string>): void {
  const known = placed.flatMap(({ kind }) => kind.operations);
  for (const { kind, at } of report.errors.length > 0 ? [] : gated) {
    const missing = kind.workflow?.flat().filter((fact) => !reachable.has(fact)) ?? [];
    const givers = known.filter((operation) => factsOf(operation).some((fact) => missing.includes(fact)));
    if (givers.length === 0) continue;
    const message = `No assay could be eligible, as the workflow of ${kind.name} needs ${givers.map(({ name }) => name).join(' or ')}. Expose that, or set termination to "budget".`;
    report.warn({ code: 'lifecycle_hole', at, message });
  }
}

export function checkLifecycle(report: Report, lifecycle: Lifecycle): void {
  const { placed, operations, mode } = lifecycle;
  const exposed = new Set(operations.flatMap(({ operation }) => factsOf(operation)));
  for (const { kind } of placed) {
    const measures = kind.operations.filter(({ fields }) => INSTRUMENT_FIELD in fields).map(({ name }) => name);
    for (const fact of new Set([...(kind.requires ?? []), ...measures])) {
      if (!exposed.has(fact))
        hole(report, lifecycle, `${kind.name}.${fact}`, `The ${kind.name} stage cannot do its part of an experiment.`, [
          fact,
        ]);
    }
  }
  const facts = reachableFacts(lifecycle);
  for (const bound of operations) {
    const blocker = unmet(bound, facts);
    if (blocker)
      hole(
        report,
        lifecycle,
        bound.operation.name,
        `${bound.operation.name} could never commit, as ${blocker.name} never holds.`,
        blocker.needs ?? [],
      );
  }
  if (mode === 'single_experiment' && exposed.has(DISCARD)) {
    const message = `${DISCARD} starts the next experiment, so it needs episode_mode "campaign".`;
    const fix = { title: 'Make it a campaign', edits: [{ at: ['task', 'episode_mode'], value: 'campaign' }] };
    report.error({ code: 'lifecycle_hole', at: ['task', 'operations'], message, fix });
  }
  checkInstruments(report, lifecycle);
  warnIfTimeless(report, lifecycle);
  warnIfNeverEligible(report, lifecycle, facts);
}
