# The score counts the share of the product that is in the cut, so a pure trace earns nothing.
schema_version: chemworld-studio-world-2
composition_id: reaction-to-distillation
world_split: public-test
components:
  - kind: reaction
  - kind: thermal
  - kind: distillation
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
          solvent_loss,
          distillate_purity,
          distillate_recovery,
        ]
task:
  description: >-
    Make the aldehyde, and collect 6 mmol of it by distillation, free of the other solutes. Which solvent and
    catalyst work, and at what temperature, differs from world to world.
  budget: 192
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
      evaporate,
      distill,
      collect_fraction,
    ]
  instruments: [hplc, gc, uvvis, final_assay]
  evaluation:
    metrics: [score, distillate_purity, distillate_recovery, solvent_loss]
    score: >-
      min(1, product_mol/0.006) * yield * distillate_recovery * distillate_purity^3 * (1 - 0.25*cost)
    threshold: 0.5
    diagnostic: { channel: yield, threshold: 0.6 }
laws:
  instance: { spread: 0.03 }
  substances:
    Alcohol: { formula: C4H8O, role: reactant }
    Aldehyde: { formula: C4H8O, role: product }
    Isomer: { formula: C4H8O, role: byproduct }
    Enol: { formula: C4H8O, role: degradation }
    Acetal: { formula: C8H16O2, role: byproduct }
    Cat: { formula: Pd, role: catalyst }
    Spent: { formula: Pd }
  reaction:
    reactions:
      target:
        equation: Alcohol => Aldehyde
        k: 1.8e-4
        T_ref_K: 350
        Ea_J_mol: 80 kJ/mol
        dH_J_mol: -60 kJ/mol
        solvent_factors: { water: 1, ethanol: 0.7, acetonitrile: 0.5, toluene: 0.35 }
        catalyst_factors: { cat_a: 12, cat_b: 8, cat_c: 5, cat_d: 3 }
      side:
        equation: Alcohol => Isomer
        k: 3e-5
        T_ref_K: 350
        Ea_J_mol: 45 kJ/mol
        dH_J_mol: -20 kJ/mol
        solvent_factors: { water: 1, ethanol: 3, acetonitrile: 5, toluene: 7 }
        catalyst_factors: { cat_a: 1, cat_b: 3, cat_c: 4, cat_d: 5 }
      degradation:
        equation: Aldehyde => Enol
        k: 2e-5
        T_ref_K: 350
        Ea_J_mol: 130 kJ/mol
        dH_J_mol: -10 kJ/mol
        solvent_factors: { water: 1, ethanol: 2, acetonitrile: 1.5, toluene: 2.5 }
      further:
        equation: 2 Aldehyde => Acetal
        k: 8e-5
        T_ref_K: 350
        Ea_J_mol: 65 kJ/mol
        dH_J_mol: -25 kJ/mol
  distillation:
    volatility:
      Aldehyde: { boiling_point_K: 338, dHvap_J_mol: 31 kJ/mol }
      Isomer: { boiling_point_K: 365, dHvap_J_mol: 33 kJ/mol }
      Alcohol: { boiling_point_K: 387, dHvap_J_mol: 40 kJ/mol }
      Enol: { boiling_point_K: 400, dHvap_J_mol: 42 kJ/mol }
      Acetal: { boiling_point_K: 450, dHvap_J_mol: 46 kJ/mol }
family:
  vary:
    # Which material does what
    - { law: reaction.solvent_assignment, shuffle: true }
    - { law: reaction.catalyst_assignment, shuffle: true }
    # Topology
    - either:
        - {}
        - reaction.reactions.further.equation: Alcohol + Aldehyde => Acetal
        - reaction.reactions.poisoning: { equation: Cat => Spent, k: 3e-4, T_ref_K: 360, Ea_J_mol: 40000 }
        - reaction.reactions.autocatalysis:
            equation: Alcohol + Aldehyde => 2 Aldehyde
            k: 8e-5
            T_ref_K: 360
            Ea_J_mol: 60000
            dH_J_mol: -60000
            solvent_factors: { water: 1, ethanol: 0.5, acetonitrile: 0.3, toluene: 0.2 }
            catalyst_factors: { cat_a: 12, cat_b: 5, cat_c: 3, cat_d: 2 }
    # Rate law
    - either:
        - {}
        - reaction.reactions.target.rate_law: { form: michaelis_menten, substrate: Alcohol, Km_mol_L: 0.5 }
        - reaction.reactions.target.rate_law:
            { form: langmuir_hinshelwood, adsorption_L_mol: { Aldehyde: 1.5 }, power: 1 }
    # Parameters
    - law:
        - reaction.reactions.target.T_ref_K
        - reaction.reactions.side.T_ref_K
        - reaction.reactions.degradation.T_ref_K
        - reaction.reactions.further.T_ref_K
      between: [335, 385]
    - { law: reaction.reactions.target.k, times: [0.7, 1.5] }
    - { law: reaction.reactions.target.Ea_J_mol, between: [70000, 90000] }
    - { law: reaction.reactions.side.k, times: [0.7, 1.4] }
    - { law: reaction.reactions.degradation.k, times: [0.5, 2] }
    # Constitutive laws
    - { law: reaction.catalyst_half_effect_mol_L, times: [0.4, 2.5] }
    - { law: distillation.volatility.Aldehyde.boiling_point_K, between: [328, 346] }
    - { law: distillation.volatility.Isomer.boiling_point_K, between: [356, 380] }
    - { law: distillation.column_stages, between: [3, 6] }
