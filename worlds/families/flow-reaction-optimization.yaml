# Only what has come through the tube counts as product.
schema_version: chemworld-studio-world-2
composition_id: flow-reaction-optimization
world_split: public-test
components:
  - kind: reaction
  - kind: continuous_flow
  - kind: observation
    parameters:
      channels: [yield, selectivity, conversion, byproduct_signal, flow_conversion, product_mol]
task:
  description: >-
    Collect 8 mmol of the ketone from the flow reactor, in high yield. Which solvent and catalyst work, and at what
    temperature, differs from world to world.
  budget: 196
  episode_mode: campaign
  termination: budget
  safety_limit: 0.65
  operations: [add_solvent, add_reagent, add_catalyst, set_flow_rate, run_flow, measure, terminate]
  instruments: [hplc, gc, uvvis, final_assay]
  evaluation:
    metrics: [score, flow_conversion, yield, safety_risk]
    score: >-
      min(1, product_mol/0.008) * yield^2 * (1 - 0.25*cost)
    threshold: 0.5
    diagnostic: { channel: flow_conversion, threshold: 0.5 }
laws:
  instance: { spread: 0.03 }
  substances:
    Epoxide: { formula: C9H10O, role: reactant }
    Ketone: { formula: C9H10O, role: product }
    Alcohol: { formula: C9H10O, role: byproduct }
    Indanol: { formula: C9H10O, role: degradation }
    Aldol: { formula: C18H20O2, role: byproduct }
    Cat: { formula: Pd, role: catalyst }
    Spent: { formula: Pd }
  reaction:
    reactions:
      target:
        equation: Epoxide => Ketone
        k: 5.4e-4
        T_ref_K: 350
        Ea_J_mol: 80 kJ/mol
        dH_J_mol: -70 kJ/mol
        solvent_factors: { water: 1, ethanol: 0.7, acetonitrile: 0.5, toluene: 0.35 }
        catalyst_factors: { cat_a: 12, cat_b: 8, cat_c: 5, cat_d: 3 }
      side:
        equation: Epoxide => Alcohol
        k: 9e-5
        T_ref_K: 350
        Ea_J_mol: 55 kJ/mol
        dH_J_mol: -20 kJ/mol
        solvent_factors: { water: 1, ethanol: 3, acetonitrile: 5, toluene: 7 }
        catalyst_factors: { cat_a: 1, cat_b: 3, cat_c: 4, cat_d: 5 }
      degradation:
        equation: Ketone => Indanol
        k: 6e-5
        T_ref_K: 350
        Ea_J_mol: 130 kJ/mol
        dH_J_mol: -10 kJ/mol
        solvent_factors: { water: 1, ethanol: 2, acetonitrile: 1.5, toluene: 2.5 }
      further:
        equation: 2 Ketone => Aldol
        k: 2.4e-4
        T_ref_K: 350
        Ea_J_mol: 65 kJ/mol
        dH_J_mol: -25 kJ/mol
  continuous_flow: { diameter_m: 0.0025, wall_resistance_m2K_W: 0.004 }
family:
  vary:
    # Which material does what
    - { law: reaction.solvent_assignment, shuffle: true }
    - { law: reaction.catalyst_assignment, shuffle: true }
    # Topology
    - either:
        - {}
        - reaction.reactions.further.equation: Epoxide + Ketone => Aldol
        - reaction.reactions.poisoning: { equation: Cat => Spent, k: 9e-4, T_ref_K: 377, Ea_J_mol: 40000 }
        - reaction.reactions.autocatalysis:
            equation: Epoxide + Ketone => 2 Ketone
            k: 2.4e-4
            T_ref_K: 377
            Ea_J_mol: 60000
            dH_J_mol: -70000
            solvent_factors: { water: 1, ethanol: 0.5, acetonitrile: 0.3, toluene: 0.2 }
            catalyst_factors: { cat_a: 12, cat_b: 5, cat_c: 3, cat_d: 2 }
    # Rate law
    - either:
        - {}
        - reaction.reactions.target.rate_law: { form: michaelis_menten, substrate: Epoxide, Km_mol_L: 0.5 }
        - reaction.reactions.target.rate_law:
            { form: langmuir_hinshelwood, adsorption_L_mol: { Ketone: 1.5 }, power: 1 }
    # Parameters
    - law:
        - reaction.reactions.target.T_ref_K
        - reaction.reactions.side.T_ref_K
        - reaction.reactions.degradation.T_ref_K
        - reaction.reactions.further.T_ref_K
      between: [355, 400]
    - { law: reaction.reactions.target.k, times: [0.7, 1.5] }
    - { law: reaction.reactions.target.Ea_J_mol, between: [70000, 90000] }
    - { law: reaction.reactions.side.k, times: [0.7, 1.4] }
    - { law: reaction.reactions.degradation.k, times: [0.5, 2] }
    # Constitutive laws
    - { law: reaction.catalyst_half_effect_mol_L, times: [0.4, 2.5] }
    - { law: continuous_flow.wall_resistance_m2K_W, times: [0.4, 2] }
