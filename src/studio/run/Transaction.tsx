import { ChevronLeft, ChevronRight, Footprints, Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { GATES, type Receipt } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import { inWords } from '../../contract/words.ts';
import type { EvaluatorStep, StepView } from '../../worker/bench.ts';
import { Button, Empty, IconButton, Num } from '../ui/index.ts';
import { describeAction } from './action-words.ts';
import { BeforeAndAfter } from './BeforeAndAfter.tsx';
import { chargeInWords } from './charges.ts';
import { gatesVisited, LAST_GATE, Pipeline } from './Pipeline.tsx';

/** Noise is keyed by how often each instrument has read, so only a committed measurement moves it. */
function noiseInWords({ before, after }: EvaluatorStep): string {
  const drawn = Object.entries(after.replicates).find(([name, count]) => count !== before.replicates[name]);
  return drawn ? `Took draw ${drawn[1]} of ${drawn[0]}` : 'Unchanged: no draw was used';
}

interface SettlementProps {
  readonly view: StepView;
  readonly receipt: Receipt;
}

function Settlement({ view: { status, observation, evaluator: step }, receipt }: SettlementProps): ReactNode {
  return (
    <dl className="facts settlement">
      {status === 'final_assay' && (
        <>
          <dt>Score</dt>
          <dd>
            <strong>
              <Num value={observation.score} digits={3} />
            </strong>
          </dd>
        </>
      )}
      <dt>Charged</dt>
      <dd>{chargeInWords(receipt)}</dd>
      {step && (
        <>
          <dt>State</dt>
          <dd>{step.after.hash === step.before.hash ? 'Unchanged: the same hash' : 'Replaced by the candidate'}</dd>
          <dt>Noise</dt>
          <dd>{noiseInWords(step)}</dd>
        </>
      )}
      {step && step.events.length > 0 && (
        <>
          <dt>Events</dt>
          <dd>{step.events.map(inWords).join(', ')}</dd>
        </>
      )}
    </dl>
  );
}

interface TransactionProps {
  readonly view: StepView;
  /** With it, the action's values get their units. */
  readonly card?: TaskCard;
}

/** One step through the five gates, which can be walked one by one. */
export function Transaction({ view, card }: TransactionProps): ReactNode {
  const [walk, setWalk] = useState({ step: view.step, gate: LAST_GATE });
  if (walk.step !== view.step) setWalk({ step: view.step, gate: LAST_GATE });
  const { reply, evaluator } = view;
  if (!reply) {
    return (
      <Empty icon={Workflow} title="Before the first action">
        Every action meets five gates: preflight, preconditions, candidate, validation, then commit or rollback.
      </Empty>
    );
  }
  const { gate } = walk;
  const onGate = (next: number): void => setWalk({ step: view.step, gate: next });
  const visited = gatesVisited(reply.receipt);
  const earlier = visited.filter((index) => index < gate).at(-1);
  const later = visited.find((index) => index > gate);
  const { name, values } = describeAction(view.action, card);
  return (
    <div className="transaction">
      <div className="transaction-head">
        <h3 className="grow">
          Step {view.step}: {name} <span className="muted">{values}</span>
        </h3>
        <IconButton
          icon={ChevronLeft}
          repeats
          label="Previous gate"
          disabled={earlier === undefined}
          onClick={() => onGate(earlier ?? gate)}
        />
        <Button
          icon={later === undefined ? Footprints : ChevronRight}
          repeats
          title="Follow the action gate by gate"
          onClick={() => onGate(later ?? 0)}
        >
          {later === undefined ? 'Walk' : 'Next gate'}
        </Button>
      </div>
      <Pipeline receipt={reply.receipt} status={reply.transaction_status} gate={gate} onGate={onGate} />
      {evaluator?.detail && gate >= GATES.indexOf('validation') && (
        <p className="transaction-detail" data-tone="private">
          <strong>Hidden from the agent:</strong> {evaluator.detail}
        </p>
      )}
      {gate === LAST_GATE && <Settlement receipt={reply.receipt} view={view} />}
      {[evaluator?.concerned, evaluator].map(
        (step, place) =>
          step && (
            <BeforeAndAfter
              key={place}
              step={step}
              committed={reply.transaction_status === 'committed'}
              known={gate === LAST_GATE ? 3 : gate >= GATES.indexOf('candidate') ? 2 : 1}
            />
          ),
      )}
    </div>
  );
}
