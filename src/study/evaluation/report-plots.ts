// The plots of a report's page, as SVG text.
import type { AgentSummary, TaskReport } from './report.ts';
import { intervalText } from './report-tables.ts';

/** Okabe and Ito's colours, which colour-blind readers can tell apart. Once they run out, lines are dashed. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#b07a00', '#3d9fd6', '#222222'];
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const WIDTH = 600;
const ROW = 28;
const TOP = 26;
const FOOT = 46;
const RIGHT = WIDTH - 16;
const LONGEST_LABEL = 22;

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function stroke(agent: number): string {
  return `stroke="${COLOURS[agent % COLOURS.length]}"${agent < COLOURS.length ? '' : ' stroke-dasharray="6 3"'}`;
}

function line(x1: number, y1: number, x2: number, y2: number, style: string): string {
  return `<line x1="${x1.toFixed(1)}" y1="${y1.toFixed(1)}" x2="${x2.toFixed(1)}" y2="${y2.toFixed(1)}" ${style}/>`;
}

function label(x: number, y: number, text: string, anchor = 'middle'): string {
  return `<text x="${x.toFixed(1)}" y="${(y + 4).toFixed(1)}" text-anchor="${anchor}">${escaped(text)}</text>`;
}

function figure(caption: string, height: number, parts: readonly string[]): string {
  const svg = `<svg viewBox="0 0 ${WIDTH} ${height + FOOT}" width="${WIDTH}" role="img" aria-label="${caption}">`;
  return `<figure><figcaption>${caption}</figcaption>${svg}${parts.join('')}</svg></figure>`;
}

function bottomOf(agents: readonly AgentSummary[]): number {
  return TOP + Math.max(5, agents.length) * ROW;
}

/** A row for each agent: every run as a dot, and the interquartile mean with its interval. It is the legend too. */
export function scorePlot({ agents, best_protocol }: TaskReport, scoresOf: (agent: string) => number[]): string {
  const [left, bottom] = [200, bottomOf(agents)];
  const x = (score: number): number => left + score * (RIGHT - left);
  const rows = agents.flatMap(({ agent, iqm }, i) => {
    const y = TOP + ((i + 0.5) * (bottom - TOP)) / agents.length;
    const colour = COLOURS[i % COLOURS.length];
    const dots = [...new Set(scoresOf(agent).map((score) => x(score).toFixed(0)))];
    return [
      label(left - 42, y, agent.length > LONGEST_LABEL ? `${agent.slice(0, LONGEST_LABEL - 1)}…` : agent, 'end'),
      line(left - 36, y, left - 12, y, `${stroke(i)} stroke-width="2"`),
      ...dots.map((at) => `<circle cx="${at}" cy="${y}" r="2.5" fill="${colour}" opacity="0.35"/>`),
      `<g><title>${escaped(agent)}: ${intervalText(iqm)}</title>`,
      line(x(iqm?.low ?? 0), y, x(iqm?.high ?? 0), y, `stroke="${colour}" stroke-width="12" opacity="0.45"`),
      line(x(iqm?.value ?? 0), y - 10, x(iqm?.value ?? 0), y + 10, `stroke="${colour}" stroke-width="3"`),
      '</g>',
    ];
  });
  const best =
    best_protocol === null
      ? []
      : [
          line(x(best_protocol), TOP - 4, x(best_protocol), bottom, 'class="best"'),
          label(Math.min(x(best_protocol), RIGHT - 30), TOP - 14, 'best protocol'),
        ];
  return figure('Each run, and the interquartile mean with its 95% interval', bottom, [
    ...TICKS.flatMap((tick) => [
      line(x(tick), TOP, x(tick), bottom, 'class="grid"'),
      label(x(tick), bottom + 12, `${tick}`),
    ]),
    ...best,
    ...rows,
    label(x(0.5), bottom + 34, 'Best score of a run (0 to 1)'),
  ]);
}

/** Nothing where no run has a second experiment. */
export function progressPlot({ agents, best_protocol }: TaskReport): string {
  const most = Math.max(...agents.map(({ progress }) => progress.length));
  if (most < 2) return '';
  const [left, bottom] = [56, bottomOf(agents)];
  const x = (experiment: number): number => left + ((experiment - 1) / (most - 1)) * (RIGHT - left);
  const y = (score: number): number => bottom - score * (bottom - TOP);
  const stride = Math.ceil(most / 12);
  const experiments = Array.from({ length: most }, (_, i) => i + 1);
  const curves = agents.map(({ agent, progress }, i) => {
    const points = experiments.map(
      (n) => `${x(n).toFixed(1)},${y(progress[n - 1] ?? progress.at(-1) ?? 0).toFixed(1)}`,
    );
    return `<polyline points="${points.join(' ')}" fill="none" ${stroke(i)} stroke-width="2"><title>${escaped(agent)}</title></polyline>`;
  });
  return figure('The best score so far, as the mean over runs', bottom, [
    ...TICKS.flatMap((tick) => [
      line(left, y(tick), RIGHT, y(tick), 'class="grid"'),
      label(left - 8, y(tick), `${tick}`, 'end'),
    ]),
    ...experiments.filter((n) => n % stride === 0).map((n) => label(x(n), bottom + 12, `${n}`)),
    best_protocol === null ? '' : line(left, y(best_protocol), RIGHT, y(best_protocol), 'class="best"'),
    ...curves,
    label((left + RIGHT) / 2, bottom + 34, 'Experiments done'),
    `<g transform="rotate(-90)">${label(-y(0.5), 10, 'Score (0 to 1)')}</g>`,
  ]);
}
