// What a death is put down to, as a path into the content and in words.
import { footprintOf, FORMAT, type Content, type Game } from '../engine';
import { own } from '../model/data';
import type { Subject } from '../model/footprint';
import { isKindOf } from '../model/format';
import { withArticle } from '../text/grammar';

/** All the traps of a level count as one killer, `levels.depths.trap`, on whichever floor. */
const ONE_OBJECT = /^(levels\.[^.]+)(?:\.\d+)?(\.[a-z]+)\..+$/;

const ONE_RULE = /^(game|hero|levels\.([^.]+))\.rules\.(\d+)$/;

const KINDS: Partial<Record<Subject, string>> = {
  stat: 'stats',
  flag: 'flags',
  status: 'statuses',
  item: 'items',
};

/** A rule of the game, a level or the hero has no name, so it goes by what its conditions read. */
export function killerOf(game: Game, hero: string, cause: string): string {
  const [, owner, level, index] = ONE_RULE.exec(cause) ?? [];
  if (owner === undefined) return cause.replace(ONE_OBJECT, '$1$2');
  const source =
    owner === 'hero' ? game.heroOf(hero) : level ? game.knownLevel(level) : game.content;
  const { needs } = footprintOf({ if: source.rules[Number(index)]?.if });
  const read = needs.find(({ what, id }) => id !== undefined && KINDS[what] !== undefined);
  return read ? `${KINDS[read.what]}.${read.id}` : cause;
}

/** A stat that starts above its least kills by running out. Any other builds up. */
export function isLack({ stats }: Content, killer: string): boolean {
  const [kind, id = ''] = killer.split('.');
  const stat = kind === 'stats' ? own(stats, id) : undefined;
  return stat !== undefined && stat.start > stat.min;
}

/** What a killer, or any definition, is called in a sentence. */
export function nameOfPath(content: Content, path: string): string {
  const [, owner, level, index] = ONE_RULE.exec(path) ?? [];
  if (owner !== undefined) return `rule ${Number(index) + 1} of ${level ?? `the ${owner}`}`;
  const [kind = '', id = '', part = 'rule'] = path.split('.');
  if (kind === 'levels') return `${withArticle(part)} of ${id}`;
  if (kind === 'physics') return 'a fall';
  if (kind === 'flags') return id;
  if (kind === 'stats') {
    const name = ownNameOf(content, path) ?? id;
    return `${isLack(content, path) ? 'lack of ' : ''}${name.toLowerCase()}`;
  }
  return ownNameOf(content, path) ?? path;
}

/** What the game itself calls a killer, so in the game's language. A rule or a trap has no such name. */
export function ownNameOf(content: Content, path: string): string | undefined {
  const [kind = '', id = ''] = path.split('.');
  const isNamed = isKindOf(FORMAT, kind) || kind === 'stats';
  const definition = isNamed ? own<{ name?: string }>(content[kind] as never, id) : undefined;
  return definition && (definition.name ?? id);
}
