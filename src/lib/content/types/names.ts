// What the kinds, classes and fields of types.yaml may be called.
import type { RecordField } from '../../model/fields';
import { isKindOf, type Format } from '../../model/format';
import { targetsOf } from '../../names/spans';
import { idFault } from '../yaml-units';

/** Folders, keys of compiled content, kinds of names, and the first steps of the editor's URLs. */
const RESERVED_KINDS: readonly string[] = [
  ...['maps', 'tilesets', 'tests', 'node_modules', 'types', 'difficulty', 'game'],
  ...['entries', 'icons', 'slots', 'pictures', 'atlases', 'music'],
  ...[
    'world',
    'proof',
    'balance',
    'play',
    'arena',
    'snapshots',
    'search',
    'usages',
    'table',
    'lab',
    'talk',
    'file',
  ],
];

/** What stands beside an own object's values in compiled content. */
const OF_EVERY_OBJECT = ['class', 'id', 'name', 'x', 'y', 'width', 'height'];

/** JavaScript finds these in every object, so a program could not tell whether one is set. */
const isInherent = (name: string): boolean => name in Object.prototype;

const taken = (name: string, by: string): string => `"${name}" is ${by}. Give yours another name.`;

export function kindFault(format: Format, name: string): string | undefined {
  if (isKindOf(format, name))
    return `"${name}" is a built-in kind. To give it more fields, put them under "fields".`;
  if (!/^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{N}_-]*$/u.test(name))
    return `A kind is named as its folder is: one word in small letters, such as recipes. "${name}" is not.`;
  const names: string[] = [
    ...RESERVED_KINDS,
    ...targetsOf(format),
    ...Object.keys(format.game.fields),
  ];
  const isTaken = names.includes(name) || /^tileset-\d+$/.test(name) || isInherent(name);
  return isTaken ? taken(name, 'a built-in name') : undefined;
}

export function classFault({ objects, derived }: Format, name: string): string | undefined {
  if (
    Object.hasOwn(objects, name) ||
    Object.hasOwn(derived, name) ||
    name === 'wall' ||
    isInherent(name)
  )
    return taken(name, 'a built-in class');
  return name.trim() === '' || name.includes('.')
    ? `"${name}" cannot be a class: it is empty, or has a dot.`
    : undefined;
}

/** `home` is the built-in kind that it is added to, or says what else it is a field of. */
export function fieldFault(
  name: string,
  home: RecordField | 'kind' | 'object' | 'map',
): string | undefined {
  if (idFault(name) || /^\d+$/.test(name))
    return `"${name}" cannot be a field: a name holds no dot, comma, colon, * or space, and is no number.`;
  if (isInherent(name)) return taken(name, 'a built-in name');
  if (home === 'map') return undefined;
  if (home === 'object')
    return OF_EVERY_OBJECT.includes(name) ? taken(name, 'built into every object') : undefined;
  const fields = home === 'kind' ? ['extends', 'name'] : Object.keys(home.fields);
  return name === 'id' || fields.includes(name) ? taken(name, 'a built-in field') : undefined;
}
