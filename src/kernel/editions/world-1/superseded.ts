// Where a world would behave differently in world 2. Nothing here is hashed, so it may be reworded and added to.

import type { JsonPath } from '../../../contract/json.ts';
import { netCoefficient } from '../../components/reaction/equation.ts';
import type { ReactionLaws } from '../../components/reaction/laws.ts';
import { type Reaction, reactionsOf } from '../../components/reaction/mechanism.ts';
import type { Instance } from '../../model/context.ts';
import { compositionOf, STRONG_ACIDS, strongBaseIn } from '../../model/ionization.ts';
import { SOLVENTS, type Species } from '../../model/substances.ts';
import type { Difference } from '../edition.ts';

type World = Pick<Instance, 'card' | 'species' | 'stages'>;

const SOLVENT_FORMULAS = ['H2O1', 'C2H6O1', 'C2H3N1', 'C7H8'];
/** What makes each strong acid ionise completely, by formula. World 2 knows an alkali by its formula alone. */
const STRONG: Readonly<Record<string, Readonly<Record<string, number[]>> | undefined>> = {
  ...Object.fromEntries(Object.entries(STRONG_ACIDS).map(([composition, pKa = []]) => [composition, { pKa }])),
};

/** The paper's solvent whose name and formula it has. */
export function solventNamedBy(species: Species): string | undefined {
  return SOLVENTS.find(
    (name, i) => species.id.toLowerCase() === name && compositionOf(species) === SOLVENT_FORMULAS[i],
  );
}

/** The acidity of a strong acid, as `laws.substances` takes it. */
export function strongAcidity(species: Species): Readonly<Record<string, number[]>> | undefined {
  return STRONG[compositionOf(species)];
}

function speciesAt({ id }: Species): JsonPath {
  return ['laws', 'reaction', 'species', id];
}

function ofSpecies({ card, species }: World): Difference[] {
  const readsPh = card.observations.some(({ name }) => name === 'pH_normalized');
  return species.flatMap((entry) => {
    const [at, solvent] = [speciesAt(entry), solventNamedBy(entry)];
    if (solvent) {
      const fault = `${entry.id} is a solute, apart from the solvent ${solvent}: the solvent cannot react, and the two boil as unrelated ideal liquids.`;
      return {
        at,
        fault,
        change: `${entry.id} is the solvent ${solvent}: it reacts, takes volume, boils and forms azeotropes.`,
      };
    }
    if (!readsPh || !(strongAcidity(entry) || strongBaseIn(entry) || entry.charge !== 0)) return [];
    const fault = `The pH meter takes ${entry.id} for a weak acid or leaves it out, by its role.`;
    return { at, fault, change: `${entry.id} counts toward the pH as the ion, acid or base that it is.` };
  });
}

function ofReactions({ species, stages }: World, reactions: readonly Reaction[]): Difference[] {
  const [reactant, product] = ['reactant', 'product'].map(
    (role) => species.find((entry) => entry.role === role)?.id ?? '',
  );
  const distils = stages.some(({ kind }) => kind.name === 'distillation');
  return reactions.flatMap((reaction) => {
    const at = ['laws', 'reaction', 'reactions', reaction.id];
    const [used, made] = [-netCoefficient(reaction, reactant), netCoefficient(reaction, product)];
    const found: Difference[] = [];
    if (made > 0 && (used > 0 ? used !== made : made !== 1)) {
      const fault = `Yield and selectivity count one mole of ${product} for each of ${reactant}, whatever this equation says.`;
      found.push({ at, fault, change: 'Yield and selectivity follow the stoichiometry.' });
    }
    if (distils && reaction.reversible) {
      const fault = 'This reaction runs before the still and not in it, so boiling off a product does not shift it.';
      found.push({ at, fault, change: `The still shifts the equilibrium of ${reaction.id} as it boils.` });
    }
    if (reactions.length === 1 && reaction.laws.dH_J_mol !== 0) {
      const fault =
        'safety_risk follows the heat of this reaction exactly, and so gives away its rate with no measurement.';
      found.push({ at, fault, change: 'safety_risk no longer gives away the rate.' });
    }
    return found;
  });
}

const OF_KIND: Readonly<Record<string, Omit<Difference, 'at'> | undefined>> = {
  continuous_flow: {
    fault: 'flow_conversion can be rounding noise once the reactant is used up, and the waiting feed does not react.',
    change: 'The feed and the outflow react while the pump runs, and flow_conversion is never rounding noise.',
  },
  electrochemistry: {
    fault: 'The cost of electrolysis gives away the current, and a true efficiency can lie outside 0 to 1.',
    change:
      'The cell reacts and warms as it runs. Its cost follows from its settings, and its efficiencies lie from 0 to 1.',
  },
  separation: {
    fault: 'A batch of one organic solvent counts as neither layer, and nothing reacts with the solvents.',
    change:
      'A single organic liquid is the organic layer, ions stay in the aqueous one, and a solute starts in the solvent that it came in.',
  },
  crystallization: {
    fault: 'Crystals grow only in cool_crystallize, and not in a cold heat or wait.',
    change: 'Crystals grow and dissolve whenever time passes, and a filter cake stays solid.',
  },
  distillation: { change: 'The still follows NRTL, so it stops at an azeotrope, and the pot reacts as it boils.' },
};

const ALWAYS = [
  'A substance with a density or heat capacity adds to the volume and heat capacity. Those of the bundled table have both.',
  'safety_risk is 0, or 1 at the safety limit, until the final assay scores the peak. Costs follow from the actions alone.',
  'Overfilling, and any check on the true temperature, rolls an action back instead of rejecting it.',
  'With no thermal component the vessel stands in a bath at 25 °C. With one, the reaction feels its heat, wired or not.',
  'The world has new identities, and a seed may draw other laws. Runs recorded in world 1 still replay as they were.',
];

export function differences(world: World): Difference[] {
  const { stages, card } = world;
  const laws = stages.find(({ kind }) => kind.name === 'reaction')?.laws as ReactionLaws | undefined;
  const ofKinds = card.task.components.flatMap(({ kind }) => {
    const difference = OF_KIND[kind];
    return difference ? { ...difference, at: ['schema_version'] } : [];
  });
  const stirred = laws
    ? ['Stirring changes the rates of a mechanism of your own only where laws.reaction.stirring says so.']
    : [];
  const general = [...stirred, ...ALWAYS].map((change) => ({ at: [], change }));
  return [
    ...ofSpecies(world),
    ...ofReactions(world, laws ? reactionsOf(laws, world.species) : []),
    ...ofKinds,
    ...general,
  ];
}
