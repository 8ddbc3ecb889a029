// A field is declared once, as plain data. Types, schemas, forms, completion and docs follow from it.
import type { Data, DataMap } from './data';
import type { BlowValue } from './formula/names';

/** A kind of definition, named as its folder is. A `Format` says which there are, and may have more. */
export type Kind =
  | 'monsters'
  | 'items'
  | 'npcs'
  | 'statuses'
  | 'terrain'
  | 'heroes'
  | 'generators'
  | 'moves'
  | 'scenes'
  | 'sprites'
  | 'sounds';

/** Files that definitions name by their paths, and that the bundle carries. */
export const ASSETS = {
  pictures: /\.(png|gif|jpe?g|webp|ase|aseprite)$/i,
  atlases: /\.json$/i,
  music: /\.(ogg|oga|opus|mp3|m4a|wav|flac)$/i,
} as const;

export type Asset = keyof typeof ASSETS;

export const isAsset = (name: string): name is Asset => Object.hasOwn(ASSETS, name);

/** These need no declaring: a flag exists once it is set, and the others once an item has them. */
type Undeclared = 'flags' | 'itemStats' | 'slots';

/** What a reference can name. */
export type RefTarget =
  | Kind
  | Asset
  | Undeclared
  | 'levels'
  | 'maps'
  | 'tilesets'
  | 'stats'
  | 'disguises'
  | 'difficulties';

/** What a name on a map must belong to: one of two classes, or an object of any. */
export type Named = 'door' | 'path' | 'object';

interface Common {
  help: string;
  /** For forms; the default is made from the field's key. */
  label?: string;
  /** The heading that a form shows this field under. */
  group?: string;
  required?: boolean;
  /** It must have a value after inheritance, and so need not be written in each heir. */
  isRequiredInTheEnd?: boolean;
  /** Set if the project declares it: where types.yaml does, such as `kinds.recipes.time`. */
  ownName?: string;
  /** A form shows it only while a neighboring field has one of these values. */
  onlyWith?: readonly [field: string, values: readonly string[]];
  /** It is an older name for this neighbor, and wins over it. Only a file that has it is shown it. */
  replacedBy?: string;
  /** It is meant for games whose own field has this value, and in others a form puts it last. */
  meantFor?: readonly [field: string, value: string];
}

export interface TextField extends Common {
  type: 'text';
  default?: string;
  /** What an empty box in a form shows. */
  example?: string;
  format?: 'id' | 'glyph' | 'color' | 'icon' | 'paragraph' | 'path' | 'line';
  /** Set if it is the name of something placed on a map. */
  names?: Named;
  /** For such a name: the neighboring field that says which level it is on, if that is not the present one. */
  levelFrom?: string;
  /** Players read it in play, with the formulas in its braces worked out. */
  hasValues?: boolean;
  /** The names in braces that are filled in before any formula is. */
  blanks?: readonly string[];
  /** Set if it is a path that starts at a definition of this kind, and not at the game. */
  pathFrom?: Kind;
  /** Set if it is a formula over the fields of one definition of this kind. */
  fieldsOf?: Kind;
}

export interface NumberField extends Common {
  type: 'integer' | 'number' | 'chance';
  default?: number;
  min: number;
  max: number;
  /** Words that may stand in place of a number, such as `endless`. */
  words?: readonly string[];
  /** Whether it may be a formula with a name in it. A chance's is in percent, and a whole number's rolls no dice. */
  takesFormula?: boolean;
  /** Such a formula reads only the stats of the item's copy. */
  isOfCopy?: boolean;
  /** Such a formula is worked out once for a generated floor, and so may roll dice after all. */
  isRolled?: boolean;
}

/** A whole number, dice or any other formula. */
export interface DiceField extends Common {
  type: 'dice';
  /** Whether a fixed amount may be negative. */
  signed?: boolean;
  /** All that counts of its result is whether it is 0. */
  isTest?: boolean;
  /** The names that mean something only here. */
  given?: readonly BlowValue[];
  /** Set if it is nearly always a formula and not plain dice. An empty box in a form shows it. */
  example?: string;
  default?: number | string;
}

interface SwitchField extends Common {
  type: 'switch';
  default?: boolean;
  /** Of a definition's `proper`: unless it is written, a name with a capital turns it on. */
  followsCapital?: boolean;
}

export interface ChoiceField extends Common {
  type: 'choice';
  options: readonly string[];
  /** The options that make sense here, if not all do. Any other is allowed, with a warning. */
  offered?: readonly string[];
  /** Set if the project declares the options: the `ownName` of the field that has them. */
  ownEnum?: string;
  /** How each option reads in a form or a sentence. */
  phrases?: Readonly<Record<string, string>>;
  default?: string;
}

