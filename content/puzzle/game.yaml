# Everything here can be changed in the form or in this text. Press F2 to play.
format: 1
title: New puzzle

undo: true # players can take back any move
levelList: true # and pick any level that they have reached
diagonals: false

hero:
  sprite: penguin

# A level's par is the fewest moves that solve it. The Proof page works it out.
levels:
  - { id: crate, map: maps/crate.tmx, par: 8, restart: true, fog: false }
  - { id: ice, map: maps/ice.tmx, par: 6, restart: true, fog: false }

text:
  sealed: The gate opens when every plate of its color has a crate on it.
  block: Crate
  door: Gate
