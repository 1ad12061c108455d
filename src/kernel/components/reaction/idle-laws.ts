import { namesInFormula } from '../../../contract/expression.ts';
import type { Instance, Stage } from '../../model/context.ts';
import type { Mechanism, Step } from './section.ts';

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

function idleFields({ rate, constants = {}, b, Ea_J_mol }: Step): string[] {
  if (rate === undefined) return b === 0 && Ea_J_mol === 0 ? ['T_ref_K'] : [];
  const used = namesInFormula(rate);
  const unused = Object.keys(constants).filter((name) => !used.includes(name));
  return ['b', 'Ea_J_mol', 'rate_law', ...unused.map((name) => `constants.${name}`)];
}

/** Also what a step does not use, and `species`, whose laws are those of the substances. */
export function idleOverSubstances(stage: Stage<unknown, Mechanism>, world: Pick<Instance, 'card'>): string[] {
  const { reactions, stirring } = stage.laws;
  const steps = Object.entries(reactions);
  const choosesSolvent = world.card.operations.some(({ name }) => name === 'add_solvent');
  return [
    'species',
    // The stirrer turns under every verb.
    ...idleLaws(stage, world).filter((path) => path !== 'stirring'),
    ...steps.flatMap(([id, step]) =>
      [...idleFields(step), ...(choosesSolvent ? [] : ['solvent_factors'])].map((field) => `reactions.${id}.${field}`),
    ),
    ...(stirring.unstirred_share === 1 ? ['stirring.scale_rpm'] : []),
    ...(choosesSolvent && steps.some(([, step]) => step.solvent_factors) ? [] : ['solvent_assignment']),
    ...(steps.some(([, step]) => step.catalyst_factors) ? [] : ['catalyst_assignment', 'catalyst_half_effect_mol_L']),
  ];
}
