# What was buried here, and what was set to guard it.
skeleton:
  description: Light blows slip between its ribs.
  glyph: S
  color: "#e6e0cc"
  icon: skeleton
  hp: 8
  damage: 1d4+2
  accuracy: 75%
  armor: 2
  sight: 6

zombie:
  description: It hits hard, but you can outwalk it.
  glyph: Z
  color: "#9db38a"
  icon: shambling-zombie
  hp: 16
  damage: 2d4+1
  accuracy: 70%
  speed: 50 # acts every other turn

wraith:
  description: What it takes from you, it keeps.
  glyph: W
  color: "#9fd4ff"
  icon: spectre
  hp: 14
  damage: 1d6+2
  accuracy: 85%
  sight: 8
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
  damage: 3d4+2
  accuracy: 70%
  armor: 4
  speed: 60
  sight: 2
  drops: [elixir]

# The boss. The generator stands him next to the stairs of floor 10.
hollow-king:
  extends: skeleton
  name: Hollow King
  description: He has kept the last stairs for a thousand years. Wound him, and the cold lashes out.
  glyph: K
  color: "#ffd166"
  icon: crowned-skull
  hp: 80
  damage: 2d6+3
  accuracy: 80%
  speed: 110
  rules:
    - { on: hurt, if: [{ chance: 25% }], do: [{ damage: { amount: 1d4, to: foes, range: 2 } }] }
