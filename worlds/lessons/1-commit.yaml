schema_version: chemworld-studio-lesson-1
title: A commit, and what it changes
summary: Follow three good actions through the five gates, and see what each one leaves behind.
minutes: 3
world: first-reaction
questions:
  - kind: predict
    title: The first action
    text: >-
      Every action is a **transaction**: it happens completely, or not at all. To happen, it must pass five gates.
      The vessel is empty, with room for 100 mL. You ask for 30 mL of ethanol.
    action: { operation: add_solvent, solvent: ethanol, volume_L: 0.03 }
    ask: outcome
    why: >-
      The kernel first worked out a **candidate**, a copy of the vessel with the ethanol in it. The copy passed
      validation, and only then replaced the real state. That replacement is the **commit**.

  - kind: predict
    title: What a commit touches
    text: >-
      Reagent and catalyst have been added for you. Now heat the batch for 15 minutes.
      A run keeps four things: the vessel, a clock, a ledger of what was spent, and the noise of its instruments.
    before:
      - { operation: add_reagent, amount_mol: 0.015 }
      - { operation: add_catalyst, catalyst: cat_b, catalyst_amount_mol: 0.0002 }
    action: { operation: heat, target_temperature_K: 360, duration_s: 900, stirring_speed_rpm: 600 }
    ask: changes
    show: [apparatus, amounts]
    why: >-
      Ether became product, time passed and the ledger was charged, **all in one step**. No state exists in which the
      batch is hot but the heating is unpaid. Noise moves only when an instrument reads.

  - kind: predict
    title: Looking is an action too
    text: You want to know how far the reaction has gone, so you measure by HPLC.
    action: { operation: measure, instrument: hplc }
    ask: trend
    quantity: volume_mL
    show: [apparatus, readings]
    why: >-
      A measurement is a transaction like any other. It takes a real sample from the vessel, costs money and uses one
      draw of noise. The reading comes with the commit, or not at all.

takeaway: >-
  An action is worked out on a **candidate** and checked before it counts. A **commit** then installs the new state, the
  charge and any reading together.
