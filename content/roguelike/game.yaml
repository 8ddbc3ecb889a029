# Everything here can be changed in the form or in this text. Press F2 to play.
format: 1
title: New roguelike

hero:
  hp: 30
  damage: 1d4+1
  accuracy: 90%
  items: [bread]

# The floors stay as the hero leaves them. The stairs of the last one win.
levels:
  - { id: dungeon, name: the old halls, generator: halls, floors: 3, twoWay: true }

# Food runs down by one a turn, and at 0 the hero starves.
stats:
  food: { start: 500, max: 500, color: orange }
rules:
  - { on: turn, if: [{ stat: { name: food, max: 0 } }], do: [{ damage: 1 }] }
  - { on: turn, do: [{ change: { stat: food, by: -1 } }] }

# Each game deals these looks out anew.
disguises:
  potions:
    - { name: murky potion, color: olive, icon: round-potion }
    - { name: fizzy potion, color: pink, icon: round-potion }

difficulties:
  normal: {}
  hard:
    monsters.*.hp: { times: 1.5 }
