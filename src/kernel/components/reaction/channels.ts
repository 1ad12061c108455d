import type { Channel } from '../../model/channel.ts';
import type { Context } from '../../model/context.ts';
import { withDownstream } from '../../model/lines.ts';
import { indexOfRole, type Role } from '../../model/substances.ts';
import { accountOf, type Vessel } from '../../model/vessel.ts';
import { clamp, ratio } from '../../numerics/math.ts';

/** Less conversion than this is rounding, and has no selectivity. */
const NO_CONVERSION = 1e-9;

/** The share of the charged reactant that reactions have turned into these. What was charged as such does not count. */
function made({ world: { species }, vessel }: Context, roles: readonly Role[], holders?: readonly Vessel[]): number {
  const { fed, held } = accountOf(vessel, holders);
  // A world has one reactant and one product. Where an author names more, the first counts.
  const counts = (role: Role, i: number): boolean =>
    roles.includes(role) && ((role !== 'reactant' && role !== 'product') || i === indexOfRole(species, role));
  const asReactant = (mol: readonly number[]): number => {
    let total = 0;
    for (let i = 0; i < species.length; i++)
      if (counts(species[i].role, i)) total += mol[i] / (species[i].perReactant ?? 1);
    return total;
  };
  const gain = asReactant(held.mol) - asReactant(fed.mol);
  return ratio(gain, fed.mol[indexOfRole(species, 'reactant')] ?? 0);
}

function selectivity(context: Context): number {
  const conversion = -made(context, ['reactant']);
  return conversion > NO_CONVERSION ? clamp(made(context, ['product']) / conversion, 0, 1) : 0;
}

export const CHANNELS: readonly Channel[] = [
  {
    name: 'yield',
    meaning: 'Product made, as a share of what the charged reactant could give',
    noise: { hplc: 0.012, uvvis: 0.045, final_assay: 0.006 },
    // In a plant, what has reached the sampled vessel counts, even if it has gone on. What is still upstream does not.
    read: (context) => clamp(made(context, ['product'], withDownstream(context)), 0, 1),
  },
  {
    name: 'selectivity',
    meaning: 'Product made, as a share of what the reactant used up could give',
    noise: { hplc: 0.018, uvvis: 0.04, final_assay: 0.01 },
    describes: ['conversion'],
    read: selectivity,
  },
  {
    name: 'conversion',
    meaning: 'Share of the charged reactant that is used up',
    noise: { hplc: 0.012, uvvis: 0.035, final_assay: 0.008 },
    read: (context) => clamp(-made(context, ['reactant']), 0, 1),
  },
  {
    name: 'byproduct_signal',
    meaning: 'Share of the charged reactant that has become by-products and degradation products',
    noise: { hplc: 0.012, gc: 0.018, final_assay: 0.008 },
    read: (context) => clamp(made(context, ['byproduct', 'degradation']), 0, 1),
  },
  {
    name: 'degradation_warning',
    meaning: 'Share of the charged reactant that has become degradation products',
    noise: { gc: 0.018, final_assay: 0.008 },
    read: (context) => clamp(made(context, ['degradation']), 0, 1),
  },
  {
    name: 'virtual_spectrum_summary',
    meaning: 'A blend of the by-product and degradation readings',
    noise: {},
    combines: { byproduct_signal: 0.55, degradation_warning: 0.45 },
  },
];
