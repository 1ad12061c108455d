import { memo, type ReactNode } from 'react';
import { counted, fewSeedsWarning } from '../../../contract/words.ts';
import type { TaskReport } from '../../../worker/evaluations.ts';
import { Chart } from '../../charts/Chart.tsx';
import { ChartProvenance, type Provenance } from '../../charts/provenance.ts';
import { Select, seriesColor, Tabs, Verdict } from '../../ui/index.ts';
import { IntervalPlot } from './IntervalPlot.tsx';
import { problemsOf } from './measures.ts';
import { ChooseAgain, Problems, RunsDialog } from './Runs.tsx';
import { type Results, type TabId, useEvaluate } from './store.ts';
import { CoordinateTable, MarkTable, ScoreTable, TaskTable, VersusTable } from './Tables.tsx';

/** After so many agents the colours come round again. */
const COLOURS = 8;

function faultsOf({ report }: Results): string {
  const statuses = problemsOf(report.runs).map(({ status }) => status);
  return [...new Set(statuses)].map((one) => `${statuses.filter((status) => status === one).length} ${one}`).join(', ');
}

function verdictOf(results: Results): string {
  const [runs, faults] = [counted(results.report.runs.length, 'run'), faultsOf(results)];
  const lost = faults && ` ${faults}: each scores 0.`;
  if (results.origin === 'family') return `${runs}, from the key “${results.request.key}”.${lost}`;
  return `“${results.name}”: ${runs}.${results.report.verified ? ' Every record replays exactly.' : ''}${lost}`;
}

function provenanceOf(results: Results, { task, worlds }: TaskReport): Provenance {
  const { plan, report } = results;
  const faults = faultsOf(results);
  return {
    conditions: {
      Task: task,
      Worlds: worlds,
      Seeds: plan.seeds.length,
      'Chance of a change in mid-campaign': plan.change_probability,
      'Plan id': report.plan_id.slice(0, 12),
    },
    warnings: faults ? [`Of the evaluation’s runs, these score 0: ${faults}.`] : [],
  };
}

function ProgressChart({ task }: { readonly task: TaskReport }): ReactNode {
  const most = Math.max(...task.agents.map(({ progress }) => progress.length));
  const x = Array.from({ length: most }, (_, i) => i + 1);
  const series = task.agents.map(({ agent, progress }, i) => ({
    name: agent,
    x,
    y: x.map((n) => progress[n - 1] ?? progress.at(-1) ?? 0),
    color: seriesColor(i),
    dashed: i >= COLOURS,
  }));
  return (
    <div className="agents-chart evaluate-fill">
      <Chart
        title="Best score so far, as the mean over runs"
        x={{ name: 'Experiments', integer: true }}
        y={{ name: 'Score', domain: [0, 1] }}
        series={series}
        height="fill"
      />
    </div>
  );
}

function FewSeeds({ seeds }: { readonly seeds: number }): ReactNode {
  const warning = fewSeedsWarning(seeds);
  return warning && <p className="muted">{warning}</p>;
}

function Scores({ results, task }: { readonly results: Results; readonly task: TaskReport }): ReactNode {
  const { runs, resamples, seeds } = results.report;
  return (
    <>
      <div className="agents-chart">
        <IntervalPlot task={task} runs={runs} />
      </div>
      <ScoreTable task={task} />
      <p className="muted">
        {counted(task.worlds, 'world')} × {counted(seeds.length, 'seed')}. The 95% intervals come from{' '}
        {resamples.toLocaleString('en')} resamplings of {seeds.length > 1 ? 'the runs within each world' : 'the worlds'}
        . {task.best_protocol !== null && 'Regret is measured from each world’s best protocol. '}Choose any figure to
        see its runs.
      </p>
      <FewSeeds seeds={seeds.length} />
    </>
  );
}

function tabsOf(results: Results, task: TaskReport): { id: TabId; label: string; content: ReactNode }[] {
  const { report, plan, coordinates } = results;
  const problems = problemsOf(report.runs);
  const tab = (id: TabId, label: string, content: ReactNode, wanted = true): ReturnType<typeof tabsOf> =>
    wanted ? [{ id, label, content: <div className="evaluate-tab">{content}</div> }] : [];
  const learns = task.agents.some(({ progress }) => progress.length > 1);
  const marked = task.agents.some(({ marks }) => Object.keys(marks).length > 0);
  return [
    ...tab('scores', 'Scores', <Scores results={results} task={task} />),
    ...tab(
      'versus',
      'Who beats whom',
      <>
        <VersusTable task={task} />
        <FewSeeds seeds={report.seeds.length} />
      </>,
      task.agents.length > 1,
    ),
    ...tab('progress', 'Progress', <ProgressChart task={task} />, learns),
    ...tab('process', 'Process', <CoordinateTable task={task} groups={coordinates} />),
    ...tab('marks', plan.change_probability > 0 ? 'Changes of law' : 'Answers', <MarkTable task={task} />, marked),
    ...tab('tasks', 'Every task', <TaskTable tasks={report.tasks} />, report.tasks.length > 1),
    ...tab(
      'problems',
      `Failed runs (${problems.length})`,
      <Problems results={results} runs={problems} />,
      problems.length > 0,
    ),
  ];
}

/** It is not drawn again with each step of a job's progress. */
export const Report = memo(function Report({ results }: { readonly results: Results }): ReactNode {
  const { tasks, verified } = results.report;
  const task = useEvaluate((state) => tasks.find((one) => one.task === state.task) ?? tasks[0]);
  const chosen = useEvaluate((state) => state.tab);
  const tabs = tabsOf(results, task);
  return (
    <ChartProvenance value={provenanceOf(results, task)}>
      <div className="toolbar">
        {tasks.length > 1 ? (
          <Select
            label="Task"
            inline
            live
            value={task.task}
            onChange={(next) => useEvaluate.setState({ task: next })}
            options={tasks.map((one) => ({ value: one.task, label: one.task }))}
          />
        ) : (
          <strong>{task.task}</strong>
        )}
        <Verdict passed={verified}>{verdictOf(results)}</Verdict>
      </div>
      <ChooseAgain results={results} />
      <Tabs
        label="Findings"
        value={tabs.some(({ id }) => id === chosen) ? chosen : 'scores'}
        onChange={(tab) => useEvaluate.setState({ tab })}
        tabs={tabs}
      />
      <RunsDialog results={results} />
    </ChartProvenance>
  );
});
