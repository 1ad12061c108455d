// The operations of world 1, as its card shows them and its preflight reads them. The kinds say what they do.
import type { ChoiceField, NumberField } from '../../../contract/action.ts';
import type { Operation } from '../../model/operation.ts';

export interface Declared
  extends Pick<Operation, 'index' | 'summary' | 'fields' | 'aliases' | 'locks' | 'stock' | 'provides'> {
  readonly preconditions: readonly string[];
}

function number(unit: string, min: number, max: number, typical: number): NumberField {
  return { type: 'number', unit, min, max, typical };
}

function amount(unit: string, max: number, typical: number): NumberField {
  return { type: 'number', unit, min: 0, max, min_exclusive: true, typical };
}

function duration(typical: number): NumberField {
  return number('s', 1, 14_400, typical);
}

function choice(labels: readonly string[], first = 0): ChoiceField {
  return { type: 'choice', choices: labels.map((label, i) => ({ index: first + i, label })) };
}

function material(labels: readonly string[], synonyms: Record<string, string> = {}): ChoiceField {
  return { ...choice(labels), synonyms };
}

const SOLVENTS = ['water', 'ethanol', 'acetonitrile', 'toluene'];
const STIRRING = number('rpm', 100, 1200, 650);
const LAYER = choice(['aqueous', 'organic'], 1);
const OPEN_BATCH = ['has_volume', 'has_material', 'not_terminated'];
const WORKUP = [...OPEN_BATCH, 'has_phase_system'];

/** The notes that an operation may leave in its record. */
export const EVENTS = [
  'below_bubble_point',
  'current_capped',
  'dry_cell',
  'hot_spot',
  'no_crystals',
  'nothing_to_pump',
  'one_liquid_phase',
  'seed_dissolved',
];

