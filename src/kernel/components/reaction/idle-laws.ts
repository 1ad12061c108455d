import type { Instance, Stage } from '../../model/context.ts';
import type { Mechanism } from './section.ts';

const RATE_FIELDS = [
  'A',
  'k',
  'T_ref_K',
  'b',
  'Ea_J_mol',
  'dH_J_mol',
  'orders',
  'reverse',
  'solvent_factors',
  'catalyst_factors',
];

/** The laws that no exposed operation brings into play, and the constants of steps that have no rate. */
export function idleLaws({ laws }: Stage<unknown, Mechanism>, { card }: Pick<Instance, 'card'>): string[] {
  const exposes = (name: string): boolean => card.operations.some((operation) => operation.name === name);
  const reactions = Object.entries(laws.reactions);
  const idle = reactions
    .filter(([, entry]) => entry.rate_law.form === 'none')
    .flatMap(([id]) => RATE_FIELDS.map((field) => `reactions.${id}.${field}`));
  if (!exposes('heat') && !exposes('wait')) idle.push('stirring');
  if (!exposes('add_catalyst')) {
    idle.push('catalyst_assignment', 'catalyst_half_effect_mol_L');
    idle.push(...reactions.map(([id]) => `reactions.${id}.catalyst_factors`));
  }
  return idle;
}
