// What the screens show of a state: plain values, made anew after each action.
import type { Answer, Creature, GameEvent, GameState, Item, WorldView } from '../engine';
import { distance, FOUR_WAYS, type Point } from '../grid/directions';
import { costOfLevel, hasExperience } from '../model/definitions/experience';
import { isEquipment } from '../model/definitions/items';
import { getOrInsert } from '../model/memoize';
import { abilityName, levelName } from '../play/narrate';
import { capitalize } from '../text/phrasebook';
import { creatureCard, gaugesOf, itemCard, lookOfCopy, type Card, type Gauge } from './cards';
import { amountsOf } from './words';

/** Copies that the hero cannot tell apart. */
export interface Stack {
  /** Names its row in a list. */
  key: string;
  ref: string;
  /** What an action says to pick one of them. It is left out where the item has one stack. */
  copy: number | undefined;
  card: Card;
  count: number;
  isWorn: boolean;
  isStuck: boolean;
  /** If it is known to have several. */
  charges: { left: number; most: number } | undefined;
}

interface Ability {
  id: string;
  name: string;
  description: string;
  cost: string;
  /** Turns until it is ready. */
  wait: number;
  isReady: boolean;
}

export interface View {
  outcome: GameState['outcome'];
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
  offers: Answer<'offersToHero'>[number][];
  talk: Answer<'currentTalk'> | undefined;
  scene: Pick<Answer<'currentCutscene'>, 'beat' | 'isDark'> | undefined;
  isInBattle: boolean;
  isNight: boolean;
  /** Level-up choices that are waiting. */
  picksDue: number;
  /** Those of the last action. */
  events: GameEvent[];
  /** Where a wand or a spell that the last action aimed came down. */
  bolt: Point | undefined;
}

function stacksOfKind(world: WorldView, ref: string): Stack[] {
  const copies = world.state.hero.inventory.filter((one) => one.ref === ref);
  const alike = new Map<string, Item[]>();
  for (const copy of copies) {
    const isApart = !!copy.stats && world.isWorn(copy);
    getOrInsert(alike, `${lookOfCopy(world, copy)} ${isApart}`, () => []).push(copy);
  }
  const stacks = [...alike.values()].map((stack) => {
    const last = stack.at(-1)!;
    const { isKnown, charges } = world.appraise(last);
    const isCounted = charges.most > 1 && isKnown && !world.lookOfItem(ref).isDisguised;
    return {
      ref,
      copy: alike.size > 1 ? copies.indexOf(last) + 1 : undefined,
      card: itemCard(world, last),
      count: stack.length,
      isWorn: stack.some((one) => world.isWorn(one)),
      isStuck: stack.some((one) => world.isStuck(one)),
      charges: isCounted ? charges : undefined,
    };
  });
  return stacks
    .sort(({ card: a }, { card: b }) => Number(a.title > b.title) - Number(a.title < b.title))
    .map((stack, index) => ({ ...stack, key: `${ref} ${index}` }));
}

function stacksOf(world: WorldView): Stack[] {
  const { game } = world;
  const stacks = [...new Set(world.heroItems())].flatMap((ref) => stacksOfKind(world, ref));
  const rankOf = ({ ref }: Stack): number => Number(isEquipment(game.item(ref)));
  return stacks.sort((a, b) => rankOf(a) - rankOf(b));
}

/** Once for all the copies that the hero cannot tell apart. */
function offersOf(world: WorldView): View['offers'] {
  const nameOf = ({ trader, index, handed }: View['offers'][number]): string =>
    [trader.id, index, handed.map((copy) => [lookOfCopy(world, copy), world.isWorn(copy)])].join();
  return [...new Map(world.offersToHero().map((offer) => [nameOf(offer), offer])).values()];
}

function abilitiesOf(world: WorldView): Ability[] {
  const { game, state } = world;
  return game.heroOf(state.hero.ref).abilities.map((ability) => {
    const { id, description, costs } = ability;
    const wait = world.turnsUntilReady(ability);
    return {
      id,
      name: capitalize(ability.name ?? abilityName(game, id)),
      description: world.worded(description),
      cost: amountsOf(game, Object.entries(costs)).join(', '),
      wait,
      isReady: wait === 0 && world.canPay(state.hero, costs),
    };
  });
}

function experienceOf(world: WorldView): Gauge[] {
  const { game, state } = world;
  const { experience } = game.content;
  const label = world.say('experienceAt', { amount: state.heroLevel });
  const max = costOfLevel(experience, state.heroLevel);
  return hasExperience(experience) ? [{ label, value: state.xp, max, color: '#b48cf2' }] : [];
}

export function hudOf(world: WorldView, events: GameEvent[], bolt?: Point): View {
  const { game, state } = world;
  const { outcome, turn, floor, hero } = state;
  const scene = world.currentCutscene();
  const rankOf = (one: Creature): number => (world.sideOf(one) === 'foe' ? 0 : 1);
  return {
    outcome,
    turn,
    level: levelName(game, floor.level),
    depth: floor.depth,
    floorsCleared: state.depth - (outcome === 'won' ? 0 : 1),
    isFourWay: world.terrain.directions === FOUR_WAYS,
    canRestart: world.level.restart,
    hero: creatureCard(world, hero),
    gauges: [...gaugesOf(world, hero), ...experienceOf(world)],
    abilities: abilitiesOf(world),
    carried: stacksOf(world),
    inSight: (world.isSideView ? [] : world.creaturesInSight())
      .sort((a, b) => rankOf(a) - rankOf(b) || distance(hero, a) - distance(hero, b))
      .map((creature) => ({ id: creature.id, card: creatureCard(world, creature) })),
    offers: offersOf(world),
    talk: world.currentTalk(),
    scene: scene && { beat: scene.beat, isDark: scene.isDark },
    isInBattle: world.battle !== undefined,
    isNight: world.isNight(),
    picksDue: world.picksDue(),
    events,
    bolt,
  };
}
