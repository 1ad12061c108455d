// A tenth kind, which only tests register. It shows that one folder and one entry in the registry are all that a kind needs.
import type * as z from 'zod';
import { ok } from '../../../contract/result.ts';
import { type Context, withState } from '../../model/context.ts';
import { box, type Equipment } from '../../model/equipment.ts';
import { setAside } from '../../model/handling.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { amountField, operationsOf } from '../../model/operation.ts';
import { OPEN_BATCH } from '../../model/preconditions.ts';
import { group, law, perSpecies, range } from '../../model/schema.ts';
import { purityOf, soluteStream } from '../../model/stream.ts';
import { molOfRoles } from '../../model/substances.ts';
import { volumeIn } from '../../model/vessel.ts';
import { exp, ratio } from '../../numerics/math.ts';

declare module '../../../contract/reply.ts' {
  interface SignalAxes {
    readonly photon_energy_eV: true;
  }
}

const parameters = group({ dose_range_g: range({ unit: 'g', min: 0.01, max: 5, about: 'Allowed doses' }).optional() });

const laws = group({
  solutes: perSpecies(
    'Affinity for the carbon',
    { affinity_per_g: law(0.1, { unit: '1/g', min: 0, max: 100, about: 'Adsorbed over dissolved, for each gram' }) },
    ({ role }) => (role === 'byproduct' ? { affinity_per_g: 8 } : {}),
  ),
  colour_L_mol: law(10, { unit: 'L/mol', min: 0, max: 1000, about: 'Absorbance for each mol/L of byproduct' }),
});

type Parameters = z.output<typeof parameters>;
type Laws = z.output<typeof laws>;
type State = { readonly dosed_g: number };

/** The colorimeter's scale ends here. */
const DARKEST_AU = 4;

const BED: Equipment = {
  name: 'carbon bed',
  beside: true,
  shapes: [
    { look: 'pipe', path: 'M146 178V26H266V122H186V64H161' },
    { look: 'part', path: box(248, 38, 36, 72, 6) },
    { look: 'solid', path: box(253, 58, 26, 47, 3) },
  ],
  labels: [{ text: 'Carbon bed', x: 266, y: 18 }],
};

function colourOf({ world, vessel, laws: { colour_L_mol } }: Context<Parameters, Laws, State>): number {
  const byproduct_mol = Math.max(0, molOfRoles(world.species, vessel.batch.mol, 'byproduct'));
  return Math.min(DARKEST_AU, colour_L_mol * ratio(byproduct_mol, volumeIn(vessel)));
}

const adsorb = operationsOf<Context<Parameters, Laws, State>>()({
  name: 'adsorb',
  summary: 'Pass the batch through a bed of fresh carbon.',
  fields: { carbon_g: amountField('g', 5, 0.5) },
  preconditions: OPEN_BATCH,
  apply(context, { carbon_g }) {
    const { world, vessel, state } = context;
    const taken = world.species.map(({ id }, i) => {
      const loading = (context.laws.solutes[id]?.affinity_per_g ?? 0) * carbon_g;
      return (vessel.batch.mol[i] * loading) / (1 + loading);
    });
    const treated = setAside(vessel, 'spent_carbon', soluteStream(taken));
    return ok({ vessel: withState(context, treated, { dosed_g: state.dosed_g + carbon_g }), cost: 0.02 * carbon_g });
  },
});

export const carbon: ComponentKind<Parameters, Laws, State> = {
  name: 'carbon',
  label: 'Activated carbon',
  summary: 'Adsorbs solutes on a linear isotherm, coloured byproducts most of all.',
  inputs: [{ name: 'material', accepts: ['material'], required: true }],
  output: 'material',
  parameters,
  laws,
  initialState: { dosed_g: 0 },
  operations: [adsorb],
  outline: [{ operation: 'adsorb' }],
  delivers: 'adsorb',
  narrows: ({ dose_range_g }) => ({ 'adsorb.carbon_g': dose_range_g }),
  instruments: () => [
    { name: 'colorimeter', index: 20, label: 'Colorimeter', cost: 0.012, sample_volume_L: 0.0001, final: false },
  ],
  channels: [
    {
      name: 'treated_purity',
      meaning: 'Purity after treatment',
      noise: { final_assay: 0.01 },
      read: ({ world, vessel }) => purityOf(world.species, vessel.batch),
    },
    {
      name: 'colour_AU',
      meaning: 'Absorbance of the batch in white light',
      unit: 'AU',
      range: [0, DARKEST_AU],
      noise: { colorimeter: 0.002 },
      read: colourOf,
    },
  ],
  signal: (context, _instrument, draw) => ({
    axis: 'photon_energy_eV',
    peaks: [{ centre: 2.8, sigma: 0.2, area: colourOf(context) * exp(0.01 * draw('band')) }],
  }),
  display: ({ state: { dosed_g } }) => ({
    readouts: [{ id: 'dosed_g', label: 'Carbon used', unit: 'g', value: dosed_g }],
    ...(dosed_g > 0 && { equipment: BED }),
  }),
};
