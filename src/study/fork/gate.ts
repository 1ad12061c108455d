export type GateName =
  | 'lineage'
  | 'single_target'
  | 'contract_invariance'
  | 'same_sequence'
  | 'noise_identity'
  | 'exact_replay'
  | 'state_divergence'
  | 'observation_divergence';

/** One thing that a gate looked at, in words, and whether it held. */
export interface Evidence {
  readonly holds: boolean;
  readonly text: string;
  /** It holds, and yet the reader should know of it. */
  readonly caveat?: true;
  /** The step at which to see it. */
  readonly step?: number;
}

export interface ForkGate {
  readonly name: GateName;
  readonly passed: boolean;
  readonly evidence: readonly Evidence[];
}

/** A gate passes when all its evidence holds. */
export function gate(name: GateName, evidence: readonly Evidence[]): ForkGate {
  return { name, passed: evidence.every(({ holds }) => holds), evidence };
}

export function finding(holds: boolean, whenHeld: string, otherwise: string): Evidence {
  return { holds, text: holds ? whenHeld : otherwise };
}

/** A value as evidence shows it: numbers to a few digits, a form by its name, an entry as there or not. */
export function brief(value: unknown): string {
  if (typeof value === 'number') {
    const rounded = Number(value.toPrecision(5));
    return Math.abs(rounded) >= 1e7 ? rounded.toExponential() : String(rounded);
  }
  if (value === null) return 'absent';
  if (Array.isArray(value)) return `(${value.join(', ')})`;
  if (typeof value !== 'object') return String(value);
  return 'form' in value ? String(value.form) : 'present';
}

/** "80000 → 84000", with every digit where a few would not tell the two apart. */
export function movement(from: unknown, to: unknown): string {
  const show = brief(from) === brief(to) ? JSON.stringify : brief;
  return `${show(from)} → ${show(to)}`;
}
