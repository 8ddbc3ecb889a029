crumple:
  sprite: crumple
  description: A first draft that took it badly.
  hp: 4
  damage: 1
  xp: 12
  rewards: { coins: 2 }
  moves: [bump, roll]
  walkSpeed: 1.5
  behavior: [{ wander: { range: 2 } }]

tack:
  extends: crumple
  sprite: tack
  description: Spiked. Use the hammer.
  hp: 5
  xp: 14
  tags: [spiked]
  moves: [bump, prick]

dart:
  extends: crumple
  sprite: dart
  description: Flies out of the hammer's reach.
  xp: 14
  flies: true
  moves: [swoop, bump]
  walkSpeed: 2.5
  behavior: [{ wander: { range: 3 } }]

blot:
  extends: crumple
  sprite: blot
  description: Its ink soaks in, and stings for a while.
  hp: 7
  xp: 18
  rewards: { coins: 3 }
  moves: [bump, splatter]
  walkSpeed: 1

moth:
  extends: dart
  sprite: moth
  description: Comes out at night, shedding sleepy dust.
  hp: 5
  xp: 16
  rewards: { coins: 4 }
  moves: [swoop, dust]
  walkSpeed: 1.5

clip:
  extends: crumple
  sprite: clip
  description: Steel, so each blow does 1 less.
  hp: 6
  damage: 2
  armor: 1
  xp: 22
  rewards: { coins: 4 }
  moves: [bump, lash]
  walkSpeed: 2.5
  behavior: [{ guard: 3 }]

stamp:
  extends: crumple
  sprite: stamp
  description: The Count's guard. It approves of nothing.
  hp: 10
  damage: 2
  xp: 28
  rewards: { coins: 6 }
  moves: [bump, reject]
  behavior: [{ chase: { if: [{ distance: 3 }] } }, { wander: { range: 2 } }]

miller:
  extends: blot
  name: the Miller
  proper: true
  sprite: miller
  description: A blot who has come up in the world.
  hp: 16
  damage: 2
  xp: 40
  rewards: { coins: 12 }
  boss: true

snip:
  name: Count Snip
  proper: true
  sprite: snip
  description: He hates endings. When he has sharpened himself, defend.
  hp: 48
  damage: 3
  xp: 70
  boss: true
  moves: [snip, shred, sharpen]
  rules:
    - on: hurt
      if: [{ hp: { below: 50% } }, once]
      do:
        - say: Guards! Pin this nuisance to the wall!
        - summon: { ref: tack, count: 2 }