/** By kind. */
export const OPERATIONS: Readonly<Record<string, Readonly<Record<string, Declared>>>> = {
  vessel: {
    add_reagent: {
      index: 0,
      summary: 'Charge the limiting reactant, with any co-reactant in its fixed ratio.',
      fields: { amount_mol: amount('mol', 0.04, 0.01) },
      stock: { name: 'reagent_mol', field: 'amount_mol' },
      provides: ['material'],
      preconditions: ['not_terminated'],
    },
    add_solvent: {
      index: 1,
      summary: 'Charge solvent at room temperature. An experiment keeps to its first solvent.',
      fields: { volume_L: amount('L', 0.08, 0.025), solvent: material(SOLVENTS) },
      locks: ['solvent'],
      stock: { name: 'solvent_L', field: 'volume_L' },
      provides: ['liquid'],
      preconditions: ['not_terminated'],
    },
    add_catalyst: {
      index: 2,
      summary: 'Charge a catalyst. An experiment keeps to its first catalyst.',
      fields: {
        catalyst_amount_mol: amount('mol', 0.005, 0.0002),
        catalyst: material(['cat_a', 'cat_b', 'cat_c', 'cat_d'], {
          catalyst_a: 'cat_a',
          catalyst_b: 'cat_b',
          catalyst_c: 'cat_c',
          catalyst_d: 'cat_d',
        }),
      },
      aliases: { amount_mol: 'catalyst_amount_mol' },
      locks: ['catalyst'],
      stock: { name: 'catalyst_mol', field: 'catalyst_amount_mol' },
      provides: ['material'],
      preconditions: ['not_terminated'],
    },
    sample: {
      index: 5,
      summary: 'Withdraw a sample without measuring it.',
      fields: { sample_volume_L: amount('L', 0.002, 0.0002) },
      aliases: { volume_L: 'sample_volume_L' },
      preconditions: ['has_volume', 'not_terminated'],
    },
    terminate: {
      index: 26,
      summary: 'Seal the vessel. Only the final assay may follow.',
      fields: {},
      preconditions: [
        'has_material',
        'not_terminated',
        'terminate_requires_material',
        'terminate_requires_assay_volume',
      ],
    },
    discard_batch: {
      index: 28,
      summary: 'Close the experiment without a score, and start the next.',
      fields: { reason: { type: 'text', max_length: 256 } },
      preconditions: [],
    },
  },
  reaction: {
    quench: {
      index: 6,
      summary: 'Stop the reactions for good, and cool the batch by up to 45 K toward room temperature.',
      fields: {},
      preconditions: ['has_volume', 'not_terminated'],
    },
  },
  thermal: {
    heat: {
      index: 3,
      summary: 'Hold the jacket at a set point, which may be below the batch, and stir. The batch follows with a lag.',
      fields: {
        target_temperature_K: number('K', 250, 470, 365),
        duration_s: duration(1800),
        stirring_speed_rpm: STIRRING,
      },
      aliases: {
        temperature_K: 'target_temperature_K',
        stirring_rpm: 'stirring_speed_rpm',
        stirring_speed: 'stirring_speed_rpm',
      },
      provides: ['reacted', 'thermal_step'],
      preconditions: OPEN_BATCH,
    },
    wait: {
      index: 4,
      summary: 'Stir with the jacket off. The batch keeps its own heat of reaction and cools slowly to the room.',
      fields: { duration_s: duration(600), stirring_speed_rpm: STIRRING },
      aliases: { stirring_rpm: 'stirring_speed_rpm', stirring_speed: 'stirring_speed_rpm' },
      provides: ['reacted', 'thermal_step'],
      preconditions: OPEN_BATCH,
    },
  },
  continuous_flow: {
    set_flow_rate: {
      index: 22,
      summary: 'Set the pump, and fit a tube long enough to give this residence time.',
      fields: { flow_rate_mL_min: number('mL/min', 0.01, 20, 1.5), residence_time_s: number('s', 1, 7200, 600) },
      preconditions: ['not_terminated'],
    },
    run_flow: {
      index: 23,
      summary:
        'Pump the batch through the heated tube and a cooler. What the pump does not reach waits for another run.',
      fields: { target_temperature_K: number('K', 298.15, 430, 380), duration_s: duration(1800) },
      aliases: { temperature_K: 'target_temperature_K' },
      provides: ['reacted', 'thermal_step'],
      preconditions: [...OPEN_BATCH, 'run_flow_requires_flow_setup'],
    },
  },
  electrochemistry: {
    set_potential: {
      index: 24,
      summary: 'Set the cell voltage and the current limit of the supply, and choose the electrolyte.',
      fields: {
        potential_V: number('V', -2.5, 2.5, 0.95),
        current_mA: number('mA', 0.001, 500, 60),
        electrolyte_profile: material([
          'low_support_acetate',
          'high_support_acetate',
          'acidic_high_transport',
          'precipitation_prone',
        ]),
      },
      locks: ['electrolyte_profile'],
      preconditions: OPEN_BATCH,
    },
    electrolyze: {
      index: 25,
      summary: 'Pass current at the set voltage, or at the current limit if the cell would draw more.',
      fields: { duration_s: duration(1800) },
      provides: ['reacted'],
      preconditions: [...OPEN_BATCH, 'electrolyze_requires_potential'],
    },
  },
  phase: {
    add_phase: {
      index: 7,
      summary: 'Pour in a second liquid: brine for the aqueous phase, toluene for the organic one.',
      fields: { phase: LAYER, volume_L: amount('L', 0.06, 0.015) },
      stock: { name: 'phase_liquid_L', field: 'volume_L' },
      provides: ['liquid'],
      preconditions: ['not_terminated'],
    },
  },
  separation: {
    add_extractant: {
      index: 8,
      summary: 'Pour in the solvent that is to take up the product. The first choice holds for the experiment.',
      fields: { extractant: material(SOLVENTS, { organic: 'toluene' }), volume_L: amount('L', 0.06, 0.019) },
      aliases: { solvent: 'extractant' },
      locks: ['extractant'],
      stock: { name: 'extractant_L', field: 'volume_L' },
      preconditions: WORKUP,
    },
    mix: {
      index: 9,
      summary:
        'Stir the layers together. Faster stirring moves solutes sooner, but leaves droplets that settle slowly.',
      fields: { duration_s: duration(300), stirring_speed_rpm: STIRRING },
      aliases: { stirring_rpm: 'stirring_speed_rpm', stirring_speed: 'stirring_speed_rpm' },
      preconditions: WORKUP,
    },
    settle: {
      index: 10,
      summary: 'Let the layers stand, so that aqueous droplets fall out of the organic layer.',
      fields: { duration_s: duration(600) },
      preconditions: WORKUP,
    },
    separate_phase: {
      index: 11,
      summary: 'Keep one layer and set the other aside. If that layer has not formed, nothing is kept.',
      fields: { target_phase: LAYER },
      aliases: { phase: 'target_phase' },
      preconditions: [...WORKUP, 'phase_settled'],
    },
    wash: {
      index: 12,
      summary: 'Shake the batch with fresh brine to equilibrium, and set the brine aside with a clean cut.',
      fields: { wash_volume_L: number('L', 1e-6, 0.04, 0.008) },
      aliases: { volume_L: 'wash_volume_L' },
      stock: { name: 'wash_solvent_L', field: 'wash_volume_L' },
      preconditions: WORKUP,
    },
    dry: {
      index: 13,
      summary: 'Stand the batch over a drying agent, which takes up water and a little of everything else.',
      fields: {},
      preconditions: WORKUP,
    },
    concentrate: {
      index: 14,
      summary: 'Sweep solvent vapour into a cold trap at the batch’s temperature. Solutes stay behind.',
      fields: { duration_s: duration(600) },
      provides: ['evaporation'],
      preconditions: WORKUP,
    },
    transfer: {
      index: 15,
      summary: 'Carry this share of the batch on, and leave the rest on the bench.',
      fields: { transfer_fraction: number('', 0.0001, 1, 0.98) },
      preconditions: WORKUP,
    },
  },
  crystallization: {
    seed_crystals: {
      index: 16,
      summary: 'Add seed crystals of the product. They dissolve if the liquid is not yet saturated.',
      fields: { seed_mass_g: number('g', 1e-6, 0.05, 0.008) },
      stock: { name: 'seed_g', field: 'seed_mass_g' },
      preconditions: ['has_volume', 'not_terminated'],
    },
    cool_crystallize: {
      index: 17,
      summary: 'Cool the batch along a straight ramp. Slow cooling on seed grows larger and purer crystals.',
      fields: { target_temperature_K: number('K', 250, 330, 278), duration_s: duration(3600) },
      aliases: { temperature_K: 'target_temperature_K' },
      provides: ['thermal_step'],
      preconditions: [
        ...OPEN_BATCH,
        'cool_crystallize_requires_reaction_or_seed',
        'cool_crystallize_reference_temperature_in_solubility_domain',
        'cool_crystallize_seed_population_effective',
      ],
    },
    filter_crystals: {
      index: 18,
      summary: 'Keep the crystals with the liquor that wets them, and set the filtrate aside.',
      fields: {},
      preconditions: [...OPEN_BATCH, 'filter_requires_crystallization'],
    },
  },
  distillation: {
    evaporate: {
      index: 19,
      summary:
        'Sweep vapour off the warm batch into a cold trap, without boiling it. All that is volatile goes with it.',
      fields: { target_temperature_K: number('K', 298.15, 390, 330), duration_s: duration(600) },
      aliases: { temperature_K: 'target_temperature_K' },
      provides: ['evaporation'],
      preconditions: ['has_volume', 'not_terminated'],
    },
    distill: {
      index: 20,
      summary:
        'Boil the batch through a column into a row of receivers. More reflux gives a purer but smaller distillate.',
      fields: {
        target_temperature_K: number('K', 298.15, 430, 380),
        duration_s: duration(1800),
        reflux_ratio: number('', 0, 10, 2),
      },
      aliases: { temperature_K: 'target_temperature_K' },
      provides: ['thermal_step', 'evaporation'],
      preconditions: OPEN_BATCH,
    },
    collect_fraction: {
      index: 21,
      summary: 'Keep this share of the distillate, earliest receivers first, as the batch. The heel is set aside.',
      fields: { transfer_fraction: number('', 0.0001, 1, 0.8) },
      preconditions: [...OPEN_BATCH, 'collect_fraction_requires_distillation'],
    },
  },
  observation: {
    measure: {
      index: 27,
      summary: 'Take a sample and read it on an instrument. The final assay closes the experiment.',
      fields: { instrument: choice(['hplc', 'gc', 'uvvis', 'ph_meter', 'final_assay']) },
      preconditions: [
        'has_volume',
        'measure_after_termination_requires_final_assay',
        'measurement_sample_available',
        'measure_final_requires_terminated',
        'measure_final_not_repeated',
      ],
    },
  },
};
