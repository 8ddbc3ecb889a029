# A side-view story with turn-based battles, a companion, and postboxes to save at.
format: 1
title: Paper Trail
description: >-
  Count Snip has cut the last page out of Foldwick's story. Walk, jump and hammer your way along
  the trail of scraps, and bring the ending home.
ending: >-
  The page goes back into the book with a little paste and a lot of cheering. It says that they all
  lived happily, and that the courier got the afternoon off.
movement: side
combat: battle
death: checkpoint
theme: paper

hero:
  name: Pip
  sprite: pip
  hp: 20
  damage: 2
  moves: [stomp, hammer, wallop, whirl]
  items: [jam-tart]

stats:
  fp: { name: Flower points, start: 5, max: 5, color: '#f28fb1' }
  bp: { name: Badge points, start: 3, hidden: true }
  coins: { name: Kamas }

experience:
  award: relative
  perLevel: 100
  choices:
    - { id: hp, name: +5 hit points, description: Stay on your feet for longer., bonus: { hp: 5 } }
    - id: fp
      name: +5 flower points
      description: Use more special moves.
      bonus: { limits: { fp: 5 } }
      do: [{ change: { stat: fp, by: 5 } }]
    - { id: bp, name: +3 badge points, description: Wear more badges., bonus: { stats: { bp: 3 } } }

daylight: { day: 100, night: 60 }

levels:
  - id: foldwick
    name: Foldwick
    map: maps/foldwick.tmx
    backdrop: backdrops/meadow.png
    rules:
      - on: enter
        if: [{ not: [{ flag: sent-off }] }]
        do: [{ scene: a-missing-page }]
  - id: ribbon-road
    name: Ribbon Road
    map: maps/ribbon-road.tmx
    backdrop: backdrops/meadow.png
  - id: old-mill
    name: the Old Mill
    map: maps/old-mill.tmx
    backdrop: backdrops/mill.png
    indoors: true
  - id: pulp-wood
    name: Pulp Wood
    map: maps/pulp-wood.tmx
    backdrop: backdrops/wood.png
  - id: cardboard-keep
    name: Cardboard Keep
    map: maps/cardboard-keep.tmx
    backdrop: backdrops/keep.png
    indoors: true
  - id: cutting-room
    name: the Cutting Room
    map: maps/cutting-room.tmx
    backdrop: backdrops/keep.png
    indoors: true

difficulties:
  easy:
    hero.hp: 30
  normal: {}
  hard:
    monsters.*.hp: { times: 1.25 }
    monsters.*.damage: { plus: 1 }

text:
  welcome: ''
  heroHits: You hit the {target} for {amount}.
  monsterHits: The {attacker} hits you for {amount}.
  otherHits: The {attacker} hits the {target} for {amount}.
  monsterDies: The {target} is beaten!
  checkpointReached: Saved.
  knockedOut: You are knocked flat, and wake where you last saved.
