// The pieces that the state's schema is made of. Each knows all that is done with its values.
import { isEmpty, isMap } from '../../model/data';
import { LIMITS } from '../../model/limits';
import { memoizeOne } from '../../model/memoize';

/** What a key is relative to. */
interface KeyContext {
  now: number;
  /** Names a creature by its place, since it is of no account which id it was dealt. */
  placeOf(id: number): string;
}

export interface Codec<T> {
  /** From untrusted JSON. @throws Misfit */
  read(json: unknown): T;
  /** To JSON that is the same for equal values. */
  write(value: T): unknown;
  /** Missing where values are never changed in place, so that forks can share them. */
  copy?(value: T): T;
  /** Text that differs wherever the future can. Missing where it never can. */
  key?(value: T, context: KeyContext): string;
  /** The usual value, which a record leaves out of its key. Joining keys is much of a search's time. */
  blank?: T;
}

export type TypeOf<C> = C extends Codec<infer T> ? T : never;

/** JSON that is not what its schema says. */
export class Misfit extends Error {}

function checked<T>(json: unknown, isValid: (json: unknown) => boolean): T {
  if (!isValid(json)) throw new Misfit();
  return json as T;
}

const scalar = <T>(isValid: (json: unknown) => boolean, key: (value: T) => string): Codec<T> => ({
  read: (json) => checked(json, isValid),
  write: (value) => value,
  key,
});

export const text = scalar<string>(
  (json) => typeof json === 'string',
  (value) => `${value.length}:${value}`,
);

export const flag: Codec<boolean> = {
  ...scalar<boolean>(
    (json) => typeof json === 'boolean',
    (value) => (value ? '+' : '-'),
  ),
  blank: false,
};

export const number: Codec<number> = {
  ...scalar<number>(Number.isFinite, (value) => `${value},`),
  blank: 0,
};

export const integer = (least = -(2 ** 31), most = 2 ** 31 - 1): Codec<number> => ({
  ...number,
  read: (json) =>
    checked(json, () => Number.isInteger(json) && Number(json) >= least && Number(json) <= most),
});

export const count = integer(0);
export const whole = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export const oneOf = <const T extends readonly unknown[]>(...options: T): Codec<T[number]> =>
  scalar(
    (json) => options.includes(json),
    (value) => `${options.indexOf(value)}`,
  );

/** A turn that is waited for. Only the wait that is left counts, and this one never ends. */
const NEVER = Number.MAX_SAFE_INTEGER;

export const timer: Codec<number> = {
  ...whole,
  key: (turn, { now }) => (turn === NEVER ? '!' : turn > now ? `${turn - now},` : ''),
};

export const creatureId: Codec<number> = { ...count, key: (id, { placeOf }) => `${placeOf(id)},` };

function orElse<T, None>(codec: Codec<T>, none: None): Codec<T | None> {
  const { copy, key } = codec;
  const isSome = (value: T | None): value is T => value !== none;
  return {
    blank: none,
    read: (json) => (json === none ? none : codec.read(json)),
    write: (value) => (isSome(value) ? codec.write(value) : none),
    copy: copy && ((value) => (isSome(value) ? copy(value) : none)),
    key: key && ((value, context) => (isSome(value) ? `(${key(value, context)}` : '_')),
  };
}

export const nullable = <T>(codec: Codec<T>): Codec<T | null> => orElse(codec, null);
export const optional = <T>(codec: Codec<T>): Codec<T | undefined> => orElse(codec, undefined);

export function list<T>({ read, write, copy, key }: Codec<T>): Codec<T[]> {
  return {
    read: (json) => checked<unknown[]>(json, Array.isArray).map(read),
    write: (values) => values.map(write),
    copy: copy ? (values) => values.map(copy) : (values) => values.slice(),
    key:
      key &&
      ((values, context) => {
        if (values.length === 0) return '';
        let joined = '[';
        for (const value of values) joined += `${key(value, context)};`;
        return `${joined}]`;
      }),
  };
}

export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** For a list whose order changes nothing that can happen, as far as `compare` tells its entries apart. */
export const inOrder = <T>(codec: Codec<T[]>, compare: (a: T, b: T) => number): Codec<T[]> => ({
  ...codec,
  key: (values, context) => codec.key?.(values.toSorted(compare), context) ?? '',
});

const sortedEntries = <T>(table: Record<string, T>): [string, T][] =>
  Object.entries(table).sort(([a], [b]) => byText(a, b));

/** By any names. Its values are replaced, and never changed in place. */
export function table<T>({ read, write, key }: Codec<T>): Codec<Record<string, T>> {
  const keyOf = (name: string, part = ''): string => part && `${name.length}:${name}${part}`;
  return {
    read: (json) =>
      Object.fromEntries(
        Object.entries(checked<object>(json, isMap)).map(([name, one]) => [name, read(one)]),
      ),
    write: (values) =>
      Object.fromEntries(sortedEntries(values).map(([name, one]) => [name, write(one)])),
    copy: (values) => ({ ...values }),
    key(values, context) {
      if (isEmpty(values)) return '';
      const parts = sortedEntries(values).map(([name, one]) => keyOf(name, key?.(one, context)));
      return parts.some(Boolean) ? `${parts.join('')}}` : '';
    },
  };
}

