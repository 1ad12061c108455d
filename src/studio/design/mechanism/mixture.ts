// The conditions of the plot of a world with a shelf.
import type { MixtureRequest, Portion } from '../../../worker/design.ts';
import type { Model } from '../model.ts';
import { bottleNames } from '../shelf/bottles.ts';
import { portionText, usualPortions } from './portions.ts';

export interface Mixture extends Omit<MixtureRequest, 'seed' | 'charge'> {
  readonly source: 'bottles' | 'stated';
  /** `null` until the author chooses. */
  readonly portions: Readonly<Record<string, Portion>> | null;
  readonly solvent: string;
  readonly solutes: Readonly<Record<string, number>>;
}

type MixtureInForce = Mixture & { readonly portions: NonNullable<Mixture['portions']> };

export function isJacketed({ graph }: Pick<Model, 'graph'>): boolean {
  return graph.nodes.some(({ card }) => card?.output === 'heat');
}

/** What the author chose, less what the world no longer has. */
export function mixtureIn(model: Pick<Model, 'document' | 'graph' | 'substances'>, chosen: Mixture): MixtureInForce {
  const [ids, bottles] = [Object.keys(model.substances), bottleNames(model.document)];
  const portions = Object.entries(chosen.portions ?? usualPortions(model.document, ids));
  const solvent = ids.includes(chosen.solvent) ? chosen.solvent : (ids[0] ?? '');
  const solutes = Object.entries(chosen.solutes).filter(([id, c]) => c > 0 && id !== solvent && ids.includes(id));
  return {
    ...chosen,
    heating: isJacketed(model) ? chosen.heating : 'held',
    portions: Object.fromEntries(portions.filter(([name]) => bottles.includes(name))),
    solvent,
    solutes: Object.fromEntries(solutes),
  };
}

/** Such as "20 mL of lye, 20 mL of ester, held at 298.15 K". */
export function mixtureInWords({ source, portions, solutes, heating, temperature_K }: MixtureInForce): string {
  const amounts =
    source === 'bottles'
      ? Object.entries(portions).map(([name, portion]) => `${portionText(portion)} of ${name}`)
      : Object.entries(solutes).map(([id, c_mol_L]) => `${c_mol_L} mol/L ${id}`);
  const heatings = {
    off: 'with the jacket off',
    held: `held at ${temperature_K} K`,
    jacket: `heated to ${temperature_K} K`,
  };
  return `${amounts.join(', ') || 'Nothing'}, ${heatings[heating]}`;
}
