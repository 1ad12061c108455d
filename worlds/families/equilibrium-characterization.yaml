# Every batch starts with the same unknown amount of alkali. Where half of the acid is ionised, the pH is its pKa.
schema_version: chemworld-studio-world-2
composition_id: equilibrium-characterization
world_split: public-test
components:
  - kind: reaction
  - kind: observation
    parameters:
      channels:
        [
          pH,
          pH_normalized,
          acid_dissociation_fraction,
          precipitation_signal,
          equilibrium_residual,
          equilibrium_confidence,
          conversion,
        ]
task:
  description: >-
    The vessel holds an unknown amount of alkali. Charge the acid so that half of it is ionised, near 0.25 mol/L, in
    a solvent in which it keeps. Then give its pKa.
  budget: 100
  episode_mode: campaign
  termination: budget
  safety_limit: 0.65
  operations: [add_solvent, add_reagent, wait, sample, terminate, measure]
  instruments: [ph_meter, uvvis, final_assay]
  evaluation:
    metrics:
      [pH_normalized, acid_dissociation_fraction, precipitation_signal, equilibrium_residual, equilibrium_confidence]
    score: >-
      equilibrium_confidence^4 * (1 - conversion) * max(0, 1 - 12*equilibrium_residual) * (1 - 0.25*cost)
    threshold: 0.6
    diagnostic: { channel: equilibrium_confidence, threshold: 0.6 }
    asks:
      pKa: { question: What is the pKa of the acid?, law: observation.acidity.Acid.pKa, tolerance: 0.1 }
laws:
  instance: { spread: 0.03 }
  substances:
    Acid: { formula: C8H8O3, role: reactant }
    Lactone: { formula: C8H6O2, role: product }
    Isomer: { formula: C8H8O3, role: byproduct }
    NaOH: { formula: NaOH }
  vessel:
    initial_charge: { NaOH: { mol: 0.005 } }
  reaction:
    reactions:
      decay:
        equation: Acid => Lactone + water
        k: 3e-5
        T_ref_K: 298.15
        Ea_J_mol: 70 kJ/mol
        dH_J_mol: -8 kJ/mol
        solvent_factors: { water: 1, ethanol: 12, acetonitrile: 20, toluene: 30 }
  observation:
    acidity: { Acid: { pKa: 4.5 }, Lactone: { pKa: 14 }, Isomer: { pKa: 14 } }
    pKa_shift: { water: 0, ethanol: 0, acetonitrile: 0, toluene: 0 }
    medium: { cation_mol_L: 0.01, Ksp: 0.01 }
family:
  vary:
    # Which material does what
    - { law: reaction.solvent_assignment, shuffle: true }
    # Topology
    - either:
        - {}
        - reaction.reactions.isomerization: { equation: Acid => Isomer, k: 4e-5 }
    # Rate law
    - either:
        - {}
        - reaction.reactions.decay.rate_law: { form: michaelis_menten, substrate: Acid, Km_mol_L: 0.8 }
    # Parameters
    - { law: vessel.initial_charge.NaOH.mol, times: [0.35, 1.9] }
    - { law: observation.acidity.Acid.pKa, between: [3.2, 7.5] }
    # Constitutive laws
    - { law: observation.medium.Ksp, times: [0.05, 1] }
