schema_version: chemworld-studio-lesson-1
title: Turned away at preflight
summary: A bad field, then an exhausted resource. Two ways to be rejected before anything runs.
minutes: 3
questions:
  - kind: predict
    title: A slip of units
    text: >-
      The batch is charged. Your notebook says "heat to 80 for ten minutes", meaning degrees Celsius, and you type it in
      as it stands.
    before:
      - { operation: add_solvent, solvent: ethanol, volume_L: 0.03 }
      - { operation: add_reagent, amount_mol: 0.01 }
    action: { operation: heat, target_temperature_K: 80, duration_s: 600, stirring_speed_rpm: 600 }
    ask: outcome
    why: >-
      **Preflight** compares the request with the public contract, and 80 K is outside the field's bounds. The action was
      **rejected**: no model ran, there was no candidate, and the state hash is the same.

  - kind: achieve
    title: Mend it
    text: A rejection names its cause, and the batch is as you left it. Correct the action and submit it again.
    action: { operation: heat, target_temperature_K: 80, duration_s: 600, stirring_speed_rpm: 600 }
    goal: { operation: heat, quantity: temperature_K, at_least: 348, at_most: 358 }
    hint: 0 °C is 273 K.
    example:
      - { operation: heat, target_temperature_K: 353, duration_s: 600, stirring_speed_rpm: 600 }
    why: There was nothing to clean up. The mended action started from the very state that the bad one had found.

  - kind: predict
    title: One more look
    text: >-
      You have measured twice by HPLC, and would like a second opinion from the GC. Every field is valid this time.
      Read the ledger before you answer.
    before:
      - { operation: measure, instrument: hplc }
      - { operation: measure, instrument: hplc }
    action: { operation: measure, instrument: gc }
    ask: outcome
    show: [ledger]
    why: >-
      Preflight also asks whether the run can **afford** the action. This task allows two measurements, on any
      instrument. The request was well formed, so it has a status of its own: no correction would help.

  - kind: predict
    title: Is asking free?
    text: You try the GC again, just in case.
    action: { operation: measure, instrument: gc }
    ask: changes
    show: [ledger]
    why: >-
      A rejection leaves the chemistry alone, but it is **recorded and charged**. It uses one of the run's attempts, so
      nobody can probe a world for free.

takeaway: >-
  Preflight **rejects** what is malformed or unaffordable before any model runs. The vessel is untouched, and the attempt
  still goes on the ledger.

world:
  schema_version: chemworld-studio-world-1
  composition_id: two-measurements
  components: [{ kind: reaction }, { kind: thermal }, { kind: observation }]
  task:
    description: Run one batch, with two measurements before the final assay.
    budget: 20
    instruments: [hplc, gc, final_assay]
    resources: { instrument_uses: 2, final_assays: 1 }
