// What a student can be asked to predict of one action. The truth is read off the run once the action is in it.

import type { Gate, TransactionStatus } from '../../contract/reply.ts';
import { counted } from '../../contract/words.ts';
import type { QuestionOf } from '../../formats/lesson-schema.ts';
import type { EnvironmentOutcome } from '../../formats/record.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { summarize } from '../record.ts';
import { type Run, runActions } from '../run.ts';
import { aroundLastStep, type Moment, type Quantity, quantitiesOf, withUnit } from './quantities.ts';

export interface Choice {
  readonly id: string;
  readonly label: string;
  /** The outcome whose mark stands for this choice. */
  readonly status?: TransactionStatus;
}

export interface Finding {
  /** The ids of the choices that came true. */
  readonly truth: readonly string[];
  readonly evidence: string;
}

export interface Ask {
  readonly prompt: string;
  readonly choices: readonly Choice[];
  readonly several?: boolean;
  find(run: Run): Finding;
}

/** A change smaller than this share is rounding. */
const UNCHANGED = 1e-9;

const STOPPED_AT: Readonly<Record<Gate, string>> = {
  preflight: 'Preflight turned the action away.',
  preconditions: 'A precondition failed, so no model ran.',
  candidate: 'The model could not make a candidate.',
  validation: 'The candidate was computed, failed validation and was discarded.',
  commit: 'The candidate was not installed.',
};

export function lastOutcome({ records }: Run): EnvironmentOutcome {
  return records[records.length - 1].environment_outcome;
}

function fateInWords(run: Run): string {
  const stop = lastOutcome(run).receipt.stopped_by;
  return stop ? `${STOPPED_AT[stop.gate]} ${stop.reason}` : 'The action passed every gate and was committed.';
}

function labelled(labels: Readonly<Record<string, string>>): Choice[] {
  return Object.entries(labels).map(([id, label]) => ({ id, label }));
}

const OUTCOMES: readonly (readonly [TransactionStatus, string])[] = [
  ['committed', 'It runs, and the result is kept'],
  ['validation_failed', 'It is not a valid request'],
  ['campaign_resource_rejected', 'The run cannot afford it'],
  ['rolled_back', 'It is admitted, then fails a check'],
];

const outcome: Ask = {
  prompt: 'What will become of this action?',
  choices: OUTCOMES.map(([status, label]) => ({ id: status, label, status })),
  find: (run) => ({ truth: [lastOutcome(run).transaction_status], evidence: fateInWords(run) }),
};

const gate: Ask = {
  prompt: 'Which gate will stop it?',
  choices: labelled({
    preflight: 'Preflight',
    preconditions: 'Preconditions',
    candidate: 'Candidate',
    validation: 'Validation',
    none: 'None: it commits',
  }),
  find: (run) => ({ truth: [lastOutcome(run).receipt.stopped_by?.gate ?? 'none'], evidence: fateInWords(run) }),
};

function contentsOf({ scenario, vessel }: Moment): string {
  const now = summarize(scenario, vessel);
  const vessels = [now, ...Object.values(now.vessels ?? {})];
  return JSON.stringify(vessels.map(({ temperature_K, volume_L, batch_mol }) => [temperature_K, volume_L, batch_mol]));
}

const changes: Ask = {
  prompt: 'What will change? Tick all that apply.',
  several: true,
  choices: labelled({
    vessel: "The vessel's contents",
    clock: 'The process clock',
    ledger: 'The ledger of attempts and cost',
    noise: "An instrument's next noise draw",
  }),
  find(run) {
    const { before, after } = aroundLastStep(run);
    const parts: [id: string, changed: boolean, yes: string, no: string][] = [
      ['vessel', contentsOf(before) !== contentsOf(after), 'The contents changed', 'The contents are as they were'],
      ['clock', after.vessel.time_s !== before.vessel.time_s, 'the clock moved on', 'the clock stood still'],
      ['ledger', after.ledger.attempts > before.ledger.attempts, 'an attempt was charged', 'nothing was charged'],
      ['noise', lastOutcome(run).readings !== null, 'and a noise draw was used.', 'and no noise was drawn.'],
    ];
    return {
      truth: parts.filter(([, changed]) => changed).map(([id]) => id),
      evidence: parts.map(([, changed, yes, no]) => (changed ? yes : no)).join(', '),
    };
  },
};

const twin: Ask = {
  prompt: "How will your reading compare with the twin's?",
  choices: labelled({
    same: 'The same to the last digit',
    different: 'Different, as the noise has moved on',
    none: 'There will be no reading',
  }),
  find(run) {
    const { readings } = lastOutcome(run);
    if (!readings) return { truth: ['none'], evidence: `Nothing was read. ${fateInWords(run)}` };
    const commits = run.records.filter((record) => record.environment_outcome.transaction_status === 'committed');
    const actions = commits.map(({ action }) => action);
    const theirs = lastOutcome(runActions(run.world, actions, run.header)).readings;
    const channels = Object.keys(readings);
    const shown = run.world.card.scoring.metrics.find((metric) => metric in readings) ?? channels[0];
    const same = channels.every((channel) => readings[channel].reading === theirs?.[channel].reading);
    const failures = run.records.length - commits.length;
    return {
      truth: [same ? 'same' : 'different'],
      evidence: `With ${counted(failures, 'failed attempt')}, you read ${shown} ${readings[shown]?.reading}. With none, the twin read ${theirs?.[shown]?.reading}.`,
    };
  },
};

function trend(quantity: Quantity): Ask {
  return {
    prompt: `What will happen to ${quantity.label}?`,
    choices: labelled({ rises: 'It rises', same: 'It stays the same', falls: 'It falls' }),
    find(run) {
      const { before, after } = aroundLastStep(run);
      const [from, to] = [quantity.read(before), quantity.read(after)];
      const same = Math.abs(to - from) <= UNCHANGED * Math.abs(from);
      return {
        truth: [same ? 'same' : to > from ? 'rises' : 'falls'],
        evidence: `Before the action, ${quantity.label} was ${withUnit(from, quantity)}. After it, ${withUnit(to, quantity)}.`,
      };
    },
  };
}

function nearest(quantity: Quantity, options: readonly number[]): Ask {
  return {
    prompt: `Which will be nearest to ${quantity.label}?`,
    choices: options.map((option) => ({ id: String(option), label: `${option} ${quantity.unit}`.trim() })),
    find(run) {
      const value = quantity.read(aroundLastStep(run).after);
      const least = Math.min(...options.map((option) => Math.abs(option - value)));
      return {
        truth: options.filter((option) => Math.abs(option - value) === least).map(String),
        evidence: `The kernel gave ${withUnit(value, quantity)} for ${quantity.label}.`,
      };
    },
  };
}

export function askOf(question: QuestionOf<'predict'>, world: CompiledWorld): Ask {
  switch (question.ask) {
    case 'trend':
      return trend(quantitiesOf(world)[question.quantity]);
    case 'nearest':
      return nearest(quantitiesOf(world)[question.quantity], question.options);
    default:
      return { outcome, gate, changes, twin }[question.ask];
  }
}
