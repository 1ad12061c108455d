// The faults of a mechanism over a world's substances.
import { valueAt } from '../../../contract/json.ts';
import type { Draft, Fault } from '../../model/draft.ts';
import { sortedEntries } from '../../model/species-entry.ts';
import { indexOfRole, type Species } from '../../model/substances.ts';
import { halfReactionFaults, invalid, mended, networkFaults, removable, roleFaults } from './check.ts';
import { nameFaults } from './check-names.ts';
import { rateFaults } from './check-rate.ts';
import { type Equation, parseEquation } from './equation.ts';
import type { Reaction } from './mechanism.ts';
import type { Mechanism, Step } from './section.ts';
import { NO_YIELD, theoreticalYields } from './stoichiometry.ts';

const LEAST_BARE_J_MOL = 1000;

function warning(fault: Fault): Fault {
  return { ...fault, warning: true };
}

/** An author's shelf needs no roles: they only say what yields count. */
function roleWarnings(species: readonly Species[]): Fault[] {
  return (['reactant', 'product'] as const)
    .filter((role) => indexOfRole(species, role) < 0)
    .map((role) => {
      const zero = role === 'reactant' ? 'conversion, yield and selectivity' : 'yield and selectivity';
      return invalid(
        [],
        `No substance has the role "${role}", so ${zero} read 0. Give one that role in laws.substances.`,
      );
    });
}

function pathWarnings(equations: readonly Equation[], species: readonly Species[]): Fault[] {
  if (equations.length === 0) return [invalid([], 'There are no reactions. Write them in laws.reaction.reactions.')];
  const [reactant, product] = [indexOfRole(species, 'reactant'), indexOfRole(species, 'product')];
  if (reactant < 0 || product < 0) return [];
  if ((theoreticalYields(equations, species, ['product'])[product] ?? 0) > NO_YIELD) return [];
  const message = `No reactions lead from the reactant ${species[reactant].id} to the product ${species[product].id}.`;
  return [invalid(['reactions'], message)];
}

/** What acts only through the paper's `add_solvent` and `add_catalyst`. */
function shelfWarnings(id: string, step: Step, species: readonly Species[]): Fault[] {
  const at = ['reactions', id];
  const { rate_law: law } = step;
  const uncatalysed = law.form === 'catalytic' && law.catalyst === undefined && indexOfRole(species, 'catalyst') < 0;
  return [
    ...(['solvent_factors', 'catalyst_factors'] as const)
      .filter((key) => step[key])
      .map((key) =>
        removable(
          [...at, key],
          `These factors are for the paper's shelf, and do nothing with your own. Name the substance in "orders" or in a "rate" formula.`,
        ),
      ),
    ...(uncatalysed
      ? [
          invalid(
            [...at, 'rate_law'],
            'No substance has the role "catalyst", so this step never runs. Name one as "catalyst".',
          ),
        ]
      : []),
  ];
}

/** Books print energies in kJ/mol or kcal/mol, and a bare number is in J/mol. */
function energyWarnings(id: string, { laws }: Draft): Fault[] {
  return [['Ea_J_mol'], ['dH_J_mol'], ['reverse', 'Ea_J_mol']].flatMap((key) => {
    const at = ['reactions', id, ...key];
    const bare = valueAt(laws, ['reaction', ...at]);
    if (typeof bare !== 'number' || bare === 0 || Math.abs(bare) >= LEAST_BARE_J_MOL) return [];
    const message = `This is read as ${bare} J/mol, which is next to nothing. Write its unit, as in "${bare} kJ/mol".`;
    return [mended(invalid(at, message), `Make it ${bare} kJ/mol`, `${bare} kJ/mol`)];
  });
}

/** The bottles are what a world's top-level stages bring. */
function supplyWarnings(species: readonly Species[], draft: Draft): Fault[] {
  const id = species.find(({ role }) => role === 'reactant')?.id;
  if (id === undefined || valueAt(draft.laws, ['vessel', 'initial_charge', id]) !== undefined) return [];
  const bottled = draft.placed.some(
    (placed) => placed.kind.topLevel && placed.kind.brings?.(placed, draft).names?.includes(id),
  );
  return bottled ? [] : [invalid([], `The reactant ${id} is in no bottle, so no run can charge it.`)];
}

export function checkSection(
  laws: Mechanism,
  species: readonly Species[],
  draft: Draft,
  papersShelf: boolean,
): Fault[] {
  const ids = species.map(({ id }) => id);
  const steps = sortedEntries(laws.reactions);
  const reactions = steps.flatMap(([id, step]): Reaction[] => {
    const equation = parseEquation(step.equation, ids);
    return equation.ok ? [{ id, laws: step, ...equation.value }] : [];
  });
  // A cell makes the product by its current, with no equation.
  const hasCell = draft.placed.some(({ kind }) => kind.electrolyte);
  const warnings = [
    ...(hasCell || reactions.length < steps.length ? [] : pathWarnings(reactions, species)),
    ...steps.flatMap(([id]) => energyWarnings(id, draft)),
    ...(papersShelf ? [] : supplyWarnings(species, draft)),
    ...(papersShelf || steps.length === 0 ? [] : roleWarnings(species)),
    ...(papersShelf ? [] : steps.flatMap(([id, step]) => shelfWarnings(id, step, species))),
  ];
  return [
    ...(papersShelf ? roleFaults(species) : []),
    ...steps.flatMap(([id, step]) => [nameFaults, rateFaults].flatMap((check) => check(step, ['reactions', id], ids))),
    ...networkFaults(reactions, species, laws),
    ...halfReactionFaults(laws, ids),
    ...warnings.map(warning),
  ];
}
