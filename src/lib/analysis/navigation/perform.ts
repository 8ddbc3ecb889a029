// Doing a task in the real game. It looks at the state before each action, so others may play in between.
import { viewOf, type Creature, type Game, type GameState, type Sale } from '../../engine';
import { GridWalker } from './grid';
import { SideWalker } from './side';
import { findCreature, type Task, type Walk } from './task';

type Walker = GridWalker | SideWalker;

/** A fight is given up after so many blows in a row that leave the foe no worse off than before. */
const MOST_VAIN_BLOWS = 300;

function* fight(walker: Walker, foe: Creature): Walk {
  const { state } = walker;
  const isOver = (): boolean => walker.isOver || !state.floor.creatures.includes(foe);
  const worst = new Map<string, number>();
  for (let vain = 0; vain < MOST_VAIN_BLOWS && !isOver(); vain++) {
    if (!walker.view.areFoes(state.hero, foe) || !(yield* walker.meet(foe))) break;
    if (foe.wounds <= (worst.get(foe.ref) ?? 0)) continue;
    worst.set(foe.ref, foe.wounds);
    vain = 0;
  }
  return isOver();
}

function* trade(walker: Walker, trader: Creature, trade: number, sale: Sale = {}): Walk {
  if (!(yield* walker.approach(trader, 'trade'))) return false;
  const offers = walker.view
    .offersToHero()
    .filter(
      (one) =>
        one.index + 1 === trade &&
        one.canPay &&
        one.sale.ware === sale.ware &&
        one.sale.copy === sale.copy,
    );
  if (!offers.some((offer) => offer.trader.id === trader.id)) return false;
  yield { type: 'trade', trade, ...sale, ...(offers.length > 1 && { trader: trader.id }) };
  return true;
}

/** Whoever plays its actions must deal with battles, cutscenes and level-ups before asking for the next. */
export function* perform(game: Game, state: GameState, task: Task): Walk {
  const view = viewOf(game, state);
  const walker = new (view.isSideView ? SideWalker : GridWalker)(game, state, task.obstacles);
  const { place, from } = task;
  if ('creature' in task) {
    const creature = findCreature(view, task.creature);
    if (!creature) return false;
    if (task.type === 'trade') return yield* trade(walker, creature, task.trade, task.sale);
    return yield* task.type === 'talk' ? walker.meet(creature) : fight(walker, creature);
  }
  if (task.type === 'act') {
    if (!task.isAnywhere && !(yield* walker.standOn(from))) return false;
    for (let left = task.times ?? 1; left > 0; left--) yield task.action;
    return true;
  }
  if (task.type === 'pickUp') {
    const box = () => view.boxOfItem(place);
    if (!(yield* 'reach' in walker ? walker.reach(box) : walker.standOn(place))) return false;
    if (view.itemsAt(state.hero).length > 0) yield { type: 'pickup' };
    // A body that was put there has yet to touch it.
    else if (view.itemsAt(place).length > 0) yield { type: 'hold', keys: 0, steps: 1 };
    // Left to itself, a body that jumped for it might fall into a pit.
    if (view.isSideView && view.bodyOf(state.hero).air > 0) yield* walker.standOn(from);
    return true;
  }
  if (walker instanceof GridWalker)
    return (yield* walker.standOn(from)) && (yield* walker.stepInto(place));
  if (!('object' in task)) return yield* walker.standOn(place);
  return yield* task.type === 'touch' ? walker.touch(task.object) : walker.work(task.object);
}
