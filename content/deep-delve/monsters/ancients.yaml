# What was buried here, and what was set to guard it.
skeleton:
  description: Light blows slip between its ribs.
  glyph: S
  color: "#e6e0cc"
  icon: skeleton
  hp: 8
  damage: 1d4+5
  accuracy: 75%
  armor: 2
  resist: { poison: 100% }
  tags: [undead] # holy water asks about this
  sight: 6

zombie:
  description: It hits hard, but you can outwalk it.
  glyph: Z
  color: "#9db38a"
  icon: shambling-zombie
  hp: 16
  damage: 2d4+4
  accuracy: 70%
  tags: [undead]
  speed: 50 # acts every other turn

wraith:
  description: What it takes from you, it keeps.
  glyph: W
  color: "#9fd4ff"
  icon: spectre
  hp: 14
  damage: 1d6+5
  accuracy: 85%
  sight: 8
  tags: [undead]
  rules:
    - { on: hit, do: [{ heal: 3 }] }

watcher:
  description: It cannot move. Its gaze burns anyone within four steps.
  glyph: e
  color: "#e58cff"
  icon: evil-eyes
  hp: 8
  damage: 0
  behavior: []
  rules:
    - { on: turn, if: [{ chance: 40% }], do: [{ damage: { amount: 1d3, to: nearest, range: 4 } }] }

stone-golem:
  description: Slow, nearly proof against blades, and best left asleep.
  glyph: G
  color: "#a9b0bd"
  icon: rock-golem
  hp: 22
  damage: 3d4+5
  accuracy: 70%
  armor: 4
  speed: 60
  sight: 2
  resist: { poison: 100%, fire: 50% }
  drops: [elixir]

necromancer:
  description: Frail, but it has no end of skeletons.
  glyph: N
  color: "#b9a0ff"
  icon: warlock-hood
  hp: 10
  accuracy: 70%
  sight: 6
  behavior:
    - act: { if: [{ sees: 6 }, { cooldown: 9 }], do: [{ say: Rise! }, { summon: skeleton }] }
    - keepAway: { range: 3, if: [{ chance: 40% }] }
    - attack
  loot: { table: [holy-water, charm-wand, healing-potion] }

tomb-warden:
  extends: skeleton
  description: It never strays far from the grave that it guards. Robbing it is up to you.
  color: "#ffc45e"
  icon: black-knight-helm
  hp: { times: 2 }
  damage: { plus: 2 }
  behavior: [attack, { guard: 3 }]
  loot: { table: [elixir, fire-wand, might-potion, thorn-ring] }

# It passes for an item until someone comes too close, or strikes first.
dusty-chest:
  description: Was that lid open a moment ago?
  glyph: "~"
  color: "#c48f5a"
  icon: chest
  hp: 14
  lurks: true
  behavior:
    - act: { if: [{ distance: 1 }], do: [{ transform: mimic }] }
  rules:
    - { on: hurt, do: [{ transform: mimic }] }

mimic:
  description: All teeth and no legs to speak of. There really is treasure inside.
  glyph: M
  color: "#c48f5a"
  icon: mimic-chest
  hp: 14
  damage: 2d4+2
  accuracy: 75%
  speed: 70
  verb: bites
  rules:
    - { on: hit, if: [once], do: [{ status: slowed }] }
  loot: { table: [elixir, force-wand, swift-boots, vigor-potion] }

# The boss. The generator stands him next to the stairs of floor 10.
hollow-king:
  extends: skeleton
  name: Hollow King
  description: He has kept the last stairs for a thousand years. The armor is the least of him.
  glyph: K
  color: "#ffd166"
  icon: crowned-skull
  hp: 70
  tags: [undead, royal]
  damage: 2d6+5
  accuracy: 80%
  rules:
    - { on: hurt, if: [{ chance: 25% }], do: [{ damage: { amount: 1d4, to: foes, range: 2 } }] }
    - on: hurt
      if: [{ hp: 40% }]
      do:
        - say: A thousand years in that armor. Thank you.
        - push: { cells: 3, to: foes, range: 2 }
        - transform: unbound-king

# His second phase: no armor, but he strikes from afar and calls his guard.
unbound-king:
  name: Unbound King
  description: Nothing is left of him but cold and spite. Close in quickly.
  glyph: K
  color: "#9fd4ff"
  icon: floating-ghost
  hp: 35
  damage: 2d4+5
  accuracy: 80%
  flies: true
  tags: [undead, royal]
  behavior:
    - act: { if: [{ sees: 6 }, { cooldown: 10 }], do: [{ summon: skeleton }] }
    - shoot: { range: 5, verb: chills }
    - chase
