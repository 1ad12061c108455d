import { type Command, Option } from 'commander';
import { listed } from '../../contract/world-differences.ts';
import { parseSource } from '../../formats/source.ts';
import { pairedMargin, splitMetrics, summarizeGroup } from '../../study/campaign/comparison.ts';
import { COORDINATE_GROUPS } from '../../study/campaign/coordinates.ts';
import { grouped, type Setup, setupOf } from '../../study/campaign/groups.ts';
import type { Metrics } from '../../study/campaign/metrics.ts';
import { type Profile, profileRun, questionsOf, withMetrics } from '../../study/campaign/profile.ts';
import { parseSubmission, type Submission } from '../../study/campaign/submission.ts';
import { changesInWords, feedbackInWords } from '../../study/conditions.ts';
import { replay } from '../../study/replay.ts';
import { type Account, accountOf, remarksOn } from '../../study/replay-account.ts';
import type { Run } from '../../study/run.ts';
import { marksOf, recordedAnswerMetrics, submittedMetrics } from '../../study/sealed/marks.ts';
import type { Estimate } from '../../study/statistics.ts';
import { accountJson, accountLines } from '../account-report.ts';
import { brief, columns, Exit, print, readText, usable, warn } from '../io.ts';
import { markRows } from '../marks-report.ts';
import { showProgress, stepsOf } from '../progress.ts';
import { loadTrajectory } from '../trajectory-files.ts';

interface Options {
  readonly submission?: string;
  readonly questions?: boolean;
  readonly json?: boolean;
}

interface Verified {
  readonly campaign: Run;
  readonly account: Account;
  /** What `--json` says of the file beside its profile. */
  readonly json: object;
}

/** The campaign as its replay gives it. A file that was only cut off is taken as far as it goes. */
async function loadVerified(file: string, doing = 'Replaying'): Promise<Verified> {
  const trajectory = await loadTrajectory(file);
  const result = replay(trajectory, { onProgress: stepsOf(doing) });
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

function submissionIn(file: string): Submission {
  const source = parseSource(readText(file));
  if (!source.ok) throw new Exit(`${file}: ${source.reason}`);
  return usable(parseSubmission(source.value), file);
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
  const { sealed = false, run_id, campaign_id } = campaign.header;
  if (options.submission && campaign.closing.submission)
    throw new Exit(`${file}: The record holds the agent's own submission, which is marked without --submission.`);
  const submission = options.submission ? submissionIn(options.submission) : undefined;
  const marks =
    sealed || submission ? usable(marksOf(campaign, { submission }), options.submission ?? file) : undefined;
  const submitted = marks ? submittedMetrics(marks) : {};
  const profile = withMetrics(profileRun(campaign), submitted);
  const coordinates: Metrics = profile.coordinates;
  const metrics = { ...profile.metrics, ...submitted };
  print(options, { ...profile, metrics, ...json, run_id, campaign_id, marks }, () => [
    'Verified by replay.',
    ...accountLines(account, true),
    ...columns([
      ['Agent', profile.agent],
      ...(sealed
        ? [
            ['Sealed run', run_id],
            ['Campaign', campaign_id],
          ]
        : []),
      ['Actions', profile.steps],
      ['Experiments', profile.experiments.length],
      ['Best score', profile.best_score],
      ...(campaign.closing.assisted === undefined ? [] : [['Assisted score', marks?.assisted_score]]),
      ...tableRows(
        Object.keys(metrics),
        (name) => [coordinates[name]],
        (name) => [metrics[name]],
      ),
      ...(marks ? markRows(marks) : []),
    ]),
  ]);
}

function interval(estimate: Estimate | null | undefined): string | null {
  if (!estimate) return null;
  return `${brief(estimate.mean)}${estimate.high === null ? '' : ` ± ${Number((estimate.high - estimate.mean).toPrecision(2))}`}`;
}

interface Compared extends Omit<Verified, 'campaign'>, Setup {
  readonly file: string;
  readonly profile: Profile;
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
    for (const fact of facts) {
      const files = filesOf.get(fact) ?? [];
      files.push(file);
      filesOf.set(fact, files);
    }
  }
  return [...filesOf].map(([fact, files]) => `${files.length === runs.length ? 'All' : listed(files)}: ${fact}`);
}

/** A run that is given again, under any name, is no more evidence, so it is left out. */
async function loadDistinct(files: readonly string[]): Promise<{ runs: Compared[]; stated: object[] }> {
  const byChain = new Map<string, Compared>();
  const stated: object[] = [];
  for (const file of files) {
    showProgress('Replaying', stated.length, files.length, 'files');
    const doing = `Replaying file ${stated.length + 1} of ${files.length}`;
    const { campaign, ...verified } = await loadVerified(file, doing);
    const chain = (campaign.records.at(-1) ?? campaign.header).hash;
    const earlier = byChain.get(chain)?.file ?? null;
    stated.push({ file, ...verified.json, same_as: earlier });
    if (earlier !== null) warn(`Warning: ${file} is the same run as ${earlier}, and is counted once.`);
    else {
      const { budget } = campaign.world.card.task;
      const profile = withMetrics(profileRun(campaign), usable(recordedAnswerMetrics(campaign), file));
      byChain.set(chain, { file, ...verified, ...setupOf(campaign), profile, budget });
    }
  }
  return { runs: [...byChain.values()], stated };
}

async function compareMany(files: readonly string[], options: Options): Promise<void> {
  const { runs, stated } = await loadDistinct(files);
  const { members, alike, hidden } = grouped(runs);
  const compared = alike ? splitMetrics(runs.map(({ profile }) => profile)) : {};
  const profilesOf = (group: readonly Compared[]): Profile[] =>
    group.map(({ profile }) => withMetrics(profile, compared));
  const ofFirstTask = ({ task }: Compared): boolean => task.hash === runs[0].task.hash;
  const [first] = members.values();
  const groups = [...members].map(([name, group]) => {
    const { curve: _, ...summary } = summarizeGroup(profilesOf(group), group[0].budget);
    const paired = group !== first && ofFirstTask(group[0]);
    return { name, ...summary, lead_of_first: paired ? pairedMargin(profilesOf(first), profilesOf(group)) : null };
  });
  const leads = groups.map((group) => interval(group.lead_of_first));
  print(options, { groups, metrics: compared, files: stated, hidden_changes: hidden }, () => [
    `${files.length} files verified by replay.`,
    ...circumstanceLines(runs),
    ...hidden.map(
      (law) => `${law} stands where the seeds draw a hidden change, so runs with and without it are pooled.`,
    ),
    ...(runs.every(ofFirstTask)
      ? []
      : ['The runs are of different tasks, whose scores are neither pooled nor paired.']),
    ...columns([
      ['Mean ± 95% interval', ...groups.map(({ name }) => name)],
      ['Runs', ...groups.map((group) => group.runs)],
      ['Best score', ...groups.map((group) => interval(group.best_score))],
      ...(leads.some(Boolean) ? [['Lead of the first, paired by seed', ...leads]] : []),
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
    .option('--submission <file>', "mark an agent's answers, for a record that holds none")
    .addOption(new Option('--questions', 'print the held-out recipes to predict').conflicts('submission'))
    .option('--json', 'print one JSON value')
    .action((files: string[], options: Options) => {
      if (files.length === 1) return profileOne(files[0], options);
      if (options.submission || options.questions) throw new Exit('A submission belongs to one trajectory.');
      return compareMany(files, options);
    });
}
