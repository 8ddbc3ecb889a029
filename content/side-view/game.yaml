# Everything here can be changed in the form or in this text. Press F2 to play.
format: 1
title: New side view
movement: side # walk and jump
combat: battle # touching a foe opens a battle
death: checkpoint
theme: paper

hero:
  hp: 12
  damage: 2
  jumpHeight: 3.25 # in cells
  moves: [punch, smash]

# What special moves cost.
stats:
  energy: { start: 4, max: 4, color: "#f28fb1" }

# The hero starts in the first level. Stairs lead to the next, and the last one's stairs win.
levels:
  - id: meadow
    map: maps/meadow.tmx
    backdrop: backdrops/meadow.png # behind battles

# A difficulty changes values by their paths.
difficulties:
  normal: {}
  hard:
    monsters.*.hp: { times: 1.5 }
