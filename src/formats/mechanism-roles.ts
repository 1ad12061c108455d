// A mechanism file names no roles, so they are read from aliases and flags, and then from position.
import { type Equation, netCoefficient } from '../kernel/components/reaction/equation.ts';
import type { Role } from '../kernel/model/substances.ts';
import type { FileSpecies } from './mechanism-file.ts';

type Entry = Pick<FileSpecies, 'species_id' | 'catalyst' | 'observable_aliases'>;

/** The first match wins: `side_product` is no product. */
const ALIAS_ROLES: readonly (readonly [RegExp, Role])[] = [
  [/degrad/i, 'degradation'],
  [/vapou?r|water|solvent|inert|spectator/i, 'spectator'],
  [/by.?product|side|impurit|loss/i, 'byproduct'],
  [/intermediate/i, 'intermediate'],
  [/co.?reactant/i, 'co_reactant'],
  [/product|target/i, 'product'],
  [/reactant|reagent|substrate/i, 'reactant'],
];

function aliasRole({ observable_aliases }: Entry): Role | undefined {
  return ALIAS_ROLES.find(([pattern]) => observable_aliases.some((alias) => pattern.test(alias)))?.[1];
}

export function inferRoles(species: readonly Entry[], equations: readonly Equation[]): Role[] {
  const entries = species.map((entry) => {
    const changes = equations.map((equation) => netCoefficient(equation, entry.species_id));
    const [firstUsed, firstMade] = [changes.findIndex((n) => n < 0), changes.findIndex((n) => n > 0)];
    return { id: entry.species_id, catalyst: entry.catalyst, named: aliasRole(entry), firstUsed, firstMade };
  });
  const earliest = (step: 'firstUsed' | 'firstMade', among: typeof entries): (typeof entries)[number] | undefined =>
    among.filter((entry) => !entry.catalyst && !entry.named && entry[step] >= 0).sort((a, b) => a[step] - b[step])[0];

  const reactant = entries.find(({ named }) => named === 'reactant') ?? earliest('firstUsed', entries) ?? entries[0];
  const others = entries.filter((entry) => entry !== reactant);
  const product =
    others.find(({ named }) => named === 'product') ??
    others.find(({ id, named }) => id === 'P' && !named) ??
    earliest('firstMade', others) ??
    others[0];
  const catalyst = others.find((entry) => entry.catalyst && (entry.firstMade < 0 || entry.firstUsed >= 0));

  return entries.map((entry): Role => {
    if (entry === reactant) return 'reactant';
    if (entry === product) return 'product';
    if (entry.catalyst) return entry === catalyst ? 'catalyst' : 'spectator';
    if (entry.named === 'product') return 'spectator';
    if (entry.named) return entry.named === 'reactant' ? 'co_reactant' : entry.named;
    if (entry.firstMade < 0) return entry.firstUsed < 0 ? 'spectator' : 'co_reactant';
    return entry.firstUsed < 0 ? 'byproduct' : 'intermediate';
  });
}
