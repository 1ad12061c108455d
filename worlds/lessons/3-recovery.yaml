schema_version: chemworld-studio-lesson-1
title: A failed precondition, and recovery
summary: The paper's 19-action purification begins with a mistake, and still reaches its final assay.
minutes: 3
questions:
  - kind: predict
    title: A false start
    text: >-
      This experiment makes a product and purifies it by extraction. Its very first action is to keep the organic layer.
      The operation exists, its field is valid and the run can afford it.
    action: { operation: separate_phase, target_phase: organic }
    ask: gate
    why: >-
      Preflight admitted the request, but an empty vessel has no layers. A **precondition** asks whether the experiment
      is ready. The action was **rolled back** before any candidate was made.

  - kind: predict
    title: Is the experiment spoiled?
    text: Nobody resets anything after the failure. You simply go on, and add the solvent.
    action: { operation: add_solvent, solvent: acetonitrile, volume_L: 0.025 }
    ask: outcome
    why: >-
      A failure is **an event in the experiment, not the end of it**. The next action starts from the last committed
      state, which here is the clean, empty vessel.

  - kind: predict
    title: The same action, later
    text: >-
      Nine steps have been run for you: react, quench, add water and extractant, mix and settle. Look through them on the
      timeline. Then submit the action that failed at step 1, word for word.
    before:
      - { operation: add_reagent, amount_mol: 0.01 }
      - { operation: add_catalyst, catalyst: cat_b, catalyst_amount_mol: 0.0002 }
      - { operation: heat, target_temperature_K: 370, duration_s: 1200, stirring_speed_rpm: 650 }
      - { operation: quench }
      - { operation: measure, instrument: hplc }
      - { operation: add_phase, phase: aqueous, volume_L: 0.015 }
      - { operation: add_extractant, extractant: ethanol, volume_L: 0.0175 }
      - { operation: mix, duration_s: 180, stirring_speed_rpm: 650 }
      - { operation: settle, duration_s: 360 }
    action: { operation: separate_phase, target_phase: organic }
    ask: outcome
    why: >-
      The action was never wrong, only **early**. A precondition depends on the state, so the same request can fail at
      step 1 and commit at step 12. A bad field fails every time.

  - kind: predict
    title: Closing the books
    text: >-
      The product has been washed, dried and concentrated, and the vessel sealed. With the final assay, 18 actions will
      have committed.
    before:
      - { operation: wash, wash_volume_L: 0.0065 }
      - { operation: dry }
      - { operation: concentrate, duration_s: 600 }
      - { operation: transfer, transfer_fraction: 0.8 }
      - { operation: measure, instrument: hplc }
      - { operation: terminate }
    action: { operation: measure, instrument: final_assay }
    ask: nearest
    prompt: How many attempts will the ledger show?
    quantity: attempts
    options: [17, 18, 19]
    show: [apparatus, readings]
    why: >-
      The false start left no trace in the vessel, but it **stays in the record** with its charge. Rolling back undoes
      state. It never rewrites history.

takeaway: >-
  An action that comes too early fails a **precondition** and is rolled back. The experiment carries on from its last
  commit, and the record keeps the failure.

world:
  schema_version: chemworld-studio-world-1
  composition_id: purification-after-a-false-start
  world_split: public-test
  components:
    - { kind: reaction, parameters: {} }
    - { kind: thermal, parameters: { temperature_range_K: [280, 420], duration_range_s: [1, 3600] } }
    - { kind: phase, parameters: { phases: [reactor_liquid, aqueous, organic] } }
    - { kind: separation, parameters: {} }
    - { kind: observation, parameters: { instruments: [hplc, final_assay] } }
  task:
    budget: 20
    resources: { sample_volume_L: 0.001, time_s: 3600, instrument_uses: 2, final_assays: 1 }
