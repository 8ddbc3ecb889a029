hasted:
  description: Moves at twice the speed.
  color: "#8ed8f0"
  icon: sprint
  duration: 16
  bonus: { speed: 100 }

enraged:
  description: Hits harder, and misses more.
  color: "#f0657c"
  icon: enrage
  duration: 6
  bonus: { damage: 4, accuracy: -10% }

fed:
  description: Regains a hit point each turn.
  color: "#d9a866"
  icon: bread
  duration: 8
  stacking: extend
  rules:
    - { on: turn, do: [{ heal: 1 }] }

# With no duration, it lasts until it is cured.
hardy:
  description: Five more hit points for each dose.
  color: "#ffd166"
  icon: biceps
  stacking: stack
  bonus: { hp: 5 }
