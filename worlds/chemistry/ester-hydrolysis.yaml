# Ethyl acetate and hydroxide: the second-order reaction of every kinetics course.
# A and Ea: Borovinskaya et al., Applied Sciences 9(3), 2019. The heat is from enthalpies of formation.
schema_version: chemworld-studio-world-2
composition_id: ester-hydrolysis
components:
  - kind: reaction
  - kind: thermal
  - kind: observation
    parameters: { calibrated: [ethyl_acetate, ethanol] }
shelf:
  water: {}
  lye: { solvent: water, solutes: { Na+: 0.1 M, OH-: 0.1 M } }
  ester: { solvent: water, solutes: { ethyl_acetate: 0.1 M } }
task:
  description: Saponify 2 mmol of ethyl acetate as completely as you can, at little cost.
  evaluation:
    metrics: [score, yield, product_mol]
    score: yield * min(1, product_mol / 0.0019) - 0.2 * cost
    threshold: 0.85
laws:
  instance: { spread: 0 }
  substances:
    ethyl_acetate: { role: reactant }
    Na+: { formula: Na, charge: 1 }
    OH-: { formula: OH, charge: -1, role: co_reactant }
    acetate: { formula: C2H3O2, charge: -1, pKaH: 4.756, role: product }
  reaction:
    reactions:
      saponification:
        equation: ethyl_acetate + OH- => acetate + ethanol
        A: 1.0e7 L/mol/s
        Ea_J_mol: 45.38 kJ/mol
        dH_J_mol: -50.2 kJ/mol
protocols:
  # Step 5 is rejected, since no jacket reaches 500 K. Step 6 would overflow the vessel, and is rolled back.
  guided:
    - { operation: pour, bottle: lye, volume_L: 0.03 }
    - { operation: pour, bottle: ester, volume_L: 0.02 }
    - { operation: wait, duration_s: 240 }
    - { operation: measure, instrument: hplc }
    - { operation: heat, target_temperature_K: 500, duration_s: 600 }
    - { operation: pour, bottle: water, volume_L: 0.06 }
    - { operation: heat, target_temperature_K: 323, duration_s: 600 }
    - { operation: measure, instrument: ph_meter }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
  reference:
    - { operation: pour, bottle: lye, volume_L: 0.03 }
    - { operation: pour, bottle: ester, volume_L: 0.02 }
    - { operation: wait, duration_s: 120 }
    - { operation: measure, instrument: hplc }
    - { operation: heat, target_temperature_K: 323, duration_s: 900 }
    - { operation: measure, instrument: ph_meter }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
