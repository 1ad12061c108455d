# Acetic anhydride is dosed into cold water. Dosed slowly it reacts as it comes. Dosed fast it piles up unreacted, and
# then releases its heat all at once.
# k and Ea fit a textbook table for 10 to 40 °C, whose origin is not confirmed, and are used beyond it here. The heat is
# from the enthalpies of formation in the CRC Handbook.
schema_version: chemworld-studio-world-2
composition_id: semi-batch-runaway
components:
  - kind: reaction
  - kind: thermal
    parameters: { temperature_rating_K: 340 }
  - kind: observation
shelf:
  water: {}
  acetic_anhydride: {}
lines:
  feed: { from: shelf.acetic_anhydride, to: main }
task:
  description: Hydrolyse 40 mL of acetic anhydride in a vessel that is rated for 340 K, and has a weak jacket.
  evaluation:
    metrics: [score, conversion, product_mol]
    score: conversion * min(1, product_mol / 0.82) - 0.1 * cost
    threshold: 0.9
laws:
  instance: { spread: 0 }
  substances:
    acetic_anhydride: { role: reactant }
    acetic_acid: { role: product }
  reaction:
    reactions:
      hydrolysis:
        equation: acetic_anhydride + water => 2 acetic_acid
        k: 0.00286 L/mol/min # 0.158 1/min in pure water
        T_ref_K: 25 °C
        Ea_J_mol: 46.8 kJ/mol
        dH_J_mol: -58.4 kJ/mol
  thermal: { UA_W_K: 0.6 }
protocols:
  # The fast dose of step 4 runs away, and is rolled back. The slow one commits.
  reference:
    - { operation: pour, bottle: water, volume_L: 0.05 }
    - { operation: set_jacket, target_temperature_K: 300 }
    - { operation: set_pump, line: feed, flow_rate_mL_min: 4 }
    - { operation: wait, duration_s: 600 }
    - { operation: set_pump, line: feed, flow_rate_mL_min: 0.8 }
    - { operation: wait, duration_s: 3000 }
    - { operation: measure, instrument: thermometer }
    - { operation: set_pump, line: feed, flow_rate_mL_min: 0 }
    - { operation: wait, duration_s: 3600 }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
