// A report as one page that needs no script and no other file.
import { counted, fewSeedsWarning } from '../../contract/words.ts';
import { COORDINATE_GROUPS } from '../campaign/coordinates.ts';
import type { Estimate } from '../statistics.ts';
import type { Interval } from './bootstrap.ts';
import type { RunRow } from './judge.ts';
import type { AgentSummary, EvaluationReport, TaskReport } from './report.ts';
import { escaped, progressPlot, scorePlot } from './report-plots.ts';
import { intervalText, markNames, twoPlaces } from './report-tables.ts';

const FAILURES_SHOWN = 200;

const STYLE = `
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2330; background: #fff; max-width: 1240px; margin: 24px auto; padding: 0 20px }
h2 { margin: 40px 0 4px; padding-top: 16px; border-top: 1px solid #c9d0da }
a { color: #005a94 }
.table { overflow-x: auto; margin: 16px 0 }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
caption, figcaption, summary { text-align: left; font-weight: 600; font-size: 15px; padding-bottom: 4px }
caption { white-space: nowrap }
summary { cursor: pointer }
th, td { padding: 4px 10px; border-bottom: 1px solid #e2e6ec; text-align: left; vertical-align: top }
tbody th { font-weight: 500 }
small { font-size: 13px; color: #4a5464; white-space: nowrap }
.wins { background: #d6ebf8 } .loses { background: #fbe3d3 }
.alert { background: #fbe3d3; padding: 8px 12px; border-left: 4px solid #d55e00 }
.plots { display: flex; flex-wrap: wrap; gap: 16px 32px; margin: 16px 0 }
figure { margin: 0; overflow-x: auto }
svg { font-size: 13px; fill: #1c2330 }
.grid { stroke: #e2e6ec } .best { stroke: #4a5464; stroke-dasharray: 2 3; stroke-width: 1.5 }
`;

const cell = (text: string | number): string => `<td>${escaped(String(text))}</td>`;
const rowHead = (text: string): string => `<th scope="row">${escaped(text)}</th>`;

