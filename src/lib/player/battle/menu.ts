// What a player may pick in a battle.
import type { Action, Creature, WorldView } from '../../engine';
import type { Appearance, SpriteKind } from '../../render/looks';
import { capitalize } from '../../text/phrasebook';
import type { View } from '../view';
import { amountsOf, wordsOf } from '../words';

export interface Option {
  label: string;
  /** A cost, a count or hit points. */
  note?: string;
  description?: string;
  sprite?: { of: Appearance; kind: SpriteKind };
  /** Why it cannot be picked. */
  hindrance?: string;
  /** The id of the fighter that it points at. */
  points?: number;
  /** What picking it does: an action, or more to pick from. */
  then: Action | Option[];
}

export const nameOfFighter = (world: WorldView, one: Creature, heroName: string): string =>
  one.kind === 'hero' ? heroName : capitalize(world.statsOf(one).definition.name);

export function battleMenu(world: WorldView, view: View, heroName: string): Option[] {
  const { game, battle } = world;
  const say = wordsOf(world);
  const self = world.actorOf();
  if (!battle || !self) return [];

  /** With only one to pick, there is no need to ask. */
  function aimed(
    side: { creature: Creature; isInReach: boolean }[],
    action: (target: number) => Action,
  ): Option['then'] {
    if (side.length === 1) return action(1);
    return side.map(({ creature: one, isInReach }, index) => ({
      label: nameOfFighter(world, one, heroName),
      note: `${world.hpOf(one)} / ${world.statsOf(one).hp}`,
      description:
        one.kind === 'hero'
          ? ''
          : world.worded(world.statsOf(one).definition.description, one, self),
      sprite: { of: world.statsOf(one).definition, kind: one.kind },
      hindrance: isInReach ? undefined : say('outOfReach'),
      points: one.id,
      then: action(index + 1),
    }));
  }

  const moves = world.moveOptions(self).map(({ move, action, hindrance, targets }): Option => {
    return {
      label: capitalize(move.name),
      note: amountsOf(game, Object.entries(move.costs)).join(', '),
      description: world.worded(move.description, self),
      sprite: { of: move, kind: 'moves' },
      hindrance: hindrance && say(hindrance),
      then: targets ? aimed(targets, (target) => ({ ...action, target })) : action,
    };
  });
  const abilities = (self.kind === 'hero' ? view.abilities : []).map(
    ({ id, name, cost, description, isReady }): Option => ({
      label: name,
      note: cost,
      description,
      hindrance: isReady ? undefined : say('notReady'),
      then: { type: 'ability', ability: id },
    }),
  );
  const items = view.carried.flatMap(({ ref, copy, card, count }): Option | [] => {
    const side = world.targetsOfItem(self, ref).map((creature) => ({ creature, isInReach: true }));
    const then = aimed(side, (target) => ({ type: 'use', item: ref, copy, target }));
    return side.length > 0
      ? {
          label: card.title,
          note: `×${count}`,
          description: card.description,
          sprite: card.sprite,
          then,
        }
      : [];
  });
  return [
    ...moves,
    ...abilities,
    { label: say('items'), hindrance: items.length > 0 ? undefined : say('noItems'), then: items },
    { label: say('defend'), description: say('defendHint'), then: { type: 'defend' } },
    {
      label: say('flee'),
      hindrance: battle.canFlee ? undefined : say('noEscape'),
      then: { type: 'flee' },
    },
  ];
}
