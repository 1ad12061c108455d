import { type Command, Option } from 'commander';
import { listed } from '../../contract/world-differences.ts';
import { parseSource } from '../../formats/source.ts';
import { hashJson } from '../../kernel/numerics/hash.ts';
import { pairedMargin, splitMetrics, summarizeGroup } from '../../study/campaign/comparison.ts';
import { COORDINATE_GROUPS } from '../../study/campaign/coordinates.ts';
import type { Metrics } from '../../study/campaign/metrics.ts';
import {
  type Campaign,
  markSubmission,
  type Profile,
  profileRun,
  questionsOf,
  withMetrics,
} from '../../study/campaign/profile.ts';
import type { Estimate } from '../../study/campaign/statistics.ts';
import { parseSubmission } from '../../study/campaign/submission.ts';
import { changesInWords, conditionsInWords, feedbackInWords } from '../../study/conditions.ts';
import { replay } from '../../study/replay.ts';
import { type Account, accountOf, episodeInWords, remarksOn } from '../../study/replay-account.ts';
import { brief, columns, Exit, print, readText, usable, warn } from '../io.ts';
import { accountJson, loadTrajectory, remarkLines } from './replay.ts';

interface Options {
  readonly submission?: string;
  readonly questions?: boolean;
  readonly json?: boolean;
}

interface Verified {
  readonly campaign: Campaign;
  readonly account: Account;
  /** What `--json` says of the file beside its profile. */
  readonly json: object;
}

/** The campaign as its replay gives it. A file that was only cut off is taken as far as it goes. */
async function loadVerified(file: string): Promise<Verified> {
  const trajectory = await loadTrajectory(file);
  const result = replay(trajectory);
  const { run, complete } = result;
  const causes = result.causes.filter(({ kind }) => kind !== 'incomplete');
  if (!run || causes.length > 0) {
    const message = `${file}: It does not replay exactly, so it has no profile. ${causes[0].message}`;
    throw new Exit(message, 1, { verified: false, causes });
  }
  if (!complete) warn(`Warning: ${file} is incomplete. Its ${trajectory.lines.length} whole steps are used.`);
  const account = accountOf(trajectory, result);
  return { campaign: run, account, json: { verified: true, complete, ...accountJson(account) } };
}

function accountLines(account: Account): string[] {
  const { seed, conditions, episode } = account;
  return [
    `Verified by replay. Seed: ${seed}. ${conditionsInWords(conditions)}`,
    ...(episode ? [`${episodeInWords(episode)}.`] : []),
    ...remarkLines(remarksOn(account, true)),
  ];
}

function marksFor(campaign: Campaign, file: string): Metrics {
  const source = parseSource(readText(file));
  if (!source.ok) throw new Exit(`${file}: ${source.reason}`);
  return usable(markSubmission(campaign, usable(parseSubmission(source.value), file)), file);
}

/** The rows of coordinates and metrics, with the cells that `coordinate` and `metric` give for each name. */
function tableRows(
  metrics: readonly string[],
  coordinate: (name: string) => unknown[],
  metric: (name: string) => unknown[],
): unknown[][] {
  return [
    ...Object.entries(COORDINATE_GROUPS).flatMap(([group, labels]) => [
      [group],
      ...Object.entries(labels).map(([name, label]) => [`  ${label}`, ...coordinate(name)]),
    ]),
    ['Metrics'],
    ...metrics.map((name) => [`  ${name}`, ...metric(name)]),
  ];
}

async function profileOne(file: string, options: Options): Promise<void> {
  const { campaign, account, json } = await loadVerified(file);
  if (options.questions) {
    const questions = usable(questionsOf(campaign), file).map(({ actions }, i) => ({ question: i + 1, actions }));
    print(options, { questions }, () => questions.map((question) => JSON.stringify(question)));
    return;
  }
  const marks = options.submission ? marksFor(campaign, options.submission) : {};
  const profile = withMetrics(profileRun(campaign), marks);
  const coordinates: Metrics = profile.coordinates;
  const metrics = { ...profile.metrics, ...marks };
  print(options, { ...profile, metrics, ...json }, () => [
    ...accountLines(account),
    ...columns([
      ['Agent', profile.agent],
      ['Actions', profile.steps],
      ['Experiments', profile.experiments.length],
      ['Best score', profile.best_score],
      ...tableRows(
        Object.keys(metrics),
        (name) => [coordinates[name]],
        (name) => [metrics[name]],
      ),
    ]),
  ]);
}

