import type { Command } from 'commander';
import { distanceOf } from '../../contract/differences.ts';
import { BUNDLED_LESSONS } from '../../formats/lesson-bundled.ts';
import { type LessonAtHand, type Marking, markHandIn, markingInWords } from '../../study/lesson/hand-in.ts';
import { openLesson } from '../../study/lesson/open.ts';
import { type Mismatch, type Replay, replay } from '../../study/replay.ts';
import { accountOf } from '../../study/replay-account.ts';
import type { Against } from '../../study/replay-against.ts';
import { bestScoreInWords } from '../../study/replay-tally.ts';
import { accountJson, accountLines } from '../account-report.ts';
import { type ConditionOptions, runOptions, withChangesAndFeedback, withSeedsApart } from '../conditions.ts';
import { brief, Exit, loadWorld, print, usable, wholeNumber } from '../io.ts';
import { stepsOf } from '../progress.ts';
import { loadTrajectory } from '../trajectory-files.ts';

interface Options extends Partial<ConditionOptions> {
  readonly against?: string;
  readonly json?: boolean;
}

function mismatchLines(mismatch: Mismatch, steps: number): string[] {
  const { step, path, absent } = mismatch;
  const place = step === 0 ? 'the header' : step > steps ? 'the closing line' : `step ${step}`;
  const distance = distanceOf(mismatch);
  const lastBits = distance?.lastBits ? ` (${distance.lastBits} in the last bit)` : '';
  return [
    `The first mismatch is in ${place}, at ${path}:`,
    ...(['recorded', 'replayed'] as const).map(
      (side) => `  ${side}  ${absent === side ? '(absent)' : JSON.stringify(mismatch[side])}`,
    ),
    ...(distance ? [`  distance  ${brief(distance.gap)}${lastBits}`] : []),
  ];
}

function verdictLines({ exact, causes, mismatches, differingSteps, unreconciled }: Replay, steps: number): string[] {
  if (exact) return [`The replay is exact: all ${steps} steps agree in every field.`];
  if (causes.length === 1 && causes[0].kind === 'incomplete' && mismatches[0].step > steps && unreconciled.length === 0)
    return [causes[0].message, 'As far as it goes, its steps agree with the replay in every field.'];
  const hint = 'If you set these conditions, give replay the --change, --hidden-change and --feedback that run had.';
  return [
    `The replay is not exact: ${differingSteps.length === 1 ? '1 line differs' : `${differingSteps.length} lines differ`}.`,
    ...causes.map(({ message }) => message),
    ...(causes.some(({ kind }) => kind === 'other_conditions') ? [hint] : []),
    ...mismatchLines(mismatches[0], steps),
    ...unreconciled
      .slice(0, 1)
      .map(({ step, faults }) => `The file's own books first fail at step ${step}. ${faults.join(' ')}`),
  ];
}

function bundledLessons(): LessonAtHand[] {
  return BUNDLED_LESSONS.map(({ id, text }) => ({ id, lesson: usable(openLesson(text), id) }));
}

function handInLines(name: string | null, marking: Marking | null): string[] {
  if (!marking) return [];
  return [`Name: ${name ?? 'none'}. Lesson: ${marking.lesson ?? 'unknown'}.`, `Marks: ${markingInWords(marking)}`];
}

function againstOf({ against, json: _, ...conditions }: Options): Against | undefined {
  if (against) {
    const world = loadWorld(against);
    return { world, ...runOptions(world, conditions) };
  }
  if (Object.values(conditions).every((value) => value === undefined)) return undefined;
  throw new Exit(
    '--seed, --change, --hidden-change and --feedback go with --against. Without it, the file gives them.',
  );
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('run a trajectory again and compare every field')
    .argument('<file>', 'a trajectory, gzipped or not')
    .option('--against <world>', 'the run must also give these results in this world, under the conditions below')
    .option('--seed <n>', 'the seed that the run must have', wholeNumber);
  withChangesAndFeedback(withSeedsApart(command))
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: Options) => {
      const trajectory = await loadTrajectory(file);
      const against = againstOf(options);
      const result = replay(trajectory, {
        against,
        retain: false,
        onProgress: stepsOf('Replaying'),
      });
      const account = accountOf(trajectory, result, against?.world);
      const { exact, complete, causes, mismatches, unreconciled, tally } = result;
      const steps = trajectory.lines.length;
      const name = trajectory.header.agent;
      const marking = markHandIn(trajectory, bundledLessons);
      const json = {
        ...{ exact, complete, steps, first_mismatch: mismatches[0] ?? null, causes, unreconciled },
        ...accountJson(account),
        task_seeds: account.taskSeeds,
        best_score: tally.score,
        recorded_best_score: tally.claimedScore,
        hand_in: marking && { name, ...marking },
      };
      print(options, json, () => [
        ...verdictLines(result, steps),
        ...accountLines(account, exact, bestScoreInWords(tally)),
        ...handInLines(name, marking),
      ]);
      if (!exact) process.exitCode = 1;
    });
}
