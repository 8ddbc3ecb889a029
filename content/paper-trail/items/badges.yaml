thick-soles:
  name: Thick Soles badge
  sprite: thick-soles
  description: Jump on spikes unharmed.
  points: { bp: 1 }
  bonus: { tags: [soled] }

big-heart:
  name: Big Heart badge
  sprite: big-heart
  description: Five more hit points.
  points: { bp: 2 }
  bonus: { hp: 5 }

live-wire:
  name: Live Wire badge
  sprite: live-wire
  description: Teaches Thunderclap, which hits every foe.
  points: { bp: 2 }
  bonus: { moves: [thunderclap] }

heavy-hand:
  name: Heavy Hand badge
  sprite: heavy-hand
  description: Each blow does 1 more.
  points: { bp: 3 }
  bonus: { damage: 1 }
