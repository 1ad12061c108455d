// The words with which a component stops an action. A check that has no words here is not part of world 1.
import type { Phrase, Words } from '../../model/words.ts';

export const PRECONDITIONS: Readonly<Record<string, string>> = {
  not_terminated: 'The vessel is sealed. Only the final assay may follow terminate.',
  has_volume: 'There is no liquid. Add a solvent first.',
  has_material: 'There is nothing to work on. Add the reagent first.',
  terminate_requires_material: 'There is nothing to work on. Add the reagent first.',
  terminate_requires_assay_volume: 'Too little liquid is left for the final assay. Add solvent first.',
  run_flow_requires_flow_setup: 'The pump is not set. Use set_flow_rate first.',
  electrolyze_requires_potential: 'The supply is not set. Use set_potential first.',
  has_phase_system: 'There is no second phase to work with. Use add_phase first.',
  phase_settled: 'The layers have not settled since they were last mixed or added to. Use settle first.',
  cool_crystallize_requires_reaction_or_seed:
    'There is nothing to crystallize yet. Run the reaction or add seed first.',
  cool_crystallize_reference_temperature_in_solubility_domain:
    'Cooling must start between 250 and 430 K. Let the batch cool, or quench it.',
  cool_crystallize_seed_population_effective: 'The seed is too little to count. Bring it to at least 0.00000628 g.',
  filter_requires_crystallization: 'There is nothing to filter yet. Use cool_crystallize first.',
  collect_fraction_requires_distillation: 'There is no distillate. Run distill first.',
  measure_after_termination_requires_final_assay: 'The vessel is sealed. Only the final assay may follow terminate.',
  measurement_sample_available:
    'There is less liquid than this instrument takes as its sample. Add solvent, or use another instrument.',
  measure_final_requires_terminated: 'The final assay needs a sealed vessel. Terminate first.',
  measure_final_not_repeated: 'This experiment has had its final assay.',
};

export const INVARIANTS: Readonly<Record<string, string>> = {
  finite_state: 'The model gave a number that is not finite.',
  non_negative: 'The model gave a negative amount.',
  material_balance: 'Material would not be conserved.',
  charge_balance: 'Charge would not be conserved.',
  energy_balance: 'Energy would not be conserved.',
  vessel_capacity: 'The liquid would not fit the vessel, which holds 0.1 L.',
  within_temperature_rating:
    'The batch would get hotter than the vessel is rated for. Lower the set point or dilute the batch.',
  within_pressure_rating:
    'The pressure would pass the rating of the vessel. Lower the set point or use a less volatile solvent.',
  faraday_balance: 'The charge passed does not match the amounts converted.',
  crystal_population_balance: 'The crystal population does not account for the solid in the vessel.',
};

export function brief(value: number): number {
  return Number(value.toPrecision(6));
}

const PHRASES: Readonly<Record<string, string | ((values: Phrase['values']) => string)>> = {
  upstream_delivered: ({ label, feeder, delivers }) =>
    `${label} works on what ${feeder} delivers, so ${delivers} must commit first.`,

  overfill: ({ volume_L }) => `Another ${volume_L} L would overfill the vessel, which holds 0.1 L.`,
  too_little_to_sample: ({ volume_L }) => `There is less liquid than ${volume_L} L.`,
  nothing_to_discard: 'No experiment has been started, so there is none to discard.',
  shorter_than_residence: ({ residence_s }) => `A run must last at least the residence time of ${residence_s} s.`,
  same_set_point: 'The second set point must differ from the first by at least 0.02 V or 1 mA.',
  too_much_seed: ({ seed_g }) =>
    `An experiment may use 0.05 g of seed in all, and ${brief(Number(seed_g))} g is in already.`,
  cooling_upward: 'The target is above the temperature of the batch. Choose a lower one.',
  cooling_too_fast: 'The jacket cools by at most 0.25 K/s. Allow more time, or choose a higher target.',

  rate_not_finite: 'The solver met a rate that is not a finite number.',
  solver_stalled: 'The solver stalled: the state changes too abruptly to follow.',
  solver_step_limit: 'The solver did not finish within its limit of 20000 steps.',
  turbulent_flow: 'The flow in the tube is no longer laminar. Lower the flow rate or the temperature.',
  pressure_drop: 'The pressure drop is too much for the pump. Lower the flow rate or the residence time.',

  state_not_finite: 'The state holds NaN or an infinity.',
  negative_amount: ({ mol }) => `An amount is ${mol} mol.`,
  imbalance: ({ what, present, charged }) =>
    `${present} mol of ${what} are accounted for, and ${charged} mol were charged.`,
  heat_imbalance: ({ sensible_J, booked_J }) =>
    `The vessel holds ${sensible_J} J of sensible heat, and the ledger ${booked_J} J.`,
  over_capacity: ({ volume_L }) => `The batch is ${volume_L} L.`,
  over_temperature: ({ peak_K, rating_K }) =>
    `The batch peaks at ${Number(peak_K).toFixed(1)} K; the rating is ${rating_K} K.`,
  over_pressure: ({ peak_Pa, rating_Pa }) =>
    `The pressure peaks at ${Math.round(Number(peak_Pa) / 1000)} kPa; the rating is ${Number(rating_Pa) / 1000} kPa.`,
  charge_unaccounted: ({ gap_C, passed_C }) =>
    `${gap_C} C of the ${passed_C} C that the supply passed is unaccounted for.`,
  crystals_unaccounted: ({ counted_mol, solid_mol }) =>
    `The population holds ${counted_mol} mol and the solid ${solid_mol} mol.`,

  invalid_reading: 'The instrument gave a reading that is not valid.',
  undeclared_channel: ({ instrument, channel }) => `${instrument} does not declare the channel ${channel}.`,
  reading_out_of_range: ({ channel, reading, true_value }) => `${channel} read ${reading} from ${true_value}.`,
  peak_not_finite: 'A peak is not finite.',
};

export function say(words: Words): string {
  if (typeof words === 'string') return words;
  const own = PHRASES[words.code] ?? words.text;
  return typeof own === 'string' ? own : own(words.values);
}
