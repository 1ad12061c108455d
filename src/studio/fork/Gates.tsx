import { type ReactNode, useState } from 'react';
import type { Result } from '../../contract/result.ts';
import type {
  Change,
  Expectation,
  ForkGate,
  GateName,
  Offer,
  OnForkProgress,
  RunSpec,
  Shown,
} from '../../worker/forks.ts';
import { kernel } from '../kernel-client/client.ts';
import { pool } from '../kernel-client/pool.ts';
import { useLongQuery } from '../kernel-client/use-long-query.ts';
import { Badge, Busy, Button, Empty, Pane, Verdict } from '../ui/index.ts';
import { useRested } from '../ui/use-pace.ts';
import { ExpectationsDialog } from './ExpectationsDialog.tsx';
import { ForkProgressBar } from './ForkProgressBar.tsx';
import { useFork } from './store.ts';

const TITLES: Readonly<Record<GateName, string>> = {
  lineage: 'Lineage',
  single_target: 'One private target',
  contract_invariance: 'Same public contract',
  same_sequence: 'Same sequence runs',
  noise_identity: 'Same noise',
  exact_replay: 'Exact replay',
  state_divergence: 'State divergence',
  observation_divergence: 'Observation divergence',
};

/** The gates replay both runs, so they wait for a drag to pause. */
const PAUSE_MS = 200;

/** A longer run is replayed on the pool, which leaves the kernel's worker free for scrubbing. */
const LONG_RUN = 200;

async function judge(
  spec: RunSpec,
  change: Change,
  checks: readonly Expectation[],
  signal: AbortSignal,
  onProgress: OnForkProgress,
): Promise<Result<ForkGate[]>> {
  if (spec.actions.length <= LONG_RUN) return kernel.forks.gates(spec, change, checks);
  const [gates] = await pool.map([spec], (worker) => worker.forks.gates(spec, change, checks, onProgress), { signal });
  return gates;
}

function Gate({ gate, onStep }: { readonly gate: ForkGate; readonly onStep: (step: number) => void }): ReactNode {
  const caveat = gate.evidence.some((evidence) => evidence.caveat);
  return (
    <details className="fork-gate" open={!gate.passed || caveat}>
      <summary>
        <Verdict passed={gate.passed}>{TITLES[gate.name]}</Verdict> {caveat && <Badge tone="warn">With a caveat</Badge>}
      </summary>
      <ul className="fork-evidence">
        {gate.evidence.map(({ holds, text, step }, index) => (
          <li key={index} data-holds={holds}>
            {text}{' '}
            {step !== undefined && (
              <button type="button" className="fork-link" onClick={() => onStep(step)}>
                Show step {step}
              </button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

interface GatesProps {
  readonly offer: Offer;
  readonly spec: RunSpec;
  readonly change: Change;
  readonly shown: Shown;
  /** The charts have had their answer. Until then the gates leave them the processor. */
  readonly viewed: boolean;
  readonly onStep: (step: number) => void;
}

export function Gates({ offer, spec, change, shown, viewed, onStep }: GatesProps): ReactNode {
  const checks = useFork((fork) => fork.checks);
  const [editing, setEditing] = useState(false);
  const resting = useRested(change, PAUSE_MS) === change && viewed;
  const query = useLongQuery(
    resting ? (signal, onProgress: OnForkProgress) => judge(spec, change, checks, signal, onProgress) : null,
    [spec, change, checks],
  );
  const [judged, setJudged] = useState(query.value);
  if (query.value && query.value !== judged) setJudged(query.value);
  const busy = query.busy || !resting;
  const gates = judged?.ok ? judged.value : [];
  const passed = gates.filter((gate) => gate.passed).length;
  const actions = (
    <div className="row">
      {gates.length > 0 && (
        <Badge tone={busy ? 'neutral' : passed === gates.length ? 'ok' : 'danger'}>
          {busy ? 'Judging…' : `${passed} of ${gates.length} pass`}
        </Badge>
      )}
      <Button onClick={() => setEditing(true)}>Expectations…</Button>
    </div>
  );
  return (
    <Pane title="Gates" actions={actions}>
      {query.progress && <ForkProgressBar {...query.progress} />}
      {!judged && !query.error && !query.progress && <Busy label="Judging the gates…" />}
      {(query.error || judged?.ok === false) && <Empty title="No child to judge">{query.error}</Empty>}
      <div className="fork-gates" aria-busy={busy}>
        {gates.map((gate) => (
          <Gate key={gate.name} gate={gate} onStep={onStep} />
        ))}
        {gates.length > 0 && checks.length === 0 && (
          <p className="muted">State what you expect to change, and the two divergence gates are judged too.</p>
        )}
      </div>
      {editing && <ExpectationsDialog offer={offer} shown={shown} onClose={() => setEditing(false)} />}
    </Pane>
  );
}
