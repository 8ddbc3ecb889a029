import type { Content, GameState, TestCommand } from '../../engine';
import { own } from '../../model/data';
import { isEquipment } from '../../model/definitions/items';
import type { Renamer } from '../../model/renames';
import { testCommand } from '../../replay/commands';
import { renamedOpening } from '../../replay/renames';

export const LOADOUT_FORMAT = 1;

/** What the hero of a test run starts with, beside its own things. */
export interface Loadout {
  format: number;
  /** Each of these three is as in the last game, or the hero's own, if it is missing. */
  hero?: string;
  difficulty?: string;
  level?: number;
  items: string[];
  flags: string[];
  isInvulnerable: boolean;
}

export const NO_LOADOUT: Loadout = {
  format: LOADOUT_FORMAT,
  items: [],
  flags: [],
  isInvulnerable: false,
};

export function renamedLoadout(loadout: Loadout, rename: Renamer): Loadout {
  if (loadout.format !== LOADOUT_FORMAT) return loadout;
  return {
    ...renamedOpening(loadout, rename),
    items: loadout.items.map((id) => rename('items', id)),
    flags: loadout.flags.map((id) => rename('flags', id)),
  };
}

export function commandsOf(
  { level, items, flags, isInvulnerable }: Loadout,
  content: Content,
): TestCommand[] {
  const known = items.filter((id) => own(content.items, id));
  return [
    ...(level ? [testCommand('level', '', level)] : []),
    ...known.map((id) => testCommand('give', id)),
    ...known.filter((id) => isEquipment(content.items[id]!)).map((id) => testCommand('wear', id)),
    ...flags.map((flag) => testCommand('flag', flag)),
    ...(isInvulnerable ? [testCommand('invulnerable')] : []),
  ];
}

/** What a hero has gained over `given`, the items that it starts with. What it wears comes last. */
export function loadoutOf(state: GameState, given: readonly string[]): Loadout {
  const { equipped } = state.hero;
  const items = state.hero.inventory.map(({ ref }) => ref);
  const gained = items.toSorted(
    (a, b) => Number(equipped.includes(a)) - Number(equipped.includes(b)),
  );
  for (const id of given) if (gained.includes(id)) gained.splice(gained.indexOf(id), 1);
  return {
    ...NO_LOADOUT,
    hero: state.hero.ref || undefined,
    level: state.heroLevel,
    items: gained,
    flags: Object.keys(state.story),
    isInvulnerable: state.isInvulnerable ?? false,
  };
}
