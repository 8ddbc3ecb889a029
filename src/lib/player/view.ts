// What the screens show of a state: plain values, made anew after each action.
import type { GameEvent } from '../engine/core/events';
import type { World } from '../engine/core/world';
import { currentCutscene } from '../engine/modes/cutscene/cutscene';
import { currentTalk, type Talk } from '../engine/modes/dialogue/dialogue';
import type { Creature } from '../engine/state/creature';
import type { CutsceneMode } from '../engine/state/modes';
import type { Outcome } from '../engine/state/state';
import { turnsUntilReady } from '../engine/systems/abilities';
import { canPay } from '../engine/systems/amounts';
import { isNight } from '../engine/systems/daylight';
import { lookOfItem } from '../engine/systems/disguises';
import { costOfLevel, hasExperience, picksDue } from '../engine/systems/experience';
import { itemsOf } from '../engine/systems/inventory';
import { chargesLeft } from '../engine/systems/item-actions';
import { offersToHero, type Offer } from '../engine/systems/trades';
import { abilityName, levelName } from '../engine/view/narrate';
import { creaturesInSight, sideOf } from '../engine/view/observe';
import { distance, FOUR_WAYS, type Point } from '../grid/directions';
import { isEquipment } from '../model/definitions/items';
import { capitalize } from '../text/phrasebook';
import { creatureCard, gaugesOf, itemCard, type Card, type Gauge } from './cards';
import { amountsOf } from './words';

export interface Stack {
  ref: string;
  card: Card;
  count: number;
  isWorn: boolean;
  /** Of the one in hand, if it is known to have several. */
  charges: { left: number; most: number } | undefined;
}

export interface Ability {
  id: string;
  name: string;
  description: string;
  cost: string;
  /** Turns until it is ready. */
  wait: number;
  isReady: boolean;
}

export interface View {
  outcome: Outcome;
  turn: number;
  level: string;
  depth: number;
  floorsCleared: number;
  isFourWay: boolean;
  canRestart: boolean;
  hero: Card;
  gauges: Gauge[];
  abilities: Ability[];
  carried: Stack[];
  /** Foes first, and nearest first. */
  inSight: { id: number; card: Card }[];
  offers: Offer[];
  talk: Talk | undefined;
  scene: Pick<CutsceneMode, 'beat' | 'isDark'> | undefined;
  isInBattle: boolean;
  isNight: boolean;
  /** Level-up choices that are waiting. */
  picksDue: number;
  /** Those of the last action. */
  events: GameEvent[];
  /** Where a wand or a spell that the last action aimed came down. */
  bolt: Point | undefined;
}

function stacksOf(world: World): Stack[] {
  const { game, state } = world;
  const { equipped } = state.hero;
  const items = itemsOf(state.hero);
  const stacks = [...new Set(items)].map((ref) => {
    const most = game.item(ref).charges;
    const isCounted = most > 1 && !lookOfItem(game, state, ref).isDisguised;
    return {
      ref,
      card: itemCard(world, ref),
      count: items.filter((item) => item === ref).length,
      isWorn: equipped.includes(ref),
      charges: isCounted ? { left: chargesLeft(world, ref), most } : undefined,
    };
  });
  const rankOf = ({ ref }: Stack): number => Number(isEquipment(game.item(ref)));
  return stacks.sort((a, b) => rankOf(a) - rankOf(b));
}

function abilitiesOf(world: World): Ability[] {
  const { game, state } = world;
  return game.heroOf(state.hero.ref).abilities.map((ability) => {
    const { id, description, costs } = ability;
    const wait = turnsUntilReady(world, ability);
    return {
      id,
      name: capitalize(ability.name ?? abilityName(game, id)),
      description,
      cost: amountsOf(game, Object.entries(costs)).join(', '),
      wait,
      isReady: wait === 0 && canPay(world, state.hero, costs),
    };
  });
}

function experienceOf({ game, state }: World): Gauge[] {
  const { experience } = game.content;
  const [label, max] = [
    game.say('experienceAt', { amount: state.heroLevel }),
    costOfLevel(experience, state.heroLevel),
  ];
  return hasExperience(experience) ? [{ label, value: state.xp, max, color: '#b48cf2' }] : [];
}

export function viewOf(world: World, events: GameEvent[], bolt?: Point): View {
  const { game, state } = world;
  const { outcome, turn, floor, hero } = state;
  const scene = currentCutscene(world);
  const rankOf = (one: Creature): number => (sideOf(world, one) === 'foe' ? 0 : 1);
  return {
    outcome,
    turn,
    level: levelName(game, floor.level),
    depth: floor.depth,
    floorsCleared: state.depth - (outcome === 'won' ? 0 : 1),
    isFourWay: world.terrain.ways === FOUR_WAYS,
    canRestart: world.level.restart,
    hero: creatureCard(world, hero),
    gauges: [...gaugesOf(world, hero), ...experienceOf(world)],
    abilities: abilitiesOf(world),
    carried: stacksOf(world),
    inSight: (world.isSideView ? [] : creaturesInSight(world))
      .sort((a, b) => rankOf(a) - rankOf(b) || distance(hero, a) - distance(hero, b))
      .map((creature) => ({ id: creature.id, card: creatureCard(world, creature) })),
    offers: offersToHero(world),
    talk: currentTalk(world),
    scene: scene && { beat: scene.beat, isDark: scene.isDark },
    isInBattle: world.battle !== undefined,
    isNight: isNight(world),
    picksDue: picksDue(world),
    events,
    bolt,
  };
}
