// Everything that is worth trying in a state. What is left out is refused, does nothing, or does
// the same as something that is listed.
import { DIRECTIONS, isAt, neighbor } from '../../grid/directions';
import { KEYS } from '../../physics/body';
import type { Action } from '../core/actions';
import type { Game } from '../core/game';
import { fork, step, worldOf } from '../core/step';
import type { World } from '../core/world';
import { actorOf, fightersOf } from '../modes/battle/fighters';
import { moveOptions } from '../modes/battle/orders';
import { canBeTimed } from '../modes/battle/round';
import { currentCutscene } from '../modes/cutscene/cutscene';
import { currentTalk } from '../modes/dialogue/dialogue';
import type { Battle } from '../state/modes';
import type { GameState } from '../state/state';
import { turnsUntilReady } from '../systems/abilities';
import { aimOf, type Aimable } from '../systems/aim-preview';
import { canAimAt, landingOf } from '../systems/aiming';
import { canPay } from '../systems/amounts';
import { picksDue } from '../systems/experience';
import { itemsOf } from '../systems/inventory';
import { cellsOf } from '../systems/targets';
import { offersToHero } from '../systems/trades';

const plain = <T extends Action['type']>(...types: T[]): { type: T }[] =>
  types.map((type) => ({ type }));

const carried = ({ state }: World): string[] => [...new Set(itemsOf(state.hero))];

const readyAbilities = (world: World): string[] =>
  world.game
    .heroOf(world.state.hero.ref)
    .abilities.filter(
      (one) => turnsUntilReady(world, one) === 0 && canPay(world, world.state.hero, one.costs),
    )
    .map(({ id }) => id);

/** Trying it on a fork spares a second copy of every rule that may refuse it. */
const isAccepted = ({ game, state }: World, action: Action): boolean =>
  step(game, fork(game, state), action)[0]?.type !== 'refused';

function aimed(world: World, action: Aimable): Action[] {
  const { hero } = world.state;
  const range = aimOf(world, action)?.range;
  if (range === undefined) return [action];
  return cellsOf(world, { self: hero }, { to: 'radius', range })
    .filter(
      (cell) => canAimAt(world, hero, cell, range) && isAt(landingOf(world, hero, cell), cell),
    )
    .map((aim) => ({ ...action, aim }));
}

/** What is done with items, abilities and traders, in a side view as on the grid. */
function handActions(world: World): Action[] {
  const { hero } = world.state;
  const withItems = carried(world).flatMap((item): Action[][] => [
    aimed(world, { type: 'use', item }),
    aimed(world, { type: 'throw', item }),
    [{ type: 'drop', item }],
  ]);
  return [
    ...(world.itemsAt(hero).length > 0 ? plain('pickup') : []),
    ...withItems.filter(([first]) => first && isAccepted(world, first)).flat(),
    ...readyAbilities(world).flatMap((ability) => aimed(world, { type: 'ability', ability })),
    ...offersToHero(world)
      .filter(({ canPay }) => canPay)
      .map(({ index, trader }): Action => ({ type: 'trade', trade: index + 1, trader: trader.id })),
  ];
}

function gridActions(world: World): Action[] {
  const { terrain, state } = world;
  const { walls } = terrain;
  const steps = DIRECTIONS.filter((direction) => {
    const to = neighbor(state.hero, direction);
    if (!walls.contains(to.x, to.y) || !terrain.isWithinReach(state.hero, to)) return false;
    const cell = walls.cellAt(to);
    if (terrain.fixturesAt(cell).length > 0) return isAccepted(world, { type: 'step', direction });
    return !walls.blocked[cell] || world.isOccupied(cell);
  });
  return [...steps.map((direction): Action => ({ type: 'step', direction })), { type: 'wait' }];
}

/** Longer holds are these, one after another. */
const SIDE_ACTIONS: readonly Action[] = [
  ...[0, KEYS.left, KEYS.right].flatMap((across) =>
    [0, KEYS.jump, KEYS.down, KEYS.jump | KEYS.down].map((upright): Action => ({
      type: 'hold',
      keys: across | upright,
      steps: 1,
    })),
  ),
  ...plain('talk', 'swing'),
];

function battleActions(world: World, { blow, canFlee }: Battle): Action[] {
  const self = actorOf(world);
  if (blow || !self) return canBeTimed(world) ? plain('timed', 'untimed') : plain('untimed');
  const moves = moveOptions(world, self).flatMap(({ action, hindrance, targets }): Action[] => {
    if (hindrance) return [];
    return (
      targets?.flatMap(({ isInReach }, index) =>
        isInReach ? { ...action, target: index + 1 } : [],
      ) ?? [action]
    );
  });
  const eachFighter = fightersOf(world).map((_, index) => index + 1);
  const withItems = carried(world).flatMap((item) =>
    eachFighter.flatMap((target): Action[] => [
      { type: 'use', item, target },
      { type: 'throw', item, target },
    ]),
  );
  return [
    ...moves,
    ...withItems.filter((action) => isAccepted(world, action)),
    ...(self.kind === 'hero' ? readyAbilities(world) : []).map((ability): Action => ({
      type: 'ability',
      ability,
    })),
    ...plain('defend', 'wait'),
    ...(canFlee ? plain('flee') : []),
  ];
}

function actionsOfMode(world: World): Action[] {
  const talk = currentTalk(world);
  if (talk)
    return [
      ...talk.choices.map((_, index): Action => ({ type: 'choose', choice: index + 1 })),
      { type: 'leave' },
    ];
  if (currentCutscene(world)) return plain('next');
  if (world.battle) return battleActions(world, world.battle);
  return [...(world.isSideView ? SIDE_ACTIONS : gridActions(world)), ...handActions(world)];
}

/** An ability whose own conditions do not hold is listed, since they may hang on luck. */
export function legalActions(game: Game, state: GameState): Action[] {
  if (state.outcome !== 'playing') return [];
  const world = worldOf(game, state);
  const levelUps = picksDue(world) > 0 ? game.content.experience.choices : [];
  return [
    ...actionsOfMode(world),
    ...levelUps.map(({ id }): Action => ({ type: 'level', choice: id })),
    ...(state.entrance === null ? [] : plain('restart')),
  ];
}
