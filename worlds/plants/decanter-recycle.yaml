# Fructose loses water in a hot aqueous reactor, and gives HMF, which decays if it stays there. A decanter parts the
# butanol that has taken the HMF up, and sends the water, with its unreacted sugar, back.
# The liquids' properties are the bundled table's. The rate constants and partition coefficients are illustrative.
schema_version: chemworld-studio-world-2
composition_id: decanter-recycle
shelf:
  water: {}
  syrup: { solvent: water, solutes: { fructose: 2 M } }
  n_butanol: {}
vessels:
  reactor:
    components: [{ kind: reaction }, { kind: thermal }]
  decanter:
    components: [{ kind: phase }]
  product:
    capacity_L: 0.5
    components: [{ kind: observation, parameters: { calibrated: [HMF] } }]
lines:
  sugar: { from: shelf.syrup, to: reactor }
  solvent: { from: shelf.n_butanol, to: decanter }
  forward: { from: reactor, to: decanter }
  recycle: { from: decanter.aqueous, to: reactor }
  extract: { from: decanter.organic, to: product }
task:
  description: Collect 80 mmol of HMF in the product tank, from as little sugar as you can.
  evaluation:
    metrics: [score, yield, selectivity, product_mol]
    score: yield * min(1, product_mol / 0.08) - 0.1 * cost
    threshold: 0.5
laws:
  instance: { spread: 0 }
  substances:
    fructose: { formula: C6H12O6, role: reactant, density_kg_m3: 1600 }
    HMF: { formula: C6H6O3, role: product, density_kg_m3: 1290 }
    humins: { formula: C6H6O3, role: degradation }
  reaction:
    reactions:
      dehydration: { equation: fructose => HMF + 3 water, k: 0.1 1/min, T_ref_K: 100 °C, Ea_J_mol: 120 kJ/mol }
      decay: { equation: HMF => humins, k: 0.01 1/min, T_ref_K: 100 °C, Ea_J_mol: 100 kJ/mol }
  phase:
    solutes:
      fructose: { K_n_butanol: 0.02 }
      HMF: { K_n_butanol: 1.7 }
      humins: { K_n_butanol: 1 }
protocols:
  reference:
    - { operation: pour, vessel: reactor, bottle: water, volume_L: 0.04 }
    - { operation: pour, vessel: decanter, bottle: water, volume_L: 0.03 }
    - { operation: pour, vessel: decanter, bottle: n_butanol, volume_L: 0.02 }
    - { operation: set_jacket, target_temperature_K: 380 }
    - { operation: set_pump, line: sugar, flow_rate_mL_min: 0.4 }
    - { operation: set_pump, line: solvent, flow_rate_mL_min: 2 }
    - { operation: set_pump, line: forward, flow_rate_mL_min: 4.4 }
    - { operation: set_pump, line: recycle, flow_rate_mL_min: 4 }
    - { operation: set_pump, line: extract, flow_rate_mL_min: 2.4 }
    - { operation: wait, duration_s: 3600 }
    - { operation: measure, instrument: hplc }
    - { operation: wait, duration_s: 7200 }
    - { operation: terminate }
    - { operation: measure, instrument: final_assay }
