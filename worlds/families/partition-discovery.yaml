# The reagent is a crude mixture, and purity is read from all that is in the vessel, so only a mixed and separated layer can score.
schema_version: chemworld-studio-world-2
composition_id: partition-discovery
world_split: public-test
components:
  - kind: reaction
  - kind: phase
  - kind: separation
  - kind: observation
    parameters:
      channels:
        [
          purity,
          recovery,
          phase_ratio,
          product_in_organic,
          product_in_aqueous,
          impurity_signal,
          product_mol,
          Ketone_mol_L,
          Epoxide_mol_L,
          Diol_mol_L,
        ]
      calibrated: [Ketone, Epoxide, Diol]
task:
  description: >-
    The reagent is a crude mixture in which a third is the ketone. Recover 6 mmol of it, pure, by one extraction.
    Which solvents take it up, in which of them it keeps, and which layer it prefers, differs from world to world.
  budget: 216
  episode_mode: campaign
  termination: budget
  safety_limit: 0.65
  operations: [add_solvent, add_reagent, add_phase, add_extractant, mix, settle, separate_phase, measure, terminate]
  instruments: [hplc, gc, uvvis, final_assay]
  evaluation:
    metrics: [score, recovery, purity, phase_ratio, product_in_organic, product_in_aqueous]
    score: >-
      min(1, product_mol/0.006) * recovery * (1 - 0.25*cost)
      * max(0, min(1, (Ketone_mol_L/(1e-4 + Ketone_mol_L + Epoxide_mol_L + Diol_mol_L) - 0.4)/0.5))
    threshold: 0.5
    diagnostic: { channel: purity, threshold: 0.6 }
laws:
  instance: { spread: 0.03 }
  substances:
    Epoxide: { formula: C8H8O, role: reactant }
    Ketone: { formula: C8H8O, role: product, feed_ratio: 1 }
    Diol: { formula: C8H10O2, role: byproduct, feed_ratio: 1 }
    Enol: { formula: C8H8O, role: degradation }
  reaction:
    reactions:
      rearrangement:
        equation: Epoxide => Ketone
        k: 1e-6
        T_ref_K: 298.15
        Ea_J_mol: 55 kJ/mol
        dH_J_mol: -60 kJ/mol
      decay:
        equation: Ketone => Enol
        k: 2e-5
        T_ref_K: 298.15
        Ea_J_mol: 60 kJ/mol
        dH_J_mol: -10 kJ/mol
        solvent_factors: { water: 1, ethanol: 8, acetonitrile: 14, toluene: 20 }
  phase:
    solutes:
      Ketone: { K_ethanol: 14, K_acetonitrile: 2, K_toluene: 1 }
      Epoxide: { K_ethanol: 0.1, K_acetonitrile: 0.1, K_toluene: 0.1 }
      Diol: { K_ethanol: 0.05, K_acetonitrile: 0.05, K_toluene: 0.05 }
      Enol: { K_ethanol: 0.1, K_acetonitrile: 0.1, K_toluene: 0.1 }
family:
  vary:
    # Which material does what
    - { law: reaction.solvent_assignment, shuffle: true }
    - either:
        - {}
        - phase.solutes.Ketone: { K_ethanol: 0.04, K_acetonitrile: 0.5, K_toluene: 1 }
          phase.solutes.Epoxide: { K_ethanol: 12, K_acetonitrile: 12, K_toluene: 12 }
          phase.solutes.Diol: { K_ethanol: 20, K_acetonitrile: 20, K_toluene: 20 }
    - {
        law: [phase.solutes.Ketone.K_ethanol, phase.solutes.Ketone.K_acetonitrile, phase.solutes.Ketone.K_toluene],
        shuffle: true,
      }
    # Topology
    - either:
        - {}
        - reaction.reactions.decay.equation: 2 Ketone => 2 Enol
          reaction.reactions.decay.k: 6e-5
        - reaction.reactions.rearrangement.equation: Epoxide => Enol
    # Rate law
    - either:
        - {}
        - reaction.reactions.decay.rate_law: { form: michaelis_menten, substrate: Ketone, Km_mol_L: 0.6 }
    # Parameters
    - { law: reaction.reactions.decay.k, times: [0.6, 1.6] }
    - { law: separation.mix_rate_per_s, times: [0.3, 1.5] }
    - { law: separation.droplet_m, times: [0.8, 1.8] }
    # Constitutive laws
    - { law: phase.partition_exponent, between: [0.9, 1.4] }
