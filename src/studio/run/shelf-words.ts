// Bottles and what they bring, in a chemist's words.
import { type Amount, broughtBy, type Portion } from '../../contract/portion.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { ShelfView } from '../../worker/bench.ts';
import { formatNumber } from '../ui/format.ts';

function molarity(mol_L: number): string {
  return mol_L > 0 && mol_L < 0.01 ? `${formatNumber(1000 * mol_L)} mM` : `${formatNumber(mol_L)} M`;
}

/** What a label says beyond the bottle's name, such as "0.1 M Na+, 0.1 M OH- in water". */
export function labelOf({ shelf = {} }: TaskCard, bottle: string): string {
  const { solvent, solutes = {} } = Object.hasOwn(shelf, bottle) ? shelf[bottle] : {};
  const dissolved = Object.entries(solutes).map(([id, mol_L]) => `${molarity(mol_L)} ${id}`);
  return [dissolved.join(', '), solvent].filter(Boolean).join(' in ');
}

/** What counts as one equivalent: the reactant where that is known, and otherwise the first reagent to go in. */
export function referenceOf(added: readonly Amount[], reactant: string | null): Amount | undefined {
  return added.find(({ id }) => id === reactant) ?? added.find(({ isSolvent }) => !isSolvent);
}

/** Such as "Brings 3 mmol OH- (1.5 equiv), against ethyl_acetate." */
export function broughtInWords({ stocks, added, reactant }: ShelfView, portion: Portion): string {
  const brought = broughtBy(stocks, portion);
  if (brought.length === 0) return `What ${portion.unit === 'L' ? 'a volume' : 'a mass'} of it brings is not known.`;
  const reagents = brought.filter(({ isSolvent }) => !isSolvent);
  const inMillimoles = ({ id, mol }: Amount): string => `${formatNumber(1000 * mol, 3)} mmol ${id}`;
  const reference = referenceOf(added, reactant);
  if (!reference || reagents.length === 0 || brought.some(({ id }) => id === reference.id || id === reactant))
    return `Brings ${(reagents.length > 0 ? reagents : brought).map(inMillimoles).join(', ')}.`;
  const parts = reagents.map((part) => `${inMillimoles(part)} (${formatNumber(part.mol / reference.mol, 3)} equiv)`);
  return `Brings ${parts.join(', ')}, against ${reference.id}.`;
}
