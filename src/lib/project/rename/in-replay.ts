// The names in a kept replay, so that a rename breaks no test.
import { decodeState, encodeState } from '../../engine/encoding';
import { followRenames } from '../../engine/refit/renames';
import type { TestCommand } from '../../engine/replay/commands';
import { entriesOf, printEntry, printReplay, readReplay } from '../../engine/replay/replay';
import type { Opening, Replay } from '../../engine/replay/replay';
import type { Entry } from '../../engine/replay/tape';
import { isMap, type DataMap } from '../../model/data';
import { visitSpans, type Search, type Target } from './mention';
import { followPath, ownPart } from './spans';

/** Gives a name as it is now written, which for an entry is without its list. */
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

const CHOICES = 'experience.choices';
const ABILITIES = 'abilities';

const abilityOf = (hero: string | undefined, id: string, rename: Rename): string =>
  rename('entries', `${hero ? `heroes.${hero}` : 'hero'}.${ABILITIES}.${id}`);

function inEntry(entry: Entry, hero: string | undefined, rename: Rename): Entry {
  if (entry.type === 'ability')
    return { ...entry, ability: abilityOf(hero, entry.ability, rename) };
  if (entry.type === 'level')
    return { ...entry, choice: rename('entries', `${CHOICES}.${entry.choice}`) };
  if ('item' in entry) return { ...entry, item: rename('items', entry.item) };
  if (entry.type === 'move' && entry.move) return { ...entry, move: rename('moves', entry.move) };
  const to = entry.type === 'test' && NAMED_BY[entry.name];
  return to ? { ...entry, id: rename(to, entry.id) } : entry;
}

function inState(saved: string, rename: Rename): string {
  const state = decodeState(saved);
  const { hero } = state;
  hero.readyAt = Object.fromEntries(
    Object.entries(hero.readyAt).map(([key, turn]) => {
      const [list, id = ''] = key.split('.');
      return [list === ABILITIES ? `${list}.${abilityOf(hero.ref, id, rename)}` : key, turn];
    }),
  );
  state.picks &&= state.picks.map((id) => rename('entries', `${CHOICES}.${id}`));
  state.checkpoint &&= inState(state.checkpoint, rename);
  state.entrance &&= inState(state.entrance, rename);
  followRenames(state, rename);
  hero.stats = withKeys(hero.stats, 'stats', rename);
  return encodeState({ ...state, story: withKeys(state.story, 'flags', rename) });
}

function inOpening(opening: Opening, rename: Rename): Opening {
  const { difficulty, hero, from, map, generator, overrides } = opening;
  const inPath = (path: string): string =>
    visitSpans(path, followPath(path).spans, ({ to, id }) => rename(to, id));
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

function renamed(replay: Replay, rename: Rename): Replay {
  const hero = replay.saved ? decodeState(replay.saved).hero.ref : replay.opening.hero;
  return {
    ...replay,
    opening: inOpening(replay.opening, rename),
    saved: replay.saved && inState(replay.saved, rename),
    actions: entriesOf(replay)
      .map((entry) => printEntry(inEntry(entry, hero, rename)))
      .join(' '),
    reloaded: replay.reloaded && inState(replay.reloaded, rename),
    expected: replay.expected && inEnding(replay.expected, rename),
  };
}

/** Each name counts as one mention, where it is first written. */
export function searchReplay(file: string, text: string, search: Search): string {
  if (!search.mayBeIn(text)) return text;
  let isChanged = false;
  const visited = new Map<string, string>();
  const rename: Rename = (to, id) => {
    const [key, word] = [`${to}.${id}`, ownPart({ to, id })];
    if (id !== '' && !visited.has(key)) {
      const start = Math.max(0, text.indexOf(word));
      const place = { start, end: start + word.length, file, owner: file, path: [] };
      visited.set(key, search.visit({ to, id, ...place, isDeclaration: false }) ?? word);
      isChanged ||= visited.get(key) !== word;
    }
    return visited.get(key) ?? word;
  };
  try {
    const replay = renamed(readReplay(text), rename);
    return isChanged ? printReplay(replay) : text;
  } catch {
    // A damaged replay fails as a test, with its reason. It need not hold up a rename.
    return text;
  }
}
