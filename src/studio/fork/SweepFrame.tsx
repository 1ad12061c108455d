import { Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Change, Offer, Probe, RunSpec } from '../../worker/forks.ts';
import { ChartProvenance } from '../charts/provenance.ts';
import { useJobState } from '../kernel-client/jobs.ts';
import { Button, Empty, Notice, Progress } from '../ui/index.ts';
import { ProbeSelect } from './ProbeSelect.tsx';
import { setUp, useFork } from './store.ts';
import { provenanceOf, type Sweep, type SweepKind, type SweepPlan, samePlan, warningsOf } from './sweep-plan.ts';
import { SWEEP_JOBS } from './sweeps.ts';

export interface SweepProps {
  readonly offer: Offer;
  readonly spec: RunSpec;
  readonly change: Change;
  readonly probe: Probe;
  readonly setting: SweepPlan['setting'];
}

interface SweepFrameProps {
  readonly kind: SweepKind;
  readonly offer: Offer;
  readonly plan: SweepPlan;
  readonly fields?: ReactNode;
  /** What the sweep does, shown until it has run. */
  readonly purpose: string;
  /** Draws a sweep that has at least one effect. */
  readonly Outcome: (props: { readonly sweep: Sweep; readonly offer: Offer }) => ReactNode;
}

/** The settings, the progress and the caveats that all sweeps share. */
export function SweepFrame({ kind, offer, plan, fields, purpose, Outcome }: SweepFrameProps): ReactNode {
  const job = useJobState(SWEEP_JOBS[kind]);
  const sweep = useFork((fork) => fork.sweeps[kind]);
  const stale = useMemo(() => sweep && !samePlan(sweep.plan, plan), [sweep, plan]);

  function start(): void {
    // Until now the probe may have followed the chart, whose own choice can be another at the next visit.
    useFork.setState({ probe: plan.probe });
    void SWEEP_JOBS[kind].start(plan);
  }

  return (
    <div className="stack fork-sweep">
      <div className="fork-sweep-fields">
        <ProbeSelect offer={offer} label="Effect on" probe={plan.probe} onChange={(probe) => setUp({ probe })} />
        {fields}
        <Button variant="primary" icon={Play} disabled={job.running} onClick={start}>
          Run {plan.trials.length} forks
        </Button>
      </div>
      {job.running && (
        <Progress label="Running forks" done={job.done} total={job.total} onCancel={SWEEP_JOBS[kind].cancel} />
      )}
      {job.error && <Notice tone="danger">{job.error}</Notice>}
      {!sweep && !job.running && <Empty title="Not run yet">{purpose}</Empty>}
      {stale && !job.running && <Notice>These results are for earlier settings.</Notice>}
      {sweep &&
        warningsOf(sweep).map((warning) => (
          <Notice key={warning} tone="warn">
            {warning}
          </Notice>
        ))}
      {sweep && sweep.effects.length > 0 && (
        <ChartProvenance value={provenanceOf(kind, sweep)}>
          <Outcome sweep={sweep} offer={offer} />
        </ChartProvenance>
      )}
    </div>
  );
}
