// The statistics of a report. Each cell is a way down to its runs.

import { type ReactNode, useRef } from 'react';
import { inWords } from '../../../contract/words.ts';
import type { AgentSummary, Findings, Interval, TaskReport } from '../../../worker/evaluations.ts';
import { useSize } from '../../ui/index.ts';
import { type Measure, rounded, SCORE } from './measures.ts';
import { type Picked, pick } from './store.ts';

interface OfTask {
  readonly task: TaskReport;
}

type Statistic = 'iqm' | 'assisted_iqm' | 'regret' | 'pass_rate';

const STATISTICS: readonly (readonly [Statistic, string, Measure])[] = [
  ['iqm', 'Interquartile mean', SCORE],
  ['assisted_iqm', 'With assistance', { label: 'Assisted score', of: 'run', name: 'assisted_score' }],
  ['regret', 'Mean regret', { label: 'Regret', of: 'run', name: 'regret' }],
  ['pass_rate', 'Pass rate', { label: 'Passed', of: 'run', name: 'passed' }],
];

const MARKS: Readonly<Partial<Record<string, string>>> = {
  met_change: 'Met a change of law',
  ended_before_change: 'Ended before its change',
  regret_after_change: 'Regret after the change',
};

function Cell({
  tone,
  title = 'Show these runs',
  children,
  ...picked
}: Picked & { readonly tone?: string; readonly title?: string; readonly children: ReactNode }): ReactNode {
  return (
    <td className="number" data-tone={tone}>
      <button type="button" className="evaluate-figure" title={title} onClick={() => pick(picked)}>
        {children}
      </button>
    </td>
  );
}

function rangeOf(interval: Interval | null | undefined): string {
  return typeof interval?.low === 'number' ? `[${rounded(interval.low)}, ${rounded(interval.high)}]` : '';
}

function Figure({ interval }: { readonly interval: Interval | null | undefined }): ReactNode {
  const range = rangeOf(interval);
  return (
    <>
      {rounded(interval?.value)}
      {range && <span className="muted"> {range}</span>}
    </>
  );
}

function Grid(props: {
  readonly label: string;
  readonly corner: string;
  readonly columns: readonly string[];
  readonly children: ReactNode;
}): ReactNode {
  return (
    <table className="table evaluate-table" aria-label={props.label}>
      <thead>
        <tr>
          <th>{props.corner}</th>
          {props.columns.map((name) => (
            <th key={name} className="agents-column">
              {name.split(/(?=\+)/).flatMap((part) => [<wbr key={part} />, part])}
            </th>
          ))}
        </tr>
      </thead>
      {props.children}
    </table>
  );
}

/** A row for each agent. */
function AgentRows({
  task,
  cells,
  numbered,
}: OfTask & {
  readonly cells: (summary: AgentSummary, place: number) => ReactNode;
  readonly numbered?: boolean;
}): ReactNode {
  return (
    <tbody>
      {task.agents.map((summary, place) => (
        <tr key={summary.agent}>
          <th scope="row">
            {numbered && <span className="evaluate-place muted">{place + 1}</span>}
            {summary.agent}
          </th>
          {cells(summary, place)}
        </tr>
      ))}
    </tbody>
  );
}

function namesOf({ agents }: TaskReport): string[] {
  return agents.map(({ agent }) => agent);
}

export function ScoreTable({ task }: OfTask): ReactNode {
  const shown = STATISTICS.filter(([name]) => task.agents.some((summary) => summary[name]));
  const cells = (summary: AgentSummary): ReactNode => (
    <>
      {shown.map(([name, , measure]) => (
        <Cell key={name} task={task.task} agents={[summary.agent]} measure={measure}>
          <Figure interval={summary[name]} />
        </Cell>
      ))}
      <Cell task={task.task} agents={[summary.agent]} measure={SCORE} tone={summary.failed > 0 ? 'danger' : undefined}>
        {summary.failed} of {summary.runs}
      </Cell>
    </>
  );
  return (
    <Grid label="Scores" corner="Agent" columns={[...shown.map(([, heading]) => heading), 'Failed runs']}>
      <AgentRows task={task} cells={cells} />
    </Grid>
  );
}

function toneOf({ low, high }: Interval): string | undefined {
  if ((low ?? 0) > 0.5) return 'ok';
  return (high ?? 1) < 0.5 ? 'warn' : undefined;
}

