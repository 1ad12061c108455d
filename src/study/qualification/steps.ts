// Shorthand for the actions and documents of the frozen protocols.
import type { Action } from '../../contract/action.ts';
import type { JsonObject } from '../../contract/json.ts';
import { bundledDocument } from '../../formats/bundled.ts';
import { WORLD_VERSION } from '../../kernel/editions/world-1/versions.ts';

/** `step('settle', 'duration_s')(600)` is `{operation: 'settle', duration_s: 600}`. */
function step<const Fields extends readonly string[]>(
  operation: string,
  ...fields: Fields
): (...values: { [Index in keyof Fields]: number | string }) => Action {
  return (...values) => ({ operation, ...Object.fromEntries(fields.map((field, i) => [field, values[i]])) });
}

export const solvent = step('add_solvent', 'solvent', 'volume_L');
export const reagent = step('add_reagent', 'amount_mol');
export const catalyst = step('add_catalyst', 'catalyst', 'catalyst_amount_mol');
export const heat = step('heat', 'target_temperature_K', 'duration_s', 'stirring_speed_rpm');
export const wait = step('wait', 'duration_s', 'stirring_speed_rpm');
export const measure = step('measure', 'instrument');
export const addPhase = step('add_phase', 'phase', 'volume_L');
export const extractant = step('add_extractant', 'extractant', 'volume_L');
export const mix = step('mix', 'duration_s', 'stirring_speed_rpm');
export const settle = step('settle', 'duration_s');
export const wash = step('wash', 'wash_volume_L');
export const concentrate = step('concentrate', 'duration_s');
export const transfer = step('transfer', 'transfer_fraction');
export const seedCrystals = step('seed_crystals', 'seed_mass_g');
export const cool = step('cool_crystallize', 'target_temperature_K', 'duration_s');
export const evaporate = step('evaporate', 'target_temperature_K', 'duration_s');
export const distill = step('distill', 'target_temperature_K', 'duration_s', 'reflux_ratio');
export const collect = step('collect_fraction', 'transfer_fraction');
export const setFlow = step('set_flow_rate', 'flow_rate_mL_min', 'residence_time_s');
export const runFlow = step('run_flow', 'target_temperature_K', 'duration_s');
export const setPotential = step('set_potential', 'potential_V', 'current_mA', 'electrolyte_profile');
export const electrolyze = step('electrolyze', 'duration_s');

export const QUENCH: Action = { operation: 'quench' };
export const KEEP_ORGANIC: Action = { operation: 'separate_phase', target_phase: 'organic' };
export const DRY: Action = { operation: 'dry' };
export const FILTER: Action = { operation: 'filter_crystals' };
export const HPLC = measure('hplc');
export const GC = measure('gc');
export const UVVIS = measure('uvvis');
export const PH = measure('ph_meter');
export const CLOSE: readonly Action[] = [{ operation: 'terminate' }, measure('final_assay')];

/** A world on default laws and wiring. `components` maps each kind to its parameters. */
export function composition(id: string, components: Record<string, JsonObject>, task: JsonObject = {}): JsonObject {
  return {
    schema_version: WORLD_VERSION,
    composition_id: id,
    world_split: 'public-test',
    components: Object.entries(components).map(([kind, parameters]) => ({ kind, parameters })),
    task,
  };
}

export function taskDocument(id: string): JsonObject {
  const bundled = bundledDocument(id);
  if (!bundled) throw new Error(`No world is bundled as ${id}.`);
  return bundled;
}
