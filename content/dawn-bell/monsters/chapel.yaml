# The last floor, and the way back.
abbot:
  description: All that he wanted was a little quiet. He has the bell.
  glyph: A
  color: "#ffe9a8"
  icon: pope-crown
  hp: 90
  damage: 2d6+11
  accuracy: 75%
  xp: 60
  armor: 2
  sight: 6
  tags: [great]
  behavior:
    - act: { if: [{ sees: 6 }, { cooldown: 12 }], do: [{ say: Hush. }, { summon: hush }] }
    - attack
    - chase
  rules:
    - on: hurt
      if: [{ hp: 50% }, once]
      do:
        - say: I said QUIET.
        - push: 3
        - tiles: { terrain: incense, range: 2 }
  resist: { poison: 100% }
  drops: [dawn-bell]

hush:
  description: A piece of the Abbot's silence. It hunts whoever carries the bell.
  glyph: h
  color: "#a99fe0"
  icon: spectre
  hp: 28
  damage: 2d6+8
  accuracy: 75%
  xp: 0
  flies: true
  verb: smothers
  resist: { poison: 100% }
