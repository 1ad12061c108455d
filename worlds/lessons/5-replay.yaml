schema_version: chemworld-studio-lesson-1
title: Exact replay
summary: Failed attempts leave the noise alone, so a record can be checked digit by digit. Catch a forged one.
minutes: 3
world: first-reaction
questions:
  - kind: predict
    title: A measurement that fails
    text: The batch has reacted. You ask for the final assay, but have not sealed the vessel with `terminate`.
    before:
      - { operation: add_solvent, solvent: ethanol, volume_L: 0.03 }
      - { operation: add_reagent, amount_mol: 0.015 }
      - { operation: add_catalyst, catalyst: cat_b, catalyst_amount_mol: 0.0002 }
      - { operation: heat, target_temperature_K: 360, duration_s: 1500, stirring_speed_rpm: 600 }
    action: { operation: measure, instrument: final_assay }
    ask: changes
    why: The assay failed a precondition, so no sample was taken and **no random number was used up**.

  - kind: predict
    title: Your careful twin
    text: >-
      The vessel is now sealed. A twin has the same world and seed, and made the same commits, but none of your mistakes.
      You both run the final assay, on a noisy instrument.
    before:
      - { operation: terminate }
    action: { operation: measure, instrument: final_assay }
    ask: twin
    show: [readings]
    why: >-
      Noise is **keyed** by the seed, the instrument and how many readings it has committed. A failure moves none of
      those. So the same actions always give the same numbers, and replay needs no tolerance.

  - kind: find_edit
    title: Find the edited step
    text: >-
      Someone changed one number in one action of this record, and left the recorded results alone. The kernel has
      replayed its actions. Move along the timeline, compare the two, and name the step.
    protocol:
      - { operation: add_solvent, solvent: ethanol, volume_L: 0.03 }
      - { operation: measure, instrument: final_assay }
      - { operation: add_reagent, amount_mol: 0.015 }
      - { operation: add_catalyst, catalyst: cat_b, catalyst_amount_mol: 0.0002 }
      - { operation: heat, target_temperature_K: 350, duration_s: 900, stirring_speed_rpm: 600 }
      - { operation: measure, instrument: hplc }
      - { operation: heat, target_temperature_K: 500, duration_s: 900, stirring_speed_rpm: 600 }
      - { operation: heat, target_temperature_K: 365, duration_s: 1200, stirring_speed_rpm: 800 }
      - { operation: wait, duration_s: 300, stirring_speed_rpm: 400 }
      - { operation: quench }
      - { operation: terminate }
      - { operation: measure, instrument: final_assay }
    why: >-
      Before the edit, every digit agrees, failed attempts included. From the edit on, the replay is another experiment.
      So the **first** difference is the cause, and the rest are its effects.

takeaway: >-
  World, seed and actions fix every number of a run. A record either **replays exactly** or shows the step at which it
  stops being true.
