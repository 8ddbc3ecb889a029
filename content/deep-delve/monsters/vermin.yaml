# The small things that live near the surface.
rat:
  description: Hungry, and never alone for long.
  glyph: r
  color: "#b9a08a"
  icon: rat
  hp: 2 # one good blow
  damage: 1d2
  accuracy: 70%

# Heirs follow their parent: raise the rat's hit points, and these two grow with it.
plague-rat:
  extends: rat
  description: Its bite sometimes festers, whatever you wear.
  color: "#a4c766"
  hp: { times: 3 }
  sight: 7 # a monster with a sight range sleeps until it sees the hero
  rules:
    - { on: hit, if: [{ chance: 30% }], do: [{ damage: { amount: 2, to: other } }] }

rat-king:
  extends: rat
  description: A dozen rats, one knot of tails, and a crown.
  glyph: R
  color: "#f0c75e"
  hp: { times: 9 }
  damage: { plus: 2 }
  sight: 5
  drops: [rat-crown]

bat:
  description: Twice as fast as you, and half as sure where it is going.
  glyph: b
  color: "#b093d6"
  icon: bat
  hp: 2
  damage: 1d2
  accuracy: 60%
  speed: 200
  sight: 8
  behavior: [{ wander: 50% }, attack, chase] # each turn, the first that applies

cave-spider:
  description: It waits until you are close, and then it is very quick.
  glyph: s
  color: "#e0786a"
  icon: spider-alt
  hp: 6
  damage: 1d4
  accuracy: 75%
  speed: 150
  sight: 3

puffball:
  description: It bursts when it dies. Go round it, or burn it from afar.
  glyph: f
  color: "#e8b4d8"
  icon: spotted-mushroom
  damage: 0
  behavior: []
  drops: [{ item: healing-potion, chance: 50% }]
  rules:
    - { on: death, do: [{ damage: { amount: 2d4, to: foes, range: 1 } }] }
