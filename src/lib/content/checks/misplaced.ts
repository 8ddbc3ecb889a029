// Files that look like a part of the game, but lie where it does not read them.
import { isMap } from '../../model/data';
import type { Kind } from '../../model/fields';
import { isKindOf, kindsOf, type Format } from '../../model/format';
import { closest } from '../../model/suggest';
import { nounFor } from '../../schema/describe';
import { GAME_FILE, isYaml } from '../files';
import { readPassages } from '../yaml/entries';

/** What else designers call each kind, beside its own name and noun. */
const SYNONYMS: Partial<Record<Kind, RegExp>> = {
  monsters: /^(enem(y|ies)|foes?|mobs?|creatures?|boss(es)?|bestiary)$/,
  items: /^(weapons?|armou?rs?|potions?|equipment|loot)$/,
  npcs: /^(characters|people|villagers?)$/,
  statuses: /^(buffs?|debuffs?|conditions?)$/,
  heroes: /^(players?|classes)$/,
  generators: /^dungeons?$/,
};

/** Enough of a file to tell what it holds. */
const SAMPLE_LENGTH = 10_000;

/** Many programs' files have these. */
const COMMON_KEYS = ['name', 'description', 'extends', 'icon', 'color', 'tags', 'rules', 'steps'];

const kindCalled = (format: Format, word: string): Kind | undefined =>
  kindsOf(format).find(
    (kind) => closest(word, [kind]) || word === nounFor(format, kind) || SYNONYMS[kind]?.test(word),
  );

/** The kind that has nearly all of the fields that a file's entries use. */
function kindWrittenIn(format: Format, text: string): Kind | undefined {
  const keys = readPassages(text.slice(0, SAMPLE_LENGTH))
    .passages.flatMap(({ entries }) => entries)
    .flatMap(({ value }) => (isMap(value) ? Object.keys(value) : []));
  return kindsOf(format).find((kind) => {
    const known = keys.filter((key) => Object.hasOwn(format.kinds[kind].fields, key));
    return known.length >= 0.8 * keys.length && known.some((key) => !COMMON_KEYS.includes(key));
  });
}

/** What to do about a file that is none of the game's, if it seems meant to be. */
export function adviceOnUnread(format: Format, path: string, text: string): string | undefined {
  const words = path
    .toLowerCase()
    .replace(/\.[^/]*$/, '')
    .split('/');
  const [top = ''] = words;
  if (!isYaml(path)) {
    const isMisnamed =
      words.length > 1 && isKindOf(format, top) && /\.(json|ya?ml\.txt)$/i.test(path);
    return isMisnamed ? 'Its name must end in .yaml.' : undefined;
  }
  const kind =
    words.map((word) => kindCalled(format, word)).find(Boolean) ?? kindWrittenIn(format, text);
  if (kind) return `Move it into ${kind}/.`;
  const field = Object.entries(format.game.fields).find(([key]) => key === top)?.[1];
  const isSection = field?.type === 'list' || field?.type === 'dictionary';
  return isSection ? `Write what it holds under "${top}" in ${GAME_FILE}.` : undefined;
}
