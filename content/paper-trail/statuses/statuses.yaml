inky:
  description: Loses 1 hit point each turn.
  icon: droplets
  color: '#8d88ff'
  duration: 2
  rules: [{ on: turn, do: [{ damage: 1 }] }]

dizzy:
  description: Loses half of its turns.
  icon: spiral-bloom
  color: '#ffd166'
  duration: 1
  behavior: [{ wait: { if: [{ chance: 50% }] } }]

drowsy:
  description: Each blow does 1 less.
  icon: sleepy
  color: '#c9a6f2'
  duration: 2
  bonus: { damage: -1 }

keen:
  name: razor sharp
  description: Its next blow does 4 more.
  icon: sparkles
  color: '#ffffff'
  duration: 1
  bonus: { damage: 4 }
