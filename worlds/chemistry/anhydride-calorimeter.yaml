# Reaction calorimetry: acetic anhydride hydrolyses in water, and a well-insulated vessel warms as it goes.
# k and Ea fit a textbook table for 10 to 40 °C, whose origin is not confirmed. The heat is from the enthalpies of
# formation in the CRC Handbook.
schema_version: chemworld-studio-world-2
composition_id: anhydride-calorimeter
components:
  - kind: reaction
  - kind: thermal
  - kind: observation
    parameters: { calibrated: [acetic_acid] }
shelf:
  water: {}
  acetic_anhydride: {}
task:
  description: >-
    Follow the temperature after adding acetic anhydride to water. Its whole rise gives the heat of reaction, and its
    pace the rate constant. Make 80 mmol of acetic acid, and leave no anhydride.
  evaluation:
    metrics: [score, conversion, product_mol]
    score: conversion^4 * min(1, product_mol / 0.08) - 0.1 * cost
    threshold: 0.85
laws:
  instance: { spread: 0 }
  substances:
    acetic_anhydride: { role: reactant }
    acetic_acid: { role: product }
  reaction:
    reactions:
      hydrolysis:
        equation: acetic_anhydride + water => 2 acetic_acid
        orders: { acetic_anhydride: 1 }
        k: 0.158 1/min
        T_ref_K: 25 °C
        Ea_J_mol: 46.8 kJ/mol
        dH_J_mol: -58.4 kJ/mol
  vessel: { wall_heat_capacity_J_K: 20 }
  thermal: { UA_loss_W_K: 0.002 }
protocols:
  reference:
    - { operation: pour, bottle: water, volume_L: 0.05 }
    - { operation: pour, bottle: acetic_anhydride, volume_L: 0.004 }
    - { operation: measure, instrument: thermometer }
    - { operation: wait, duration_s: 120 }
    - { operation: measure, instrument: thermometer }
    - { operation: wait, duration_s: 180 }
    - { operation: measure, instrument: thermometer }
    - { operation: wait, duration_s: 300 }
    - { operation: measure, instrument: thermometer }
    - { operation: wait, duration_s: 900 }
    - { operation: measure, instrument: thermometer }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
