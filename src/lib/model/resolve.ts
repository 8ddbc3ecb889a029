// From a bundle and a player's choices to final values.
import type { Bundle, Choices, Override } from './bundle';
import { isMap, mapValues, own, type Data, type DataMap } from './data';
import { isKind, KINDS, type Field, type Format, type Kind, type RecordField } from './fields';
import { complete, defaultOf, overlay } from './inherit';
import { applyAt, splitPath, WILDCARD } from './paths';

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
export function splitByDefinition({ path, value }: Override): Override[] {
  if (!isKind(path) || !isMap(value)) return [{ path, value }];
  return Object.entries(value).map(([id, entry]) => ({ path: `${path}.${id}`, value: entry }));
}

function changesFor(bundle: Bundle, choices: Choices): [Change[], Change[]] {
  const difficulties = (bundle.game.difficulties ?? {}) as Record<string, DataMap>;
  const { difficulty: name = defaultDifficulty(bundle) } = choices;
  const difficulty = (name !== null && own(difficulties, name)) || {};
  const overrides: Override[] = [
    ...Object.entries(difficulty).map(([path, value]) => ({ path, value })),
    ...(choices.overrides ?? []),
  ];
  const changes = overrides
    .flatMap(splitByDefinition)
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

function parentOf(definition: DataMap, changes: Change[]): Data | undefined {
  const change = changes.findLast(({ segments }) => segments.join('.') === 'extends');
  return change ? String(change.value) : definition.extends;
}

function resolveKind(
  kind: Kind,
  written: Record<string, DataMap>,
  [named, wild]: [Change[], Change[]],
  format: Format,
  defaults: DataMap,
): DataMap {
  const field = format.kinds[kind];
  const inherited = new Map<Data | undefined, DataMap>();

  // A loop, not recursion: a chain of `extends` can be as long as the project.
  function inherit(id: string): DataMap {
    const line = new Set<string>();
    let next: Data | undefined = id;
    while (typeof next === 'string' && own(written, next) && !inherited.has(next)) {
      if (line.has(next)) break;
      line.add(next);
      next = parentOf(written[next]!, within(named, next));
    }
    let value = inherited.get(next) ?? defaults;
    for (const heir of [...line].reverse()) {
      const base = { ...value, name: nameFromId(heir) };
      const merged = overlay(field, base, written[heir]!, format.vocabulary)!;
      value = applyAll(field, merged, within(named, heir), format);
      inherited.set(heir, value);
    }
    return value;
  }

  return mapValues(written, (_, id) => applyAll(field, inherit(id), within(wild, id), format));
}

/**
 * Applies defaults, inheritance and the choices, which must be valid. Paths that name a definition
 * apply before inheritance, so its heirs follow; paths with `*` apply after it, once to each.
 */
export function resolve(bundle: Bundle, choices: Choices, format: Format): DataMap {
  const [named, wild] = changesFor(bundle, choices);
  const game = complete(format.game, bundle.game, format.vocabulary)!;
  const root = applyAll(format.game, game, [...named, ...wild], format);
  for (const kind of KINDS) {
    const changes: [Change[], Change[]] = [within(named, kind), within(wild, kind)];
    // Every hero to pick from extends the game's own.
    const base = kind === 'heroes' ? root.hero : defaultOf(format.kinds[kind], format.vocabulary);
    root[kind] = resolveKind(
      kind,
      bundle.definitions[kind] ?? {},
      changes,
      format,
      base as DataMap,
    );
  }
  return root;
}
