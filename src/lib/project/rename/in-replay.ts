// The names in a kept replay, so that a rename breaks no test.
import { printReplay, readReplay, renamedReplay } from '../../replay/replay';
import { ownPart } from '../../model/names';
import { renamerFor, renamesBetween, versionOf } from '../../model/renames';
import type { Renamer, Versioned } from '../../model/renames';
import type { Search } from './mention';

/** Each name counts as one mention, where it is first written. `version` is the project's. */
export function searchReplay(
  file: string,
  text: string,
  search: Search,
  version: Versioned,
): string {
  if (!search.mayBeIn(text)) return text;
  let isChanged = false;
  const visited = new Map<string, string>();
  const rename: Renamer = (to, id) => {
    const key = `${to}.${id}`;
    const word = ownPart({ to, id });
    if (id !== '' && !visited.has(key)) {
      const start = Math.max(0, text.indexOf(word));
      const place = { start, end: start + word.length, file, owner: file, path: [] };
      visited.set(key, search.visit({ to, id, ...place, isDeclaration: false }) ?? word);
      isChanged ||= visited.get(key) !== word;
    }
    return visited.get(key) ?? word;
  };
  try {
    const written = readReplay(text);
    const { undone, done } = renamesBetween(written, version);
    const current = renamedReplay(written, renamerFor([...undone, ...done]));
    const replay = { ...renamedReplay(current, rename), ...versionOf(search.version ?? version) };
    return isChanged ? printReplay(replay) : text;
  } catch {
    // A damaged replay fails as a test, with its reason. It need not hold up a rename.
    return text;
  }
}
