// The names in a kept replay, so that a rename breaks no test.
import { decodeState, encodeState } from '../../engine/encoding';
import { followRenames } from '../../engine/refit/renames';
import type { TestCommand } from '../../engine/replay/commands';
import { entriesOf, printEntry, printReplay, readReplay } from '../../engine/replay/replay';
import type { Opening, Replay } from '../../engine/replay/replay';
import type { Entry } from '../../engine/replay/tape';
import { isMap, type DataMap } from '../../model/data';
import type { Search, Target } from './mention';

type Rename = (to: Target, id: string) => string;

const NAMED_BY: Partial<Record<TestCommand['name'], Target>> = {
  spawn: 'monsters',
  give: 'items',
  wear: 'items',
  flag: 'flags',
  go: 'levels',
};

const withKeys = <T>(table: Record<string, T>, to: Target, rename: Rename): Record<string, T> =>
  Object.fromEntries(Object.entries(table).map(([id, value]) => [rename(to, id), value]));

function inEntry(entry: Entry, rename: Rename): Entry {
  if ('item' in entry) return { ...entry, item: rename('items', entry.item) };
  if (entry.type === 'move' && entry.move) return { ...entry, move: rename('moves', entry.move) };
  const to = entry.type === 'test' && NAMED_BY[entry.name];
  return to ? { ...entry, id: rename(to, entry.id) } : entry;
}

function inState(saved: string, rename: Rename): string {
  const state = decodeState(saved);
  followRenames(state, rename);
  state.hero.stats = withKeys(state.hero.stats, 'stats', rename);
  return encodeState({ ...state, story: withKeys(state.story, 'flags', rename) });
}

function inOpening(opening: Opening, rename: Rename): Opening {
  const { difficulty, hero, from, map, generator, overrides } = opening;
  const inPath = (path: string): string =>
    path.replace(/^([^.]+)\.([^.]+)/, (_, to: Target, id: string) => `${to}.${rename(to, id)}`);
  return {
    ...opening,
    difficulty: difficulty && rename('difficulties', difficulty),
    hero: hero && rename('heroes', hero),
    from: from && { ...from, level: rename('levels', from.level) },
    map: map && rename('files', map),
    generator: generator && rename('generators', generator),
    overrides: overrides?.map((one) => ({ ...one, path: inPath(one.path) })),
  };
}

function inEnding({ ...ending }: DataMap, rename: Rename): DataMap {
  const { level, items, flags } = ending;
  if (typeof level === 'string') ending.level = rename('levels', level);
  if (Array.isArray(items)) ending.items = items.map((id) => rename('items', String(id)));
  if (isMap(flags)) ending.flags = withKeys(flags, 'flags', rename);
  return ending;
}

const renamed = (replay: Replay, rename: Rename): Replay => ({
  ...replay,
  opening: inOpening(replay.opening, rename),
  saved: replay.saved && inState(replay.saved, rename),
  actions: entriesOf(replay)
    .map((entry) => printEntry(inEntry(entry, rename)))
    .join(' '),
  reloaded: replay.reloaded && inState(replay.reloaded, rename),
  expected: replay.expected && inEnding(replay.expected, rename),
});

/** Each name counts as one mention, where it is first written. */
export function searchReplay(file: string, text: string, search: Search): string {
  if (!search.mayBeIn(text)) return text;
  let isChanged = false;
  const visited = new Map<string, string>();
  const rename: Rename = (to, id) => {
    const key = `${to}.${id}`;
    if (id !== '' && !visited.has(key)) {
      const start = Math.max(0, text.indexOf(id));
      const place = { start, end: start + id.length, file, owner: file, path: [] };
      visited.set(key, search.visit({ to, id, ...place, isDeclaration: false }) ?? id);
      isChanged ||= visited.get(key) !== id;
    }
    return visited.get(key) ?? id;
  };
  try {
    const replay = renamed(readReplay(text), rename);
    return isChanged ? printReplay(replay) : text;
  } catch {
    // A damaged replay fails as a test, with its reason. It need not hold up a rename.
    return text;
  }
}
