/** What tells one bot from another. Shares are of the hero's hit points. */
export interface Skill {
  help: string;
  /** It heals in a fight when it has no more hit points than this many of the worst next turn. */
  margin: number;
  /** Between fights it heals while below this share. */
  topUp: number;
  /** Where time alone heals, it waits while below this share. */
  rests: number;
  /** It uses something up if that spares it this share of what it has left. */
  thrift: number;
  /** Once it knows the way on, it still explores while it has this share, counting what would heal it. */
  lingers: number;
  /** How many steps it goes out of its way for loot, when it is not exploring. */
  detour: number;
  /** Whether it waits for the first blow, backs into corridors, and runs from a lost fight. */
  isWary: boolean;
  /** How many healing items it likes to have before it buys anything else. */
  stock: number;
  /** The percentage of timed hits and guards that it gets right. */
  timing: number;
}

export const BOTS = {
  reckless: {
    help: 'Makes for the way on, charges at whatever wakes, and heals at the last moment.',
    margin: 0.75,
    topUp: 0,
    rests: 0,
    thrift: 0.6,
    lingers: Infinity,
    detour: 6,
    isWary: false,
    stock: 1,
    timing: 25,
  },
  average: {
    help: 'Explores while it is well, heals when in danger, and saves its best items for hard fights.',
    margin: 1,
    topUp: 0.35,
    rests: 0.6,
    thrift: 0.25,
    lingers: 0.5,
    detour: 12,
    isWary: true,
    stock: 2,
    timing: 50,
  },
  careful: {
    help: 'Searches every corner, keeps its hit points up, and spends items to avoid being hurt.',
    margin: 1.6,
    topUp: 0.65,
    rests: 0.8,
    thrift: 0.08,
    lingers: 0.3,
    detour: 24,
    isWary: true,
    stock: 4,
    timing: 80,
  },
} as const satisfies Record<string, Skill>;

export type BotName = keyof typeof BOTS;

export const BOT_NAMES = Object.keys(BOTS) as BotName[];

export const DEFAULT_BOT: BotName = 'average';
