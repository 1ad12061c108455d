import type { Assisted } from '../../formats/record.ts';
import { dryRun, transact } from '../../kernel/runtime/transaction.ts';
import type { Run } from '../run.ts';

/**
 * Terminates and assays the experiment that the agent left open. It is done beside the run, so it is none of the
 * agent's steps, and needs none of their budget. Every other limit holds.
 */
export function assistedClose(run: Run): Assisted | null {
  const { unclosed } = run;
  if (!unclosed) return null;
  const { scenario } = unclosed;
  const { outline } = scenario.card.task;
  const closeout = outline.slice(outline.map(({ operation }) => operation).lastIndexOf('terminate'));
  const experiment_index = unclosed.state.experiment.index;
  const actions = [];
  let { state } = unclosed;
  let score: number | null = null;
  for (const action of closeout) {
    state = { ...state, ended: false, ledger: { ...state.ledger, attempts: 0 } };
    if (!dryRun(scenario, state, action).valid) continue;
    const outcome = transact(scenario, state, action);
    actions.push(action);
    state = outcome.next;
    if (outcome.eligible) score = outcome.observation.score;
  }
  return { experiment_index, actions, score };
}
