# Those who came down to plunder, and stayed.
goblin:
  description: A coward with a sharp knife and somebody's lunch.
  glyph: g
  color: "#8fc45a"
  icon: goblin-head
  hp: 5
  damage: 1d3
  accuracy: 70%
  sight: 7
  behavior: [{ flee: { if: [{ hp: 50% }, { chance: 50% }] } }, attack, chase]
  drops: [{ item: bread, chance: 25% }]

orc:
  extends: goblin
  description: What goblins tell their children about. Pain only makes it angry.
  glyph: o
  color: "#5fae7c"
  icon: orc-head
  hp: { times: 3 }
  damage: 2d4+4
  behavior: [attack, chase]
  drops: [{ item: healing-potion, chance: 20% }]
  rules:
    - { on: hurt, if: [{ hp: 40% }, once], do: [{ status: { ref: enraged, to: self } }] }

troll:
  extends: orc
  description: Its wounds close as you watch. Set it alight, and they stay open.
  glyph: T
  color: "#6fb5b0"
  icon: troll
  hp: { plus: 9 }
  damage: { plus: 2 }
  accuracy: 65%
  sight: 4
  rules:
    - { on: turn, if: [{ chance: 50% }, { not: [{ is: burning }] }], do: [{ heal: 2 }] }

imp:
  description: Strike it, and it may be somewhere else. It always finds its way back.
  glyph: i
  color: "#ff7a4d"
  icon: imp-laugh
  hp: 10
  damage: 1d4+5
  accuracy: 80%
  sight: 8
  resist: { fire: 100% }
  rules:
    - { on: hurt, if: [{ chance: 60% }], do: [teleport] }

goblin-archer:
  extends: goblin
  description: It backs away to shoot. Corner it, or wait round a corner.
  color: "#d9c76a"
  icon: bowman
  behavior:
    - keepAway: { range: 3, if: [{ chance: 50% }] }
    - shoot: { range: 5, verb: shoots }
    - chase
  drops: [{ item: throwing-knife, chance: 50%, count: 2 }]

goblin-shaman:
  extends: goblin
  description: It mends its friends faster than you can cut them. Deal with it first.
  color: "#7fe0c4"
  icon: witch-face
  hp: { plus: 3 }
  behavior:
    - act:
        if: [{ sees: 7 }, { cooldown: 3 }]
        do: [{ heal: { amount: 5, to: friends, range: 5 } }]
    - attack
    - chase: { if: [{ distance: { min: 4 } }] }
  drops: [{ item: healing-potion, chance: 50% }]

war-drummer:
  extends: goblin
  description: Everything that hears its drum moves twice as fast.
  color: "#f2a65a"
  icon: drum
  hp: { times: 2 }
  behavior:
    - act:
        if: [{ sees: 6 }, { cooldown: 10 }]
        do: [{ status: { ref: hasted, duration: 3, to: friends, range: 5 } }]
    - attack
    - chase

cutpurse:
  description: It takes one thing from your pack and runs. Catch it, and you get more back.
  glyph: p
  color: "#b4c0d0"
  icon: robber
  hp: 5
  damage: 0
  speed: 90
  sight: 7
  verb: jostles
  behavior:
    - flee: { if: [{ carries: { who: self } }] }
    - wait: { if: [{ carries: { who: self } }] } # cornered
    - attack
    - chase
  rules:
    - { on: hit, do: [steal] }
  loot: { table: [{ item: throwing-knife, weight: 3 }, blink-scroll, flash-powder] }

ogre:
  description: Its club sends you flying, and sometimes leaves you seeing stars.
  glyph: O
  color: "#d0a679"
  icon: ogre
  hp: 20
  damage: 2d4+5
  accuracy: 60%
  sight: 5
  verb: clubs
  rules:
    - { on: hit, do: [{ push: 2 }] }
    - { on: hit, if: [{ chance: 30% }], do: [{ status: stunned }] }
  loot: { chance: 50%, table: [war-hammer, { item: bread, weight: 3 }] }
