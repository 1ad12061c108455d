import type { Command } from 'commander';
import { fieldsGiven } from '../../contract/given.ts';
import { type Json, valueAt } from '../../contract/json.ts';
import { readableJson } from '../../formats/readable.ts';
import { type Separation, tellApart } from '../../study/apart/apart.ts';
import type { Judgement } from '../../study/apart/judge.ts';
import { type ForkOptions, forkIn, NO_CHANGE, takingFork } from '../fork-input.ts';
import { brief, columns, Exit, print, usable, warn } from '../io.ts';
import { checkOutput } from '../output/check.ts';
import { writeWhole } from '../output/sinks.ts';
import { showProgress } from '../progress.ts';

interface Options extends ForkOptions {
  readonly out?: string;
  readonly json?: boolean;
}

const ROWS: Readonly<Record<string, (protocol: Judgement) => unknown>> = {
  'Gap (σ)': ({ gap }) => gap,
  'Over the seeds': ({ gap_range }) => [...new Set(gap_range.map(brief))].join(' to '),
  Reading: ({ reading }) =>
    reading &&
    `${reading.channel} by ${reading.instrument}${reading.vessel ? ` in ${reading.vessel}` : ''}, step ${reading.step}`,
  Parent: ({ reading }) => reading?.parent,
  Child: ({ reading }) => reading?.child,
  'Noise σ': ({ reading }) => reading?.sd,
  'Runs needed': ({ repeats }) => repeats,
  'Cost of a run': ({ cost }) => cost,
  'Cost of all runs': ({ cost, repeats }) => repeats && cost * repeats,
  'Time of a run (s)': ({ time_s }) => Math.round(time_s),
};

function stepRow(action: Json, i: number): unknown[] {
  const fields = Object.entries(fieldsGiven(action)).map(([name, value]) => `${name}=${value}`);
  return [i + 1, valueAt(action, ['operation']), fields.join(' ')];
}

function linesOf({ subject, verdict, caveats, method, present, best }: Separation): string[] {
  const protocols = best ? [present, best] : [present];
  const rows = Object.entries(ROWS).map(([name, cell]) => [name, ...protocols.map(cell)]);
  return [
    subject,
    verdict,
    ...caveats,
    '',
    ...columns([['', 'Present', 'Best found'].slice(0, 1 + protocols.length), ...rows]),
    ...(best ? ['', ...columns(best.actions.map(stepRow))] : []),
    '',
    method,
  ];
}

function tell(name: string, options: Options): void {
  const { out } = options;
  const { world, change, actions = world.card.task.outline, seed } = forkIn(name, options);
  if (!change) throw new Exit(NO_CHANGE);
  if (out) checkOutput(out, 'actions', [name, options.actions, options.apply]);
  const searching = (done: number, total: number): void => showProgress('Searching', done, total, 'tries');
  const separation = usable(tellApart(world, change, actions, seed, searching), name);
  const { best } = separation;
  if (out && best) writeWhole(out, 'actions', usable(readableJson([...best.actions]), out));
  print(options, separation, () => linesOf(separation));
  if (out && !best) {
    warn(`${out}: Not written, since no protocol was found.`);
    process.exitCode = 1;
  }
}

export function addTellApart(program: Command): void {
  takingFork(program.command('tell-apart'), 'the first seed of the search')
    .description('search for the protocol that best separates a parent world from its child')
    .option('--out <file>', 'write the best protocol as a list of actions')
    .option('--json', 'print one JSON value')
    .action(tell);
}
