# What a fighter can do in a battle. List these in the "moves" of the hero or a monster.
punch:
  description: A plain blow.
  icon: punch

smash:
  description: A blow with 3 more damage.
  icon: hammer-drop
  costs: { energy: 2 }
  do: [{ strike: 3 }]
