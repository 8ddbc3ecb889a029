# It has no levels, so it is data alone. The Phaser game in ../src plays it.
format: 1
title: Fen walk

hero:
  hp: 12
