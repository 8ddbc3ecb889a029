// A document as Tiled's JSON without its cells, for a JSON Schema to judge whatever its format.
import type { Data, KeyPath } from '../model/data';
import type { Attribute } from './codec/attributes';
import { writeMapTo, writeTemplateTo } from './codec/map';
import { JsonOutput } from './codec/output';
import { writeTilesetTo } from './codec/tileset';
import { offsetOf } from './origin';
import type { TiledDocument } from './read';

interface OutlinedValue {
  /** As the file has them. */
  readonly name: string;
  readonly offset: number;
  readonly attribute?: Attribute;
}

export interface Outline {
  readonly data: Data;
  at(path: KeyPath): OutlinedValue;
}

function dataOf(member: unknown): Data {
  if (Array.isArray(member)) return member.map(dataOf);
  if (!(member instanceof JsonOutput)) return member as Data;
  return Object.fromEntries(
    [...member.whole.members].map(([name, value]) => [name, dataOf(value)]),
  );
}

function fill(document: TiledDocument): JsonOutput {
  const thing =
    'map' in document ? document.map : 'tileset' in document ? document.tileset : document.template;
  const root = new JsonOutput(thing.origin);
  if (document.kind === 'map') writeMapTo(root, document.map, false);
  else if (document.kind === 'tileset') writeTilesetTo(root, document.tileset);
  else writeTemplateTo(root, document.template);
  return root;
}

export function outlineOf(document: TiledDocument): Outline {
  const root = fill(document);
  const at = (path: KeyPath): OutlinedValue => {
    let owner: JsonOutput = root;
    let member: unknown = root;
    let key: string = '';
    for (const step of path) {
      if (member instanceof JsonOutput) {
        [owner, key] = [member.whole, String(step)];
        member = owner.members.get(key);
      } else if (Array.isArray(member)) member = member[Number(step)];
    }
    const attribute = owner.attributes.get(key);
    const name = owner.origin?.element && attribute?.json ? (attribute.name ?? key) : key;
    return { name, offset: offsetOf(owner, name), attribute };
  };
  return { data: dataOf(root), at };
}