function intervalCell(interval: Interval | null, tone = ''): string {
  const text = intervalText(interval).replace(/\[.*/, '<small>$&</small>');
  return `<td${tone && ` class="${tone}"`}>${text}</td>`;
}

function table(caption: string, heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const head = heads.map((text) => `<th scope="col">${escaped(text).replace('+', '<wbr>+')}</th>`).join('');
  const body = rows.map((cells) => `<tr>${cells.join('')}</tr>`).join('\n');
  return `<div class="table"><table><caption>${caption}</caption><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

const namesOf = (agents: readonly AgentSummary[]): string[] => agents.map(({ agent }) => agent);

function overview({ tasks }: EvaluationReport): string {
  return table(
    'Interquartile mean of the best score, with its 95% interval',
    ['Task', ...namesOf(tasks[0].agents)],
    tasks.map(({ task, agents }, i) => [
      `<th scope="row"><a href="#task-${i}">${escaped(task)}</a></th>`,
      ...agents.map(({ iqm }) => intervalCell(iqm)),
    ]),
  );
}

function scores({ agents }: TaskReport): string {
  const assisted = agents.some(({ assisted_iqm }) => assisted_iqm);
  return table(
    'Scores',
    ['Agent', 'Autonomous score', ...(assisted ? ['Assisted score'] : []), 'Regret', 'Pass rate', 'Failed runs'],
    agents.map((one) => [
      rowHead(one.agent),
      ...[one.iqm, ...(assisted ? [one.assisted_iqm] : []), one.regret, one.pass_rate].map((it) => intervalCell(it)),
      cell(`${one.failed} of ${one.runs}`),
    ]),
  );
}

function comparisons({ agents, comparisons: pairs }: TaskReport): string {
  if (pairs.length === 0) return '';
  const names = namesOf(agents);
  const versus = (ours: string, theirs: string): string => {
    const chance = pairs.find(({ agent, against }) => agent === ours && against === theirs)?.probability ?? null;
    if ((chance?.low ?? 0) > 0.5) return intervalCell(chance, 'wins');
    return intervalCell(chance, (chance?.high ?? 1) < 0.5 ? 'loses' : '');
  };
  return table(
    'Probability that the row beats the column <small>(shaded where the interval leaves out 0.5)</small>',
    ['Agent', ...names],
    names.map((ours) => [rowHead(ours), ...names.map((theirs) => versus(ours, theirs))]),
  );
}

function meanCell(estimate: Estimate | null | undefined): string {
  return estimate ? `<td>${twoPlaces(estimate.mean)} <small>n = ${estimate.count}</small></td>` : cell('–');
}

function marks({ agents }: TaskReport): string {
  const rows = markNames(agents).map((name) => [rowHead(name), ...agents.map((one) => meanCell(one.marks[name]))]);
  return rows.length > 0
    ? table(
        'Mean marks <small>(an answer that is left out of a run counts 0)</small>',
        ['Mark', ...namesOf(agents)],
        rows,
      )
    : '';
}

function coordinates({ agents }: TaskReport): string {
  const rows = Object.values(COORDINATE_GROUPS)
    .flatMap((group): [string, string][] => Object.entries(group))
    .map(([name, label]) => [rowHead(label), ...agents.map((one) => meanCell(one.coordinates[name]))]);
  const means = table('Means over the runs that have them', ['Coordinate', ...namesOf(agents)], rows);
  return `<details><summary>Process coordinates</summary>${means}</details>`;
}

function section(report: TaskReport, place: number, runs: readonly RunRow[]): string {
  const own = runs.filter(({ task }) => task === report.task);
  const scoresOf = (name: string): number[] => own.filter(({ agent }) => agent === name).map(({ score }) => score);
  const best = report.best_protocol === null ? '' : ` The best protocols score ${twoPlaces(report.best_protocol)}.`;
  return [
    `<h2 id="task-${place}">${escaped(report.task)}</h2>`,
    `<p>${counted(report.worlds, 'world')}.${best}</p>`,
    `<div class="plots">${scorePlot(report, scoresOf)}${progressPlot(report)}</div>`,
    ...[scores, comparisons, marks, coordinates].map((part) => part(report)),
  ].join('\n');
}

function failures(failed: readonly RunRow[]): string {
  if (failed.length === 0) return '';
  const rows = failed
    .slice(0, FAILURES_SHOWN)
    .map(({ record, status, reason }) => [rowHead(record), cell(status), cell(reason ?? '')]);
  const caption = failed.length > rows.length ? `The first ${rows.length}. runs.csv has them all.` : 'Each scores 0';
  return `<h2 id="failed">Failed runs</h2>${table(caption, ['Record', 'Status', 'Why'], rows)}`;
}

function verdict({ runs, verified }: EvaluationReport, failed: readonly RunRow[]): string {
  const count = (wanted: RunRow['status']): number => failed.filter(({ status }) => status === wanted).length;
  const lost =
    failed.length > 0 ? ` <a href="#failed">${counted(failed.length, 'run')} failed</a>, with a score of 0.` : '';
  return verified
    ? `<p>${counted(runs.length, 'run')}. Every record replays exactly.${lost}</p>`
    : `<p class="alert">Of ${counted(runs.length, 'run')}, missing: ${count('missing')}, edited: ${count('edited')}.${lost}</p>`;
}

export function reportPage(report: EvaluationReport): string {
  const title = escaped(`ChemWorld evaluation${report.suite ? `: ${report.suite}` : ''}`);
  const failed = report.runs.filter(({ status }) => status !== 'completed');
  const drawn = report.seeds.length > 1 ? 'the runs within each world' : 'the worlds';
  const warning = fewSeedsWarning(report.seeds.length);
  return [
    '<!doctype html><!-- ChemWorld Studio evaluation report -->',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<link rel="icon" href="data:,"><title>${title}</title><style>${STYLE}</style></head><body><main><h1>${title}</h1>`,
    verdict(report, failed),
    `<p>Each agent ran on each world with ${counted(report.seeds.length, 'seed')}. Intervals come from ${report.resamples} resamplings of ${drawn}. Tasks are never added up.</p>`,
    ...(warning ? [`<p>${warning}</p>`] : []),
    overview(report),
    ...report.tasks.map((task, i) => section(task, i, report.runs)),
    failures(failed),
    '</main></body></html>\n',
  ].join('\n');
}
