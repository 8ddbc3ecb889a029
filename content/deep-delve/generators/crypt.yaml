crypt:
  algorithm: rooms
  width: 38
  height: 26
  loops: 40% # a second way out of a room is a way to run
  doors: 50%
  safeRadius: 5
  growth: { width: 2, height: 1, monsters: 1.2, items: 0.1, cap: 120 }

  tiles: { tileset: tilesets/dungeon.tsx, floor: 0-7, walls: Walls }
  decoration:
    - { tiles: Moss, amount: 6% }
    - { tiles: 8-15, amount: 5% } # litter
    - { tiles: 24, amount: 18%, on: wall } # torches

  # The first two floors are cellars, as above. In an endless game it all comes round again.
  stages:
    - id: warrens
      minDepth: 3
      maxDepth: 4
      every: 10
      set:
        algorithm: tunnels
        openness: 34%
        winding: 55%
        doors: 0%
        tiles: { floor: 154-155 }
        pools: [{ terrain: fungus, tiles: 184-186, count: 3, size: 6 }]
        decoration:
          - { tiles: 8-15, amount: 10% }
          - { tiles: 29, amount: 25%, on: wall } # roots
    - id: grottoes
      minDepth: 5
      maxDepth: 6
      every: 10
      set:
        algorithm: caves
        openness: 42%
        doors: 0%
        pools:
          - { terrain: water, tiles: Water, count: 3, size: 24 }
          - { terrain: fungus, tiles: 184-186, count: 2, size: 12 }
        decoration:
          - { tiles: Moss, amount: 25% }
          - { tiles: 29, amount: 35%, on: wall }
    - id: barracks
      minDepth: 7
      maxDepth: 7
      every: 10
      set:
        algorithm: bsp
        winding: 0%
        doors: 90%
        locks: 1
        tiles: { floor: 152-153 }
        decoration: [{ tiles: "24, 27", amount: 25%, on: wall }]
    - id: catacombs
      minDepth: 8
      maxDepth: 8
      every: 10
      set:
        algorithm: maze
        winding: 45%
        deadEnds: 10%
        decoration:
          - { tiles: "8-15, 31", amount: 12% }
          - { tiles: 28, amount: 12%, on: wall } # chains
    - id: furnace
      minDepth: 9
      maxDepth: 9
      every: 10
      set:
        algorithm: caves
        openness: 48%
        winding: 75%
        doors: 0%
        tiles: { floor: 154-155 }
        pools: [{ terrain: lava, tiles: 176-179, count: 6, size: 30 }]
        decoration: [{ tiles: 8-15, amount: 4% }]
    - id: court
      minDepth: 10
      maxDepth: 10
      every: 10
      set:
        roomSize: { min: 5, max: 10 }
        winding: 0%
        doors: 100%
        locks: 2
        tiles: { floor: 157 }
        decoration: [{ tiles: "24, 27", amount: 30%, on: wall }]

  trends:
    - { path: vaults.count, perFloor: 0.15, maxDepth: 20 }
    - { path: traps.count, perFloor: 0.4, maxDepth: 30 }
    # Below the tenth floor, the same monsters keep getting stronger.
    - { path: monsters.boost.hp, perFloor: 0.1, minDepth: 10 }
    - { path: monsters.boost.damage, perFloor: 0.05, minDepth: 10 }

  vaults:
    count: 1
    table:
      - { ref: maps/vaults/pantry.tmx, weight: 3, maxDepth: 4 }
      - { ref: maps/vaults/shrine.tmx }
      - { ref: maps/vaults/library.tmx }
      - { ref: maps/vaults/armory.tmx, weight: 2, minDepth: 2 }
      - { ref: maps/vaults/garden.tmx, weight: 2, minDepth: 3, maxDepth: 6 }
      - { ref: maps/vaults/tomb.tmx, weight: 2, minDepth: 5 }
      - { ref: maps/vaults/forge.tmx, weight: 2, minDepth: 8 }
    always:
      - { ref: maps/vaults/throne.tmx, minDepth: 10, maxDepth: 10 } # it holds the stairs

  traps:
    table:
      - { weight: 2, do: [{ damage: 1d4 }] }
      - { hidden: true, once: true, do: [{ status: poisoned }] }
      - { hidden: true, once: true, minDepth: 5, do: [teleport] }

  monsters:
    count: 7
    # Entries with no maxDepth carry on into an endless game.
    table:
      - { ref: rat, weight: 4, pack: 1d2, maxDepth: 3 }
      - { ref: bat, weight: 2, maxDepth: 4 }
      - { ref: puffball, weight: 1, maxDepth: 7 }
      - { ref: goblin, weight: 2, pack: 1d2, maxDepth: 5 }
      - { ref: plague-rat, weight: 1.5, pack: 1d3, minDepth: 2, maxDepth: 6 }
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
