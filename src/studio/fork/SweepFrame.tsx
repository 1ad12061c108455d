import { Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Change, Lab, Probe, RunSpec } from '../../worker/forks.ts';
import { useJob } from '../kernel-client/use-job.ts';
import { Button, Empty, Notice, Progress } from '../ui/index.ts';
import { ProbeSelect } from './ProbeSelect.tsx';
import { setFork, useFork } from './store.ts';
import { runSweep, type Sweep, type SweepKind, type SweepPlan, samePlan } from './sweeps.ts';

export interface SweepProps {
  readonly lab: Lab;
  readonly spec: RunSpec;
  readonly change: Change;
  readonly probe: Probe;
}

interface SweepFrameProps {
  readonly kind: SweepKind;
  readonly lab: Lab;
  readonly plan: SweepPlan;
  readonly fields?: ReactNode;
  /** What the sweep does, shown until it has run. */
  readonly purpose: string;
  /** Draws a sweep that has at least one effect. */
  readonly Outcome: (props: { readonly sweep: Sweep; readonly lab: Lab }) => ReactNode;
}

/** The settings, the progress and the caveats that all sweeps share. */
export function SweepFrame({ kind, lab, plan, fields, purpose, Outcome }: SweepFrameProps): ReactNode {
  const job = useJob();
  const sweep = useFork((fork) => fork.sweeps[kind]);
  const stale = useMemo(() => sweep && !samePlan(sweep.plan, plan), [sweep, plan]);
  const splits = sweep?.effects.filter(({ split }) => split !== null).length ?? 0;

  async function start(): Promise<void> {
    const done = await job.start((control) => runSweep(plan, control));
    if (done) setFork({ sweeps: { ...useFork.getState().sweeps, [kind]: done } });
  }

  return (
    <div className="stack fork-sweep">
      <div className="fork-sweep-fields">
        <ProbeSelect lab={lab} label="Effect on" probe={plan.probe} onChange={(probe) => setFork({ probe })} />
        {fields}
        <Button variant="primary" icon={Play} disabled={job.running} onClick={start}>
          Run {plan.trials.length} forks
        </Button>
      </div>
      {job.running && <Progress label="Running forks" done={job.done} total={job.total} onCancel={job.cancel} />}
      {job.error && <Notice tone="danger">{job.error}</Notice>}
      {!sweep && !job.running && <Empty title="Not run yet">{purpose}</Empty>}
      {stale && !job.running && <Notice>These results are for earlier settings.</Notice>}
      {sweep && sweep.refusals.length > 0 && (
        <Notice tone="warn">
          {sweep.refusals.length} of {sweep.plan.trials.length} forks gave no value. {sweep.refusals[0]}
        </Notice>
      )}
      {splits > 0 && (
        <Notice tone="warn">
          In {splits} of the forks an action has another status in the child, so its effect is not the law's alone.
        </Notice>
      )}
      {sweep && sweep.effects.length > 0 && <Outcome sweep={sweep} lab={lab} />}
    </div>
  );
}
