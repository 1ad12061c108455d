import type * as z from 'zod';
import type { Context } from '../../model/context.ts';
import { given, group, law, permutation, perSpecies, range, table } from '../../model/schema.ts';
import { SOLVENTS } from '../../model/substances.ts';
import { conductivityRow } from './conductivity.ts';
import type { Totals } from './electrolysis.ts';

export const ELECTROLYTES = [
  'low_support_acetate',
  'high_support_acetate',
  'acidic_high_transport',
  'precipitation_prone',
] as const;

export const MOST_ELECTRONS = 6;

export const parameters = group({
  potential_range_V: range({ unit: 'V', min: -2.5, max: 2.5, about: 'The cell voltages of the supply.' }).optional(),
  current_range_mA: range({ unit: 'mA', min: 0.001, max: 500, about: 'The current limits of the supply.' }).optional(),
  duration_range_s: range({ unit: 's', min: 1, max: 14_400, about: 'How long one electrolysis may last.' }).optional(),
});

const ELECTROLYTE_ROWS = [
  { Rs: 24, km: 5e-6, Cdl: 1e-4, background: 0.5, acid: 0.02, pKa: 4.76, base: 0.01, salt: 0.001, Ksp: 1e-5 },
  { Rs: 4.5, km: 7e-6, Cdl: 2.5e-4, background: 0.6, acid: 0.4, pKa: 4.76, base: 0.2, salt: 0.005, Ksp: 1e-5 },
  { Rs: 2, km: 1.2e-5, Cdl: 2e-4, background: 3, acid: 0.2, pKa: 1.99, base: 0.05, salt: 0.002, Ksp: 1e-5 },
  { Rs: 9, km: 2.5e-6, Cdl: 4e-4, background: 1, acid: 0.1, pKa: 7.2, base: 0.08, salt: 0.05, Ksp: 1e-5 },
];

const SOLVENT_ROWS = [
  { resistance: 0.7, transport: 0.6, rate: 0.8, background: 12 },
  { resistance: 2, transport: 0.5, rate: 0.7, background: 3 },
  { resistance: 1, transport: 1, rate: 1, background: 1 },
  { resistance: 15, transport: 0.7, rate: 0.3, background: 0.4 },
];

type Law = ReturnType<typeof law>;

const potential = (value: number, about: string): Law => law(value, { unit: 'V', min: -3, max: 3, about });
const transfer = (value: number): Law =>
  law(value, { unit: '', min: 0.05, max: 0.95, about: 'The cathodic transfer coefficient.' });
const factor = (value: number, about: string): Law => law(value, { unit: '', min: 0.001, max: 1000, about, varies: 1 });
const dissolved = (value: number, about: string): Law => law(value, { unit: 'mol/L', min: 0, max: 5, about });

