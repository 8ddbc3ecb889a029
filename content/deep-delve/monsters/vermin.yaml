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
    - { on: hit, if: [{ chance: 30% }], do: [{ status: poisoned }] }

rat-king:
  extends: rat
  description: A dozen rats, one knot of tails, and a crown.
  glyph: R
  color: "#f0c75e"
  hp: { times: 9 }
  damage: { plus: 2 }
  sight: 5
  drops: [rat-crown]
  rules:
    - { on: death, do: [{ summon: { ref: rat, count: 3 } }] } # the knot comes undone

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
  description: It waits until you are close, and then it is very quick. Its silk clings.
  glyph: s
  color: "#e0786a"
  icon: spider-alt
  hp: 6
  damage: 1d4+3
  accuracy: 75%
  speed: 150
  sight: 3
  rules:
    - { on: hit, if: [{ chance: 25% }], do: [{ status: slowed }] }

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

jelly:
  description: Every cut makes two of it. Fight it in a corridor, or with fire.
  glyph: j
  color: "#ff9ecb"
  icon: slime
  hp: 12
  damage: 1d2
  accuracy: 65%
  sight: 4
  resist: { fire: -100% } # below 0% is a weakness
  rules:
    - { on: hurt, do: [split] }

bomb-beetle:
  description: When it starts to hiss, you have two turns to kill it or get two steps away.
  glyph: a
  color: "#ff8c42"
  icon: scarab-beetle
  hp: 7
  damage: 0
  sight: 6
  behavior:
    - act: { if: [{ distance: 1 }], do: [{ status: { ref: hissing, to: self } }] }
    - chase

spider-nest:
  description: It hatches spiders for as long as you stand and watch.
  glyph: O
  color: "#e6e0cc"
  icon: egg-clutch
  hp: 10
  damage: 0
  behavior:
    - act: { if: [{ sees: 5 }, { cooldown: 9 }], do: [{ summon: cave-spider }] }
  loot: { table: [swiftness-potion, { item: healing-potion, weight: 2 }] }

gloom-moth:
  description: The dust from its wings makes the room spin.
  glyph: m
  color: "#d9c7a0"
  icon: butterfly
  hp: 4
  accuracy: 70%
  sight: 6
  flies: true
  rules:
    - { on: hit, do: [{ status: confused }] }

bog-toad:
  description: It never leaves its puddle, but its tongue is three steps long.
  glyph: t
  color: "#8fd67a"
  icon: frog
  hp: 9
  damage: 1d3
  accuracy: 70%
  behavior: [{ shoot: { range: 3, verb: lashes } }]
  drops: [{ item: venom-flask, chance: 60% }]
