# Ethanol is distilled from a wine-strength solution. No column takes it past the azeotrope.
# NRTL: ChemSep, Kooijman and Taylor (2008). Antoine: Poling et al., The Properties of Gases and Liquids, 5th ed.
schema_version: chemworld-studio-world-2
composition_id: ethanol-water-still
components:
  - kind: thermal
  - kind: distillation
  - kind: observation
    parameters: { calibrated: [ethanol] }
shelf:
  wine: { solvent: water, solutes: { ethanol: 2.2 M } }
task:
  description: Distil the wine, and keep a cut that holds 0.15 mol of ethanol with as little water as you can.
  evaluation:
    metrics: [score, distillate_purity, distillate_recovery, product_mol]
    score: distillate_purity * min(1, product_mol / 0.15) - 0.1 * cost
    threshold: 0.65
laws:
  instance: { spread: 0 }
  substances:
    ethanol: { role: product }
    water: { role: byproduct }
protocols:
  reference:
    - { operation: pour, bottle: wine, volume_L: 0.09 }
    - { operation: distill, target_temperature_K: 385, duration_s: 5400, reflux_ratio: 7 }
    - { operation: collect_fraction, transfer_fraction: 0.9 }
    - { operation: measure, instrument: gc }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
