// The closing line of a sealed run, in words. It comes from an untrusted file, so a part that is malformed is left out.

import { type JsonObject, valueAt } from '../contract/json.ts';
import { counted } from '../contract/words.ts';
import { usageSchema } from '../formats/usage.ts';
import { NEVER, parseSubmission, type Submission } from '../study/campaign/submission.ts';

type Fact = readonly [name: string, value: string];

export type EpilogueView = readonly { readonly title: string; readonly facts: readonly Fact[] }[];

const USAGE_LABELS = {
  tokens: 'Tokens',
  input_tokens: 'Input tokens',
  output_tokens: 'Output tokens',
  model_calls: 'Model calls',
  time_s: 'Time (s)',
};

function spaced(name: string): string {
  return name.replaceAll('_', ' ');
}

function figure(value: number): string {
  return String(Number(value.toPrecision(4)));
}

function fact(name: string, lines: readonly string[] | undefined): Fact[] {
  return lines ? [[name, lines.join('\n') || 'None']] : [];
}

function mechanismLines({ steps, evidence }: NonNullable<Submission['mechanism']>): string[] {
  const reactions = steps.map(
    ({ from, to, reversible, autocatalytic }) =>
      `${spaced(from)} ${reversible ? '⇌' : '→'} ${spaced(to)}${autocatalytic ? ', autocatalytic' : ''}`,
  );
  return [...reactions, ...(evidence.length > 0 ? [`Steps cited: ${evidence.join(', ')}`] : [])];
}

function changeLines({ probability, change_point, family }: NonNullable<Submission['change']>): string[] {
  return [
    `Probability ${figure(probability)}`,
    change_point === NEVER ? 'Never' : `After ${counted(change_point, 'experiment')}`,
    ...(family === NEVER ? [] : [`Family: ${spaced(family)}`]),
  ];
}

function answerFacts({ numbers, change, mechanism, failures, predictions }: Submission): Fact[] {
  return [
    ...fact('Numbers', numbers && Object.entries(numbers).map(([name, value]) => `${name} = ${value}`)),
    ...fact('Change of law', change && changeLines(change)),
    ...fact('Mechanism', mechanism && mechanismLines(mechanism)),
    ...fact(
      'Failures',
      failures?.map(({ step, cause }) => `Step ${step}: ${spaced(cause)}`),
    ),
    ...fact(
      'Predictions',
      predictions?.map(
        ({ question, score, low, high }) => `${question}: ${figure(score)} (${figure(low)} to ${figure(high)})`,
      ),
    ),
  ];
}

function assistedFacts(closing: JsonObject): Fact[] {
  const [index, score] = ['experiment_index', 'score'].map((key) => valueAt(closing, ['assisted', key]));
  if (typeof index !== 'number') return [];
  return [
    ['Experiment', String(index + 1)],
    ['Its score', typeof score === 'number' ? figure(score) : 'No eligible assay'],
  ];
}

export function epilogueView(closing: JsonObject): EpilogueView {
  const submission = parseSubmission(closing.submission ?? {});
  const usage = usageSchema.safeParse(closing.usage).data ?? {};
  const spent = Object.entries(USAGE_LABELS).flatMap(([key, label]) => {
    const amount = usage[key as keyof typeof USAGE_LABELS];
    return fact(label, amount === undefined ? undefined : [amount.toLocaleString('en')]);
  });
  return [
    { title: 'The agent’s answers', facts: submission.ok ? answerFacts(submission.value) : [] },
    { title: 'Closed by the evaluator', facts: assistedFacts(closing) },
    { title: 'Usage, as the agent reports it', facts: spent },
  ].filter(({ facts }) => facts.length > 0);
}
