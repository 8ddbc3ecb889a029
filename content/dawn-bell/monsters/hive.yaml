# The side branch. Its queen has the veil.
abbey-bee:
  description: It has one sting, and dies of using it.
  glyph: a
  color: "#ffd166"
  icon: bee
  hp: 4
  damage: 1d4+2
  accuracy: 75%
  xp: 2
  speed: 150
  sight: 6
  flies: true
  verb: stings
  rules:
    - { on: hit, do: [{ status: poisoned }, vanish] }

brood-comb:
  description: It hatches bees for as long as it can see you.
  glyph: O
  color: "#ffc45e"
  icon: honeycomb
  hp: 14
  damage: 0
  xp: 6
  resist: { fire: -100% }
  behavior:
    - act: { if: [{ sees: 5 }, { cooldown: 6 }], do: [{ summon: abbey-bee }] }
  drops: [honeycomb]

wax-warden:
  description: It smooths over its own wounds, unless it is burning.
  glyph: W
  color: "#f0e6c0"
  icon: golem-head
  hp: 22
  damage: 1d6+3
  accuracy: 75%
  xp: 9
  speed: 80
  sight: 4
  resist: { fire: -100%, poison: 100% }
  rules:
    - { on: turn, if: [{ not: [{ is: burning }] }], do: [{ heal: 2 }] }

hive-queen:
  description: She never hurries. Each time that she is hurt, a daughter may come.
  glyph: Q
  color: "#ffb347"
  icon: wasp-sting
  hp: 40
  damage: 2d4+3
  accuracy: 75%
  xp: 25
  sight: 5
  flies: true
  tags: [great]
  behavior: [attack, { guard: 5 }]
  rules:
    - { on: hurt, if: [{ chance: 40% }], do: [{ summon: abbey-bee }] }
  drops: [beekeepers-veil, honeycomb]
