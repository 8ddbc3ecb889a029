# Floors 4 to 6, where there is straw underfoot.
cellarer:
  description: Half drunk, and never without novices. His toasts make them bold.
  glyph: C
  color: "#e08a8a"
  icon: beer-stein
  hp: 22
  damage: 1d6+4
  accuracy: 75%
  xp: 9
  sight: 6
  behavior:
    - act:
        if: [{ sees: 5 }, once]
        do: [{ say: To the long night! }, { status: { ref: zealous, to: followers } }]
    - wander: 20%
    - attack
    - chase
  loot: { table: [loaf, cordial, flask-of-zeal] }

# It passes for an item until it strikes or is hurt.
thirsty-cask:
  description: It was not there to be drunk from. Its first bite holds you fast.
  glyph: "0"
  color: "#c48f5a"
  icon: barrel
  hp: 18
  damage: 1d4+2
  accuracy: 75%
  xp: 7
  lurks: true
  verb: bites
  behavior: [attack]
  rules:
    - { on: hit, if: [once], do: [{ status: held }] }
  loot: { table: [cordial, flask-of-health, flask-of-quickening] }

truffle-hog:
  description: It runs at you, and tosses you back for another run.
  glyph: q
  color: "#d9a08a"
  icon: boar
  hp: 16
  damage: 1d6+3
  accuracy: 75%
  xp: 6
  sight: 6
  verb: gores
  behavior: [attack, { chase: { time: 50% } }]
  rules:
    - { on: hit, if: [{ chance: 50% }], do: [{ push: 2 }] }

ember-newt:
  description: It dies in a puff of flame. Look at what you are both standing on.
  glyph: l
  color: "#ff8c42"
  icon: salamander
  hp: 10
  damage: 1d4+2
  accuracy: 75%
  xp: 5
  sight: 6
  damageType: fire
  resist: { fire: 100% }
  rules:
    - { on: death, do: [{ tiles: { terrain: fire, range: 1 } }] }

granary-weevil:
  description: Each bite costs you forty turns of food.
  glyph: w
  color: "#c9a84e"
  icon: scarab-beetle
  hp: 12
  damage: 1d4+3
  accuracy: 75%
  xp: 3
  armor: 1
  sight: 6
  verb: gnaws
  rules:
    - { on: hit, do: [{ change: { stat: food, by: -40, to: other } }] }

tallow-blob:
  description: Every cut makes two of it. It melts at the first flame.
  glyph: j
  color: "#f0e6c0"
  icon: slime
  hp: 22
  damage: 1d4+3
  accuracy: 75%
  xp: 2
  sight: 4
  resist: { fire: -200% }
  rules:
    - { on: hurt, do: [split] }

rafter-spider:
  description: It webs the ground about you, and then comes to bite.
  glyph: s
  color: "#e0786a"
  icon: hanging-spider
  hp: 16
  damage: 1d4+4
  accuracy: 75%
  xp: 6
  sight: 5
  verb: bites
  tags: [spinner] # cobwebs ask about this
  behavior:
    - throw: { item: ball-of-silk, range: 4, if: [{ cooldown: 12 }] }
    - attack
    - chase
  rules:
    - { on: hit, if: [{ chance: 50% }], do: [{ status: poisoned }] }
