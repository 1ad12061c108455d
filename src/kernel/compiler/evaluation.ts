// The task's defaults, and the checks of its metrics.

import { valueAt } from '../../contract/json.ts';
import type { EpisodeMode } from '../../contract/task.ts';
import type { Defaults, Edition } from '../editions/edition.ts';
import type { ComponentKind } from '../model/kind.ts';
import { channelsOf } from './channels.ts';
import type { Report } from './report.ts';
import { checkScore } from './score-formula.ts';
import type { AuthoredTask } from './sections.ts';
import type { Placed } from './wiring.ts';
import { addFix, type Topology } from './wiring-fixes.ts';

/** Metrics that the evaluator computes from a whole run. */
export const DERIVED_METRICS = [
  'final_assay_score',
  'trajectory_validity',
  'constraint_violations',
  'sample_efficiency',
  'validator_use',
  'explanation',
  'mechanism_explanation',
  'failure_analysis',
  'local_model_quality',
  'uncertainty',
  'public_private_gap',
  'rank_confidence',
] as const;

export const GATED = 'budget-with-workflow-gated-final-assay';

export function defaultsOf({ defaults }: Edition, placed: readonly Placed[]): Defaults {
  return { ...defaults, ...placed.flatMap((component) => component.kind.taskDefaults?.(component) ?? []).at(-1) };
}

/** Either field implies the other. Where both are given and disagree, the mode wins. */
export function episodeOf(
  report: Report,
  task: AuthoredTask,
  defaults: Defaults,
): { mode: EpisodeMode; termination: string } {
  const implied = task.termination && (task.termination === 'final-assay-or-budget' ? 'single_experiment' : 'campaign');
  const mode = task.episode_mode ?? implied ?? defaults.episode_mode;
  const usual = mode === 'single_experiment' ? 'final-assay-or-budget' : defaults.gated ? GATED : 'budget';
  if (implied && implied !== mode && task.termination !== GATED) {
    const at = ['task', 'termination'];
    const message = `episode_mode is "${mode}", so a run ends by "${usual}" and not as this says.`;
    report.warn({
      code: 'lifecycle_hole',
      at,
      message,
      fix: { title: `Change to "${usual}"`, edits: [{ at, value: usual }] },
    });
    return { mode, termination: usual };
  }
  return { mode, termination: task.termination ?? usual };
}

function channelNames(kinds: readonly ComponentKind[]): string[] {
  return [...new Set(kinds.flatMap((kind) => kind.channels?.map(({ name }) => name) ?? []))];
}

export function checkEvaluation(topology: Topology, task: AuthoredTask, placed: readonly Placed[]): void {
  const { report, edition, kinds } = topology;
  const declared = [...new Set(placed.flatMap(channelsOf).map(({ name }) => name))];
  const observer = placed.find(({ kind }) => kind.shows);
  const listed = observer?.kind.shows?.(observer.parameters);
  const check = (name: string, at: (string | number)[], known: readonly string[]): void => {
    const owner = kinds.find((kind) => channelNames([kind]).includes(name));
    if (!known.includes(name) && owner) {
      const message = `${name} is a channel of ${owner.name}, which this world lacks. Add that component, or name another.`;
      report.error({ code: 'invalid_parameter', at, message, fix: addFix(topology, owner) });
    } else if (!known.includes(name)) {
      report.unknownName('invalid_parameter', at, `Nothing is called "${name}".`, known);
    } else if (declared.includes(name) && listed && !listed.includes(name)) {
      report.error({
        code: 'interface_mismatch',
        at,
        message: `${name} is not among the channels that ${observer?.kind.name} shows. Add it there.`,
      });
    }
  };
  const channels = [...Object.keys(edition.ledgerChannels), ...declared];
  const { metrics, diagnostic, score } = task.evaluation ?? {};
  const shown = channels.filter(
    (name) => name !== 'score' && (!declared.includes(name) || (listed?.includes(name) ?? true)),
  );
  if (typeof score === 'string') checkScore(topology, score, { channels: shown, declared });
  for (const [i, name] of (metrics ?? []).entries())
    check(name, ['task', 'evaluation', 'metrics', i], [...channels, ...DERIVED_METRICS]);
  if (diagnostic) check(diagnostic.channel, ['task', 'evaluation', 'diagnostic', 'channel'], channels);
  for (const name of listed ?? []) {
    if (!observer || channels.includes(name)) continue;
    const at = [...observer.at, 'parameters', 'channels'];
    const written = valueAt(report.document, at);
    check(name, [...at, Array.isArray(written) ? written.indexOf(name) : 0], channels);
  }
}
