// The gates that judge the two runs.

import { valueAt } from '../../contract/json.ts';
import { counted } from '../../contract/words.ts';
import type { Expectation } from '../../formats/fork.ts';
import type { StepRecord } from '../../formats/record.ts';
import { replayRun } from '../replay.ts';
import type { OnProgress, Run } from '../run.ts';
import { sameJson } from './change.ts';
import { statusesDiffer } from './divergence.ts';
import { brief, type Evidence, type ForkGate, finding, gate } from './gate.ts';
import { checkpointOf } from './quantities.ts';

function aligned(parent: Run, child: Run): [StepRecord, StepRecord][] {
  return parent.records.slice(0, child.records.length).map((record, i) => [record, child.records[i]]);
}

function fate({ environment_outcome: { transaction_status, receipt } }: StepRecord): string {
  if (transaction_status === 'committed') return 'commits';
  return `${transaction_status === 'rolled_back' ? 'rolls back' : 'is rejected'} (${receipt.stopped_by?.check})`;
}

/** Says what became of one action in each world. */
export function statusSplit(parent: StepRecord, child: StepRecord): string {
  return `At step ${parent.step} the child ${fate(child)} where the parent ${fate(parent)}.`;
}

export function sameSequenceGate(parent: Run, child: Run): ForkGate {
  const pairs = aligned(parent, child);
  const other = pairs.find(([p, c]) => !sameJson(p.action, c.action));
  const split = pairs.find(([p, c]) => statusesDiffer(p, c));
  const committed = pairs.filter(([p]) => p.environment_outcome.transaction_status === 'committed').length;
  return gate('same_sequence', [
    other
      ? { holds: false, text: `The actions differ at step ${other[0].step}.`, step: other[0].step }
      : finding(
          parent.records.length === child.records.length,
          `Both worlds ran the same ${counted(pairs.length, 'action')}.`,
          `The parent ran ${counted(parent.records.length, 'action')} and the child ${child.records.length}.`,
        ),
    split
      ? { holds: false, text: statusSplit(...split), step: split[0].step }
      : { holds: true, text: `Each has the same status in both: ${committed} of ${pairs.length} commit.` },
  ]);
}

export function noiseGate(parent: Run, child: Run): ForkGate {
  const draws = aligned(parent, child).flatMap(([p, c]) =>
    Object.entries(p.environment_outcome.readings ?? {}).flatMap(([channel, { draw }]) => {
      const other = c.environment_outcome.readings?.[channel];
      return other ? [{ step: p.step, channel, parent: draw, child: other.draw }] : [];
    }),
  );
  const odd = draws.find((draw) => draw.parent !== draw.child);
  const [p, c] = [parent, child].map((run) => [run.header.seed, valueAt(run.world.laws, ['instance', 'noise_key'])]);
  return gate('noise_identity', [
    finding(
      sameJson(p, c),
      `Both runs key their noise by seed ${parent.header.seed} and the same private key.`,
      'The runs key their noise by different seeds or private keys.',
    ),
    odd
      ? {
          holds: false,
          text: `At step ${odd.step} the draw for ${odd.channel} is ${brief(odd.parent)} in the parent and ${brief(odd.child)} in the child.`,
          step: odd.step,
        }
      : { holds: true, text: `${counted(draws.length, 'draw')} compared, with no bit of difference.` },
  ]);
}

function replayed(run: Run, who: string, onProgress: OnProgress): Evidence {
  const { exact, mismatches } = replayRun(run, { retain: false, onProgress });
  if (exact)
    return { holds: true, text: `The ${who} replays ${counted(run.records.length, 'step')} at zero tolerance.` };
  const [{ step, path }] = mismatches;
  return { holds: false, text: `The ${who}'s replay differs at step ${step}, in ${path}.`, step };
}

export function replayGate(parent: Run, child: Run, onProgress?: OnProgress): ForkGate {
  const first = parent.records.length;
  const total = first + child.records.length;
  return gate('exact_replay', [
    replayed(parent, 'parent', (done) => onProgress?.(done, total)),
    replayed(child, 'child', (done) => onProgress?.(first + done, total)),
  ]);
}

/** δ = c − p must have the expected sign, and Δ = |δ| and r = Δ / max(|p|, |c|, s₀) must reach their thresholds. */
function met(parent: Run, child: Run, expectation: Expectation): Evidence[] {
  const { quantity, direction, min_absolute, min_relative, scale_floor } = expectation;
  const checkpoint = checkpointOf(parent, child, expectation);
  if (!checkpoint.ok) return [{ holds: false, text: checkpoint.reason }];
  const { step, parent: p, child: c, unit } = checkpoint.value;
  const gap = Math.abs(c - p);
  const relative = gap / Math.max(Math.abs(p), Math.abs(c), scale_floor);
  const amount = (value: number): string => `${brief(value)} ${unit}`.trim();
  const moved = `${quantity} goes from ${brief(p)} to ${amount(c)} at step ${step}`;
  const asExpected = direction === 'increase' ? c > p : c < p;
  const [absolute, share] = [`Δ = ${amount(gap)}`, `r = ${brief(relative)}`];
  return [
    { ...finding(asExpected, `${moved}: the expected ${direction}.`, `${moved}, which is no ${direction}.`), step },
    finding(gap >= min_absolute, `${absolute} ≥ ${min_absolute}.`, `${absolute}, under ${min_absolute}.`),
    finding(relative >= min_relative, `${share} ≥ ${min_relative}.`, `${share}, under ${min_relative}.`),
  ];
}

const DIVERGENCE_GATES = [
  ['state_divergence', 'physical_state'],
  ['observation_divergence', 'public_observation'],
] as const;

/** A divergence gate is judged only if some expectation is on its channel. */
export function divergenceGates(parent: Run, child: Run, expectations: readonly Expectation[]): ForkGate[] {
  return DIVERGENCE_GATES.flatMap(([name, channel]) => {
    const evidence = expectations.filter((one) => one.channel === channel).flatMap((one) => met(parent, child, one));
    return evidence.length > 0 ? [gate(name, evidence)] : [];
  });
}
