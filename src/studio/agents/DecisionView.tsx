import type { ReactNode } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import { inWords } from '../../contract/words.ts';
import type { Decision } from '../../worker/agents.ts';
import { describeAction } from '../run/action-words.ts';
import { Badge, Notice, Num, StatusMark } from '../ui/index.ts';

/** One decision from the agent's side: what it did and why, and the replies before and after it. */
export function DecisionView({ card, decision }: { readonly card: TaskCard; readonly decision: Decision }): ReactNode {
  const { step, saw, action, note, dryRuns, reply, released, profile } = decision;
  const assayed = profile.experiments.at(-1)?.closed === 'assay';
  const { name, values } = describeAction(action, card);
  const channels = card.observations.filter(({ name }) => (saw.observation[name] ?? reply.observation[name]) !== null);
  return (
    <div className="stack">
      <div className="card stack agents-choice">
        <div className="row muted">
          <span className="grow">
            Step {step} · experiment {reply.experiment_index + 1}
          </span>
          <StatusMark status={assayed ? 'final_assay' : reply.transaction_status} />
        </div>
        <h3>{name}</h3>
        {values && <p className="num">{values}</p>}
        <p className="agents-note">{note}</p>
      </div>
      {reply.receipt.stopped_by && <Notice tone="warn">{reply.receipt.stopped_by.reason}</Notice>}
      {released[1] && <Notice>{released[1].explanation}</Notice>}
      <table className="table" aria-label="What the agent saw">
        <thead>
          <tr>
            <th>What the agent saw</th>
            <th className="number">Before</th>
            <th className="number">After</th>
          </tr>
        </thead>
        <tbody>
          {released.some(Boolean) && (
            <tr>
              <th scope="row">Readings</th>
              {released.map((one, column) => (
                <td key={column} className="number" title={one?.explanation}>
                  {one ? <Badge tone="warn">{one.source}</Badge> : <Num value={null} />}
                </td>
              ))}
            </tr>
          )}
          {channels.map((channel) => (
            <tr key={channel.name}>
              <th scope="row" title={channel.meaning}>
                {inWords(channel.name)}
              </th>
              <td className="number">
                <Num value={saw.observation[channel.name]} unit={channel.unit} digits={channel.range ? 4 : 3} />
              </td>
              <td className="number">
                <Num value={reply.observation[channel.name]} unit={channel.unit} digits={channel.range ? 4 : 3} />
              </td>
            </tr>
          ))}
          <tr>
            <th scope="row">Actions left</th>
            <td className="number num">{saw.remaining_budget}</td>
            <td className="number num">{reply.remaining_budget}</td>
          </tr>
        </tbody>
      </table>
      <h3 className="section-title">What it could choose from</h3>
      <div className="row wrap agents-options">
        {saw.available_actions.map((operation) => (
          <Badge key={operation} tone={inWords(operation) === name ? 'info' : 'neutral'}>
            {inWords(operation)}
          </Badge>
        ))}
      </div>
      <p className="muted">Dry runs before this action: {dryRuns}.</p>
    </div>
  );
}
