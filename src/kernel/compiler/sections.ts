// The shapes of a world document's sections. Components' parameters and laws are declared by their kinds.
import * as z from 'zod';
import { LIMITS } from '../../contract/limits.ts';
import { EDITIONS } from '../editions/registry.ts';
import { group, quantity } from '../model/schema.ts';

const MANY = 1e9;

const name = z.string().regex(/\S/, { error: 'Give a name that is not blank.' });

/** Free text that may have been typed as a bare number. */
const text = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string());

function count(about: string, min = 0, max = MANY): z.ZodType<number> {
  return quantity({ unit: '', min, max, integer: true, about });
}

function seconds(about: string): z.ZodType<number> {
  return quantity({ unit: 's', min: 0, max: MANY, about });
}

function share(about: string): z.ZodType<number> {
  return quantity({ unit: '', min: 0, max: 1, about });
}

function uniqueList<T>(item: z.ZodType<T>, about: string): z.ZodType<T[]> {
  return z
    .array(item)
    .min(1, { error: 'List at least one entry, or leave this out.' })
    .refine((list) => new Set(list).size === list.length, { error: 'List each entry once.' })
    .meta({ description: about });
}

function byName(value: z.ZodType<number>): z.ZodType<Record<string, number>> {
  return z.record(z.string(), value).default({});
}

export const POLICY_VERSION = 'chemworld-process-time-budget-policy-0.2';

export const policySchema = z
  .object({
    schema_version: z.literal(POLICY_VERSION),
    policy_id: name,
    pattern_id: name,
    timed_stage_max_s: seconds('The longest that the required timed steps take'),
    implicit_stage_reserve_s: seconds('Reserved for steps that have no duration field'),
    required_stage_max_s: seconds('Timed steps plus the reserve'),
    repeat_allowance_s: seconds('Allowed for repeated steps'),
    process_time_limit_s: seconds('Required steps plus repeats: the limit for one experiment'),
    implicit_operation_allowance_s: byName(seconds('Time that admission assumes for this operation')),
    required_operation_counts: byName(count('Uses in the required workflow')),
    additional_repeat_limits: byName(count('Further uses allowed')),
    operation_repeat_limits: byName(count('Most commits of this operation in a run')),
    operation_reference_max_s: byName(seconds('The longest that one use takes')),
  })
  .meta({ description: 'How the time limit is derived, and how often each operation may be repeated' });

const resourcesSchema = z.strictObject({
  operation_budget: count('Another spelling of the budget', 1, LIMITS.budget).nullish(),
  sample_volume_L: quantity({ unit: 'L', min: 0, max: MANY, about: 'All samples of a run' }).nullish(),
  time_s: seconds('Process time of a run').nullish(),
  instrument_uses: count('Measurements of a run, other than final assays').nullish(),
  final_assays: count('Final assays of a run').nullish(),
  process_time_policy: policySchema.nullish(),
});

export const evaluationSchema = z.strictObject({
  metrics: uniqueList(z.string(), 'What is reported. The metrics also choose the score').nullish(),
  score: z
    .string({ error: 'Give a formula as text, such as "yield - 0.2*cost".' })
    .meta({ description: 'A formula of readings, cost and safety_risk. Left out: the metrics choose the score' })
    .nullish(),
  threshold: share('The final score that counts as success').nullish(),
  diagnostic: z
    .strictObject({ channel: z.string(), threshold: share('The reading that speaks for an assay') })
    .meta({ description: 'The evidence rule behind the concordance coordinates of a campaign' })
    .nullish(),
});

export const taskSchema = z.strictObject({
  description: text.meta({ description: 'What the agent is asked to do' }).nullish(),
  objective: z.enum(['balanced', 'yield', 'safe']).meta({ description: 'The weights of the reaction score' }).nullish(),
  budget: count('Actions in a run, failed ones included', 1, LIMITS.budget).nullish(),
  operations: uniqueList(z.string(), 'Exposed operations. Left out: all that the components give').nullish(),
  instruments: uniqueList(z.string(), 'Exposed instruments. Left out: all that the components give').nullish(),
  observations: z.literal('partial-instrument-observation').nullish(),
  resources: resourcesSchema.nullish(),
  episode_mode: z
    .enum(['single_experiment', 'campaign'])
    .meta({ description: 'Whether a final assay ends the run or starts the next experiment' })
    .nullish(),
  termination: z
    .enum(['final-assay-or-budget', 'budget', 'budget-with-workflow-gated-final-assay'])
    .meta({ description: 'What ends a run, and whether an assay must follow the workflow to be eligible' })
    .nullish(),
  evaluation: evaluationSchema.nullish(),
  seeds: uniqueList(count('A seed', 0, Number.MAX_SAFE_INTEGER), 'The seeds on which the task is judged').nullish(),
  safety_limit: share('The hazard index from which a state is flagged unsafe')
    .refine((limit) => limit > 0, { error: 'The safety limit must be above 0.' })
    .nullish(),
  difficulty: text.nullish(),
  tags: z.array(text).nullish(),
});

export type AuthoredTask = z.output<typeof taskSchema>;

export const resourceCardSchema = z.strictObject({
  card_id: text.nullish(),
  operation_attempt_limit: count('Actions in a run').nullish(),
  vessel_start_limit: count('Experiments that may be started').nullish(),
  final_assay_limit: count('Final assays').nullish(),
  nonfinal_instrument_use_limit: count('Measurements other than final assays').nullish(),
  stock_limits: byName(quantity({ unit: '', min: 0, max: MANY, about: 'The stock, in the unit of its name' })),
  per_instrument_limits: byName(count('Uses of this instrument')),
});

export const componentSchema = z.strictObject({
  kind: z.string(),
  role: name.meta({ description: 'A label for what the component does here' }).nullish(),
  parameters: z.record(z.string(), z.unknown()).nullish(),
});

export const wireSchema = z.strictObject({
  from: z.string().meta({ description: 'An output, as reaction.material' }),
  to: z.string().meta({ description: 'An input, as observation.sample' }),
});

export const instanceLaws = group({
  spread: quantity({ unit: '', min: 0, max: 1, about: 'How far a seed varies the laws: a log-normal σ' }).default(0.05),
  noise_key: text.default('').meta({ description: 'A secret that keys all draws. Forks inherit it' }),
});

/** One schema for every use, so that a JSON Schema defines it once and under one name. */
export const anyJson = z.json();

const position = quantity({ unit: '', min: -1e6, max: 1e6, about: 'Position on the canvas' });

export const documentSchema = z.strictObject({
  $schema: z.string().optional(),
  schema_version: z.enum(EDITIONS.flatMap(({ reads }) => reads)),
  composition_id: text.pipe(name).meta({ description: 'The name of the world' }),
  world_split: z
    .enum(['public-dev', 'public-test', 'private-eval'])
    .meta({ description: 'Each split draws other laws for the same seed. Left out: public-dev' })
    .optional(),
  components: z.array(z.unknown()),
  connections: z.array(z.unknown()).nullish(),
  task: z.record(z.string(), z.unknown()),
  laws: z.record(z.string(), z.unknown()).nullish(),
  resource_card: z.record(z.string(), z.unknown()).nullish(),
  protocols: z.record(z.string(), z.array(z.unknown())).meta({ description: 'Named lists of actions' }).nullish(),
  layout: z.record(z.string(), z.strictObject({ x: position, y: position })).nullish(),
  lineage: z
    .array(z.strictObject({ parent: z.string(), path: z.string(), from: anyJson, to: anyJson }))
    .meta({ description: 'The forks that led to this world, oldest first' })
    .nullish(),
});
