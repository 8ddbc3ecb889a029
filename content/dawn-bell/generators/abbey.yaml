abbey:
  algorithm: accretion
  width: 42
  height: 28
  roomSize: { min: 4, max: 8 }
  openness: 38%
  loops: 45%
  doors: 55%
  secretDoors: 15%
  safeRadius: 5
  growth: { width: 0.5, height: 0.3, monsters: 0.25 }

  # The first three floors are the cloisters, and each stage after them has a stone of its own.
  tiles: { tileset: tilesets/abbey.tsx, floor: 272-279, walls: Sandstone }
  pools:
    - { terrain: reeds, tiles: 329-331, count: 2, size: 9 }
    - { terrain: water, tiles: Water, size: 10, chance: 50% }
  decoration:
    - { tiles: Moss, amount: 10% }
    - { tiles: 296-303, amount: 4% } # litter
    - { tiles: "304, 307, 309", amount: 25%, on: wall } # torches, banners and ivy

  stages:
    - id: cellars
      minDepth: 4
      maxDepth: 6
      set:
        shapes: { rectangle: 4, hall: 3, cross: 1, circle: 0, cave: 0 }
        tiles: { floor: 322-323, walls: Brick }
        pools: [{ terrain: straw, tiles: 326-328, count: 4, size: 20 }]
        decoration:
          - { tiles: 296-303, amount: 6% }
          - { tiles: "304, 308", amount: 18%, on: wall }
    - id: cisterns
      minDepth: 7
      maxDepth: 9
      set:
        shapes: { circle: 4, cave: 4, rectangle: 1, cross: 0, hall: 1 }
        doors: 20%
        tiles: { floor: 280-287, walls: Slime }
        pools:
          # A lake that carves cuts through walls, and gets bridges.
          - { terrain: water, tiles: Water, bridges: 320-321, count: 2, size: 70, carves: true }
          - { terrain: reeds, tiles: 329-331, count: 3, size: 8 }
        decoration:
          - { tiles: Moss, amount: 20% }
          - { tiles: 309, amount: 35%, on: wall }
    - id: ossuary
      minDepth: 10
      maxDepth: 12
      set:
        shapes: { cross: 5, hall: 2, rectangle: 2, circle: 0, cave: 0 }
        doors: 80%
        secretDoors: 30%
        tiles: { floor: 288-295, walls: Bone }
        pools: []
        decoration:
          - { tiles: "296-303, 311", amount: 10% }
          - { tiles: "307, 308", amount: 15%, on: wall }
    - id: foundry
      minDepth: 13
      set:
        shapes: { hall: 4, circle: 2, cave: 2, rectangle: 1, cross: 0 }
        doors: 30%
        tiles: { floor: 288-295, walls: Brick }
        pools:
          - { terrain: molten-bronze, tiles: Bronze, bridges: 325, count: 2, size: 50, carves: true }
        decoration:
          - { tiles: "296-303, 334", amount: 5% }
          - { tiles: "304, 308", amount: 25%, on: wall }

  # Past the cloisters, every monster hits a little harder with each floor.
  trends:
    - { path: monsters.boost.damage, perFloor: 0.086, minDepth: 3 }

  vaults:
    count: 1
    table: # a floor on which each has lost its chance gets none
      - { ref: maps/vaults/granary.tmx, maxDepth: 6, chance: 30% }
      - ref: maps/vaults/scriptorium.tmx
        minDepth: 2
        chance: 30%
        items: { count: 1, at: desk, table: [scroll-of-naming, scroll-of-surveying, scroll-of-sermons] }
      - ref: maps/vaults/font.tmx
        minDepth: 7
        maxDepth: 12
        chance: 30%
        items: { count: 1, at: island }
    always:
      - { ref: maps/vaults/belfry.tmx, maxDepth: 1, turns: false }
      - { id: first-shop, ref: maps/vaults/shop.tmx, minDepth: 3, maxDepth: 3 }
      - { id: second-shop, ref: maps/vaults/shop.tmx, minDepth: 7, maxDepth: 7 }
      - { id: third-shop, ref: maps/vaults/shop.tmx, minDepth: 11, maxDepth: 11 }
      # The floor places what a vault `needs`: here the key to its door.
      - ref: maps/vaults/sacristy.tmx
        minDepth: 2
        chance: 40%
        needs: [brass-key]
        items: { count: 2, deeper: 3, at: altar }
      - ref: maps/vaults/reliquary.tmx
        minDepth: 8
        chance: 30%
        needs: [{ ref: bone-key, in: vault }]
        items: { count: 1, at: altar, table: [saints-blade, bronze-plate, wand-of-conversion] }
        monsters: { count: 1, deeper: 2 }

  traps:
    count: 1d2
    table:
      - { id: incense, hidden: true, once: true, do: [{ tiles: { terrain: incense, range: 1 } }] }
      - { id: fire, minDepth: 4, once: true, do: [{ tiles: { terrain: fire, range: 1 } }] }
      - { id: spikes, do: [{ damage: 1d4 + depth / 2 }] }

  monsters:
    count: 6
    outOfDepth: { chance: 5%, by: 1d2 }
    table:
      - { ref: church-mouse, weight: 3, pack: 1d3, maxDepth: 3 }
      - { ref: belfry-bat, weight: 2, maxDepth: 4 }
      - { ref: lost-novice, weight: 3, maxDepth: 4 }
      - { ref: stray-censer, weight: 1, maxDepth: 9 }
      - { ref: magpie, minDepth: 2, maxDepth: 5 }
      - { ref: roofer, weight: 2, minDepth: 2, maxDepth: 5 }
      - { ref: gargoyle, minDepth: 2, maxDepth: 6 }

      - { ref: cellarer, minDepth: 4, maxDepth: 7, with: [{ ref: lost-novice, count: 1d2 }] }
      - { ref: thirsty-cask, minDepth: 4, maxDepth: 7 }
      - { ref: truffle-hog, weight: 2, minDepth: 4, maxDepth: 7 }
      - { ref: ember-newt, weight: 2, minDepth: 4, maxDepth: 6, on: straw }
      - { ref: granary-weevil, weight: 1.5, pack: 1d2, minDepth: 4, maxDepth: 6 }
      - { ref: tallow-blob, minDepth: 4, maxDepth: 7 }
      - { ref: rafter-spider, weight: 2, minDepth: 5, maxDepth: 8 }

      - { ref: cistern-eel, weight: 2, minDepth: 7, maxDepth: 9, on: water }
      - { ref: infirmary-leech, weight: 2, minDepth: 7, maxDepth: 10 }
      - { ref: hermit-crab, weight: 2, minDepth: 7, maxDepth: 9 }
      - { ref: poppy-toad, weight: 1.5, minDepth: 7, maxDepth: 9 }
      - { ref: marsh-light, weight: 1.5, minDepth: 7, maxDepth: 11 }
      - { ref: drowned-friar, weight: 2, minDepth: 8, maxDepth: 11 }
      - { ref: tithe-collector, minDepth: 8, maxDepth: 12 }

      - { ref: old-prior, weight: 3, minDepth: 10, maxDepth: 13 }
      - { ref: penitent, weight: 2, minDepth: 10 }
      - { ref: mourner, weight: 2, minDepth: 10 }
      - { ref: anchorite, minDepth: 10, maxDepth: 12 }
      - { id: procession, ref: relic-knight, weight: 1.5, minDepth: 11, with: [cantor] }
      - { ref: sexton, minDepth: 11, maxDepth: 13 }

      - { ref: slag-hound, weight: 2, pack: 1d2, minDepth: 13 }
      - { ref: bellows-imp, weight: 2, minDepth: 13 }
      - { ref: clock-jack, weight: 2, minDepth: 13 }
      - { ref: bell-founder, weight: 2, minDepth: 13 }

  items:
    count: 1d2 + 3
    table:
      # With `atLeastEvery`, bad luck alone starves nobody.
      - { ref: loaf, weight: 2.5, atLeastEvery: 2 }
      - { ref: cordial, weight: 3 }
      - { ref: scroll-of-honing, weight: 3, atLeastEvery: 3 }
      - { ref: scroll-of-warding, weight: 1.2 }
      - { ref: scroll-of-pardon, weight: 1.2 }
      - { ref: scroll-of-naming, weight: 1.5 }
      - scroll-of-pilgrimage
      - scroll-of-surveying
      - scroll-of-sermons
      - flask-of-health
      - flask-of-quickening
      - flask-of-zeal
      - flask-of-fire
      - flask-of-incense
      - { ref: flask-of-poppy, weight: 0.7 }
      - { ref: wand-of-embers, weight: 0.6 }
      - { ref: wand-of-gales, weight: 0.4 }
      - { ref: wand-of-vespers, weight: 0.5, minDepth: 3 }
      - { ref: wand-of-thunder, weight: 0.5, minDepth: 5 }
      - { ref: cudgel, weight: 2, maxDepth: 3 }
      - { ref: leather-apron, weight: 2, maxDepth: 5, atLeastEvery: 2 }
      - { ref: sword, weight: 1.5, minDepth: 3, maxDepth: 8, atLeastEvery: 3 }
      - { ref: mail-shirt, minDepth: 6, atLeastEvery: 4 }
      - { ref: flail, minDepth: 7 }
      - { ref: bell-hammer, minDepth: 9 }
      - { ref: bronze-plate, weight: 0.7, minDepth: 11 }
      - { ref: ring-of-vigor, weight: 0.6, minDepth: 3 }
      - { ref: ring-of-haste, weight: 0.6, minDepth: 3 }
    always:
      - { ref: alms, count: 1d2 }
