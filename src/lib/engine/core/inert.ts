// A monster, an item or one part of either with its effect taken away, to find out what it is worth.
// The content itself stays as it is, so every floor is made the same.
import { own } from '../../model/data';
import type { MonsterDefinition } from '../../model/definitions/creatures';
import type { ItemDefinition } from '../../model/definitions/items';
import type { RuleDefinition } from '../../model/definitions/rules';
import type { Fact, Footprint, Subject } from '../../model/footprint';
import { partName } from './compile';
import { footprintIn } from './footprints';
import type { Game } from './game';
import type { Library } from './library';

export interface Inert {
  path: string;
  /** The definition in the content, and what play gets in its place. */
  original: object;
  standIn: object;
  /** Set for a whole monster, which stays inert whatever a map or a generator lays over it. */
  disarm?(definition: MonsterDefinition): MonsterDefinition;
}

/** What a story may hang on, so an inert monster still does it. */
const STORY: readonly Subject[] = ['flag', 'door', 'object', 'knowledge', 'timer', 'scene'];

/** What it may also leave behind when it dies. */
const LEAVINGS: readonly Subject[] = ['stat', 'hp', 'level', 'checkpoint'];

function isHarmless({ adds, removes }: Footprint, isAtDeath: boolean): boolean {
  const mayAdd = ({ what, id, onFoot }: Fact): boolean =>
    [...STORY, 'item', 'victory', ...(isAtDeath ? LEAVINGS : [])].includes(what) ||
    (what === 'position' && onFoot === true) ||
    (what === 'ground' && id === undefined);
  const mayRemove = ({ what }: Fact): boolean => [...STORY, 'ground', 'wall'].includes(what);
  return adds.every(mayAdd) && removes.every(mayRemove);
}

function disarmed(library: Library, monster: MonsterDefinition): MonsterDefinition {
  const harmlessOf = (rule: RuleDefinition): RuleDefinition => ({
    ...rule,
    do: rule.do.filter((use) =>
      isHarmless(footprintIn(library, { do: [use] }), rule.on === 'death'),
    ),
  });
  return {
    ...monster,
    hp: 1,
    moves: [],
    // Its blows all miss, and in a game of battles they are what opens one.
    behavior: monster.behavior.filter(
      (use) =>
        partName(use) === 'attack' || isHarmless(footprintIn(library, { behavior: [use] }), false),
    ),
    rules: monster.rules.map(harmlessOf),
  };
}

const PATH = /^(monsters|items)\.([^.]+)(?:\.(rules|behavior)\.(\d+))?$/;

/** `path` is such as `items.wand` or `monsters.rat.rules.0`. Nothing if the game has no such thing. */
export function inertIn(game: Game, path: string): Inert | undefined {
  const [, kind, id = '', list, index] = PATH.exec(path) ?? [];
  if (kind !== 'monsters' && kind !== 'items') return undefined;
  const original = own<MonsterDefinition | ItemDefinition>(game.content[kind], id);
  if (!original) return undefined;
  if (list !== undefined) {
    const parts = own(original as object as Record<string, unknown[]>, list) ?? [];
    const standIn = { ...original, [list]: parts.toSpliced(Number(index), 1) };
    return Number(index) < parts.length ? { path, original, standIn } : undefined;
  }
  if ('behavior' in original) {
    const disarm = (monster: MonsterDefinition) => disarmed(game.library, monster);
    return { path, original, standIn: disarm(original), disarm };
  }
  const { rules, bonus, time, sticks } = game.plain('items');
  return { path, original, standIn: { ...original, rules, bonus, time, sticks } };
}
