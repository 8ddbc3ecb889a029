# The side branch. Its floors count from 1, and the last has no stairs down.
hive:
  algorithm: caves
  width: 30
  height: 22
  openness: 45%
  safeRadius: 5
  tiles: { tileset: tilesets/abbey.tsx, floor: 332-333, walls: Sandstone }
  decoration: [{ tiles: 311, amount: 3% }] # candles
  monsters:
    count: 5
    table:
      - { ref: abbey-bee, weight: 3, pack: 1d3 }
      - brood-comb
      - wax-warden
    always:
      - { ref: hive-queen, minDepth: 2, at: stairs, with: [{ ref: abbey-bee, count: 2 }] }
  items:
    count: 2
    table: [{ ref: honeycomb, weight: 2 }, flask-of-fire, flask-of-health]
