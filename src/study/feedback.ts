// Feedback ablations. They change what is released to the agent, and nothing of what happened.

import type { Observation, Signal, StepReply } from '../contract/reply.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { scoreOf } from '../contract/score.ts';
import { type ChannelCard, SHARE, type TaskCard } from '../contract/task.ts';
import type { Feedback } from '../formats/record.ts';
import { type NoiseKey, uniformStream } from '../kernel/numerics/noise.ts';

/** Reads `delayed:N`, `dropped:PROBABILITY` or `permuted`. */
export function readFeedback(text: string): Result<Feedback> {
  const [mode, amount] = text.split(':');
  if (mode === 'permuted' && amount === undefined) return ok({ mode });
  if (mode === 'delayed' && /^\d{1,15}$/.test(amount ?? '1')) return ok({ mode, by: Number(amount ?? 1) });
  if (mode === 'dropped' && Number(amount) >= 0 && Number(amount) <= 1)
    return ok({ mode, probability: Number(amount) });
  return fail('Give delayed:N, dropped:PROBABILITY or permuted.');
}

/** What the agent was last shown of a measurement. */
interface Shown {
  readonly readings: Observation;
  readonly signal: Signal | null;
}

const NOTHING: Shown = { readings: {}, signal: null };

function shuffled(readings: Observation, uniform: () => number): Observation {
  const values = Object.values(readings);
  // Sattolo's shuffle leaves no reading on its own channel.
  for (let i = values.length - 1; i > 0; i--) {
    const j = Math.floor(uniform() * i);
    [values[i], values[j]] = [values[j], values[i]];
  }
  return Object.fromEntries(Object.keys(readings).map((channel, i) => [channel, values[i]]));
}

/** A pH among the yields would give itself away, and lie outside their range. */
function shuffledAlike(readings: Observation, channels: readonly ChannelCard[], uniform: () => number): Observation {
  const scales = new Map(channels.map(({ name, unit = '', range = SHARE }) => [name, `${range} ${unit}`]));
  const groups = [...new Set(Object.keys(readings).map((name) => scales.get(name)))].map((scale) =>
    Object.fromEntries(Object.entries(readings).filter(([name]) => scales.get(name) === scale)),
  );
  return Object.assign({}, ...groups.map((group) => shuffled(group, uniform)));
}

/** Rewrites replies so that score and reward, too, follow only from the readings that were released. */
export class FeedbackFilter {
  private readonly results: Shown[] = [];
  private shown = NOTHING;
  private score = 0;

  constructor(
    private readonly feedback: Feedback,
    private readonly key: NoiseKey,
    private readonly card: TaskCard,
  ) {}

  /** `readings` are those of a committed measurement, and null for any other action. */
  release(reply: StepReply, readings: Observation | null): StepReply {
    if (reply.transaction_status !== 'committed') return reply;
    if (readings) this.shown = this.alter({ readings, signal: reply.signal });
    const observation = this.showing(reply.observation);
    const released = {
      ...reply,
      observation,
      signal: readings && this.shown.signal,
      reward: readings ? observation.score - this.score : 0,
    };
    if (readings) this.score = observation.score;
    if (reply.experiment_ended) [this.shown, this.score] = [NOTHING, 0];
    return released;
  }

  /** An observation with the readings that were last released in place of its own. */
  showing(measured: Observation): Observation & { readonly score: number } {
    const { cost, safety_risk } = measured;
    const channels = Object.keys(measured).map((name) => [name, this.shown.readings[name] ?? null]);
    const observation = { ...Object.fromEntries(channels), cost, safety_risk };
    observation.score = scoreOf(this.card.scoring, observation);
    return observation;
  }

  private alter(result: Shown): Shown {
    const uniform = uniformStream([...this.key, this.results.push(result)]);
    switch (this.feedback.mode) {
      case 'delayed':
        return this.results[this.results.length - 1 - this.feedback.by] ?? NOTHING;
      case 'dropped':
        return uniform() < this.feedback.probability ? NOTHING : result;
      case 'permuted':
        return { readings: shuffledAlike(result.readings, this.card.observations, uniform), signal: null };
    }
  }
}
