// A `name` that only repeats its definition's id follows a rename, as a name that is left out does.
import type { DataMap } from '../../model/data';
import { nameFromId } from '../../model/resolve';
import { capitalize } from '../../text/phrasebook';
import { setValue } from '../yaml/edit';
import { EditError } from '../yaml/target';

const SPELLINGS: ((id: string) => string)[] = [
  nameFromId,
  (id) => id,
  (id) => capitalize(nameFromId(id)),
  (id) => nameFromId(id).split(' ').map(capitalize).join(' '),
];

/** `text` has the id `to` already. A name that said more than the old id stays. */
export function withNameRenamed(text: string, written: DataMap, from: string, to: string): string {
  // Someone who is called Mira is still called so under the id `healer`.
  if (written.proper === true) return text;
  const name = SPELLINGS.find((spell) => spell(from) === written.name)?.(to);
  try {
    return name === undefined ? text : setValue(text, [to, 'name'], name);
  } catch (error) {
    // An alias shares the name with something else.
    if (error instanceof EditError) return text;
    throw error;
  }
}
