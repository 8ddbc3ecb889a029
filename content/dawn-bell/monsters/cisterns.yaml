# Floors 7 to 9, among the lakes.
cistern-eel:
  description: It bites what comes to the edge, and hunts only those who are wet.
  glyph: e
  color: "#7fe0c4"
  icon: eel
  hp: 18
  damage: 2d4+6
  accuracy: 75%
  xp: 8
  sight: 4
  verb: bites
  behavior:
    - attack
    - chase: { if: [{ is: { status: soaked, who: other } }] }

infirmary-leech:
  description: It was kept for bleeding the sick, and keeps half of what it draws.
  glyph: w
  color: "#e0788f"
  icon: leeching-worm
  hp: 24
  damage: 1d6+7
  accuracy: 75%
  xp: 8
  sight: 5
  verb: bleeds
  rules:
    - { on: hit, do: [{ heal: dealt / 2 }] }

hermit-crab:
  description: Struck, it hides for two turns. Use them to walk away, or to drink.
  glyph: K
  color: "#ff9a76"
  icon: crab
  hp: 24
  damage: 2d4+7
  accuracy: 75%
  xp: 9
  armor: 1
  speed: 80
  sight: 5
  verb: pinches
  rules:
    - { on: hurt, if: [{ cooldown: 5 }], do: [{ status: { ref: withdrawn, to: self } }] }

drowned-friar:
  description: He walks well enough, but each blow takes him two turns.
  glyph: Z
  color: "#9db38a"
  icon: shambling-zombie
  hp: 30
  damage: 3d6+4
  accuracy: 75%
  xp: 11
  sight: 6
  resist: { poison: 100% }
  behavior: [{ attack: { time: 200% } }, chase]
  drops: [{ item: alms, chance: 50% }]

marsh-light:
  description: It dazzles from afar, and is somewhere else once you strike it.
  glyph: y
  color: "#b8f0ff"
  icon: fluffy-flame
  hp: 12
  damage: 1d4+5
  accuracy: 75%
  xp: 9
  sight: 6
  flies: true
  behavior: [{ shoot: { range: 4, verb: dazzles } }, chase]
  rules:
    - { on: hit, if: [{ chance: 30% }], do: [{ status: blinded }] }
    - { on: hurt, if: [once], do: [teleport] }

poppy-toad:
  description: It breathes out smoke when it is hurt, and does not mind it in the least.
  glyph: t
  color: "#d9a0e8"
  icon: frog
  hp: 18
  damage: 1d6+4
  accuracy: 75%
  xp: 8
  sight: 5
  behavior: [{ shoot: { range: 2, verb: lashes } }, chase]
  rules:
    - { on: hurt, if: [once], do: [{ tiles: { terrain: poppy-smoke, range: 1 } }] }
    - { on: turn, if: [{ is: dizzy }], do: [{ cure: dizzy }] }

tithe-collector:
  description: Each blow takes a tenth of your gold. He carries a good deal of other people's.
  glyph: T
  color: "#ffd166"
  icon: robber
  hp: 26
  damage: 1d6+7
  accuracy: 75%
  xp: 10
  sight: 6
  rules:
    - { on: hit, do: [{ change: { stat: gold, by: -hero.gold / 10, to: other } }] }
  drops: [{ item: alms, count: 2 }]
