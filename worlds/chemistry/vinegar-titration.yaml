# A titration of an unknown. Each seed draws another strength for the sample.
# pKa of acetic acid: Goldberg, Kishore and Lennen, J. Phys. Chem. Ref. Data 31 (2002) 231.
schema_version: chemworld-studio-world-2
composition_id: vinegar-titration
components:
  - kind: observation
    parameters: { instruments: [ph_meter, final_assay] }
shelf:
  sample: {}
  lye: { solvent: water, solutes: { Na+: 0.1 M, OH-: 0.1 M } }
  water: {}
task:
  description: >-
    The sample is diluted vinegar of unknown strength. Titrate 20 mL of it with the lye, and stop at the equivalence
    point, near pH 8.7. At half that volume of lye the pH is the acid's pKa.
  evaluation:
    metrics: [score, pH, product_mol]
    score: min(1, product_mol / 0.001) * exp(-((pH - 8.7) / 3)^2) - 0.1 * cost
    threshold: 0.6
laws:
  substances:
    acetic_acid: { role: product }
    Na+: { formula: Na, charge: 1 }
    OH-: { formula: OH, charge: -1 }
  shelf:
    sample: { solvent: water, solutes: { acetic_acid: 0.083 M }, drawn_strength: 1 }
protocols:
  # It ends at the equivalence point of seed 0.
  reference:
    - { operation: pour, bottle: sample, volume_L: 0.02 }
    - { operation: measure, instrument: ph_meter }
    - { operation: pour, bottle: lye, volume_L: 0.003 }
    - { operation: measure, instrument: ph_meter }
    - { operation: pour, bottle: lye, volume_L: 0.004 }
    - { operation: measure, instrument: ph_meter }
    - { operation: pour, bottle: lye, volume_L: 0.004 }
    - { operation: measure, instrument: ph_meter }
    - { operation: pour, bottle: lye, volume_L: 0.002 }
    - { operation: measure, instrument: ph_meter }
    - { operation: pour, bottle: lye, volume_L: 0.0005 }
    - { operation: measure, instrument: ph_meter }
    - { operation: pour, bottle: lye, volume_L: 0.000175 }
    - { operation: measure, instrument: ph_meter }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
