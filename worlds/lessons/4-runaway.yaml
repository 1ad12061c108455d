schema_version: chemworld-studio-lesson-1
title: A runaway, rolled back
summary: A legal action breaks the vessel's rating. The kernel computes the accident, then discards it.
minutes: 4
questions:
  - kind: predict
    title: A modest set point
    text: >-
      The vessel holds a strong solution of an epoxide, whose rearrangement gives off much heat. The jacket is weak. The
      vessel is rated for **400 K**, and you set the jacket to only **350 K**.
    before:
      - { operation: add_solvent, solvent: toluene, volume_L: 0.025 }
      - { operation: add_reagent, amount_mol: 0.04 }
    action: { operation: heat, target_temperature_K: 350, duration_s: 1200, stirring_speed_rpm: 600 }
    ask: nearest
    prompt: How hot will the batch get, at its hottest?
    quantity: peak_temperature_K
    options: [340, 350, 370, 430]
    show: [heating, apparatus]
    why: >-
      Heat speeds the reaction, and the reaction makes heat faster than the jacket can take it away: a **thermal
      runaway**. The batch had cooled again by the end, but **validation** judges the hottest moment, and refused it.

  - kind: predict
    title: What is left of the accident?
    text: In that candidate the epoxide was all used up and twenty minutes went by. Submit the same action once more.
    action: { operation: heat, target_temperature_K: 350, duration_s: 1200, stirring_speed_rpm: 600 }
    ask: changes
    show: [apparatus, heating]
    why: >-
      The runaway happened only in the **candidate**, which was discarded whole. The batch is still cold and unreacted,
      with the same hash. Only the ledger remembers. A real plant has no such undo.

  - kind: achieve
    title: Tame it
    text: You still have every millimole of your epoxide. Make the product without breaking the rating.
    action: { operation: heat, target_temperature_K: 350, duration_s: 1200, stirring_speed_rpm: 600 }
    goal: { operation: heat, quantity: mmol.Aldehyde, at_least: 30 }
    hint: Go cooler for longer, or add solvent first to soak up the heat.
    example:
      - { operation: heat, target_temperature_K: 325, duration_s: 7200, stirring_speed_rpm: 600 }
    show: [heating, amounts]
    why: >-
      Your action and the runaway were **equally legal**: both passed preflight and the preconditions. Only running the
      model could tell them apart, which is why there is a gate after execution.

takeaway: >-
  Some failures show only once the model has run. Validation then **discards the candidate**, and the state is exactly
  what it was before.

world:
  schema_version: chemworld-studio-world-1
  composition_id: runaway
  components:
    - { kind: reaction }
    - { kind: thermal, parameters: { temperature_rating_K: 400 } }
    - { kind: observation }
  task:
    description: Rearrange an epoxide in a vessel rated for 400 K. The constants are illustrative.
    budget: 30
    instruments: [hplc, final_assay]
  laws:
    instance: { spread: 0 }
    thermal: { UA_W_K: 0.4 }
    reaction:
      species:
        Epoxide: { formula: C8H8O, role: reactant }
        Aldehyde: { formula: C8H8O, role: product }
      reactions:
        rearrangement: { equation: Epoxide => Aldehyde, A: 3.0e+12, Ea_J_mol: 100000, dH_J_mol: -160000 }
