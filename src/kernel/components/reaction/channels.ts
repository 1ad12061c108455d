import type { Context } from '../../model/context.ts';
import type { Channel } from '../../model/kind.ts';
import { molOfRoles, type Role } from '../../model/substances.ts';
import { onBench } from '../../model/vessel.ts';
import { clamp, ratio } from '../../numerics/math.ts';

/** Less conversion than this is rounding, and has no selectivity. */
const NO_CONVERSION = 1e-9;

/** Moles that reactions have made, for each mole of reactant charged. What was charged as such does not count. */
function made({ world: { species }, vessel }: Context, ...roles: Role[]): number {
  const gain = molOfRoles(species, onBench(vessel).mol, ...roles) - molOfRoles(species, vessel.basis.mol, ...roles);
  return ratio(gain, molOfRoles(species, vessel.basis.mol, 'reactant'));
}

function selectivity(context: Context): number {
  const conversion = -made(context, 'reactant');
  return conversion > NO_CONVERSION ? clamp(made(context, 'product') / conversion, 0, 1) : 0;
}

export const CHANNELS: readonly Channel[] = [
  {
    name: 'yield',
    meaning: 'Product made, for each mole of reactant charged',
    noise: { hplc: 0.012, uvvis: 0.045, final_assay: 0.006 },
    read: (context) => clamp(made(context, 'product'), 0, 1),
  },
  {
    name: 'selectivity',
    meaning: 'Product made, for each mole of reactant used up',
    noise: { hplc: 0.018, uvvis: 0.04, final_assay: 0.01 },
    read: selectivity,
  },
  {
    name: 'conversion',
    meaning: 'Share of the charged reactant that is used up',
    noise: { hplc: 0.012, uvvis: 0.035, final_assay: 0.008 },
    read: (context) => clamp(-made(context, 'reactant'), 0, 1),
  },
  {
    name: 'byproduct_signal',
    meaning: 'By-products and degradation products, for each mole of reactant charged',
    noise: { hplc: 0.012, gc: 0.018, final_assay: 0.008 },
    read: (context) => clamp(made(context, 'byproduct', 'degradation'), 0, 1),
  },
  {
    name: 'degradation_warning',
    meaning: 'Degradation products, for each mole of reactant charged',
    noise: { gc: 0.018, final_assay: 0.008 },
    read: (context) => clamp(made(context, 'degradation'), 0, 1),
  },
  {
    name: 'virtual_spectrum_summary',
    meaning: 'A blend of the by-product and degradation readings',
    noise: {},
    combines: { byproduct_signal: 0.55, degradation_warning: 0.45 },
  },
];
