# The score counts the product, and the share of the charge and of the reagent that went into it.
schema_version: chemworld-studio-world-2
composition_id: electrochemical-conversion
world_split: public-test
components:
  - kind: reaction
  - kind: electrochemistry
  - kind: observation
    parameters:
      channels:
        [
          electrochemical_selectivity,
          selective_product_yield,
          electrochemical_conversion,
          energy_efficiency,
          faradaic_efficiency,
          transport_efficiency,
          ohmic_efficiency,
          pH_normalized,
          precipitation_signal,
          yield,
          product_mol,
        ]
task:
  description: >-
    Make 3 mmol of product in the cell, and waste little charge. Electrolyze, read the pH and the spectrum, set a
    new potential, electrolyze and read the spectrum again. Which solvent, electrolyte and voltage work differs from
    world to world.
  budget: 220
  episode_mode: campaign
  termination: budget-with-workflow-gated-final-assay
  safety_limit: 0.65
  operations: [add_solvent, add_reagent, set_potential, electrolyze, measure, terminate]
  instruments: [ph_meter, uvvis, final_assay]
  evaluation:
    metrics:
      [
        selective_product_yield,
        electrochemical_selectivity,
        score,
        faradaic_efficiency,
        transport_efficiency,
        ohmic_efficiency,
        energy_efficiency,
        pH_normalized,
        precipitation_signal,
        safety_risk,
      ]
    score: >-
      min(1, product_mol/0.003) * yield * faradaic_efficiency^2 * (1 - 0.15*cost)
    threshold: 0.45
    diagnostic: { channel: faradaic_efficiency, threshold: 0.7 }
laws:
  instance: { spread: 0.03 }
  substances:
    Ox: { formula: C8H8O, role: reactant }
    Red: { formula: C8H8O, role: product }
    Side: { formula: C8H8O, role: byproduct }
    Resin: { formula: C8H8O, role: degradation }
    Dimer: { formula: C16H16O2, role: byproduct }
  reaction:
    reactions:
      ageing:
        equation: Red => Resin
        k: 1e-5
        T_ref_K: 298.15
        Ea_J_mol: 60 kJ/mol
        dH_J_mol: -15 kJ/mol
        solvent_factors: { water: 1, ethanol: 8, acetonitrile: 14, toluene: 20 }
      coupling:
        equation: 2 Ox => Dimer
        k: 4e-5
        T_ref_K: 298.15
        Ea_J_mol: 50 kJ/mol
        dH_J_mol: -30 kJ/mol
  electrochemistry:
    area_m2: 0.002
    electrolytes:
      low_support_acetate: { Rs_ohm: 1.5, km_m_s: 1.6e-5, background_factor: 0.5 }
      high_support_acetate: { Rs_ohm: 2.5, km_m_s: 9e-6, background_factor: 5 }
      acidic_high_transport: { Rs_ohm: 3, km_m_s: 7e-6, background_factor: 9 }
      precipitation_prone: { Rs_ohm: 5, km_m_s: 5e-6, background_factor: 12 }
    solvents:
      water: { resistance_factor: 0.8, transport_factor: 1, rate_factor: 1, background_factor: 1.5 }
      ethanol: { resistance_factor: 1, transport_factor: 1, rate_factor: 1, background_factor: 1 }
      acetonitrile: { resistance_factor: 1, transport_factor: 1, rate_factor: 1, background_factor: 1 }
      toluene: { resistance_factor: 1.4, transport_factor: 1, rate_factor: 1, background_factor: 1 }
family:
  vary:
    # Which material does what
    - { law: electrochemistry.electrolyte_assignment, shuffle: true }
    - { law: reaction.solvent_assignment, shuffle: true }
    # Topology
    - either:
        - {}
        - reaction.reactions.ageing.equation: Ox => Resin
        - electrochemistry.side.k0_m_s: 0
    # Rate law
    - either:
        - {}
        - reaction.reactions.ageing.rate_law: { form: langmuir_hinshelwood, adsorption_L_mol: { Ox: 4 }, power: 1 }
    # Parameters
    - { law: electrochemistry.counter_V, between: [0.3, 1.3] }
    - { law: electrochemistry.target.k0_m_s, times: [1, 4] }
    - { law: electrochemistry.background.current_A, times: [0.6, 1.6] }
    # Constitutive laws
    - { law: electrochemistry.target.alpha, between: [0.24, 0.32] }
  changes:
    - { law: electrochemistry.electrolyte_assignment, shuffle: true }
    - { law: electrochemistry.target.k0_m_s, times: [0.05, 0.15] }
    - either:
        - reaction.reactions.ageing.rate_law: { form: michaelis_menten, substrate: Red, Km_mol_L: 0.01 }
        - reaction.reactions.ageing.rate_law: { form: catalytic, catalyst: Ox, reference_mol_L: 0.005, order: 1 }
    - either:
        - reaction.reactions.coupling: { equation: Red => Side, k: 1.5e-4 }
        - reaction.reactions.coupling: { equation: Ox => Side, k: 2e-4 }