export interface RefField extends Common {
  type: 'ref';
  to: RefTarget;
  /** For a flag: whether this field sets it, and does not only read it. */
  sets?: boolean;
  /** While this neighboring field is set, it names one of those instead. */
  toWith?: readonly [field: string, to: RefTarget];
}

export interface ListField extends Common {
  type: 'list';
  of: Field;
  /** What forms call an entry that is a plain value. */
  noun?: string;
  default?: readonly Data[];
  /** The entry field by which a path may pick an entry, beside its index. */
  keyedBy?: string;
  /** The field that a path goes by if no entry has that key. */
  orKeyedBy?: string;
  /** Where the first entry that fits is used, forms also offer to add this one at the top. */
  firstEntry?: { noun: string; value: Data };
}

export interface RecordField extends Common {
  type: 'record';
  /** What messages call it: "monster" in `"hpp" is not a monster field`. */
  noun: string;
  fields: Fields;
  /** The fields that most need. A form folds away the others until they are set. Left out, all. */
  usual?: readonly string[];
  /** The field that a lone value fills: `crown` for `{ item: crown }`. */
  shorthand?: string;
  /** Holds changes to lay over something else, so it gets no defaults of its own. */
  partial?: boolean;
  /** Groups of fields that rule one another out. Setting a group's first field picks that group. */
  alternatives?: readonly (readonly string[])[];
}

export interface DictionaryField extends Common {
  type: 'dictionary';
  of: Field;
  /** What its keys name, if they are references. */
  keys?: RefTarget;
  /** What a form calls one entry, and the names that it suggests for new ones. */
  noun?: string;
  usualKeys?: readonly string[];
}

/** One word of the rule vocabulary: `chase`, `{ heal: 2d4 }` or `{ heal: { amount: 2d4 } }`. */
export interface PartField extends Common {
  type: 'part';
  family: Family;
}

/** A value whose type depends on a path, so that it is checked once the path is followed. */
interface AnyField extends Common {
  type: 'any';
}

/** Paths and their new values, as in a difficulty. */
export interface OverridesField extends Common {
  type: 'overrides';
}

export type Field =
  | TextField
  | NumberField
  | DiceField
  | SwitchField
  | ChoiceField
  | RefField
  | ListField
  | RecordField
  | DictionaryField
  | PartField
  | AnyField
  | OverridesField;

export type Fields = Readonly<Record<string, Field>>;

export type Family = 'behavior' | 'condition' | 'effect';

/** The parameters of one rule part. */
export interface PartSpec extends RecordField {
  /** How it reads in a rule, with its fields in {braces}. A [bracketed] stretch goes if they are unset. */
  sentence: string;
}

/** The parameters of every rule part, by family and name. */
export type Vocabulary = Readonly<Record<Family, Readonly<Record<string, PartSpec>>>>;

export const isNumberField = (field: Field): field is NumberField =>
  field.type === 'integer' || field.type === 'number' || field.type === 'chance';

export type AmountField = NumberField | DiceField;

/** Whether `times` and `plus` can build on its value. */
export const isAmount = (field: Field): field is AmountField =>
  isNumberField(field) || field.type === 'dice';

/** Whether text in it is a formula. */
export const takesFormula = (field: Field): field is AmountField =>
  field.type === 'dice' || (isNumberField(field) && !!field.takesFormula);

interface PlainValues {
  text: string;
  ref: string;
  integer: number;
  number: number;
  chance: number;
  dice: number | string;
  switch: boolean;
  part: string | DataMap;
  any: Data;
  overrides: DataMap;
}

/** The type of a field's value after inheritance and defaults. */
export type Value<F> = F extends { type: 'record'; fields: infer Inner }
  ? F extends { partial: true }
    ? DataMap
    : Values<Inner>
  : F extends { type: 'list'; of: infer Entry }
    ? Value<Entry>[]
    : F extends { type: 'dictionary'; of: infer Entry }
      ? Record<string, Value<Entry>>
      : F extends { options: readonly (infer Option)[] }
        ? Option
        : F extends { words: readonly (infer Word)[] }
          ? number | Word
          : F extends { takesFormula: true }
            ? number | string
            : F extends { type: infer Type extends keyof PlainValues }
              ? PlainValues[Type]
              : never;

type AlwaysThere =
  { default: unknown } | { required: true } | { type: 'list' | 'record' | 'dictionary' };

export type Values<F> = {
  -readonly [K in keyof F as F[K] extends AlwaysThere ? K : never]: Value<F[K]>;
} & {
  -readonly [K in keyof F as F[K] extends AlwaysThere ? never : K]?: Value<F[K]>;
};

/** Whether such a reference is a path in the project, and not an id. */
export const namesFile = (to: RefTarget): boolean =>
  to === 'maps' || to === 'tilesets' || isAsset(to);