function interval(estimate: Estimate | null | undefined): string | null {
  if (!estimate) return null;
  return `${brief(estimate.mean)}${estimate.high === null ? '' : ` ± ${Number((estimate.high - estimate.mean).toPrecision(2))}`}`;
}

/** What sets a run apart from others, beside its agent and its split. */
function conditionsOf({ world, header: { feedback } }: Campaign): string[] {
  const shown = feedback ? Object.values(feedback).join(':') : 'as measured';
  return [world.card.task.id, `laws ${hashJson(world.laws).slice(0, 6)}`, shown];
}

interface Compared extends Omit<Verified, 'campaign'> {
  readonly file: string;
  readonly profile: Profile;
  readonly parts: readonly string[];
  readonly budget: number;
}

/** Each thing that is true of some of the files, once, with the files of which it is. */
function circumstanceLines(runs: readonly Compared[]): string[] {
  const filesOf = new Map<string, string[]>();
  for (const { file, account } of runs) {
    const { conditions, episode } = account;
    const facts = [
      `Changed laws: ${changesInWords(conditions.changes)}.`,
      `Feedback: ${feedbackInWords(conditions.feedback)}.`,
      episode?.finished ? 'Finished.' : 'Not finished.',
      ...remarksOn(account, true).map(({ text, items }) => `${text} ${listed(items)}.`),
    ];
    for (const fact of facts) filesOf.set(fact, [...(filesOf.get(fact) ?? []), file]);
  }
  return [...filesOf].map(([fact, files]) => `${files.length === runs.length ? 'All' : listed(files)}: ${fact}`);
}

/** Runs are grouped by agent, and by split, task, laws and feedback where those differ. */
async function compareMany(files: readonly string[], options: Options): Promise<void> {
  const runs: Compared[] = [];
  for (const file of files) {
    const { campaign, account, json } = await loadVerified(file);
    const profile = profileRun(campaign);
    const parts = [profile.agent ?? 'no agent', profile.split, ...conditionsOf(campaign)];
    runs.push({ file, account, json, profile, parts, budget: campaign.world.card.task.budget });
  }
  const differs = runs[0].parts.map((part, i) => i === 0 || runs.some(({ parts }) => parts[i] !== part));
  const compared = differs.slice(2).includes(true) ? {} : splitMetrics(runs.map(({ profile }) => profile));
  const members = new Map<string, Profile[]>();
  for (const { profile, parts } of runs) {
    const name = parts.filter((_, i) => differs[i]).join(', ');
    const group = members.get(name) ?? [];
    group.push(withMetrics(profile, compared));
    members.set(name, group);
  }
  const [first] = members.values();
  const groups = [...members].map(([name, profiles]) => {
    const { curve: _, ...summary } = summarizeGroup(profiles, runs[0].budget);
    return { name, ...summary, lead_of_first: profiles === first ? null : pairedMargin(first, profiles) };
  });
  const stated = runs.map(({ file, json }) => ({ file, ...json }));
  print(options, { groups, metrics: compared, files: stated }, () => [
    `${runs.length} files verified by replay.`,
    ...circumstanceLines(runs),
    ...columns([
      ['Mean ± 95% interval', ...groups.map(({ name }) => name)],
      ['Runs', ...groups.map((group) => group.runs)],
      ['Best score', ...groups.map((group) => interval(group.best_score))],
      ['Lead of the first, paired by seed', ...groups.map((group) => interval(group.lead_of_first))],
      ...tableRows(
        [...new Set(groups.flatMap(({ metrics }) => Object.keys(metrics)))],
        (name) => groups.map(({ coordinates }) => interval(coordinates[name])),
        (name) => groups.map(({ metrics }) => interval(metrics[name])),
      ),
    ]),
  ]);
}

export function addProfile(program: Command): void {
  program
    .command('profile')
    .description("verify a run, and print its 19 process coordinates and its task's metrics, or compare several runs")
    .argument('<files...>', 'trajectories')
    .option('--submission <file>', "mark an agent's predictions, mechanism and failure analysis")
    .addOption(new Option('--questions', 'print the held-out recipes to predict').conflicts('submission'))
    .option('--json', 'print one JSON value')
    .action((files: string[], options: Options) => {
      if (files.length === 1) return profileOne(files[0], options);
      if (options.submission || options.questions) throw new Exit('A submission belongs to one trajectory.');
      return compareMany(files, options);
    });
}
