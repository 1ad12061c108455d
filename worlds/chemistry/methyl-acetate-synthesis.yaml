# A Fischer esterification with no solvent, which stops at its equilibrium.
# Rates with 2 wt % sulfuric acid, which is taken as given: Mekala and Goli, doi:10.1002/apj.1798.
# They print ln k = 18.207 − 7544.7/T forward and 16.577 − 7538.3/T back, in L/mol/min.
schema_version: chemworld-studio-world-2
composition_id: methyl-acetate-synthesis
components:
  - kind: reaction
  - kind: thermal
  - kind: observation
    parameters: { calibrated: [acetic_acid, methyl_acetate] }
shelf:
  acetic_acid: {}
  methanol: {}
task:
  description: >-
    Make 0.3 mol of methyl acetate, at a high yield on the acid. Equal moles stop near 69%, however long you wait.
  evaluation:
    metrics: [score, yield, product_mol]
    score: yield * min(1, product_mol / 0.3) - 0.1 * cost
    threshold: 0.85
laws:
  instance: { spread: 0 }
  substances:
    acetic_acid: { role: reactant }
    methanol: { role: co_reactant }
    methyl_acetate: { role: product }
  reaction:
    reactions:
      esterification:
        equation: acetic_acid + methanol <=> methyl_acetate + water
        A: 8.0761e7 L/mol/min
        Ea_J_mol: 62.73 kJ/mol
        reverse: { form: arrhenius, A: 1.5823e7 L/mol/min, Ea_J_mol: 62.677 kJ/mol }
protocols:
  reference:
    - { operation: pour, bottle: acetic_acid, volume_L: 0.02 }
    - { operation: pour, bottle: methanol, volume_L: 0.014 }
    - { operation: heat, target_temperature_K: 328, duration_s: 3600 }
    - { operation: measure, instrument: hplc }
    - { operation: pour, bottle: methanol, volume_L: 0.045 }
    - { operation: heat, target_temperature_K: 328, duration_s: 3600 }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
