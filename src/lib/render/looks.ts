// How a creature or an item looks, with defaults for whatever its definition leaves out.
import type { Bundle } from '../model/bundle';
import type { Kind } from '../model/fields';
import { FLOOR_KEY_ICON } from '../model/floor-keys';

/** The kinds whose definitions have an appearance. */
export type DrawnKind = Exclude<Kind, 'generators' | 'scenes' | 'sprites' | 'sounds'>;

export type SpriteKind = 'hero' | DrawnKind;

export interface Appearance {
  name: string;
  glyph?: string;
  color?: string;
  icon?: string;
  sprite?: string;
}

const HERO = { glyph: '@', color: '#ffe9b0', icon: 'swordman' };

const DEFAULTS: Record<SpriteKind, { glyph?: string; color: string; icon: string }> = {
  hero: HERO,
  heroes: HERO,
  monsters: { color: '#e8836b', icon: 'imp' },
  npcs: { color: '#8fd6a8', icon: 'cowled' },
  items: { glyph: '*', color: '#8ec9f0', icon: 'swap-bag' },
  statuses: { color: '#c9a6f2', icon: 'sparkles' },
  terrain: { glyph: '~', color: '#7fb7c9', icon: 'stone-path' },
  moves: { glyph: '!', color: '#ffc56b', icon: 'sword-clash' },
};

export const isDrawnKind = (kind: string): kind is DrawnKind =>
  kind !== 'hero' && Object.hasOwn(DEFAULTS, kind);

/** A definition that gives a glyph and no icon is drawn as that glyph. */
export function lookOf(
  { name, glyph, color, icon }: Appearance,
  kind: SpriteKind,
): { glyph: string; color: string; icon?: string } {
  const defaults = DEFAULTS[kind];
  return {
    glyph: glyph || (defaults.glyph ?? [...name][0] ?? '?'),
    color: color || defaults.color,
    icon: icon || (glyph ? undefined : defaults.icon),
  };
}

/** The names of all icons that a game may show, also through a path such as `….icon`. */
export function iconsNeeded({
  game,
  definitions,
  maps = {},
}: Pick<Bundle, 'game' | 'definitions'> & Partial<Pick<Bundle, 'maps'>>): string[] {
  const names = new Set(Object.values(DEFAULTS).map(({ icon }) => icon)).add(FLOOR_KEY_ICON);
  const visit = (value: unknown, key: string): void => {
    if (typeof value === 'string' && /(^|\.)icon$/.test(key)) names.add(value);
    if (typeof value !== 'object' || value === null) return;
    if ('path' in value && 'options' in value && Array.isArray(value.options))
      for (const option of value.options) visit(option, String(value.path));
    for (const [name, child] of Object.entries(value)) visit(child, name);
  };
  visit([game, definitions, Object.values(maps).map(({ objects }) => objects)], '');
  return [...names].sort();
}
