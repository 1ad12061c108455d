import { type ReactNode, useRef } from 'react';
import type { RunRow, TaskReport } from '../../../worker/evaluations.ts';
import { Frame } from '../../charts/Frame.tsx';
import type { Table } from '../../charts/series.ts';
import { seriesColor, useSize } from '../../ui/index.ts';
import { rounded } from './measures.ts';

const TITLE = 'Interquartile mean with its 95% interval, and each run';
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const LONGEST_NAME = 24;
const REM = { row: 1.5, head: 1.75, top: 1.25, foot: 2.5, letter: 0.52, right: 1 };
const NO_LEGEND = [] as const;

function tableOf({ agents }: TaskReport): Table {
  return {
    header: ['Agent', 'Interquartile mean', 'Low', 'High'],
    rows: agents.map(({ agent, iqm }) => [agent, iqm?.value, iqm?.low, iqm?.high]),
  };
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}

/** A row for each agent. */
export function IntervalPlot({
  task,
  runs,
}: {
  readonly task: TaskReport;
  readonly runs: readonly RunRow[];
}): ReactNode {
  const plot = useRef<HTMLDivElement>(null);
  const { width, height, rem } = useSize(plot);
  const { agents, best_protocol: best } = task;
  const left = (1 + REM.letter * Math.max(...agents.map(({ agent }) => shortened(agent).length))) * rem;
  const [top, bottom] = [REM.top * rem, height - REM.foot * rem];
  const x = (score: number): number => Math.round(left + score * (width - REM.right * rem - left));
  const own = runs.filter((run) => run.task === task.task);
  const rows = agents.map(({ agent, iqm }, i) => {
    const y = top + ((i + 0.5) * (bottom - top)) / agents.length;
    const dots = new Set(own.filter((run) => run.agent === agent).map(({ score }) => x(score)));
    const [middle, colour] = [x(iqm?.value ?? 0), seriesColor(i)];
    const [low, high] = [iqm?.low, iqm?.high].map((end) => (typeof end === 'number' ? x(end) : middle));
    return (
      <g key={agent} fill={colour}>
        <text x={left - 0.6 * rem} y={y} dy="0.355em" textAnchor="end" fill="var(--text)">
          {shortened(agent)}
        </text>
        <rect x={low} y={y - 0.4 * rem} width={high - low} height={0.8 * rem} opacity={0.4} />
        {[...dots].map((at) => (
          <circle key={at} cx={at} cy={y} r={0.16 * rem} opacity={0.6} />
        ))}
        <rect x={middle - 2} y={y - 0.6 * rem} width={4} height={1.2 * rem} />
      </g>
    );
  });
  const tall = REM.head + REM.top + REM.foot + REM.row * Math.max(4, agents.length);
  return (
    <Frame title={TITLE} height={tall} series={NO_LEGEND} table={() => tableOf(task)} plot={plot}>
      <div className="chart-surface">
        {width > 0 && (
          <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={TITLE} textAnchor="middle" fill="var(--muted)">
            {TICKS.map((tick) => (
              <g key={tick}>
                <line x1={x(tick)} x2={x(tick)} y1={top} y2={bottom} stroke="var(--border)" />
                <text x={x(tick)} y={bottom + rem}>
                  {tick}
                </text>
              </g>
            ))}
            {best !== null && (
              <>
                <line x1={x(best)} x2={x(best)} y1={top} y2={bottom} stroke="var(--muted)" strokeDasharray="3 3" />
                <text x={Math.min(x(best), width - 5 * rem)} y={top - 0.3 * rem}>
                  Best protocols: {rounded(best)}
                </text>
              </>
            )}
            {rows}
            <text x={x(0.5)} y={height - 0.35 * rem}>
              Best score of a run (0 to 1)
            </text>
          </svg>
        )}
      </div>
    </Frame>
  );
}
