// What a pane can show.
import type { Position } from '../../content/problem';
import type { Point } from '../../grid/directions';
import type { KeyPath } from '../../model/data';
import type { LevelDefinition } from '../../model/definitions/game';
import type { Kind } from '../../model/fields';
import { isKindOf, type Format } from '../../model/format';
import type { VIEWS } from '../views';

export interface FilePlace {
  type: 'file';
  path: string;
  /** One of the tilesets within a map, by its place among the map's tilesets. */
  embedded?: number;
}

export interface DefinitionPlace {
  type: 'definition';
  kind: Kind;
  id: string;
}

/** A place of any view that is registered. */
export type Place = Parameters<(typeof VIEWS)[number]['title']>[0];

/** What to bring into view within a place. */
export interface Focus {
  /** A form's field. */
  path?: KeyPath;
  /** A spot in the file's text. */
  position?: Position;
  /** A map's cell. */
  cell?: Point;
  /** One of the view's own dialogs. */
  dialog?: string;
  /** Only scrolls there, and leaves the keyboard where it is. */
  isQuiet?: boolean;
}

export const GAME: Place = { type: 'game' };
export const WORLD: Place = { type: 'world' };

export function isSamePlace(a: Place, b: Place): boolean {
  const holds = (one: Place, other: Record<string, unknown>): boolean =>
    Object.entries(one).every(
      ([key, value]) =>
        value === other[key] ||
        (typeof value === 'object' && JSON.stringify(value) === JSON.stringify(other[key])),
    );
  return a.type === b.type && holds(a, { ...b }) && holds(b, { ...a });
}

/** With no more after it, this opens the panes as they were left. */
export const urlOfProject = (project: string): string => `#/edit/${project}/`;

/** The place of a problem's or a reference's owner: `game`, `monsters.rat` or a file. */
export function placeOfOwner(format: Format, owner: string, file: string): Place {
  if (owner === 'game') return GAME;
  const dot = owner.indexOf('.');
  const kind = owner.slice(0, dot);
  if (owner === file || !isKindOf(format, kind)) return { type: 'file', path: file };
  return { type: 'definition', kind, id: owner.slice(dot + 1) };
}

export const placeOfLevel = ({ map, generator = '' }: LevelDefinition): Place =>
  map === undefined
    ? { type: 'definition', kind: 'generators', id: generator }
    : { type: 'file', path: map };
