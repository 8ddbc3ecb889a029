# Each copy rolls its own `stats`, and shows them once it is worn or identified.
cudgel:
  description: The abbey's answer to most questions.
  glyph: )
  color: "#c48f5a"
  icon: wood-club
  slot: weapon
  stats:
    cursed: 1d5 == 1
    plus: pick(item.cursed, 1d4 / 2, -1d2) # 0 to 2, or below 0 if it is cursed
  sticks: [{ test: item.cursed > 0 }]
  bonus: { damage: 1d4 + item.plus }
  price: 30 + 15 * item.plus

# The rest inherit the rolls and the curse.
bread-knife:
  extends: cudgel
  description: It has only ever been in a fight with a crust.
  color: "#c9d1dc"
  icon: plain-dagger
  stats: { cursed: 0, plus: 0 }
  bonus: { damage: 1d2 + item.plus }
  price: 10 + 15 * item.plus

sword:
  extends: cudgel
  description: Left at the gate by a pilgrim who never came back for it.
  color: "#dfe6f0"
  icon: broadsword
  bonus: { damage: 1d6 + 2 + item.plus }
  price: 70 + 15 * item.plus

flail:
  extends: cudgel
  description: Made for barley. It also threshes a second foe beside you.
  color: "#d9b877"
  icon: flail
  bonus: { damage: 1d6 + 3 + item.plus }
  price: 100 + 15 * item.plus
  rules:
    - { on: hit, do: [{ damage: { amount: 1d4, to: foes, range: 1, pick: 1 } }] }

bell-hammer:
  extends: cudgel
  description: Slow to swing, but what it hits goes on ringing.
  color: "#e0a070"
  icon: warhammer
  time: 150%
  bonus: { damage: 3d6 + 4 + item.plus }
  price: 140 + 15 * item.plus
  rules:
    - { on: hit, if: [{ chance: 25% }], do: [{ status: dizzy }] }

saints-blade:
  extends: cudgel
  name: saint's blade
  description: Each foe that it lays to rest eases your own wounds.
  color: "#ffe9a8"
  icon: shining-sword
  bonus: { damage: 2d6 + 3 + item.plus }
  price: 200 + 15 * item.plus
  rules:
    - { on: kill, do: [{ heal: 3 }] }
