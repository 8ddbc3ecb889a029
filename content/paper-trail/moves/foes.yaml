bump: { weight: 2 }
roll: { do: [{ strike: 1 }] }
prick: { do: [{ strike: 1 }], motion: leap }
swoop: { do: [{ strike: 1 }], weight: 2 }
lash: { target: foes, do: [{ strike: -1 }] }
reject: { name: REJECTED, do: [{ strike: 2 }], motion: leap }

splatter:
  sprite: ink
  motion: throw
  do: [strike, { status: inky }]

dust:
  name: sleepy dust
  sprite: star
  motion: throw
  timing: 0
  if: [{ cooldown: 3 }]
  do: [{ status: drowsy }]

snip: { weight: 3 }
shred: { target: foes, weight: 2, do: [{ strike: -1 }] }

sharpen:
  target: self
  motion: stay
  if: [{ cooldown: 4 }]
  weight: 2
  do: [{ status: keen }]
