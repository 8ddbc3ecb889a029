# Floors 10 to 12, where the abbey kept its dead.
old-prior:
  description: He falls into a heap, and gets up again unless you scatter it.
  glyph: S
  color: "#e6e0cc"
  icon: skeleton
  hp: 24
  damage: 2d4+8
  accuracy: 75%
  xp: 8
  sight: 6
  resist: { poison: 100% }
  rules:
    - { on: dying, if: [once], do: [{ transform: heap-of-bones }] }

heap-of-bones:
  description: It is putting itself back together.
  glyph: "%"
  color: "#e6e0cc"
  icon: bone-gnawer
  hp: 8
  damage: 0
  xp: 8
  behavior:
    - act: { if: [{ chance: 15% }], do: [{ transform: old-prior }] }

relic-knight:
  description: He answers some blows at once. Wands and fire get no answer.
  glyph: N
  color: "#b4c0d0"
  icon: black-knight-helm
  hp: 28
  damage: 2d4+8
  accuracy: 75%
  xp: 16
  armor: 3
  sight: 5
  rules:
    - { on: hurt, if: [{ distance: 1 }, { chance: 35% }], do: [{ strike: { verb: ripostes at } }] }
  loot: { chance: 30%, table: [sword, mail-shirt, saints-blade] }

cantor:
  description: She sings the wounds of others shut. Silence her first.
  glyph: p
  color: "#ff9ecb"
  icon: sing
  hp: 24
  damage: 1d6+8
  accuracy: 75%
  xp: 12
  sight: 6
  behavior:
    - act:
        if: [{ cooldown: 3 }, { sees: 6 }]
        do: [{ heal: { amount: 10, to: friends, range: 5, where: [{ hp: 70% }], pick: 1 } }]
    - attack
    - chase

penitent:
  description: The more he is hurt, the harder he hits. Finish what you start.
  glyph: P
  color: "#f0657c"
  icon: cultist
  hp: 36
  damage: 1d6 + 5 + (self.maxHp - self.hp) / 6
  accuracy: 75%
  xp: 14
  sight: 6

mourner:
  description: Half of every blow goes through her veil, and her touch through your armor.
  glyph: M
  color: "#9fd4ff"
  icon: floating-ghost
  hp: 20
  damage: 0
  xp: 14
  sight: 6
  flies: true
  resistBlows: 50%
  behavior:
    - act: { if: [{ distance: 1 }], do: [{ damage: 1d6 }] }
    - chase

anchorite:
  description: Walled in and spiteful. Stay in his sight, and he curses your armor.
  glyph: A
  color: "#b9a0ff"
  icon: evil-eyes
  hp: 22
  damage: 1d4+6
  accuracy: 75%
  xp: 12
  behavior:
    - act:
        if: [{ sees: 4 }, { chance: 20% }, once]
        do:
          - say: May it never come off!
          - set: { slot: body, stat: cursed, value: 1, to: other }
    - shoot: { range: 4, verb: reviles }
  loot: { table: [scroll-of-pardon, scroll-of-warding] }

sexton:
  description: He digs up help, and it lies down again when he does.
  glyph: X
  color: "#c9b08a"
  icon: spade
  hp: 32
  damage: 2d4+8
  accuracy: 75%
  xp: 18
  sight: 6
  behavior:
    - act: { if: [{ sees: 5 }, { cooldown: 10 }], do: [{ summon: old-prior }] }
    - attack
    - chase
  rules:
    - { on: death, do: [{ vanish: followers }] }
