format: 1
title: Deep Delve
hero: { hp: 30, damage: 1d4+1, accuracy: 90% }
levels:
  - { id: depths, generator: crypt, floors: 10 }
difficulties:
  normal: {}
  hard:
    monsters.*.hp: { times: 1.5 }
settings:
  - { path: generators.crypt.width, label: Floor width, min: 30, max: 120 }