type Fields = Record<string, Codec<unknown>>;

type Flat<T> = { -readonly [K in keyof T]: T[K] };

type RecordOf<F extends Fields> = Flat<
  { [K in keyof F as undefined extends TypeOf<F[K]> ? never : K]: TypeOf<F[K]> } & {
    [K in keyof F as undefined extends TypeOf<F[K]> ? K : never]?: TypeOf<F[K]>;
  }
>;

export function record<F extends Fields>(fields: F): Codec<RecordOf<F>> {
  type Values = Record<string, unknown>;
  const all = Object.entries(fields);
  const copied = all.flatMap(([name, { copy }]) => (copy ? { name, copy } : []));
  const keyed = new Map(
    all.flatMap(([name, { key, blank }], index) =>
      key ? [[name, { key, blank, index, letter: String.fromCharCode(65 + index) }] as const] : [],
    ),
  );

  function convert(values: Values, how: 'read' | 'write'): Values {
    const converted: Values = {};
    for (const [name, codec] of all) {
      const value = codec[how](values[name]);
      if (value !== undefined) converted[name] = value;
    }
    return converted;
  }

  const codec: Codec<Values> = {
    read: (json) => convert(checked(json, isMap), 'read'),
    write: (values) => convert(values, 'write'),
    copy(values) {
      const result = { ...values };
      for (const { name, copy } of copied) {
        const value = values[name];
        if (value !== undefined) result[name] = copy(value);
      }
      return result;
    },
    key(values, context) {
      // Going through the fields that it has is far quicker than asking for each that it may have.
      const parts = new Array<string | undefined>(all.length);
      for (const name in values) {
        const field = keyed.get(name);
        const value = values[name];
        if (!field || value === field.blank) continue;
        const part = field.key(value, context);
        if (part !== '') parts[field.index] = field.letter + part;
      }
      let joined = '';
      for (const part of parts) if (part !== undefined) joined += part;
      return `${joined}.`;
    },
  };
  return codec as Codec<RecordOf<F>>;
}

/** One of several records, told apart by their `type`. */
export function variants<V extends Record<string, Codec<{ type: string }>>>(
  byType: V,
): Codec<TypeOf<V[keyof V]>> {
  const codecs = new Map<unknown, Codec<{ type: string }>>(Object.entries(byType));
  function codecOf(value: unknown): Codec<{ type: string }> {
    const codec = isMap(value) && codecs.get(value.type);
    if (!codec) throw new Misfit();
    return codec;
  }
  const codec: Codec<{ type: string }> = {
    read: (json) => codecOf(json).read(json),
    write: (value) => codecOf(value).write(value),
    copy: (value) => codecOf(value).copy?.(value) ?? value,
    key: (value, context) => value.type + codecOf(value).key?.(value, context),
  };
  return codec as Codec<TypeOf<V[keyof V]>>;
}

export const where = <T>(codec: Codec<T>, isValid: (value: T) => boolean): Codec<T> => ({
  ...codec,
  read: (json) => checked(codec.read(json), (value) => isValid(value as T)),
});

const TIMELESS: KeyContext = { now: 0, placeOf: String };

/** For a value that is replaced, and never changed in place. It must hold no `timer` or `creatureId`. */
export function immutable<T extends object>(codec: Codec<T>): Codec<Readonly<T>> {
  const { key } = codec;
  const known = memoizeOne((value: T) => ({ key: key?.(value, TIMELESS) ?? '' }));
  const isBare = (value: T): boolean => Array.isArray(value) && value.length === 0;
  return {
    ...codec,
    copy: undefined,
    key: key && ((value) => (isBare(value) ? '' : known(value).key)),
  };
}

/** For what changes nothing that can happen, such as what the hero has seen. */
export const unkeyed = <T>(codec: Codec<T>): Codec<T> => ({ ...codec, key: undefined });

function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isMap(value)) return value;
  return Object.fromEntries(sortedEntries(value).map(([name, one]) => [name, sorted(one)]));
}

/** Content that the state holds whole. Its own fields say what it is like, so `isValid` only guards play. */
export const content = <T extends object>(isValid: (json: unknown) => boolean): Codec<T> =>
  immutable<T>({
    read: (json) => checked(json, isValid),
    write: sorted,
    key: (value) => JSON.stringify(sorted(value)),
  });

/** 0 or 1 for each cell, written as the lengths of the alternating runs, starting with 0. */
export const bits: Codec<Uint8Array> = {
  read(json) {
    const runs = list(count).read(isMap(json) && json.$runs);
    const cells = runs.reduce((sum, run) => sum + run, 0);
    if (cells > LIMITS.levelCells) throw new Misfit();
    const values = new Uint8Array(cells);
    let at = 0;
    runs.forEach((run, index) => values.fill(index % 2, at, (at += run)));
    return values;
  },
  write(values) {
    const runs: number[] = [];
    let start = 0;
    for (let end; (end = values.indexOf(1 - (runs.length % 2), start)) >= 0; start = end)
      runs.push(end - start);
    return { $runs: [...runs, values.length - start] };
  },
  copy: (values) => values.slice(),
};
