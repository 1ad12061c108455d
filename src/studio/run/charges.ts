import { namesInFormula } from '../../contract/expression.ts';
import type { Receipt } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import { formatDuration, formatNumber } from '../ui/format.ts';

/** A charge is a difference of two states, so one that is nothing may come out as rounding. */
export const ROUNDING = 1e-12;

/** An amount as a table shows it. What the solver leaves of a spent species is rounding too. */
export function shownMillimoles(mol: number): number {
  return Math.abs(mol) <= ROUNDING ? 0 : 1000 * mol;
}

/** What `safety_risk` means in this world, or nothing if the score does not use it. */
export function riskRule({ observations, scoring }: TaskCard): string | undefined {
  const { formula, weights, reaction_weights } = scoring;
  const weighted = Object.keys({ ...weights, ...('reaction_score' in weights && reaction_weights) });
  const scored = formula === undefined ? weighted : namesInFormula(formula);
  const risk = observations.find(({ name }) => name === 'safety_risk' && scored.includes(name));
  return (
    risk &&
    `Safety risk: ${risk.meaning}. The risk charged for a failed attempt stays on the ledger and never reaches the score. Its cost does.`
  );
}

export function chargeInWords({ charged, stopped_by }: Pick<Receipt, 'charged' | 'stopped_by'>): string {
  const { cost, risk, time_s, sample_L } = charged;
  const parts = [
    '1 attempt',
    cost > ROUNDING && `cost ${formatNumber(cost, 3)}`,
    risk > ROUNDING && `risk ${formatNumber(risk, 3)}${stopped_by ? ' (on the ledger, not in the score)' : ''}`,
    time_s > ROUNDING && formatDuration(time_s),
    sample_L > ROUNDING && `${formatNumber(1000 * sample_L, 3)} mL of sample`,
  ];
  return parts.filter(Boolean).join(', ');
}
