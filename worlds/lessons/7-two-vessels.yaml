schema_version: chemworld-studio-lesson-1
title: Both vessels or neither
summary: A transfer would overflow its receiver. The source keeps every drop too.
minutes: 3
questions:
  - kind: predict
    title: Too much for the flask
    text: >-
      The **tank** holds 80 mL of water. The **flask** has room for 50 mL, and holds 20 mL already. You move all of the
      tank down the line.
    before:
      - { operation: pour, vessel: tank, bottle: water, volume_L: 0.08 }
      - { operation: pour, vessel: flask, bottle: water, volume_L: 0.02 }
    action: { operation: move, line: transfer, fraction: 1 }
    ask: nearest
    prompt: How many mL will the tank hold afterward?
    quantity: tank.volume_mL
    options: [0, 50, 80]
    why: >-
      In the **candidate** the tank was empty and the flask overfull. **Validation** refused the flask, and the whole
      candidate went with it. Taking from one vessel and giving to another is one **atomic** action: no half of it stays.

  - kind: predict
    title: Slowly, then
    text: >-
      A pump is now set to 5 mL/min. It would fill the flask in six minutes, and you let **ten** pass.
    before:
      - { operation: set_pump, line: transfer, flow_rate_mL_min: 5 }
    action: { operation: wait, duration_s: 600 }
    ask: changes
    why: >-
      The first six minutes were harmless, and they are undone with the rest. The receipt names the flask, yet the tank
      and the clock are as they were too. A transaction covers the **whole plant**, for the whole action.

  - kind: achieve
    title: Fill it
    text: Bring the flask to at least 45 mL. The pump is still set.
    action: { operation: wait, duration_s: 600 }
    goal: { operation: wait, quantity: flask.volume_mL, at_least: 45 }
    hint: There is room for 30 mL, at 5 mL/min.
    example:
      - { operation: wait, duration_s: 330 }
    why: >-
      This time both vessels passed, so both changed, in one commit. What the flask gained, the tank lost.

takeaway: >-
  An action commits in **every vessel or in none**. Like a payment between two accounts, it is never left half done.

world:
  schema_version: chemworld-studio-world-2
  composition_id: two-vessels
  shelf: { water: {} }
  vessels:
    tank: {}
    flask: { capacity_L: 0.05, components: [{ kind: observation }] }
  lines:
    transfer: { from: tank, to: flask }
  task:
    description: Move water from a tank to a smaller flask.
    budget: 30
