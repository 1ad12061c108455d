import type { ComponentKind, Electrolyte } from '../../model/kind.ts';
import { LONGEST_STEP_S, type OutlineStep } from '../../model/operation.ts';
import type { Species } from '../../model/substances.ts';
import { electrolyteRow } from './cell.ts';
import { BOUNDED_CHANNELS, SCORE } from './channels.ts';
import { brought, completed, coupleFaults, electrolyteWarnings } from './check.ts';
import { coupleOf } from './couple.ts';
import { hydrogenGained, NO_TOTALS, viewNow } from './current.ts';
import { cellDisplay } from './display.ts';
import {
  type CellContext,
  type Laws,
  laws,
  type Parameters,
  POURED_LAWS,
  PROFILE_LAWS,
  parameters,
  type State,
} from './laws.ts';
import { ELECTROLYZE, electrolyzeUpTo, setPotential, setSupply } from './operations.ts';

function electrolyte({ laws: given, state: { setPoint } }: CellContext): Electrolyte | undefined {
  if (!setPoint) return undefined;
  const { acid_mol_L, pKa, base_mol_L, salt_mol_L, Ksp } = electrolyteRow(given, setPoint);
  return {
    acids: [{ total_mol_L: acid_mol_L, charge: 0, pKa: [pKa] }],
    strongIon_mol_L: base_mol_L,
    salt: { total_mol_L: salt_mol_L, Ksp },
  };
}

const OUTLINE: readonly OutlineStep[] = [
  { operation: 'set_potential', electrolyte_profile: 1 },
  { operation: 'electrolyze', duration_s: 600 },
  { operation: 'measure', instrument: 'ph_meter' },
  { operation: 'measure', instrument: 'uvvis' },
  { operation: 'set_potential', electrolyte_profile: 1, potential_V: 1.05, current_mA: 80 },
  { operation: 'electrolyze' },
  { operation: 'measure', instrument: 'uvvis' },
];

export type CellKind = ComponentKind<Parameters, Laws, State>;

export function idleSide({ side }: Laws): string[] {
  return side.k0_m_s > 0 ? [] : ['side'];
}

/** What the kind is in every edition. */
export const bareCell = {
  name: 'electrochemistry',
  label: 'Electrochemistry',
  summary:
    'A cell that reduces the reactant to the product, against a side reduction, the solvent and its own resistance.',
  inputs: [{ name: 'material', accepts: ['material'], required: false }],
  output: 'material',
  parameters,
  laws,
  lawFamilies: {
    area_m2: 'equipment',
    gap_m: 'equipment',
    counter_V: 'equipment',
    electrolytes: 'constitutive_law',
    solvents: 'constitutive_law',
    conductivity: 'constitutive_law',
  },
  initialState: { setPoint: null, last: null, totals: NO_TOTALS, product_mol: 0, side_mol: 0 },
  outline: OUTLINE,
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
  scores: [SCORE],
  narrows: (given) => ({
    'set_potential.potential_V': given.potential_range_V,
    'set_potential.current_mA': given.current_range_mA,
    'electrolyze.duration_s': given.duration_range_s,
  }),
  minimum: ({ parameters: given }) => ({ actions: 3, time_s: given.duration_range_s?.[0] ?? 1, measurements: 1 }),
  electrolyte,
  afterSample: (state, kept) => ({ ...state, product_mol: state.product_mol * kept, side_mol: state.side_mol * kept }),
} satisfies Partial<CellKind>;

/** A yield counts as many moles of product as the current makes of one of the reactant. */
function withYield(species: readonly Species[]): readonly Species[] {
  const target = coupleOf(species)?.target;
  if (!target || target.made === 1) return species;
  return species.map((entry, i) => (i === target.to ? { perReactant: target.made, ...entry } : entry));
}

export const electrochemistry: CellKind = {
  ...bareCell,
  operations: [setPotential, electrolyzeUpTo(ELECTROLYZE.fields.duration_s.max)],
  channels: BOUNDED_CHANNELS,
  brings: (_placement, draft) => brought(draft),
  complete: (_placement, draft) => completed(draft, true),
  checkLaws: (stage, species) => coupleFaults(stage.laws, species),
  matter: (_stage, _species, earlier) => ({ species: withYield(earlier.species) }),
  idleLaws: (stage) => [...idleSide(stage.laws), ...POURED_LAWS],
  exchanged: (context) => ({ H: hydrogenGained(context) }),
  display: (context) => cellDisplay(context, viewNow),
  onShelf: () => ({
    operations: [setSupply, electrolyzeUpTo(LONGEST_STEP_S)],
    outline: OUTLINE.map(({ electrolyte_profile: _, ...step }) => step),
    complete: (_placement, draft) => completed(draft, false),
    checkLaws: (stage, species) => [...coupleFaults(stage.laws, species), ...electrolyteWarnings(stage.laws, species)],
    idleLaws: (stage) => [...idleSide(stage.laws), ...PROFILE_LAWS],
    electrolyte: () => undefined,
  }),
};
