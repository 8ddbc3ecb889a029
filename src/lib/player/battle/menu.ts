// What a player may pick in a battle.
import type { Action } from '../../engine/core/actions';
import type { World } from '../../engine/core/world';
import { actorOf, friendsOf, opponentsOf } from '../../engine/modes/battle/fighters';
import {
  hindranceTo,
  isAimed,
  moveOf,
  sideFor,
  withinReach,
} from '../../engine/modes/battle/moves';
import { sideOfItem } from '../../engine/modes/battle/orders';
import type { Creature } from '../../engine/state/creature';
import { PLAIN_ATTACK } from '../../engine/systems/stats';
import type { Appearance, SpriteKind } from '../../render/looks';
import { capitalize } from '../../text/phrasebook';
import type { View } from '../view';
import { amountsOf } from '../words';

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

export const nameOfFighter = (world: World, one: Creature, heroName: string): string =>
  one.kind === 'hero' ? heroName : capitalize(world.statsOf(one).definition.name);

export function battleMenu(world: World, view: View, heroName: string): Option[] {
  const { game, battle } = world;
  const { say } = game;
  const self = actorOf(world);
  if (!battle || !self) return [];

  /** With only one to pick, there is no need to ask. */
  function aimed(
    side: Creature[],
    reached: Creature[],
    action: (target: number) => Action,
  ): Option['then'] {
    if (side.length === 1) return action(1);
    return side.map((one, index) => ({
      label: nameOfFighter(world, one, heroName),
      note: `${world.hpOf(one)} / ${world.statsOf(one).hp}`,
      description: one.kind === 'hero' ? '' : world.statsOf(one).definition.description,
      sprite: { of: world.statsOf(one).definition, kind: one.kind },
      hindrance: reached.includes(one) ? undefined : say('outOfReach'),
      points: one.id,
      then: action(index + 1),
    }));
  }

  const moves = world.statsOf(self).repertoire.map((ref): Option => {
    const move = moveOf(game, ref);
    const hindrance = hindranceTo(world, self, ref);
    const action = { type: 'move', move: ref === PLAIN_ATTACK ? undefined : ref } as const;
    return {
      label: capitalize(move.name),
      note: amountsOf(game, Object.entries(move.costs)).join(', '),
      description: move.description,
      sprite: { of: move, kind: 'moves' },
      hindrance: hindrance && say(hindrance),
      then: isAimed(move)
        ? aimed(sideFor(world, self, move), withinReach(world, self, ref), (target) => ({
            ...action,
            target,
          }))
        : action,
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
  const items = view.carried.flatMap(({ ref, card, count }): Option | [] => {
    const whom = sideOfItem(world, ref);
    const side = whom === 'foes' ? opponentsOf(world, self) : friendsOf(world, self);
    const then = aimed(side, side, (target) => ({ type: 'use', item: ref, target }));
    return whom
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
