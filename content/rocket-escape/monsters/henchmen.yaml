# Change the grunt, and the goon and the Doctor change with him.
# On the map, most of them are given a `sight`, so that they doze until they see the hero.
grunt:
  description: Paid by the slap.
  glyph: g
  color: "#f2a65a"
  icon: minions
  hp: 8
  damage: 2
  accuracy: 70%
  verb: slaps

goon:
  extends: grunt
  description: Twice the slap of a grunt, and opinions as well.
  glyph: G
  color: "#f0657c"
  icon: brute
  damage: { times: 2 }
  rules:
    - on: turn
      if: [{ chance: 10% }]
      do:
        - say:
            text: I have met tougher soup!
            or:
              - Is that suit rented?
              - You call that sneaking?
              - Everyone knows your name. Some secret agent!

doctor-maybe:
  extends: grunt
  name: Doctor Maybe
  proper: true # never "the Doctor Maybe"
  description: He has yet to decide which way to run. He is sitting on the rocket engine.
  glyph: D
  color: "#c9f27a"
  icon: mad-scientist
  hp: { times: 0.5 }
  damage: { times: 0.5 }
  behavior: [attack] # with no chase, he never moves
  drops: [rocket-engine]
  rules:
    - on: turn
      if: [{ sees: 6 }, once]
      do: [{ say: "You have come to stop me? Possibly. Let me get back to you." }]

ninja:
  description: Harmless alone. The trouble is whoever reaches you while you are stunned.
  glyph: n
  color: "#b9a0ff"
  icon: ninja-head
  hp: 4
  damage: 0
  behavior:
    - wait: { if: [{ distance: { min: 6 } }] }
    # Neighbors with weights are tried in random order.
    - flee: { weight: 1 }
    - throw: { item: stun-powder, range: 5, weight: 1 }
  drops: [stun-powder]
