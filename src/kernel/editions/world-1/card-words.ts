// The words of a world-1 card, which its contract identity hashes. What has no words here is not part of world 1.

type Texts = Readonly<Record<string, string>>;

export interface KindWords {
  readonly label: string;
  /** Meanings and labels, by name. */
  readonly channels?: Texts;
  readonly instruments?: Texts;
}

export const LEDGER_CHANNELS: Texts = {
  cost: 'Running cost of this experiment, capped at 1',
  safety_risk: 'Hazard index of the present state',
  score: 'Weighted score of the latest readings',
};

const LAYER_CHANNELS: Texts = {
  purity: 'The product’s share of the product, reagent and impurities in the kept layer.',
  recovery: 'Product in the kept layer, over the larger of the reagent charged and all product.',
  phase_ratio: 'The organic share of the volume of both layers, drawn off or not.',
  product_in_organic: 'Product in the organic layer, drawn off or not, on the same basis as recovery.',
  product_in_aqueous: 'Product in the aqueous layer, drawn off or not, on the same basis as recovery.',
  impurity_signal: 'Reagent and impurities in the kept layer, on the same basis as recovery.',
  process_mass_balance_error: 'The share of the charged solute mass that the streams on the bench do not account for.',
};

/** In the order that decides the default wiring, and the order of stages that no wire orders. */
export const KIND_WORDS: Readonly<Record<string, KindWords>> = {
  vessel: {
    label: 'Vessel',
  },
  reaction: {
    label: 'Reaction',
    channels: {
      yield: 'Product made, for each mole of reactant charged',
      selectivity: 'Product made, for each mole of reactant used up',
      conversion: 'Share of the charged reactant that is used up',
      byproduct_signal: 'By-products and degradation products, for each mole of reactant charged',
      degradation_warning: 'Degradation products, for each mole of reactant charged',
      virtual_spectrum_summary: 'A blend of the by-product and degradation readings',
    },
  },
  thermal: {
    label: 'Thermal',
  },
  continuous_flow: {
    label: 'Continuous flow',
    channels: {
      flow_conversion: 'The share of the reactant that was converted between inlet and outlet on the last flow run.',
    },
  },
  electrochemistry: {
    label: 'Electrochemistry',
    channels: {
      electrochemical_selectivity: 'The product’s share of all that the current has made from the reactant.',
      selective_product_yield: 'The product that the current has made, as a share of the reactant charged.',
      electrochemical_conversion: 'The reactant that the current has consumed, as a share of that charged.',
      energy_efficiency: 'The reversible work stored in the product, as a share of the electrical work so far.',
      faradaic_efficiency: 'The share of the charge so far that made product.',
      transport_efficiency: 'The share of the charge so far that passed within the limiting current of the reactant.',
      ohmic_efficiency: 'The share of the electrical work so far that was not lost in the resistance of the solution.',
    },
  },
  phase: {
    label: 'Phase',
    channels: LAYER_CHANNELS,
  },
  separation: {
    label: 'Separation',
    channels: {
      ...LAYER_CHANNELS,
      solvent_loss: 'The share of the charged liquid that has been evaporated.',
    },
  },
  crystallization: {
    label: 'Crystallization',
    channels: {
      crystal_yield: 'The share of the dissolved product that has crystallized, seed excluded.',
      crystal_purity: 'The product’s share of the crystals and, once filtered, of the liquor that wets them.',
      crystal_size: 'The median crystal size by number, over 250 µm.',
      crystal_csd_quality: 'How even the sizes are: 0.55·(1 − coefficient of variation) + 0.45·(1 − fines fraction).',
      crystal_fines_fraction: 'The share of the crystals, by number, that are under 20 µm.',
    },
  },
  distillation: {
    label: 'Distillation',
    channels: {
      distillate_purity: 'The product’s share of the solutes in the distillate, or in the cut once one is collected.',
      distillate_recovery:
        'The share of all the product that is in the distillate, or in the cut once one is collected.',
      solvent_loss: 'The share of the charged liquid that has been lost as vapour.',
    },
  },
  observation: {
    label: 'Observation',
    channels: {
      pH_normalized: 'The pH of the liquid, divided by 14.',
      acid_dissociation_fraction: 'The share of the dissolved reagent that is ionised.',
      precipitation_signal:
        'The share of the reagent that comes out of a sample as a salt. In a cell: the share of its salt.',
      equilibrium_residual: 'What is left of the charge balance, relative to all that is dissolved.',
      equilibrium_confidence:
        'How much the sample tells: most at half dissociation and 0.25 mol/L. In a cell: 1 less the residual.',
    },
    instruments: {
      hplc: 'HPLC',
      gc: 'GC',
      uvvis: 'UV–vis',
      ph_meter: 'pH meter',
      final_assay: 'Final assay',
    },
  },
};
