// Everything that is worth trying in a state. What is left out is refused, does nothing, or does
// the same as something that is listed.
import { DIRECTIONS, isAt, neighbor, type Point } from '../../grid/directions';
import { KEYS } from '../../physics/body';
import type { Action } from '../core/actions';
import type { Game } from '../core/game';
import { worldOf } from '../core/step';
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
import { itemActions } from '../systems/picking';
import { cellsOf } from '../systems/targets';
import { offersToHero } from '../systems/trades';
import type { LiveWorld } from '../systems/live-world';
import { hasLuckyOffers, searchKey } from './key';
import { onEveryLuck, outcomesOf } from './outcomes';

/** It is asked before an action is aimed or tried, which is most of the cost of listing it. */
type Filter = (action: Action) => boolean;

const plain = <T extends Action['type']>(...types: T[]): { type: T }[] =>
  types.map((type) => ({ type }));

const readyAbilities = (world: World): string[] =>
  world.game
    .heroOf(world.state.hero.ref)
    .abilities.filter(
      (one) => turnsUntilReady(world, one) === 0 && canPay(world, world.state.hero, one.costs),
    )
    .map(({ id }) => id);

/** Past so many outcomes, an action is taken to do something in one of the rest. */
const MOST_TRIED = 32;

/** Trying it spares a second copy of every rule that may refuse it. */
function hasEffect({ game, state }: World, action: Action): boolean {
  let tried = 0;
  for (const { state: next } of outcomesOf(game, state, action)) {
    if (next.turn !== state.turn || ++tried > MOST_TRIED) return true;
    if (searchKey(game, next) !== searchKey(game, state)) return true;
  }
  return false;
}

/** Once for each cell that it can land on, which may be one that cannot be aimed at itself. */
function aimed(world: World, action: Aimable): Action[] {
  const { hero } = world.state;
  const range = aimOf(world, action)?.range;
  if (range === undefined) return [action];
  const aims = new Map<number, Point>();
  for (const aim of cellsOf(world, { self: hero }, { to: 'radius', range })) {
    if (!canAimAt(world, hero, aim, range)) continue;
    const landing = landingOf(world, hero, aim);
    const cell = world.terrain.walls.cellAt(landing);
    if (!aims.has(cell) || isAt(landing, aim)) aims.set(cell, aim);
  }
  return [...aims.values()].map((aim) => ({ ...action, aim }));
}

/** What is done with items, abilities and traders, in a side view as on the grid. */
function handActions(world: World, isWanted: Filter): Action[] {
  const { hero } = world.state;
  const withItems = itemActions(world, ['use', 'throw', 'drop'])
    .filter(isWanted)
    .map((action) => (action.type === 'drop' ? [action] : aimed(world, action as Aimable)));
  return [
    ...(world.itemsAt(hero).length > 0 ? plain('pickup') : []),
    ...withItems.filter(([first]) => first && hasEffect(world, first)).flat(),
    ...readyAbilities(world)
      .map((ability) => ({ type: 'ability', ability }) as const)
      .filter(isWanted)
      .flatMap((action) => aimed(world, action)),
    ...offersToHero(world)
      .filter(({ canPay }) => canPay)
      .map(({ index, trader, sale }): Action => ({
        type: 'trade',
        trade: index + 1,
        trader: trader.id,
        ...sale,
      })),
  ];
}

function gridActions(world: World, isWanted: Filter): Action[] {
  const { terrain, state } = world;
  const { walls } = terrain;
  const steps = DIRECTIONS.filter((direction) => {
    if (!isWanted({ type: 'step', direction })) return false;
    const to = neighbor(state.hero, direction);
    if (!walls.contains(to.x, to.y))
      return (
        !!terrain.edgeAt(state.hero, direction) && hasEffect(world, { type: 'step', direction })
      );
    if (!terrain.isWithinReach(state.hero, to)) return false;
    const cell = walls.cellAt(to);
    if (!terrain.isPlain(cell)) return hasEffect(world, { type: 'step', direction });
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

function battleActions(world: World, { blow, canFlee }: Battle, isWanted: Filter): Action[] {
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
  const canPace = world.game.content.battle.timing && !world.state.isPaced;
  const eachFighter = fightersOf(world).map((_, index) => index + 1);
  const withItems = itemActions(world, ['use', 'throw']).flatMap((action) =>
    eachFighter.map((target): Action => ({ ...action, target }) as Action),
  );
  return [
    ...moves,
    ...withItems.filter((action) => isWanted(action) && hasEffect(world, action)),
    ...(self.kind === 'hero' ? readyAbilities(world) : []).map((ability): Action => ({
      type: 'ability',
      ability,
    })),
    ...plain('defend', 'wait'),
    ...(canFlee ? plain('flee') : []),
    ...(canPace ? [{ type: 'timing', isOn: true } as const] : []),
  ];
}

function actionsOfMode(world: World, isWanted: Filter): Action[] {
  const talk = currentTalk(world);
  if (talk)
    return [
      ...talk.choices.map((_, index): Action => ({ type: 'choose', choice: index + 1 })),
      { type: 'leave' },
    ];
  if (currentCutscene(world)) return plain('next');
  if (world.battle) return battleActions(world, world.battle, isWanted);
  // After a restart or a flight, what comes and goes waits for the next action, even one that takes no turn.
  const settling = world.terrain.base.comesAndGoes
    ? plain('leave').filter((one) => hasEffect(world, one))
    : [];
  return [
    ...(world.isSideView ? SIDE_ACTIONS : gridActions(world, isWanted)),
    ...handActions(world, isWanted),
    ...settling,
  ];
}

/** The actions of every way that the luck of what is on offer can fall. */
function actionsOnAnyLuck(world: LiveWorld, isWanted: Filter): Action[] {
  const lists = [
    ...onEveryLuck((luck) => {
      world.givenLuck = { luck, drawn: {} };
      const actions = actionsOfMode(world, isWanted);
      world.givenLuck = undefined;
      return actions;
    }),
  ];
  return [...new Map(lists.flat().map((action) => [JSON.stringify(action), action])).values()];
}

/** An ability or an offer that hangs on luck is listed, though it may be refused. */
export function legalActions(
  game: Game,
  state: GameState,
  isWanted: Filter = () => true,
): Action[] {
  if (state.outcome !== 'playing') return [];
  const world = worldOf(game, state);
  const levelUps = picksDue(world) > 0 ? game.content.experience.choices : [];
  return [
    ...(hasLuckyOffers(game) ? actionsOnAnyLuck : actionsOfMode)(world, isWanted),
    ...levelUps.map(({ id }): Action => ({ type: 'level', choice: id })),
    ...(state.entrance === null ? [] : plain('restart')),
  ].filter(isWanted);
}
