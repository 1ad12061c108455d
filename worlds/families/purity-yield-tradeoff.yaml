# The reagent is an impure one, and purity is read from all that is in the vessel, so only a separated layer can score.
schema_version: chemworld-studio-world-2
composition_id: purity-yield-tradeoff
world_split: public-test
components:
  - kind: reaction
  - kind: thermal
  - kind: phase
  - kind: separation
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
          purity,
          recovery,
          impurity_signal,
          process_mass_balance_error,
          Reagent_mol_L,
          Product_mol_L,
          Isomer_mol_L,
          Tar_mol_L,
          Dimer_mol_L,
        ]
      calibrated: [Reagent, Product, Isomer, Tar, Dimer]
task:
  description: >-
    Make and extract 6 mmol of product. Each wash raises the purity and loses product, and the score needs both. The
    reagent brings an isomer with it, which only extraction removes. Which solvent and catalyst work, and at what
    temperature, differs from world to world.
  budget: 360
  episode_mode: campaign
  termination: budget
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
      add_phase,
      add_extractant,
      mix,
      settle,
      separate_phase,
      wash,
      dry,
      concentrate,
      transfer,
    ]
  instruments: [hplc, gc, uvvis, final_assay]
  evaluation:
    metrics: [yield, purity, recovery, cost]
    score: >-
      min(1, product_mol/0.006) * recovery^1.5 * (1 - 0.25*cost)
      * max(0, min(1, (Product_mol_L/(1e-4 + Product_mol_L + Reagent_mol_L + Isomer_mol_L + Tar_mol_L + Dimer_mol_L)
      - 0.6)/0.37))
    threshold: 0.45
    diagnostic: { channel: yield, threshold: 0.6 }
laws:
  instance: { spread: 0.03 }
  substances:
    Reagent: { formula: C9H11NO, role: reactant }
    Product: { formula: C9H11NO, role: product }
    Isomer: { formula: C9H11NO, role: byproduct, feed_ratio: 0.7 }
    Tar: { formula: C9H11NO, role: degradation }
    Dimer: { formula: C18H22N2O2, role: byproduct }
    Cat: { formula: Pd, role: catalyst }
    Spent: { formula: Pd }
  reaction:
    reactions:
      target:
        equation: Reagent => Product
        k: 1.8e-4
        T_ref_K: 350
        Ea_J_mol: 80 kJ/mol
        dH_J_mol: -40 kJ/mol
        solvent_factors: { water: 1, ethanol: 0.7, acetonitrile: 0.5, toluene: 0.35 }
        catalyst_factors: { cat_a: 12, cat_b: 8, cat_c: 5, cat_d: 3 }
      side:
        equation: Reagent => Isomer
        k: 3e-5
        T_ref_K: 350
        Ea_J_mol: 45 kJ/mol
        dH_J_mol: -20 kJ/mol
        solvent_factors: { water: 1, ethanol: 3, acetonitrile: 5, toluene: 7 }
        catalyst_factors: { cat_a: 1, cat_b: 3, cat_c: 4, cat_d: 5 }
      degradation:
        equation: Product => Tar
        k: 2e-5
        T_ref_K: 350
        Ea_J_mol: 130 kJ/mol
        dH_J_mol: -10 kJ/mol
        solvent_factors: { water: 1, ethanol: 2, acetonitrile: 1.5, toluene: 2.5 }
      further:
        equation: 2 Product => Dimer
        k: 8e-5
        T_ref_K: 350
        Ea_J_mol: 65 kJ/mol
        dH_J_mol: -25 kJ/mol
  phase:
    solutes:
      Product: { K_ethanol: 6, K_acetonitrile: 8, K_toluene: 12 }
      Reagent: { K_ethanol: 0.3, K_acetonitrile: 0.2, K_toluene: 0.1 }
      Isomer: { K_ethanol: 0.2, K_acetonitrile: 0.1, K_toluene: 0.03 }
      Tar: { K_ethanol: 0.3, K_acetonitrile: 0.2, K_toluene: 0.1 }
      Dimer: { K_ethanol: 1, K_acetonitrile: 1, K_toluene: 1 }
family:
  vary:
    # Which material does what
    - { law: reaction.solvent_assignment, shuffle: true }
    - { law: reaction.catalyst_assignment, shuffle: true }
    # Topology
    - either:
        - {}
        - reaction.reactions.further.equation: Reagent + Product => Dimer
        - reaction.reactions.poisoning: { equation: Cat => Spent, k: 3e-4, T_ref_K: 355, Ea_J_mol: 40000 }
        - reaction.reactions.autocatalysis:
            equation: Reagent + Product => 2 Product
            k: 8e-5
            T_ref_K: 355
            Ea_J_mol: 60000
            dH_J_mol: -40000
            solvent_factors: { water: 1, ethanol: 0.5, acetonitrile: 0.3, toluene: 0.2 }
            catalyst_factors: { cat_a: 12, cat_b: 5, cat_c: 3, cat_d: 2 }
    # Rate law
    - either:
        - {}
        - reaction.reactions.target.rate_law: { form: michaelis_menten, substrate: Reagent, Km_mol_L: 0.5 }
        - reaction.reactions.target.rate_law:
            { form: langmuir_hinshelwood, adsorption_L_mol: { Product: 1.5 }, power: 1 }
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
    - { law: thermal.stirring_exponent, between: [0.15, 0.5] }
    - { law: phase.partition_exponent, between: [0.9, 1.3] }
    - { law: separation.mix_rate_per_s, times: [0.4, 1.5] }
    - { law: separation.droplet_m, times: [0.8, 1.6] }
