const MB = 1024 * 1024;

/** Bounds on input, each well above real use. docs/limits.md lists them, and a test holds it true. */
export const LIMITS = {
  fileBytes: 64 * MB,
  /** Of a folder, of a zip once it is unpacked, or of what is dropped at once. */
  projectBytes: 256 * MB,
  projectFiles: 20_000,
  /** Pictures, music and notes in a folder that the game does not use. The rest are not read. */
  spareBytes: 64 * MB,
  nesting: 64,

  yamlBytes: 16 * MB,
  /** Of one top-level entry, or of a file whose entries aliases tie together. */
  yamlEntryBytes: 2 * MB,
  /** Values that aliases may expand a file to: in all, and for each of its characters. */
  yamlValues: 1_000_000,
  yamlValuesPerCharacter: 100,

  /** XML elements or JSON values in one of Tiled's files, apart from CSV and base64 cells. */
  tiledValues: 1_250_000,
  /** In all the tile layers of one Tiled map. */
  mapCells: 32 * MB,
  /** The area of a map that is played. */
  levelCells: 2048 * 2048,
  /** Within the bounds of all of a level's solid shapes, and of all its areas. */
  solidShapeCells: 16 * MB,
  areaCells: MB,
  pictureSide: 16_384,
  picturePixels: 8192 * 8192,

  diceCount: 100,
  diceSides: 1000,
  formulaLength: 200,
  /** Functions within one another. */
  formulaNesting: 16,
  /** Lists and maps within one another, in a field of types.yaml. */
  ownTypeNesting: 4,
  /** Any stat, count or amount. */
  amount: 1_000_000,
  floorSide: 512,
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
  /** The budget of one proof. A search keeps every state, so a larger one would run out of memory. */
  proofSeconds: 120,
} as const;

export const inMegabytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;
