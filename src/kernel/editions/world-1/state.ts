// How a vessel is encoded for its hash: these fields, in this order, as JSON.
import type { Vessel } from '../../model/vessel.ts';
import { hashText } from '../../numerics/hash.ts';
import { AS_IS, each, fields, type Group, laidOut } from '../layout.ts';
import { membersText } from '../members-text.ts';

const STREAM = fields('mol', 'liquid_mol');
const POPULATION = fields('moments', 'cohorts');
const PUMP = fields('flow_mL_min', 'residence_s');
const TOTALS = {
  ...fields('target_C', 'side_C', 'background_C', 'passed_C', 'gross_C', 'supported_C'),
  ...fields('work_J', 'ohmic_J', 'stored_J'),
};

const STAGES: Group = {
  thermal: fields('jacket_K', 'peak_K', 'ended_s'),
  continuous_flow: {
    setting: PUMP,
    run: {
      ...PUMP,
      ...fields('c0_mol_L', 'inlet_K', 'wall_K', 'ended_s', 'processed_L', 'conversion', 'T_max_K', 'dP_Pa', 'Re'),
    },
  },
  electrochemistry: {
    setPoint: fields('potential_V', 'current_mA', 'electrolyte'),
    last: {
      ...fields('ended_s', 'current_A', 'E_V', 'doubleLayer_C', 'tau_s'),
      totals: TOTALS,
      ...fields('product_mol', 'side_mol'),
    },
    totals: TOTALS,
    ...fields('product_mol', 'side_mol'),
  },
  phase: { split: fields('z', 'temperature_K', 'organic'), ...fields('solutes', 'kept', 'drawn', 'settled') },
  separation: fields('entrained', 'droplet_m'),
  crystallization: {
    population: POPULATION,
    ...fields('seed_g', 'seed_mol'),
    cake: { ...fields('yield', 'purity'), population: POPULATION },
  },
  distillation: { run: fields('boiled_s', 'duty_J', 'stages'), cut: fields('purity', 'recovery') },
};

/** They are encoded as null, whatever state they have come to keep. */
const STATELESS = ['vessel', 'reaction', 'observation'];

const VESSEL: Group = {
  batch: STREAM,
  solid: STREAM,
  bench: each(STREAM),
  sampled: STREAM,
  charged: STREAM,
  basis: STREAM,
  ...fields('temperature_K', 'time_s', 'vented', 'wall_J_K'),
  heat: fields('jacket_J', 'reaction_J', 'ambient_J', 'latent_J', 'electrical_J', 'carried_J'),
  ...fields('locks', 'counts'),
};

function stageText(kind: string, state: unknown): string | undefined {
  return STATELESS.includes(kind) ? 'null' : JSON.stringify(laidOut(STAGES[kind] ?? AS_IS, state));
}

const vesselText = membersText((field, value) => JSON.stringify(laidOut(VESSEL[field], value)));
const stagesText = membersText(stageText);
const VESSEL_FIELDS = Object.keys(VESSEL);

/** The state of a kind that world 1 does not know is encoded whole. */
export function hashState(vessel: Vessel): string {
  const { stages } = vessel;
  return hashText(`{${vesselText(vessel, VESSEL_FIELDS)},"stages":{${stagesText(stages, Object.keys(stages))}}}`);
}
