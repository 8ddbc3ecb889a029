import { own } from '../../model/data';
import type { ItemDefinition } from '../../model/definitions/items';
import { Random } from '../../model/random';
import { memoizeOne } from '../../model/memoize';
import type { Game } from '../core/game';
import type { GameState } from '../state/state';

export type ItemLook = Pick<
  ItemDefinition,
  'name' | 'proper' | 'description' | 'glyph' | 'color' | 'icon'
> & {
  isDisguised: boolean;
};

const trueLookOf = memoizeOne((item: ItemDefinition): ItemLook => ({
  ...item,
  isDisguised: false,
}));

/** An item as the hero knows it. Each seed deals a set's looks out differently. */
export function lookOfItem(game: Game, { seed, identified }: GameState, ref: string): ItemLook {
  const { content, firstName } = game;
  const item = game.item(ref);
  const { disguise = '' } = item;
  const set = own(content.disguises, disguise) ?? [];
  if (set.length === 0 || identified.includes(ref)) return trueLookOf(item);

  const looks = [...set];
  const random = Random.stream(seed, 'disguises', firstName('disguises', disguise));
  const dealt = Array.from({ length: looks.length }, () => random.take(looks)!);
  const members = Object.keys(content.items).filter(
    (id) => content.items[id]?.disguise === item.disguise,
  );
  const order = members.map((id) => firstName('items', id)).sort();
  const look = dealt[order.indexOf(firstName('items', ref)) % dealt.length]!;
  return { ...look, proper: false, description: '', isDisguised: true };
}
