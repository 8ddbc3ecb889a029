crypt:
  algorithm: rooms
  width: 38
  height: 26
  loops: 40% # a second way out of a room is a way to run
  growth: { width: 2, height: 1, monsters: 1.2, items: 0.2, cap: 120 }

  monsters:
    count: 7
    # Entries with no maxDepth carry on into an endless game.
    table:
      - { ref: rat, weight: 6, maxDepth: 3 }
      - { ref: bat, weight: 2, maxDepth: 4 }
      - { ref: puffball, weight: 1, maxDepth: 7 }
      - { ref: goblin, weight: 3, maxDepth: 5 }
      - { ref: plague-rat, weight: 3, minDepth: 2, maxDepth: 6 }
      - { ref: cave-spider, weight: 2, minDepth: 3, maxDepth: 7 }
      - { ref: skeleton, weight: 3, minDepth: 4, maxDepth: 9 }
      - { ref: zombie, weight: 2, minDepth: 4, maxDepth: 10 }
      - { ref: imp, weight: 2, minDepth: 5 }
      - { ref: orc, weight: 3, minDepth: 6 }
      - { ref: watcher, weight: 1, minDepth: 6 }
      - { ref: wraith, weight: 2, minDepth: 7 }
      - { ref: troll, weight: 1, minDepth: 8 }
      - { ref: stone-golem, weight: 1, minDepth: 9 }
      - { ref: goblin-archer, weight: 1.5, minDepth: 2, maxDepth: 7 }
      - { ref: cutpurse, weight: 1, minDepth: 2, maxDepth: 8 }
      - { ref: bog-toad, weight: 1, minDepth: 2, maxDepth: 5 }
      - { ref: jelly, weight: 1, minDepth: 3, maxDepth: 8 }
      - { ref: gloom-moth, weight: 1, minDepth: 3, maxDepth: 9 }
      - { ref: bomb-beetle, weight: 1, minDepth: 3 }
      - { ref: goblin-shaman, weight: 1, minDepth: 4 }
      - { ref: dusty-chest, weight: 0.7, minDepth: 4 }
      - { ref: spider-nest, weight: 0.7, minDepth: 5 }
      - { ref: tomb-warden, weight: 0.7, minDepth: 5 }
      - { ref: war-drummer, weight: 1, minDepth: 6 }
      - { ref: ogre, weight: 1.5, minDepth: 7 }
      - { ref: necromancer, weight: 1, minDepth: 7 }
      - { ref: hollow-king, weight: 0.5, minDepth: 15 }
    always:
      - { ref: rat-king, minDepth: 3, maxDepth: 3, at: stairs }
      - { ref: hollow-king, minDepth: 10, maxDepth: 10, at: stairs }

  items:
    count: 4
    table:
      - { ref: bread, weight: 4, maxDepth: 6 }
      - { ref: healing-potion, weight: 7 }
      - { ref: elixir, weight: 2, minDepth: 5 }
      - { ref: blink-scroll, weight: 1.5 }
      - { ref: surveyors-map, weight: 1.5 }
      - { ref: lightning-scroll, weight: 2 }
      - { ref: fire-bomb, weight: 1.5, minDepth: 3 }
      - { ref: banishing-scroll, weight: 1, minDepth: 4 }
      - { ref: insight-scroll, weight: 0.7, minDepth: 2, maxDepth: 7 }
      - { ref: swiftness-potion, weight: 1 }
      - { ref: might-potion, weight: 1 }
      - { ref: vigor-potion, weight: 1.5 }
      - { ref: venom-flask, weight: 1 }
      - { ref: throwing-knife, weight: 1.5, maxDepth: 6 }
      - { ref: flash-powder, weight: 1, minDepth: 2 }
      - { ref: holy-water, weight: 1, minDepth: 5 }
      - { ref: bone-whistle, weight: 0.7, minDepth: 2 }
      - { ref: frost-wand, weight: 0.6, minDepth: 2 }
      - { ref: force-wand, weight: 0.5, minDepth: 3 }
      - { ref: fire-wand, weight: 0.6, minDepth: 4 }
      - { ref: charm-wand, weight: 0.4, minDepth: 5 }
      - { ref: toad-wand, weight: 0.3, minDepth: 6 }
      - { ref: lantern, weight: 1, maxDepth: 5 }
      - { ref: buckler, weight: 1, minDepth: 2, maxDepth: 7 }
      - { ref: swift-boots, weight: 0.7, minDepth: 4 }
      - { ref: thorn-ring, weight: 0.7, minDepth: 3 }
      - { ref: war-hammer, weight: 0.7, minDepth: 5 }
      - { ref: leech-blade, weight: 0.6, minDepth: 7 }
      - { ref: plate-armor, weight: 0.6, minDepth: 8 }
    # The gear that a hero cannot do without is never left to luck.
    always:
      - { ref: dagger, maxDepth: 1 }
      - { ref: leather-armor, minDepth: 2, maxDepth: 2 }
      - { ref: sword, minDepth: 4, maxDepth: 4 }
      - { ref: chain-mail, minDepth: 6, maxDepth: 6 }
