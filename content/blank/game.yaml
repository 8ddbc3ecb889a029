# Everything here can be changed in the form or in this text. Press F2 to play.
format: 1
title: New game

hero:
  hp: 20
  damage: 1d4+1 # a number, or dice
  accuracy: 90%

# The hero starts in the first level. Stairs lead to the next, and the last one's stairs win.
levels:
  - { id: entrance, map: maps/entrance.tmx } # drawn by hand
  - { id: depths, generator: cellars, floors: 2 } # made anew for every game

# A difficulty changes values by their paths.
difficulties:
  normal: {}
  hard:
    monsters.*.hp: { times: 1.5 }
