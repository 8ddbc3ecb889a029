quill:
  name: Quill
  proper: true
  sprite: quill
  hp: 12
  damage: 2
  faction: hero
  moves: [peck, gust, patch-up]
  walkSpeed: 6
  behavior: [{ follow: 2 }]
