import { type ReactNode, useMemo } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import type { Watched } from '../../worker/agents.ts';
import { Chart, type Series } from '../charts/Chart.tsx';
import { seriesColor } from '../ui/index.ts';

interface ScoreChartProps {
  readonly card: TaskCard;
  readonly watched: Watched;
  /** The agent is shown something other than what was measured. */
  readonly misled: boolean;
  readonly step: number;
  readonly onSeek: (step: number) => void;
}

function seriesOf({ task, scoring }: TaskCard, { profile, shownScores }: Watched, misled: boolean): Series[] {
  const x = profile.experiments.map(({ last_step }) => last_step);
  const scores = profile.experiments.map(({ score }) => score);
  let best: number | null = null;
  const bests = scores.map((score) => {
    if (score !== null) best = Math.max(best ?? 0, score);
    return best;
  });
  const goal = [scoring.threshold, scoring.threshold];
  return [
    { name: 'Assay', kind: 'points', x, y: scores, color: seriesColor(0) },
    { name: 'Best so far', kind: 'step', x, y: bests, color: seriesColor(2) },
    ...(misled
      ? [{ name: 'Shown to the agent', kind: 'points', x, y: shownScores, color: seriesColor(1) } as const]
      : []),
    { name: 'Threshold', x: [0, task.budget], y: goal, color: 'var(--muted)', dashed: true },
  ];
}

export function ScoreChart({ card, watched, misled, step, onSeek }: ScoreChartProps): ReactNode {
  const series = useMemo(() => seriesOf(card, watched, misled), [card, watched, misled]);
  const { changedAt, profile } = watched;
  const changeStep = changedAt === null ? null : (profile.experiments[changedAt - 1]?.last_step ?? 0) + 1;
  return (
    <Chart
      title="Scores"
      x={{ name: 'Actions', integer: true, domain: [0, card.task.budget] }}
      y={{ name: 'Score', domain: [0, 1] }}
      series={series}
      markers={changeStep === null ? [] : [{ x: changeStep, label: 'Law changes', color: 'var(--private)' }]}
      cursor={step}
      onSeek={onSeek}
      height="fill"
    />
  );
}
