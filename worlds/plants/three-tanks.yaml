# Ethyl acetate is saponified in three stirred tanks in series, from start-up to a steady state.
# A and Ea: Borovinskaya et al., Applied Sciences 9(3), 2019. The heat is from enthalpies of formation.
schema_version: chemworld-studio-world-2
composition_id: three-tanks
shelf:
  water: {}
  lye: { solvent: water, solutes: { Na+: 0.1 M, OH-: 0.1 M } }
  ester: { solvent: water, solutes: { ethyl_acetate: 0.1 M } }
vessels:
  first:
    components: [{ kind: reaction }]
  second: {}
  third:
    components: [{ kind: observation, parameters: { calibrated: [ethyl_acetate] } }]
  product:
    capacity_L: 0.5
    components: [{ kind: observation }]
lines:
  lye: { from: shelf.lye, to: first }
  ester: { from: shelf.ester, to: first }
  onward: { from: first, to: second }
  further: { from: second, to: third }
  out: { from: third, to: product }
task:
  description: Collect 12 mmol of acetate in the product tank, and waste little ester.
  assay_vessel: product
  evaluation:
    metrics: [score, yield, product_mol]
    score: yield * min(1, product_mol / 0.012) - 0.1 * cost
    threshold: 0.65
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
  reference:
    - { operation: pour, vessel: first, bottle: water, volume_L: 0.03 }
    - { operation: pour, vessel: second, bottle: water, volume_L: 0.03 }
    - { operation: pour, vessel: third, bottle: water, volume_L: 0.03 }
    - { operation: set_pump, line: lye, flow_rate_mL_min: 3 }
    - { operation: set_pump, line: ester, flow_rate_mL_min: 2 }
    - { operation: set_pump, line: onward, flow_rate_mL_min: 5 }
    - { operation: set_pump, line: further, flow_rate_mL_min: 5 }
    - { operation: set_pump, line: out, flow_rate_mL_min: 5 }
    - { operation: wait, duration_s: 1200 }
    - { operation: measure, vessel: third, instrument: hplc }
    - { operation: wait, duration_s: 3900 }
    - { operation: measure, vessel: third, instrument: hplc }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
