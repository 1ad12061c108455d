// Scans all that an agent is shown for fields, names and numbers that belong to the evaluator (the paper's A.5).
import { valueAt } from '../../contract/json.ts';
import type { Ledger, Peak, Receipt, Signal, StepReply, Stop } from '../../contract/reply.ts';
import type { StepRecord } from '../../formats/record.ts';
import { listLaws } from '../../kernel/compiler/laws.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import type { Run } from '../run.ts';
import { twinsOf } from './twin.ts';
import { type Fault, unless } from './verdict.ts';

const CHECK = 'privacy';

/** The declared fields of an object: 0 for a plain value or a list of them, and `tally` for numbers by name. */
interface Shape {
  readonly [field: string]: Shape | 0 | 'tally';
}
type ShapeOf<T> = Record<keyof T, Shape[string]>;

const STOP: ShapeOf<Stop> = { gate: 0, check: 0, reason: 0, vessel: 0 };
const CHARGED: ShapeOf<Receipt['charged']> = { cost: 0, risk: 0, time_s: 0, sample_L: 0 };
const RECEIPT: ShapeOf<Receipt> = { passed: 0, stopped_by: STOP, failed_preconditions: 0, charged: CHARGED };
const PEAK: ShapeOf<Peak> = { centre: 0, sigma: 0, area: 0 };
const SIGNAL: ShapeOf<Signal> = { instrument: 0, axis: 0, peaks: PEAK };
const LEDGER: ShapeOf<Ledger> = {
  ...CHARGED,
  attempts: 0,
  vessel_starts: 0,
  final_assays: 0,
  instrument_uses: 'tally',
  stocks: 'tally',
};
const REPLY: Omit<ShapeOf<StepReply>, 'observation'> = {
  step: 0,
  experiment_index: 0,
  transaction_status: 0,
  rollback_reason: 0,
  receipt: RECEIPT,
  signal: SIGNAL,
  reward: 0,
  ledger: LEDGER,
  available_actions: 0,
  remaining_budget: 0,
  experiment_ended: 0,
  terminated: 0,
  truncated: 0,
};

function undeclared(value: unknown, shape: Shape[string], path: string): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => undeclared(item, shape, path));
  return Object.entries(value).flatMap(([field, inner]) => {
    const declared = shape === 'tally' ? 0 : shape === 0 ? undefined : shape[field];
    return declared === undefined ? [`${path}.${field}`] : undeclared(inner, declared, `${path}.${field}`);
  });
}

interface Secrets {
  readonly reply: Shape;
  /** Whole words: species, law paths, the noise key and the private identity. */
  readonly words: ReadonlySet<string>;
  readonly inCard: readonly Fault[];
}

function wordsIn(text: string): string[] {
  // The article is no species.
  return text.replace(/(?<="|\. )A (?=[a-z])/g, '').match(/\w+(?:[.+-]\w+)*/g) ?? [];
}

const secrets = new WeakMap<CompiledWorld, Secrets>();

function secretsOf(world: CompiledWorld): Secrets {
  const { card, laws, species, worldId } = world;
  const cardText = JSON.stringify(card);
  const publicWords = new Set(wordsIn(cardText));
  const listed = listLaws(world);
  const hidden = [worldId, ...listed.map(({ path }) => path)];
  // A name that the card uses as well, such as "catalyst", tells nothing.
  const names = [...species.map(({ id }) => id), String(valueAt(laws, ['instance', 'noise_key']))].filter(
    (name) => !publicWords.has(name),
  );
  const twins = twinsOf(world, listed);
  return {
    reply: { ...REPLY, observation: Object.fromEntries(card.observations.map(({ name }) => [name, 0])) },
    words: new Set([...hidden, ...names]),
    inCard: [
      ...hidden.flatMap((word) => unless(!publicWords.has(word), CHECK, `The task card holds ${word}.`)),
      ...unless(twins.length > 0, CHECK, 'The world does not compile with other laws, so its card cannot be compared.'),
      ...unless(
        twins.every((twin) => JSON.stringify(twin.card) === cardText),
        CHECK,
        'The task card changes with the private laws.',
      ),
    ],
  };
}

/** Numbers with fewer digits than this may agree by chance. */
const TELLING_LENGTH = 14;

function privateValues({ environment_outcome: { readings, state, state_hash }, hash }: StepRecord): string[] {
  const noisy = Object.values(readings ?? {}).filter(({ reading, true_value }) => reading !== true_value);
  const shown = new Set(Object.values(readings ?? {}).map(({ reading }) => reading));
  const numbers = [...noisy.flatMap(({ true_value, draw }) => [true_value, draw]), state.pressure_Pa];
  const telling = numbers.filter((value) => !shown.has(value) && String(value).length >= TELLING_LENGTH);
  return [state_hash, hash, ...telling.map((value) => String(Math.abs(value)))];
}

export function privacyFaults({ world, records }: Run): Fault[] {
  const known = secrets.get(world) ?? secretsOf(world);
  secrets.set(world, known);
  const inReplies = records.flatMap((record) => {
    const reply = record.agent_visible_observation;
    const values = privateValues(record);
    // A refusal may quote the action, which the agent knows already.
    const echoed = wordsIn(JSON.stringify(record.action));
    const told = wordsIn(JSON.stringify(reply)).filter(
      (word) => (known.words.has(word) || values.includes(word)) && !echoed.includes(word),
    );
    return [
      ...undeclared(reply, known.reply, 'reply').map((path) => `The agent is shown ${path}, which is not declared.`),
      ...told.map((word) => `The agent is shown ${word}, which is private.`),
    ].map((message) => ({ check: CHECK, message, step: record.step }));
  });
  return [...known.inCard, ...inReplies];
}
