# A classic roguelike: fifteen floors down, and back up with the prize.
format: 1
title: Dawn Bell
description: >-
  The abbey sank with the bell that calls the morning. Go fifteen floors down, and carry it back
  up before your bread runs out.
intro: >-
  The Abbot wanted one night of perfect quiet, so he took the Dawn Bell down to the lowest chapel.
  That was forty days ago, and it has not been light since. You climb in at the top of the sunken
  tower.
ending: The bell swings once. Far overhead, a very confused rooster clears its throat.

hero:
  name: Ringer
  icon: cowled
  color: "#ffe2a8"
  hp: 34
  damage: 1d2+1
  accuracy: 85%
  sight: 7
  wears: [bread-knife, habit]
  items: [loaf, cordial]

# Stairs lead through the levels in order, and past a branch. The last floor is drawn and has no
# stairs down, so the only way to win is the goal in the belfry, which is a vault of floor 1.
levels:
  - id: abbey
    name: the Abbey
    generator: abbey
    floors: 14
    twoWay: true
    rules:
      # Floors stay as they were left, so the way back gets dangers of its own.
      - on: turn
        if: [{ carries: dawn-bell }, { cooldown: 60 }]
        do:
          - say: The bell hums in your pack, and something has heard it.
          - summon: hush
  - { id: hive, name: the Hive, generator: hive, floors: 2, branchFrom: abbey, branchFloor: 5 }
  - { id: chapel, name: the Quiet Chapel, map: maps/chapel.tmx }

stats:
  food: { start: 1200, max: 1500, color: "#d9a866" }
  gold: {}

# These apply to the hero. Wounds close with time, and time costs food.
rules:
  - { on: turn, do: [{ change: { stat: food, by: -1 } }] }
  - on: turn
    if: [{ stat: { name: food, min: 1 } }, { cooldown: 10 }]
    do: [{ heal: 1 + hero.level / 6 }]
  - on: turn
    if: [{ stat: { name: food, max: 0 } }, { cooldown: 3 }]
    do: [{ damage: 1 }]
  - on: turn
    if: [{ stat: { name: food, max: 150 } }, { cooldown: 50 }]
    do: [{ say: Your stomach growls. You must eat soon. }]

experience:
  award: plain
  table: [12, 24, 40, 60, 85, 110, 140, 170]
  perLevel: 200
  bonus: { hp: 5, accuracy: 1% }

# Each seed deals these looks out anew to the items that name the set.
disguises:
  flasks:
    - { name: cloudy flask, color: "#c9d1dc", icon: round-bottom-flask }
    - { name: amber flask, color: "#ffb347", icon: round-bottom-flask }
    - { name: violet flask, color: "#b9a0ff", icon: round-bottom-flask }
    - { name: oily flask, color: "#a3a35c", icon: round-bottom-flask }
    - { name: rosy flask, color: "#ff9ecb", icon: round-bottom-flask }
    - { name: icy flask, color: "#8ed8f0", icon: round-bottom-flask }
  scrolls:
    - { name: singed scroll, color: "#e0a070", icon: tied-scroll }
    - { name: gilded scroll, color: "#ffd166", icon: tied-scroll }
    - { name: damp scroll, color: "#7fc4d8", icon: tied-scroll }
    - { name: blotted scroll, color: "#9f9ff0", icon: tied-scroll }
    - { name: nibbled scroll, color: "#e3d3a8", icon: tied-scroll }
    - { name: moldy scroll, color: "#a4c766", icon: tied-scroll }
    - { name: crimson scroll, color: "#f0657c", icon: tied-scroll }
