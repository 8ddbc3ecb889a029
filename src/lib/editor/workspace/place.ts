// Everything that can be open in the workspace, and its part of the URL.
import type { Position } from '../../content/problem';
import type { Point } from '../../grid/directions';
import type { KeyPath } from '../../model/data';
import type { LevelDefinition } from '../../model/definitions/game';
import { isKind, type Kind } from '../../model/fields';
import type { Name } from '../../model/names';
import { TARGETS } from '../../names/spans';
import { decodeLab, encodeLab, type LabPlace } from '../lab/place';

export interface FilePlace {
  type: 'file';
  path: string;
  /** One of the tilesets within a map, by its place among the map's tilesets. */
  embedded?: number;
}

export interface TablePlace {
  type: 'table';
  kind: Kind;
  view?: 'tree' | 'plot';
}

export type Place =
  | { type: 'game' }
  | { type: 'world' }
  | { type: 'tests' }
  | { type: 'proof' }
  | { type: 'balance' }
  | { type: 'snapshots'; id?: string }
  | { type: 'definition'; kind: Kind; id: string }
  | { type: 'usages'; name: Name }
  | { type: 'search'; query: string }
  | TablePlace
  | LabPlace
  | FilePlace;

/** What to bring into view within a place. */
export interface Focus {
  /** A form's field. */
  path?: KeyPath;
  /** A spot in the file's text. */
  position?: Position;
  /** A map's cell. */
  cell?: Point;
  /** Only scrolls there, and leaves the keyboard where it is. */
  isQuiet?: boolean;
}

export const GAME: Place = { type: 'game' };
export const WORLD: Place = { type: 'world' };

export function encodePlace(place: Place): string {
  if (place.type === 'definition') return `${place.kind}/${encodeURIComponent(place.id)}`;
  if (place.type === 'usages')
    return `usages/${place.name.to}/${encodeURIComponent(place.name.id)}`;
  if (place.type === 'table') return ['table', place.kind, place.view].filter(Boolean).join('/');
  if (place.type === 'search') return `search/${encodeURIComponent(place.query)}`;
  if (place.type === 'snapshots' && place.id) return `snapshots/${encodeURIComponent(place.id)}`;
  if (place.type === 'lab') return encodeLab(place);
  if (place.type !== 'file') return place.type;
  const path = place.path.split('/').map(encodeURIComponent).join('/');
  return place.embedded === undefined ? `file/${path}` : `tileset-${place.embedded}/${path}`;
}

export function decodePlace(encoded: string): Place {
  const [first = '', ...rest] = encoded.split('/');
  let name: string;
  try {
    name = decodeURIComponent(rest.join('/'));
  } catch {
    return GAME;
  }
  if (isKind(first)) return { type: 'definition', kind: first, id: name };
  const [kind = '', view] = rest;
  if (first === 'table' && isKind(kind))
    return { type: 'table', kind, view: view === 'tree' || view === 'plot' ? view : undefined };
  if (first === 'search') return { type: 'search', query: name };
  const to =
    first === 'usages' && [...TARGETS, 'entries' as const].find((target) => target === rest[0]);
  if (to) return { type: 'usages', name: { to, id: name.slice(to.length + 1) } };
  if (first === 'snapshots') return { type: first, id: name };
  if (first === 'tests' || first === 'proof' || first === 'balance') return { type: first };
  if (first === 'lab') return decodeLab(name);
  if (first === 'world') return WORLD;
  const [, embedded] = /^tileset-(\d+)$/.exec(first) ?? [];
  if (embedded) return { type: 'file', path: name, embedded: Number(embedded) };
  return first === 'file' ? { type: 'file', path: name } : GAME;
}

export const urlOf = (project: string, place: Place = GAME): string =>
  `#/edit/${project}/${encodePlace(place)}`;

export const placeInUrl = (hash: string): Place => decodePlace(hash.split('/').slice(3).join('/'));

/** The place of a problem's or a reference's owner: `game`, `monsters.rat` or a file. */
export function placeOfOwner(owner: string, file: string): Place {
  if (owner === 'game') return GAME;
  const dot = owner.indexOf('.');
  const kind = owner.slice(0, dot);
  if (owner === file || !isKind(kind)) return { type: 'file', path: file };
  return { type: 'definition', kind, id: owner.slice(dot + 1) };
}

export const placeOfLevel = ({ map, generator = '' }: LevelDefinition): Place =>
  map === undefined
    ? { type: 'definition', kind: 'generators', id: generator }
    : { type: 'file', path: map };
