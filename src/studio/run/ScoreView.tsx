import type { ReactNode } from 'react';
import { namesInFormula } from '../../contract/expression.ts';
import type { Observation } from '../../contract/reply.ts';
import { formulaValue, type ScoreTerm, scoreOf, scoreTerms, weightedTerms } from '../../contract/score.ts';
import type { Scoring, TaskCard } from '../../contract/task.ts';
import { inWords } from '../../contract/words.ts';
import type { StepView } from '../../worker/bench.ts';
import { Badge, formatNumber, Notice, Num } from '../ui/index.ts';
import { riskRule } from './charges.ts';
import { Meter } from './Meter.tsx';

interface TermsProps {
  readonly title: string;
  readonly terms: readonly ScoreTerm[];
  readonly observation: Observation;
}

function Terms({ title, terms, observation }: TermsProps): ReactNode {
  const largest = Math.max(...terms.map(({ weight }) => Math.abs(weight)));
  return (
    <table className="table" aria-label={title}>
      <thead>
        <tr>
          <th>{title}</th>
          <th className="number">Weight</th>
          <th className="number">Reading</th>
          <th className="number">Adds</th>
        </tr>
      </thead>
      <tbody>
        {terms.map(({ channel, weight, value }) => (
          <tr key={channel}>
            <th scope="row">
              {inWords(channel)}
              <Meter share={Math.abs(weight * value) / largest} tone={weight < 0 ? 'danger' : 'ok'} />
            </th>
            {Object.entries({ weight, value: observation[channel] === null ? null : value, adds: weight * value }).map(
              ([column, number]) => (
                <td key={column} className="number">
                  <Num value={number} digits={3} />
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function sourceOf({ altered, status }: StepView): string {
  if (altered)
    return 'From the readings that the feedback gave the agent. The evaluator’s view has the score that counts.';
  return status === 'final_assay' ? 'From the final assay.' : 'From the latest readings; only a final assay counts.';
}

interface PartsProps {
  readonly scoring: Scoring;
  readonly observation: Observation;
}

function WeightedSum({ scoring, observation }: PartsProps): ReactNode {
  const { gate } = scoring;
  const terms = scoreTerms(scoring, observation);
  const inner = 'reaction_score' in scoring.weights ? weightedTerms(scoring.reaction_weights, observation) : [];
  const onlyInner = terms.length === 1 && terms[0].weight === 1 && inner.length > 0;
  return (
    <>
      <Terms title="Term" terms={onlyInner ? inner : terms} observation={observation} />
      {gate && (
        <p>
          The sum is multiplied by {formatNumber(Math.min(1, (observation[gate.channel] ?? 0) / gate.full_at), 3)}: it
          counts in full once {inWords(gate.channel).toLowerCase()} reaches {gate.full_at}.
        </p>
      )}
      {inner.length > 0 && !onlyInner && <Terms title="Reaction score" terms={inner} observation={observation} />}
    </>
  );
}

function Formula({ formula, scoring, observation }: PartsProps & { readonly formula: string }): ReactNode {
  const channels = namesInFormula(formula);
  const value = formulaValue(scoring, observation);
  return (
    <>
      <p>
        <code>{formula}</code>{' '}
        {Number.isFinite(value) ? `= ${formatNumber(value, 3)}` : 'has no value at these readings, so it scores 0.'}
      </p>
      <table className="table" aria-label="Term">
        <thead>
          <tr>
            <th>Term</th>
            <th className="number">Reading</th>
          </tr>
        </thead>
        <tbody>
          {channels.map((channel) => (
            <tr key={channel}>
              <th scope="row">{channel}</th>
              <td className="number">
                <Num value={observation[channel] ?? null} digits={3} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** How the latest readings make up the score. */
export function ScoreView({ card, view }: { readonly card: TaskCard; readonly view: StepView }): ReactNode {
  const { scoring } = card;
  const { observation } = view;
  const { formula, threshold } = scoring;
  const score = scoreOf(scoring, observation);
  const rule = riskRule(card);
  return (
    <>
      <div className="row wrap">
        <output className="score-figure" aria-label="Score">
          <Num value={score} digits={3} />
        </output>
        <Badge tone={score >= threshold ? 'ok' : undefined}>
          {score >= threshold ? 'Meets' : 'Below'} the threshold of {threshold}
        </Badge>
      </div>
      <p className="muted">{sourceOf(view)} An unread channel counts as 0, and a score is kept between 0 and 1.</p>
      {view.evaluator?.eligible === false && (
        <Notice tone="warn">Not eligible: this assay skipped part of the task’s workflow.</Notice>
      )}
      {formula === undefined ? (
        <WeightedSum scoring={scoring} observation={observation} />
      ) : (
        <Formula formula={formula} scoring={scoring} observation={observation} />
      )}
      {rule && <p className="muted">{rule}</p>}
    </>
  );
}
