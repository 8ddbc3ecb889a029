/** Bounds on input, each well above real use. Past one, a file is refused with a message. */
export const LIMITS = {
  /** Values in one YAML file once its aliases are expanded. */
  yamlValues: 2_000_000,
  nesting: 64,
  diceCount: 100,
  diceSides: 1000,
  diceLength: 200,
  /** Any stat, count or amount. */
  amount: 1_000_000,
  floorSide: 512,
  /** In all the tile layers of one Tiled map. */
  mapCells: 64 * 1024 * 1024,
  /** The area of a map that is played. */
  levelCells: 2048 * 2048,
  spawnCount: 5000,
  /** Rules that may set one another off within one turn. */
  rulesPerTurn: 20_000,
  /** How long one chain of them may grow. */
  ruleDepth: 200,
  /** Rules add no creature to a floor that holds this many. */
  creatures: 500,
  /** On one side of a battle. */
  fighters: 8,
  /** That one hero can gain. */
  levelUps: 999,
  /** Side-view steps in one action: ten minutes. */
  heldSteps: 36_000,
  zipEntries: 20_000,
  unpackedBytes: 256 * 1024 * 1024,
} as const;
