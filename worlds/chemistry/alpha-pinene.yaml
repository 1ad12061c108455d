# The thermal isomerization of α-pinene, as five first-order steps whose constants are still guesses.
# Fit them in Design, under Reaction, "Fit to data". The table is worlds/measurements/alpha-pinene.csv, measured by
# Fuguitt and Hawkins, J. Am. Chem. Soc. 69 (1947), as tabulated by Box et al. (1973).
# It has one temperature, so no step has an activation energy: each runs as it did there. The dimer is counted in units
# of C10H16, and the solvent only stands in for the neat liquid.
schema_version: chemworld-studio-world-2
composition_id: alpha-pinene
components:
  - kind: reaction
  - kind: observation
    parameters: { calibrated: [alpha_pinene, dipentene, alloocimene] }
shelf:
  pinene: { solvent: heptane, solutes: { alpha_pinene: 1 M } }
task:
  description: Fit five rate constants to the measured isomerization of α-pinene, and make dipentene.
  evaluation:
    metrics: [score, yield, conversion]
    score: yield
    threshold: 0.35
laws:
  instance: { spread: 0 }
  substances:
    alpha_pinene: { formula: C10H16, role: reactant }
    dipentene: { formula: C10H16, role: product }
    alloocimene: { formula: C10H16, role: intermediate }
    pyronene: { formula: C10H16, role: byproduct }
    dimer: { formula: C10H16, role: byproduct }
  reaction:
    reactions:
      to_dipentene: { equation: alpha_pinene => dipentene, k: 1e-4 1/min }
      to_alloocimene: { equation: alpha_pinene => alloocimene, k: 1e-4 1/min }
      to_pyronene: { equation: alloocimene => pyronene, k: 1e-4 1/min }
      to_dimer: { equation: alloocimene => dimer, k: 1e-4 1/min }
      from_dimer: { equation: dimer => alloocimene, k: 1e-4 1/min }
protocols:
  reference:
    - { operation: pour, bottle: pinene, volume_L: 0.02 }
    - { operation: wait, duration_s: 432000 }
    - { operation: measure, instrument: hplc }
    - { operation: wait, duration_s: 604800 }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
