import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { GATES, type Gate, type Receipt, type TransactionStatus } from '../../contract/reply.ts';
import { inWords } from '../../contract/words.ts';
import { StatusMark } from '../ui/index.ts';
import './transaction.css';

export const LAST_GATE = GATES.length - 1;

const QUESTIONS: Readonly<Record<Gate, string>> = {
  preflight: 'Is the action well formed, within bounds and affordable?',
  preconditions: 'Is the experiment ready for this operation?',
  candidate: 'The models run on a copy of the state. Nothing is installed yet.',
  validation: 'Does the candidate keep every balance and rating?',
  commit: 'The candidate becomes the state, or the old state stays.',
};

type Standing = 'passed' | 'stopped' | 'skipped' | 'waiting';

const STANDING_WORDS: Readonly<Record<Standing, string>> = {
  passed: 'passed',
  stopped: 'stopped here',
  skipped: 'not reached',
  waiting: '',
};

function statusOf({ stopped_by }: Receipt): TransactionStatus {
  if (!stopped_by) return 'committed';
  return stopped_by.gate === 'preflight' ? 'validation_failed' : 'rolled_back';
}

/** The gates that an action visits: those that it passed, the one that stopped it, and the last, which settles it. */
export function gatesVisited({ passed }: Receipt): number[] {
  return GATES.map((_, index) => index).filter((index) => index <= passed.length || index === LAST_GATE);
}

interface PipelineProps {
  readonly receipt: Receipt;
  /** Tells a shortage of resources from other rejections. */
  readonly status?: TransactionStatus;
  /** How far the action has come, from 0. By default it has been settled. */
  readonly gate?: number;
  readonly onGate?: (gate: number) => void;
}

/** The five gates of one transaction. */
export function Pipeline({ receipt, status = statusOf(receipt), gate = LAST_GATE, onGate }: PipelineProps): ReactNode {
  const { passed, stopped_by: stop, failed_preconditions } = receipt;
  const tone = status === 'rolled_back' ? 'warn' : 'danger';
  return (
    <ol className="pipeline" aria-label="Gates">
      {GATES.map((name, index) => {
        const reached = passed.includes(name) ? 'passed' : stop?.gate === name ? 'stopped' : 'skipped';
        const standing: Standing = index > gate ? 'waiting' : reached;
        const settles = index === LAST_GATE && standing !== 'waiting';
        const checks = failed_preconditions.length > 0 ? failed_preconditions : [stop?.check];
        return (
          <li
            key={name}
            data-standing={settles ? 'settled' : standing}
            data-tone={standing === 'passed' ? 'ok' : standing === 'stopped' || settles ? tone : 'neutral'}
            aria-current={index === gate && onGate ? 'step' : undefined}
          >
            <span className="gate-dot" aria-hidden>
              {standing === 'passed' ? (
                <Check />
              ) : standing === 'stopped' ? (
                '!'
              ) : standing === 'skipped' ? (
                <Minus />
              ) : (
                index + 1
              )}
            </span>
            <button type="button" className="gate-name" disabled={!onGate} onClick={() => onGate?.(index)}>
              {index === LAST_GATE ? 'Commit or roll back' : inWords(name)}
            </button>
            <span className="gate-standing">{settles ? <StatusMark status={status} /> : STANDING_WORDS[standing]}</span>
            {index === gate && !settles && <p className="gate-note muted">{QUESTIONS[name]}</p>}
            {standing === 'stopped' && (
              <p className="gate-note gate-stop">
                <code>{checks.join(', ')}</code> {stop?.vessel && <strong>In {stop.vessel}: </strong>}
                {stop?.reason}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
