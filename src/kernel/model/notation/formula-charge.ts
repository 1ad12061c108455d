// charge = "^"? (digits sign | sign digits | sign+), in brackets or after a space or not
import type { Doubt } from './formula.ts';

interface Ion {
  readonly body: string;
  readonly charge: number;
  readonly doubt?: Doubt;
}

const CHARGE = String.raw`\d*[+-]|[+-]\d+|\++|-+`;
/** Set off from the counts before it, or with its sign first. */
const CLEAR = new RegExp(String.raw`\s*(?:\^?[({](${CHARGE})[)}]|[\^\s](${CHARGE})|([+-]\d+|\+{2,}|-{2,}))$`);
const AFTER_DIGITS = /^(.*?)(\d*)([+-])$/s;
/** Elements whose common ions have several atoms and one charge, as I3- has. */
const CLUSTERS = /^(?:H|D|F|Cl|Br|I)$/;
/** Elements that form ions of both sorts: O2- is oxide or superoxide. */
const EITHER_WAY = /^[CNOPS]$/;

function chargeOf(text: string): number {
  const size = Number(/\d+/.exec(text)?.[0] ?? text.length);
  return text.includes('-') ? 0 - size : size;
}

/** Parts a formula from its charge. In `Fe3+`, `NH4+` and `SO42-` the last digit may be either, so it is judged. */
export function splitCharge(text: string): Ion {
  const clear = CLEAR.exec(text);
  if (clear) return { body: text.slice(0, clear.index), charge: chargeOf(clear[1] ?? clear[2] ?? clear[3]) };
  const [, stem, digits, sign] = AFTER_DIGITS.exec(text) ?? [];
  if (!sign) return { body: text, charge: 0 };
  const counting = { body: stem + digits, charge: chargeOf(sign) };
  if (!/[2-9]$/.test(digits) || stem.endsWith('.')) return counting;
  const charging = { body: stem + digits.slice(0, -1), charge: chargeOf(digits.slice(-1) + sign) };
  const alone = /^[A-Z][a-z]?$/.test(stem);
  const several = digits.length > 1;
  const isCharge = several ? !/^1|[5-9]$/.test(digits) : stem.endsWith(']') || (alone && !CLUSTERS.test(stem));
  const [taken, other] = isCharge ? [charging, counting] : [counting, charging];
  const spelt = ({ body, charge }: Ion): string => `${body}^${Math.abs(charge) > 1 ? Math.abs(charge) : ''}${sign}`;
  const message = `"${text}" is taken for ${spelt(taken)}. For the other reading, write ${spelt(other)}.`;
  const oxoOrHydroxo = sign === '+' && /\)$|^[A-Z][a-z]?O$/.test(stem);
  const likely = several ? isCharge : EITHER_WAY.test(stem) || oxoOrHydroxo;
  const complex = sign === '+' && /^[23]$/.test(digits);
  return likely || alone || several || complex ? { ...taken, doubt: { message, likely } } : taken;
}
