schema_version: chemworld-studio-lesson-1
title: One hidden law
summary: Two worlds look alike and differ in one law. Design the experiment that tells which one you are in.
minutes: 4
world: first-reaction
questions:
  - kind: identify
    title: Parent or child?
    text: >-
      Ether becomes product, and the product slowly decays. The **child** world is the **parent** with one law changed:
      that decay has a lower activation energy. You have been given one of the two at random, and your neighbour may
      have the other.
    law: reaction.reactions.degradation.Ea_J_mol
    value: 99000
    channel: yield
    experiments: 5
    protocol:
      - { operation: add_solvent, solvent: ethanol, volume_L: 0.03 }
      - { operation: add_reagent, amount_mol: 0.015 }
      - { operation: add_catalyst, catalyst: cat_b, catalyst_amount_mol: 0.0002 }
      - { operation: heat, target_temperature_K: 335, duration_s: 1200, stirring_speed_rpm: 600 }
      - { operation: measure, instrument: hplc }
    hint: The decay needs product to work on, and heat and time to do its work.
    why: >-
      A gentle run hardly wakes the decay, so both worlds give the same yield within the noise. **A law shows only in an
      experiment that exercises it.** As nothing else differs, the gap that you open is caused by that law alone.

takeaway: >-
  A **fork** changes one private law and keeps the public contract. No description tells the two worlds apart. Only a
  well-chosen experiment does.
