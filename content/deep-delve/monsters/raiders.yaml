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
  drops: [{ item: bread, chance: 25% }]

orc:
  extends: goblin
  description: What goblins tell their children about.
  glyph: o
  color: "#5fae7c"
  icon: orc-head
  hp: { times: 3 }
  damage: 2d4+1
  drops: [{ item: healing-potion, chance: 20% }]

troll:
  extends: orc
  description: Its wounds close as you watch. Finish what you start.
  glyph: T
  color: "#6fb5b0"
  icon: troll
  hp: { plus: 9 }
  damage: { plus: 2 }
  accuracy: 65%
  sight: 4
  rules:
    - { on: turn, if: [{ chance: 50% }], do: [{ heal: 2 }] }

imp:
  description: Strike it, and it may be somewhere else. It always finds its way back.
  glyph: i
  color: "#ff7a4d"
  icon: imp-laugh
  hp: 10
  damage: 1d4+2
  accuracy: 80%
  sight: 8
  rules:
    - { on: hurt, if: [{ chance: 60% }], do: [teleport] }