export const laws = group({
  electrons: law(2, {
    unit: '',
    min: 1,
    max: MOST_ELECTRONS,
    integer: true,
    about: 'Electrons for each molecule reduced.',
  }),
  area_m2: law(0.0005, { unit: 'm²', min: 1e-6, max: 0.1, about: 'The area of the working electrode.' }),
  counter_V: potential(0.8, 'The potential of the counter electrode.'),
  target: group({
    E0_V: potential(0.1, 'The formal potential of reactant ⇌ product.'),
    k0_m_s: law(1.8e-8, { unit: 'm/s', min: 1e-15, max: 0.01, about: 'The standard rate constant.', varies: 1 }),
    alpha: transfer(0.25),
  }),
  side: group({
    E0_V: potential(-0.05, 'The potential at which the side reduction has its standard rate.'),
    k0_m_s: law(9e-9, { unit: 'm/s', min: 0, max: 0.01, about: 'The standard rate constant.', varies: 2 }),
    alpha: transfer(0.33),
  }),
  background: group({
    current_A: law(0.0004, { unit: 'A', min: 1e-12, max: 1, about: 'Solvent reduction at its potential.', varies: 2 }),
    E_V: potential(-0.1, 'The potential at which the solvent takes that current.'),
    alpha: transfer(0.4),
  }),
  electrolytes: table(ELECTROLYTES, (_label, index) => {
    const row = ELECTROLYTE_ROWS[index];
    return group({
      Rs_ohm: law(row.Rs, { unit: 'Ω', min: 0.01, max: 1e5, about: 'The resistance of the solution.', varies: 1 }),
      km_m_s: law(row.km, { unit: 'm/s', min: 1e-8, max: 0.01, about: 'Mass transfer to the electrode.', varies: 1 }),
      Cdl_F: law(row.Cdl, { unit: 'F', min: 1e-8, max: 1, about: 'The capacitance of the double layer.', varies: 1 }),
      background_factor: factor(row.background, 'Multiplies the background current.'),
      acid_mol_L: dissolved(row.acid, 'The acid of its buffer, in both forms.'),
      pKa: law(row.pKa, { unit: '', min: -1, max: 14, about: 'The pKa of that acid.' }),
      base_mol_L: dissolved(row.base, 'The strong base of its buffer.'),
      salt_mol_L: dissolved(row.salt, 'A sparingly soluble 1:1 salt.'),
      Ksp: law(row.Ksp, { unit: 'mol²/L²', min: 1e-20, max: 10, about: 'Its solubility product.', varies: 2 }),
    });
  }),
  electrolyte_assignment: permutation(ELECTROLYTES, 'Which row of properties each electrolyte profile has.'),
  solvents: table(SOLVENTS, (_label, index) => {
    const row = SOLVENT_ROWS[index];
    return group({
      resistance_factor: factor(row.resistance, 'Multiplies the resistance of the solution.'),
      transport_factor: factor(row.transport, 'Multiplies mass transfer.'),
      rate_factor: factor(row.rate, 'Multiplies the rate constant of the target reduction.'),
      background_factor: factor(row.background, 'Multiplies the background current.'),
    });
  }),
  gap_m: law(0.005, { unit: 'm', min: 1e-5, max: 1, about: 'The distance between the electrodes.', varies: 1 }),
  km_m_s: law(1e-5, { unit: 'm/s', min: 1e-8, max: 0.01, about: 'Mass transfer to the electrode.', varies: 1 }),
  Cdl_F: law(1e-4, { unit: 'F', min: 1e-8, max: 1, about: 'The capacitance of the double layer.' }),
  conductivity: perSpecies(
    'What each substance adds to the conductivity of a poured electrolyte.',
    { molar_S_cm2_mol: given({ unit: 'S·cm²/mol', min: 0, max: 2000, about: 'Its molar conductivity.' }).optional() },
    conductivityRow,
  ),
});

/** The laws of the paper's electrolyte profiles, and those of an electrolyte that is poured from a shelf. */
export const PROFILE_LAWS = ['electrolytes', 'electrolyte_assignment', 'solvents'];
export const POURED_LAWS = ['gap_m', 'km_m_s', 'Cdl_F', 'conductivity'];

export interface SetPoint {
  readonly potential_V: number;
  readonly current_mA: number;
  /** The profile, on the paper's shelf. */
  readonly electrolyte?: number;
}

export interface LastRun {
  readonly ended_s: number;
  readonly current_A: number;
  readonly E_V: number;
  /** Held by the double layer, beyond its charge at rest. */
  readonly doubleLayer_C: number;
  readonly tau_s: number;
  readonly totals: Totals;
  /** The moles reduced. An oxidation is negative. */
  readonly product_mol: number;
  readonly side_mol: number;
}

export interface State {
  readonly setPoint: SetPoint | null;
  readonly last: LastRun | null;
  /** Over the experiment. */
  readonly totals: Totals;
  /** The reactant that the current has turned into each, less the samples' share. */
  readonly product_mol: number;
  readonly side_mol: number;
}

export type Parameters = z.output<typeof parameters>;
export type Laws = z.output<typeof laws>;
export type CellContext = Context<Parameters, Laws, State>;
