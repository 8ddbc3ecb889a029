# A traditional roguelike: generated floors, bump combat, and one life.
format: 1
title: Deep Delve
description: >-
  Ten floors down, the Hollow King sits between you and the last stairs. Nobody has come back to
  say what he wants.

hero:
  name: Wanderer
  icon: barbute
  hp: 40 # nothing heals by itself, so every point is spent or bought back with a potion
  damage: 1d3+1
  accuracy: 85%
  sight: 7
  items: [healing-potion]

levels:
  - { id: depths, name: the Depths, generator: crypt, floors: 10 }

# Each seed deals these looks out anew to the items with `disguise: potions`.
disguises:
  potions:
    - { name: murky potion, color: "#a3a35c", icon: round-potion }
    - { name: fizzy potion, color: "#ff9ecb", icon: round-potion }
    - { name: smoking potion, color: "#b4c0d0", icon: round-potion }
    - { name: glowing potion, color: "#7fe0c4", icon: round-potion }
    - { name: inky potion, color: "#8f8ff0", icon: round-potion }

# Each line is a path and its new value, or a change such as { times: 1.5 }.
difficulties:
  easy:
    hero.hp: { plus: 12 }
    generators.crypt.items.count: { plus: 2 }
  normal: {}
  hard:
    monsters.*.hp: { times: 1.41 }
    generators.crypt.items.count: { plus: 1 } # longer fights need more potions

# What a player may adjust before starting.
settings:
  - { path: levels.depths.floors, label: Floors, options: [10, endless] }
  - { path: generators.crypt.width, label: Floor width, min: 30, max: 120 }
  - { path: generators.crypt.height, label: Floor height, min: 20, max: 80 }
  - { path: generators.crypt.monsters.count, label: Monsters, min: 0, max: 30 }
  - { path: generators.crypt.items.count, label: Items, min: 0, max: 20 }
