# Floors 13 and 14, where the bells were cast.
slag-hound:
  description: Quick, hot, and seldom alone.
  glyph: d
  color: "#ff9a5c"
  icon: hound
  hp: 28
  damage: 2d4+9
  accuracy: 75%
  xp: 12
  speed: 130
  sight: 7
  verb: bites
  resist: { fire: 100% }

bellows-imp:
  description: It blows you backward. Mind what is behind you.
  glyph: i
  color: "#f0657c"
  icon: imp
  hp: 28
  damage: 2d4+9
  accuracy: 75%
  xp: 14
  sight: 6
  flies: true
  resist: { fire: 100% }
  behavior:
    - act: { if: [{ sees: 3 }, { cooldown: 5 }], do: [{ push: 2 }, { status: burning }] }
    - attack
    - chase

clock-jack:
  description: It was built to strike the hours. When it winds up, step away.
  glyph: J
  color: "#e0a070"
  icon: metal-golem-head
  hp: 36
  damage: 0
  xp: 20
  armor: 3
  sight: 4
  resist: { fire: 50%, poison: 100% }
  behavior:
    - act: { if: [{ distance: 1 }], do: [{ status: { ref: winding-up, to: self } }] }
    - chase

bell-founder:
  description: He flings molten bronze by the ladle.
  glyph: F
  color: "#ffc45e"
  icon: blacksmith
  hp: 34
  damage: 2d6+6
  accuracy: 75%
  xp: 20
  sight: 6
  resist: { fire: 100% }
  behavior:
    - throw: { item: ladle-of-bronze, range: 5, if: [{ cooldown: 4 }, { distance: { min: 2 } }] }
    - attack
    - chase
  loot: { chance: 50%, table: [bell-hammer, flask-of-fire, cordial] }
