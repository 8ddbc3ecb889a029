// From a bundle and a player's choices to final values.
import type { Bundle, Choices, Override } from './bundle';
import { isMap, mapValues, own, tableOf, type Data, type DataMap } from './data';
import type { Field, Kind, RecordField } from './fields';
import { isKindOf, kindsOf, type Format } from './format';
import { complete, defaultOf, overlay } from './inherit';
import { withOwnTypes } from './own-types';
import { applyAt, splitPath, WILDCARD } from './paths';
import { memoize } from './memoize';

export const DEFAULT_DIFFICULTY = 'normal';

/** The names of a game's difficulties. One that declares none has `normal`. */
export function difficultiesOf(bundle: Bundle): string[] {
  const { difficulties } = bundle.game;
  const names = isMap(difficulties) ? Object.keys(difficulties) : [];
  return names.length > 0 ? names : [DEFAULT_DIFFICULTY];
}

export function defaultDifficulty(bundle: Bundle): string {
  const names = difficultiesOf(bundle);
  return names.includes(DEFAULT_DIFFICULTY) ? DEFAULT_DIFFICULTY : names[0]!;
}

export const nameFromId = (id: string): string => id.replace(/[-_]+/g, ' ').trim() || id;

/** The field that describes what `resolve` returns: the game's own fields, then each kind. */
export function rootField(format: Format): RecordField {
  const kinds = mapValues(format.kinds, (of): Field => ({ type: 'dictionary', help: of.help, of }));
  return { ...format.game, fields: { ...format.game.fields, ...kinds } };
}

interface Change {
  segments: string[];
  value: Data;
}

/** Splits `monsters: { rat: … }` into an override for each id, as if it had been written so. */
export function splitByDefinition(format: Format, { path, value }: Override): Override[] {
  if (!isKindOf(format, path) || !isMap(value)) return [{ path, value }];
  return Object.entries(value).map(([id, entry]) => ({ path: `${path}.${id}`, value: entry }));
}

function changesFor(bundle: Bundle, choices: Choices, format: Format): [Change[], Change[]] {
  const difficulties = (bundle.game.difficulties ?? {}) as Record<string, DataMap>;
  const { difficulty: name = defaultDifficulty(bundle) } = choices;
  const difficulty = (name !== null && own(difficulties, name)) || {};
  const overrides: Override[] = [
    ...Object.entries(difficulty).map(([path, value]) => ({ path, value })),
    ...(choices.overrides ?? []),
  ];
  const changes = overrides
    .flatMap((one) => splitByDefinition(format, one))
    .map(({ path, value }) => ({ segments: splitPath(path), value }));
  const isWild = ({ segments }: Change): boolean => segments.includes(WILDCARD);
  return [changes.filter((change) => !isWild(change)), changes.filter(isWild)];
}

/** The changes that reach into `key`, with that step taken off. */
const within = (changes: Change[], key: string): Change[] =>
  changes
    .filter(({ segments }) => segments[0] === key || segments[0] === WILDCARD)
    .map(({ segments, value }) => ({ segments: segments.slice(1), value }));

const applyAll = (field: Field, root: Data, changes: Change[], format: Format): DataMap =>
  changes.reduce(
    (result, { segments, value }) => applyAt(field, result, segments, value, format.vocabulary),
    root,
  ) as DataMap;

// Changes are passed as JSON, so that equal ones count as the same argument.
const NO_CHANGES = '[]';

const heirOf = memoize(
  (written: DataMap, base: DataMap, id: string, changes: string, kind: Kind, format: Format) => {
    const field = format.kinds[kind];
    const name = nameFromId(id);
    const { proper } = field.fields;
    const isProper =
      proper?.type === 'switch' &&
      proper.followsCapital &&
      /^\p{Lu}/u.test(String(written.name ?? name));
    const unwritten = { ...base, name, ...(isProper && { proper: true }) };
    const merged = overlay(field, unwritten, written, format.vocabulary)!;
    return applyAll(field, merged, JSON.parse(changes), format);
  },
);

const changed = memoize((value: DataMap, changes: string, field: Field, format: Format) =>
  applyAll(field, value, JSON.parse(changes), format),
);

/** Each definition keeps its resolved object until it, an ancestor or a change to either differs. */
const resolveKind = memoize(
  (
    written: Record<string, DataMap>,
    defaults: DataMap,
    changes: string,
    kind: Kind,
    format: Format,
  ): DataMap => {
    const [named, wild] = JSON.parse(changes) as [Change[], Change[]];
    const ofNamed = new Map(named.map(({ segments: [id] }) => [id, within(named, id!)]));
    const inherited = new Map<Data | undefined, DataMap>();

    const parentOf = (id: string): Data | undefined => {
      const change = ofNamed.get(id)?.findLast(({ segments }) => segments.join('.') === 'extends');
      return change ? String(change.value) : written[id]!.extends;
    };
    const isPending = (id: Data | undefined): id is string =>
      typeof id === 'string' && !inherited.has(id) && Object.hasOwn(written, id);

    // A loop, not recursion: a chain of `extends` can be as long as the project.
    function inherit(id: string): DataMap {
      const line: string[] = [];
      let next: Data | undefined = id;
      for (; isPending(next); next = parentOf(next)) {
        line.push(next);
        // Where a circle closes, it finds the defaults.
        inherited.set(next, defaults);
      }
      let value = inherited.get(next) ?? defaults;
      for (const heir of line.reverse()) {
        const own = ofNamed.has(heir) ? JSON.stringify(ofNamed.get(heir)) : NO_CHANGES;
        inherited.set(heir, (value = heirOf(written[heir]!, value, heir, own, kind, format)));
      }
      return value;
    }

    if (wild.length === 0) return tableOf(Object.keys(written), inherit);
    const singledOut = new Set(wild.map(({ segments }) => segments[0]));
    const forAll = JSON.stringify(within(wild, WILDCARD));
    return tableOf(Object.keys(written), (id) => {
      const own = singledOut.has(id) ? JSON.stringify(within(wild, id)) : forAll;
      return changed(inherit(id), own, format.kinds[kind], format);
    });
  },
);

const completeGame = memoize((game: DataMap, format: Format) =>
  complete(format.game, game, format.vocabulary)!,
);

const defaultsOf = memoize((field: Field, format: Format) => defaultOf(field, format.vocabulary));

/**
 * Applies defaults, inheritance and the choices, which must be valid. Paths that name a definition
 * apply before inheritance, so its heirs follow; paths with `*` apply after it, once to each.
 */
export function resolve(bundle: Bundle, choices: Choices, base: Format): DataMap {
  const { types } = bundle;
  const format = withOwnTypes(base, types);
  const [named, wild] = changesFor(bundle, choices, format);
  const game = completeGame(bundle.game, format);
  const root = { ...applyAll(format.game, game, [...named, ...wild], format) };
  for (const kind of kindsOf(format)) {
    const written = bundle.definitions[kind];
    const changes = JSON.stringify([within(named, kind), within(wild, kind)]);
    // Every hero to pick from extends the game's own.
    const parent = kind === 'heroes' ? root.hero : defaultsOf(format.kinds[kind], format);
    root[kind] = written ? resolveKind(written, parent as DataMap, changes, kind, format) : {};
  }
  return types ? { ...root, types: types as object as DataMap } : root;
}
