# Everything here can be changed in the form or in this text. Press F2 to play.
format: 1
title: New quest
intro: The crown is locked in the east hall. Drop it on the goal in this room. The hermit may help.
ending: The crown is back where it belongs.

hero:
  hp: 20
  damage: 1d4+1 # a number, or dice
  accuracy: 90%

# The map's goal wins the game, once the crown is dropped on it.
levels:
  - { id: keep, name: the keep, map: maps/keep.tmx }

# A difficulty changes values by their paths.
difficulties:
  normal: {}
  hard:
    monsters.*.hp: { times: 1.5 }
