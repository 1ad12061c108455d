// The words with which preflight turns an action away.
import { distance } from 'fastest-levenshtein';
import type { Field } from '../../../contract/action.ts';
import type { Json } from '../../../contract/json.ts';
import type { CapName, Refusal } from '../../model/words.ts';
import type { Edition } from '../edition.ts';
import { brief } from './stop-words.ts';

function shown(value: Json): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 57).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** Recorded refusals hold this guess, so it stays as it is when `nearMiss` learns to guess better. */
function hint(given: string, known: readonly string[]): string {
  const typed = given.trim().toLowerCase();
  const gaps = known.map((name) => {
    const shortened = typed.length >= 4 && name.toLowerCase().startsWith(typed);
    return Math.min(distance(typed, name.toLowerCase()), shortened ? 2 : Number.POSITIVE_INFINITY);
  });
  const least = Math.min(...gaps);
  const close = given.length <= 80 && least < Math.min(typed.length, Math.max(2, typed.length / 3) + 0.5);
  if (close) return `Did you mean "${known[gaps.indexOf(least)]}"?`;
  return known.length > 0 ? `Use one of: ${known.join(', ')}.` : 'Remove it.';
}

function wanted(field: Field, given: Json): string {
  if (field.type === 'text') return `text of 1 to ${field.max_length} characters`;
  if (field.type === 'choice')
    return `one of ${field.choices.map(({ label }) => label).join(', ')}, not ${shown(given)}`;
  const { min, max, min_exclusive, unit } = field;
  const span = `${min_exclusive ? `above ${min} and at most` : `from ${min} to`} ${max} ${unit}`.trim();
  return `${typeof given === 'number' ? '' : 'a plain number '}${span}, not ${shown(given)}`;
}

const CAPPED: Readonly<Record<CapName, string>> = {
  time_s: 's of process time',
  sample_volume_L: "L of sample, counting the final assay's",
  instrument_uses: 'measurements',
  final_assays: 'final assays',
  operation_attempt_limit: 'attempts',
  vessel_start_limit: 'vessel starts',
  final_assay_limit: 'final assays',
  nonfinal_instrument_use_limit: 'measurements',
  per_instrument_limits: 'uses of ',
  stock_limits: 'of ',
};

function checkAndReason(refusal: Refusal, say: Edition['say']): [check: string, reason: string] {
  switch (refusal.code) {
    case 'not_an_action':
      return ['shape', `An action is an object with an "operation", not ${shown(refusal.given)}.`];
    case 'unknown_operation': {
      const given = shown(refusal.given);
      return ['operation', `This task has no operation ${given}. ${hint(given.replaceAll('"', ''), refusal.known)}`];
    }
    case 'payload_not_an_object':
      return ['shape', 'A payload is an object of fields.'];
    case 'unknown_field': {
      const { operation, given, known } = refusal;
      return ['fields', `${operation} has no field ${shown(given)}. ${hint(given, known)}`];
    }
    case 'missing_field':
      return ['fields', `${refusal.operation} needs the field ${refusal.name}.`];
    case 'out_of_bounds':
      return ['bounds', `${refusal.name} must be ${wanted(refusal.field, refusal.given)}.`];
    case 'material_lock':
      return ['material_lock', `This experiment began with ${refusal.name} ${refusal.label}, and keeps to it.`];
    case 'state_limits':
      return ['state_limits', say(refusal.words)];
    case 'repeat_limit': {
      const { operation, repeats } = refusal;
      return ['repeat_limit', `The process-time policy allows ${operation} to commit ${repeats} time(s), and it has.`];
    }
    case 'process_time_limit': {
      const { total_s, limit_s } = refusal;
      return [
        'process_time_limit',
        `This would bring the experiment to ${brief(total_s)} s, past the policy's ${limit_s} s.`,
      ];
    }
    case 'over_cap': {
      const { cap, of, total, limit } = refusal;
      return [cap, `This would take the run to ${brief(total)} ${CAPPED[cap]}${of}, and the limit is ${limit}.`];
    }
  }
}

/** `say` words what a kind has to say of the state. */
export function refuseWith(say: Edition['say']): Edition['refuse'] {
  return (refusal) => {
    const [check, reason] = checkAndReason(refusal, say);
    return { check, reason };
  };
}
