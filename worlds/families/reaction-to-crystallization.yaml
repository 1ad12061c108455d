# The score counts crystals that were made, less the seed. Two yields multiply: that of the reaction and that of the crop.
schema_version: chemworld-studio-world-2
composition_id: reaction-to-crystallization
world_split: public-test
components:
  - kind: reaction
  - kind: thermal
  - kind: crystallization
  - kind: observation
    parameters:
      channels:
        [
          yield,
          selectivity,
          conversion,
          byproduct_signal,
          degradation_warning,
          product_mol,
          crystal_yield,
          crystal_purity,
          crystal_size,
          crystal_csd_quality,
          crystal_fines_fraction,
        ]
task:
  description: >-
    Make the amide and crystallize 5 mmol of it, pure and with few fines. Measure before seeding and after cooling,
    then filter. Which solvent and catalyst work, and at what temperature, differs from world to world.
  budget: 308
  episode_mode: campaign
  termination: budget-with-workflow-gated-final-assay
  safety_limit: 0.65
  operations:
    [
      add_reagent,
      add_solvent,
      add_catalyst,
      heat,
      wait,
      sample,
      quench,
      terminate,
      measure,
      seed_crystals,
      cool_crystallize,
      filter_crystals,
    ]
  instruments: [hplc, final_assay]
  evaluation:
    metrics: [crystal_yield, score, crystal_purity, crystal_size, crystal_csd_quality, crystal_fines_fraction]
    score: >-
      min(1, sqrt(product_mol/0.005)) * yield * crystal_yield * crystal_purity
      * (0.7 + 0.3*crystal_csd_quality) * (1 - 0.15*cost)
    threshold: 0.45
    diagnostic: { channel: yield, threshold: 0.6 }
laws:
  instance: { spread: 0.03 }
  substances:
    Oxime: { formula: C8H9NO, role: reactant }
    Amide: { formula: C8H9NO, role: product }
    Isomer: { formula: C8H9NO, role: byproduct }
    Aminoketone: { formula: C8H9NO, role: degradation }
    Adduct: { formula: C16H18N2O2, role: byproduct }
    Cat: { formula: Pd, role: catalyst }
    Spent: { formula: Pd }
  reaction:
    reactions:
      target:
        equation: Oxime => Amide
        k: 1.8e-4
        T_ref_K: 350
        Ea_J_mol: 80 kJ/mol
        dH_J_mol: -55 kJ/mol
        solvent_factors: { water: 1, ethanol: 0.7, acetonitrile: 0.5, toluene: 0.35 }
        catalyst_factors: { cat_a: 12, cat_b: 8, cat_c: 5, cat_d: 3 }
      side:
        equation: Oxime => Isomer
        k: 3e-5
        T_ref_K: 350
        Ea_J_mol: 45 kJ/mol
        dH_J_mol: -20 kJ/mol
        solvent_factors: { water: 1, ethanol: 3, acetonitrile: 5, toluene: 7 }
        catalyst_factors: { cat_a: 1, cat_b: 3, cat_c: 4, cat_d: 5 }
      degradation:
        equation: Amide => Aminoketone
        k: 2e-5
        T_ref_K: 350
        Ea_J_mol: 130 kJ/mol
        dH_J_mol: -10 kJ/mol
        solvent_factors: { water: 1, ethanol: 2, acetonitrile: 1.5, toluene: 2.5 }
      further:
        equation: 2 Amide => Adduct
        k: 8e-5
        T_ref_K: 350
        Ea_J_mol: 65 kJ/mol
        dH_J_mol: -25 kJ/mol
  crystallization:
    solubility_mol_L: { water: 0.03, ethanol: 0.05, acetonitrile: 0.07, toluene: 0.09 }
    dH_solution_J_mol: 36 kJ/mol
    growth_m_s: 3e-8
    primary_per_L_s: 1000
    secondary_per_mol_s: 1e6
family:
  vary:
    # Which material does what
    - { law: reaction.solvent_assignment, shuffle: true }
    - { law: reaction.catalyst_assignment, shuffle: true }
    # Topology
    - either:
        - {}
        - reaction.reactions.further.equation: Oxime + Amide => Adduct
        - reaction.reactions.poisoning: { equation: Cat => Spent, k: 3e-4, T_ref_K: 355, Ea_J_mol: 40000 }
        - reaction.reactions.autocatalysis:
            equation: Oxime + Amide => 2 Amide
            k: 8e-5
            T_ref_K: 355
            Ea_J_mol: 60000
            dH_J_mol: -55000
            solvent_factors: { water: 1, ethanol: 0.5, acetonitrile: 0.3, toluene: 0.2 }
            catalyst_factors: { cat_a: 12, cat_b: 5, cat_c: 3, cat_d: 2 }
    # Rate law
    - either:
        - {}
        - reaction.reactions.target.rate_law: { form: michaelis_menten, substrate: Oxime, Km_mol_L: 0.5 }
        - reaction.reactions.target.rate_law: { form: langmuir_hinshelwood, adsorption_L_mol: { Amide: 1.5 }, power: 1 }
    # Parameters
    - law:
        - reaction.reactions.target.T_ref_K
        - reaction.reactions.side.T_ref_K
        - reaction.reactions.degradation.T_ref_K
        - reaction.reactions.further.T_ref_K
      between: [330, 380]
    - { law: reaction.reactions.target.k, times: [0.7, 1.5] }
    - { law: reaction.reactions.target.Ea_J_mol, between: [70000, 90000] }
    - { law: reaction.reactions.side.k, times: [0.7, 1.4] }
    - { law: reaction.reactions.degradation.k, times: [0.5, 2] }
    # Constitutive laws
    - { law: reaction.catalyst_half_effect_mol_L, times: [0.4, 2.5] }
    - law:
        - crystallization.solubility_mol_L.water
        - crystallization.solubility_mol_L.ethanol
        - crystallization.solubility_mol_L.acetonitrile
        - crystallization.solubility_mol_L.toluene
      shuffle: true
    - { law: crystallization.dH_solution_J_mol, between: [28000, 42000] }
    - { law: crystallization.growth_order, between: [1, 1.5] }
    - { law: crystallization.growth_m_s, times: [0.6, 2] }
  changes:
    - { law: reaction.catalyst_assignment, shuffle: true }
    - { law: reaction.reactions.target.k, times: [0.2, 0.35] }
    - either:
        - reaction.reactions.target.rate_law: { form: langmuir_hinshelwood, adsorption_L_mol: { Amide: 15 }, power: 1 }
        - reaction.reactions.target.rate_law: { form: langmuir_hinshelwood, adsorption_L_mol: { Oxime: 5 }, power: 2 }
    - either:
        - reaction.reactions.further:
            { equation: Amide => Isomer, k: 3e-4, T_ref_K: 350, Ea_J_mol: 40000, dH_J_mol: 35000 }
        - reaction.reactions.further: { equation: 2 Oxime => Adduct, k: 0.003, T_ref_K: 350, Ea_J_mol: 40000 }
    - { law: crystallization.dH_solution_J_mol, between: [4000, 10000] }
