// What the names in a formula can stand for.

export const PARTIES = ['self', 'other', 'hero'] as const;

export type Party = (typeof PARTIES)[number];

/** What may stand before a dot. */
export const OWNERS = [...PARTIES, 'counter', 'item'] as const;

/** Every creature has these, beside the game's own stats. */
export const CREATURE_VALUES = ['hp', 'maxHp', 'level', 'armor', 'speed'] as const;

/** Every copy of an item has these, beside its own stats. */
export const ITEM_VALUES: readonly string[] = ['charges', 'price'];

/** These stand alone, and mean something anywhere in play. */
export const GAME_VALUES = ['turn', 'depth'] as const;

/** These stand alone, and mean something only in a blow or in the rules that answer one. */
export const BLOW_VALUES = ['dealt', 'roll', 'accuracy'] as const;

type CreatureValue = (typeof CREATURE_VALUES)[number];
export type BlowValue = (typeof BLOW_VALUES)[number];
export type BuiltIn = CreatureValue | (typeof GAME_VALUES)[number] | BlowValue;

/** `might`, `other.hp` or `counter.debt`. */
export interface Variable {
  /** Missing for a name that stands alone. */
  owner: (typeof OWNERS)[number] | undefined;
  id: string;
  /** What it means unless the game declares a stat with its id. */
  builtIn: BuiltIn | undefined;
}

export type Lookup = (variable: Variable) => number;

export function variableOf(owner: Variable['owner'], id: string): Variable {
  const known: readonly BuiltIn[] =
    owner === 'counter' || owner === 'item'
      ? []
      : owner
        ? CREATURE_VALUES
        : [...GAME_VALUES, ...BLOW_VALUES];
  return { owner, id, builtIn: known.find((one) => one === id) };
}

/** What kind of name stands after the dot. */
export const targetOfOwner = (owner: Variable['owner']): 'flags' | 'itemStats' | 'stats' =>
  owner === 'counter' ? 'flags' : owner === 'item' ? 'itemStats' : 'stats';

export const formatVariable = ({ owner, id }: Variable): string => (owner ? `${owner}.${id}` : id);

/** What a stat may be called, so that a formula can name it. */
export const STAT_NAME = /^(?![dD]\d*$)[\p{L}_][\p{L}\p{N}_]*$/u;
