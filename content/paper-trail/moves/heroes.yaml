stomp:
  name: Jump
  description: Lands on any foe, even one in the air. Not for spikes.
  icon: boot-stomp
  color: '#8a4b32'
  motion: leap
  instead:
    - if: [{ tagged: spiked }, { not: [{ tagged: { tag: soled, who: self } }] }]
      do: [{ damage: { amount: 1, to: self } }]

hammer:
  description: Harder than a jump, but it cannot reach what flies.
  icon: toy-mallet
  color: '#e2574c'
  reaches: [{ not: [flying] }]
  do: [{ strike: 1 }]
  animation: swing

wallop:
  extends: hammer
  description: One enormous blow.
  icon: hammer-drop
  costs: { fp: 2 }
  do: [{ strike: 4 }]

whirl:
  extends: hammer
  description: Hits every foe on the ground.
  icon: tornado
  color: '#2fa7a0'
  costs: { fp: 2 }
  target: foes

thunderclap:
  description: Hits every foe, wherever it is, and goes through steel.
  sprite: star
  costs: { fp: 3 }
  target: foes
  do: [{ damage: 4 }]
  motion: throw
  animation: jump

peck:
  description: Reaches any foe, spiked or flying.
  icon: bird-claw
  color: '#e0607e'

gust:
  description: A light blow to every foe, which may leave it dizzy. Once in three turns.
  icon: wind-slap
  color: '#5b8fe0'
  target: foes
  if: [{ cooldown: 3 }]
  do: [{ damage: 1 }, { status: dizzy }]
  motion: stay

patch-up:
  description: Mends 3 hit points, and washes off ink. Once in four turns.
  icon: sticking-plaster
  color: '#59b36b'
  target: friend
  if: [{ cooldown: 4 }]
  do: [{ heal: { amount: 3, to: target } }, { cure: { ref: inky, to: target } }]
  motion: stay
