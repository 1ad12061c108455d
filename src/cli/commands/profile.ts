import { type Command, Option } from 'commander';
import { LIMITS } from '../../contract/limits.ts';
import { parseSource } from '../../formats/source.ts';
import { readTrajectory } from '../../formats/trajectory.ts';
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
import { recordedCampaign } from '../../study/campaign/recorded.ts';
import type { Estimate } from '../../study/campaign/statistics.ts';
import { parseSubmission } from '../../study/campaign/submission.ts';
import { brief, columns, Exit, print, readText, usable, warn } from '../io.ts';

interface Options {
  readonly submission?: string;
  readonly questions?: boolean;
  readonly json?: boolean;
}

function loadCampaign(file: string): Campaign {
  const trajectory = usable(readTrajectory(readText(file, LIMITS.trajectoryBytes)), file);
  if (!trajectory.closing) warn(`Warning: ${file} is incomplete. Its ${trajectory.lines.length} whole steps are used.`);
  return usable(recordedCampaign(trajectory), file);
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

function profileOne(file: string, options: Options): void {
  const campaign = loadCampaign(file);
  if (options.questions) {
    const questions = usable(questionsOf(campaign), file).map(({ actions }, i) => ({ question: i + 1, actions }));
    print(options, { questions }, () => questions.map((question) => JSON.stringify(question)));
    return;
  }
  const marks = options.submission ? marksFor(campaign, options.submission) : {};
  const profile = withMetrics(profileRun(campaign), marks);
  const coordinates: Metrics = profile.coordinates;
  const metrics = { ...profile.metrics, ...marks };
  print(options, { ...profile, metrics }, () =>
    columns([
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
  );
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

/** Runs are grouped by agent, and by split, task, laws and feedback where those differ. */
function compareMany(files: readonly string[], options: Options): void {
  const runs = files.map((file) => {
    const campaign = loadCampaign(file);
    const profile = profileRun(campaign);
    const parts = [profile.agent ?? 'no agent', profile.split, ...conditionsOf(campaign)];
    return { profile, parts, budget: campaign.world.card.task.budget };
  });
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
  print(options, { groups, metrics: compared }, () =>
    columns([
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
  );
}

export function addProfile(program: Command): void {
  program
    .command('profile')
    .description("print a run's 19 process coordinates and its task's metrics, or compare several runs")
    .argument('<files...>', 'trajectories')
    .option('--submission <file>', "mark an agent's predictions, mechanism and failure analysis")
    .addOption(new Option('--questions', 'print the held-out recipes to predict').conflicts('submission'))
    .option('--json', 'print one JSON value')
    .action((files: string[], options: Options) => {
      if (files.length === 1) profileOne(files[0], options);
      else if (options.submission || options.questions) throw new Exit('A submission belongs to one trajectory.');
      else compareMany(files, options);
    });
}
