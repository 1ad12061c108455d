# Paracetamol is recrystallized from water, and leaves 4-aminophenol in the mother liquor.
# Solubility: a van 't Hoff fit to Granberg and Rasmuson, J. Chem. Eng. Data 44 (1999) 1391.
# The rates of growth and nucleation, and the impurity, are illustrative.
schema_version: chemworld-studio-world-2
composition_id: paracetamol-recrystallization
components:
  - kind: thermal
  - kind: crystallization
  - kind: observation
shelf:
  water: {}
  crude: {}
task:
  description: >-
    The crude solid is paracetamol with a few per cent of an impurity. Recrystallize 3 g of it from water, and keep as
    much pure solid on the filter as you can.
  evaluation:
    metrics: [score, crystal_yield, crystal_purity, product_mol]
    score: crystal_yield * crystal_purity^10 * min(1, product_mol / 0.014) - 0.1 * cost
    threshold: 0.65
laws:
  instance: { spread: 0 }
  substances:
    paracetamol: { role: product }
    aminophenol: { formula: C6H7NO, role: byproduct }
  shelf:
    crude: { solvent: paracetamol, solutes: { aminophenol: 0.5 M } }
  crystallization:
    solubility_mol_L: { water: 0.0978 }
    dH_solution_J_mol: 20.3 kJ/mol
    crystal_density_kg_m3: 1293
protocols:
  reference:
    - { operation: pour, bottle: water, volume_L: 0.06 }
    - { operation: weigh, bottle: crude, mass_g: 3 }
    - { operation: heat, target_temperature_K: 360, duration_s: 1200 }
    - { operation: heat, target_temperature_K: 335, duration_s: 600 }
    - { operation: seed_crystals, seed_mass_g: 0.02 }
    - { operation: cool_crystallize, target_temperature_K: 275, duration_s: 10800 }
    - { operation: filter_crystals }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