/** What the table of pairs needs to show names and intervals in its columns. */
const PAIRS_REM = { names: 10, column: 5.5 };

/** Where that is too wide it becomes a cross table, with numbered agents and bare figures. */
export function VersusTable({ task }: OfTask): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const { width, rem } = useSize(frame);
  const names = namesOf(task);
  const crowded = width > 0 && width < (PAIRS_REM.names + PAIRS_REM.column * names.length) * rem;
  const cells = ({ agent }: AgentSummary): ReactNode =>
    names.map((other) => {
      const chance = task.comparisons.find((pair) => pair.agent === agent && pair.against === other)?.probability;
      if (!chance) return <td key={other} />;
      const title = `${agent} against ${other}: ${rounded(chance.value)} ${rangeOf(chance)}`.trim();
      return (
        <Cell key={other} task={task.task} agents={[agent, other]} measure={SCORE} tone={toneOf(chance)} title={title}>
          {crowded ? rounded(chance.value) : <Figure interval={chance} />}
        </Cell>
      );
    });
  return (
    <div className="evaluate-pairs" ref={frame}>
      <p>
        The probability that a run of the row’s agent scores above one of the column’s on the same world. It is green
        where its 95% interval lies above 0.5, and amber where below.
        {crowded && ' Point at a figure for its interval.'}
      </p>
      <Grid label="Who beats whom" corner="Agent" columns={crowded ? names.map((_, i) => `${i + 1}`) : names}>
        <AgentRows task={task} cells={cells} numbered={crowded} />
      </Grid>
    </div>
  );
}

export function TaskTable({ tasks }: { readonly tasks: readonly TaskReport[] }): ReactNode {
  const cells = ({ agent }: AgentSummary, place: number): ReactNode =>
    tasks.map(({ task, agents }) => (
      <Cell key={task} task={task} agents={[agent]} measure={SCORE}>
        <Figure interval={agents[place].iqm} />
      </Cell>
    ));
  return (
    <>
      <p>The interquartile mean of the best score, with its 95% interval. Tasks are never added up.</p>
      <Grid label="Every task" corner="Agent" columns={tasks.map(({ task }) => task)}>
        <AgentRows task={tasks[0]} cells={cells} />
      </Grid>
    </>
  );
}

function MeanRow({ task, measure }: OfTask & { readonly measure: Exclude<Measure, { of: 'run' }> }): ReactNode {
  return (
    <tr>
      <th scope="row" className="evaluate-measure">
        {measure.label}
      </th>
      {task.agents.map((summary) => {
        const estimate = summary[measure.of][measure.name];
        return (
          <Cell key={summary.agent} task={task.task} agents={[summary.agent]} measure={measure}>
            {rounded(estimate?.mean)}
            {estimate && estimate.count !== summary.runs && <span className="muted"> (n = {estimate.count})</span>}
          </Cell>
        );
      })}
    </tr>
  );
}

export function CoordinateTable({ task, groups }: OfTask & { readonly groups: Findings['coordinates'] }): ReactNode {
  return (
    <>
      <p>Means over the runs that have each. They describe how an agent worked: higher is not better as such.</p>
      <Grid label="Process coordinates" corner="Coordinate" columns={namesOf(task)}>
        {Object.entries(groups).map(([title, labels]) => (
          <tbody key={title}>
            <tr className="agents-group">
              <th scope="rowgroup" colSpan={task.agents.length + 1}>
                {title}
              </th>
            </tr>
            {Object.entries(labels).map(([name, label]) => (
              <MeanRow key={name} task={task} measure={{ of: 'coordinates', name, label }} />
            ))}
          </tbody>
        ))}
      </Grid>
    </>
  );
}

export function MarkTable({ task }: OfTask): ReactNode {
  const names = new Set(task.agents.flatMap(({ marks }) => Object.keys(marks)));
  return (
    <>
      <p>
        Means over the runs. An answer that an agent gives in some runs counts 0 in the others.
        {names.has('met_change') &&
          ' Detection, change point and attribution need a declaration, which no built-in agent makes.'}
      </p>
      <Grid label="Marks" corner="Mark" columns={namesOf(task)}>
        <tbody>
          {[...names].map((name) => (
            <MeanRow key={name} task={task} measure={{ of: 'marks', name, label: MARKS[name] ?? inWords(name) }} />
          ))}
        </tbody>
      </Grid>
    </>
  );
}
