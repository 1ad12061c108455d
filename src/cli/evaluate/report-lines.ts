// A report in words, for the terminal.

import { counted, fewSeedsWarning } from '../../contract/words.ts';
import type { Interval } from '../../study/evaluation/bootstrap.ts';
import type { AgentSummary, EvaluationReport } from '../../study/evaluation/report.ts';
import { intervalText, twoPlaces } from '../../study/evaluation/report-tables.ts';
import { columns } from '../io.ts';
import type { Written } from './reporting.ts';

const MARKS_SHOWN = {
  numbers: 'Numbers asked for: share that is right',
  ended_before_change: 'Changes of law: share of runs that ended before theirs',
  detection: 'Changes of law: mean detection',
  change_point: 'Changes of law: mean change_point',
  attribution: 'Changes of law: mean attribution',
  regret_after_change: 'Changes of law: mean regret_after_change',
};
const FAILURES_SHOWN = 20;

/** A name that is wider than an interval takes two lines. */
function headings(tasks: readonly string[]): string[][] {
  const halves = tasks.map((task) => /^(.{4,}-)(.{8,})$/.exec(task.length > 17 ? task : '')?.slice(1) ?? ['', task]);
  return [0, 1].map((line) => ['', ...halves.map((half) => half[line])]).filter((row) => row.some(Boolean));
}

/** Agents down and tasks across. Nothing where no agent has a value. */
function table({ tasks }: EvaluationReport, title: string, cell: (summary: AgentSummary) => string | null): string[] {
  const rows = tasks[0].agents.map(({ agent }, i) => [agent, ...tasks.map(({ agents }) => cell(agents[i]))]);
  if (rows.every(([, ...cells]) => cells.every((text) => text === null))) return [];
  return [title, ...columns([...headings(tasks.map(({ task }) => task)), ...rows]), ''];
}

function failureLines({ runs }: EvaluationReport): string[] {
  const [edited, missing, failed] = ['edited', 'missing', 'failed'].map((one) =>
    runs.filter(({ status }) => status === one),
  );
  const unverified = edited.length + missing.length;
  const named = [edited, missing, failed].flatMap((rows) => [
    ...rows.slice(0, FAILURES_SHOWN).map(({ status, record, reason }) => `${status}  ${record}: ${reason}`),
    ...(rows.length > FAILURES_SHOWN ? [`and ${rows.length - FAILURES_SHOWN} more, which runs.csv lists`] : []),
  ]);
  const lost = unverified + failed.length;
  return [
    ...named,
    `${runs.length - unverified} of ${counted(runs.length, 'record')} verified by replay.${lost > 0 ? ` ${counted(lost, 'run')} failed, with a score of 0.` : ''}`,
  ];
}

export function reportLines({ report, files }: Written): string[] {
  const shown = (interval: Interval | null): string | null => interval && intervalText(interval);
  const warning = fewSeedsWarning(report.seeds.length);
  return [
    ...table(report, 'Best score: interquartile mean [95% interval]', ({ iqm }) => shown(iqm)),
    ...table(report, "Assisted score, with the evaluator's closing", ({ assisted_iqm }) => shown(assisted_iqm)),
    ...table(report, "Mean regret from each world's best protocol", ({ regret }) => shown(regret)),
    ...Object.entries(MARKS_SHOWN).flatMap(([name, title]) =>
      table(report, title, ({ marks: { [name]: mark } }) =>
        mark ? `${twoPlaces(mark.mean)} (n = ${mark.count})` : null,
      ),
    ),
    ...(warning ? [warning] : []),
    ...failureLines(report),
    `Wrote ${files.join(', ')}.`,
  ];
}
