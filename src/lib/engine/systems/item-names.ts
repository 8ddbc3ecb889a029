// What the hero calls a copy of an item.
import type { KnownItem } from '../core/events';
import type { World } from '../core/world';
import type { Item } from '../state/creature';
import { lookOfItem } from './disguises';
import { worded } from './wording';

export function knownItem(world: World, copy: Item): KnownItem {
  const { game, state } = world;
  const { ref, stats, isKnown } = copy;
  const { name, proper, isDisguised } = lookOfItem(game, state, ref);
  if (!stats || !isKnown || isDisguised) return { ref, name, proper };
  const { knownAs } = game.item(ref);
  if (knownAs)
    return { ref, name: worded(world, knownAs, { self: state.hero, item: copy }), proper };
  const { plus, cursed = 0 } = stats;
  const item =
    plus === undefined
      ? name
      : game.say('plusItem', { item: name, amount: plus < 0 ? plus : `+${plus}` });
  return { ref, name: cursed > 0 ? game.say('cursedItem', { item }) : item, proper };
}
