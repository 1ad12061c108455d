import type { ComponentKind, Electrolyte, Invariant } from '../../model/kind.ts';
import { phrase } from '../../model/words.ts';
import { electrolyteRow, mechanismFaults } from './cell.ts';
import { CHANNELS, SCORE } from './channels.ts';
import { display } from './display.ts';
import { FARADAY_C_MOL } from './electrode.ts';
import { type CellContext, type Laws, laws, type Parameters, parameters, type State } from './laws.ts';
import { electrolyze, setPotential } from './operations.ts';

const CHARGE_TOLERANCE = 1e-6;

const faraday: Invariant<CellContext> = {
  name: 'faraday_balance',
  reason: 'The charge passed does not match the amounts converted.',
  violation({ laws: { electrons }, state: { last } }) {
    if (!last) return undefined;
    const { passed_C, background_C, gross_C } = last.totals;
    const gap_C = passed_C - background_C - electrons * FARADAY_C_MOL * (last.product_mol + last.side_mol);
    if (Math.abs(gap_C) <= CHARGE_TOLERANCE * (1 + gross_C)) return undefined;
    const text = `${gap_C} C of the ${passed_C} C that the supply passed is unaccounted for.`;
    return phrase('charge_unaccounted', text, { gap_C, passed_C });
  },
};

function electrolyte({ laws: given, state: { setPoint } }: CellContext): Electrolyte | undefined {
  if (!setPoint) return undefined;
  const { acid_mol_L, pKa, base_mol_L, salt_mol_L, Ksp } = electrolyteRow(given, setPoint);
  return {
    acids: [{ total_mol_L: acid_mol_L, charge: 0, pKa: [pKa] }],
    strongIon_mol_L: base_mol_L,
    salt: { total_mol_L: salt_mol_L, Ksp },
  };
}

export const electrochemistry: ComponentKind<Parameters, Laws, State> = {
  name: 'electrochemistry',
  label: 'Electrochemistry',
  summary:
    'A cell that reduces the reactant to the product, against a side reduction, the solvent and its own resistance.',
  inputs: [{ name: 'material', accepts: ['material'], required: true }],
  output: 'material',
  parameters,
  laws,
  initialState: {
    setPoint: null,
    last: null,
    totals: {
      target_C: 0,
      side_C: 0,
      background_C: 0,
      passed_C: 0,
      gross_C: 0,
      supported_C: 0,
      work_J: 0,
      ohmic_J: 0,
      stored_J: 0,
    },
    product_mol: 0,
    side_mol: 0,
  },
  operations: [setPotential, electrolyze],
  outline: [
    { operation: 'set_potential', electrolyte_profile: 1 },
    { operation: 'electrolyze', duration_s: 600 },
    { operation: 'measure', instrument: 'ph_meter' },
    { operation: 'measure', instrument: 'uvvis' },
    { operation: 'set_potential', electrolyte_profile: 1, potential_V: 1.05, current_mA: 80 },
    { operation: 'electrolyze' },
    { operation: 'measure', instrument: 'uvvis' },
  ],
  requires: ['set_potential', 'electrolyze'],
  delivers: 'electrolyze',
  workflow: [
    ['set_potential'],
    ['electrolyze'],
    ['measure:ph_meter', 'measure:uvvis'],
    ['set_potential'],
    ['electrolyze'],
    ['measure:uvvis'],
  ],
  channels: CHANNELS,
  scores: [SCORE],
  invariants: [faraday],
  narrows: (given) => ({
    'set_potential.potential_V': given.potential_range_V,
    'set_potential.current_mA': given.current_range_mA,
    'electrolyze.duration_s': given.duration_range_s,
  }),
  minimum: ({ parameters: given }) => ({ actions: 3, time_s: given.duration_range_s?.[0] ?? 1, measurements: 1 }),
  checkLaws: (stage, species) => mechanismFaults(stage.laws, species),
  idleLaws: (stage) => (stage.laws.side.k0_m_s > 0 ? [] : ['side']),
  electrolyte,
  afterSample: (state, kept) => ({ ...state, product_mol: state.product_mol * kept, side_mol: state.side_mol * kept }),
  display,
};
