// What a player is told about one creature, item or cell.
import type { Creature, Item, WorldView } from '../engine';
import { isAt, type Point } from '../grid/directions';
import { dataAt } from '../model/data';
import { isEquipment } from '../model/definitions/items';
import type { MapObject } from '../model/level-map';
import { nameFromId } from '../model/resolve';
import type { Appearance, SpriteKind } from '../render/looks';
import { english, type TextKey } from '../text/english';
import { capitalize } from '../text/phrasebook';
import { amountsOf, percent, rollRange, statName, termFor, wordsOf } from './words';

export type Fact = [label: string, value: string];

export interface Card {
  title: string;
  sprite?: { of: Appearance; kind: SpriteKind };
  /** One word beside the title, such as an item's slot. */
  tag?: string;
  description?: string;
  health?: { value: number; max: number };
  statuses?: StatusBadge[];
  facts: Fact[];
}

export interface StatusBadge {
  look: Appearance & { description: string };
  turnsLeft: number | null;
  stacks: number;
}

export interface Gauge {
  label: string;
  value: number;
  min?: number;
  max?: number;
  color?: string;
}

/** The game's own stats. The hidden ones are for the designer alone. */
export const gaugesOf = (world: WorldView, creature: Creature, withHidden = false): Gauge[] =>
  Object.entries(world.game.content.stats)
    .filter(([, { hidden }]) => withHidden || !hidden)
    .map(([id, { min, color }]) => ({
      label: capitalize(statName(world.game, id)),
      value: world.statOf(creature, id),
      min,
      max: world.limitOf(creature, id),
      color,
    }));

export function creatureCard(world: WorldView, creature: Creature): Card {
  const say = wordsOf(world);
  const { definition } = world.statsOf(creature);
  const card = {
    title: capitalize(definition.name),
    sprite: { of: definition, kind: creature.kind },
    description: world.worded(definition.description, creature, world.state.hero),
  };
  if (creature.kind === 'npcs') return { ...card, facts: [] };
  const { hp, damage, armor, speed } = world.statsOf(creature);
  const other = creature.kind === 'hero' ? undefined : world.state.hero;
  return {
    ...card,
    tag: world.isAsleep(creature)
      ? say('asleep')
      : world.sideOf(creature) === 'ally'
        ? say('ally')
        : undefined,
    statuses: creature.statuses.map(({ ref, ...rest }) => {
      const look = world.game.definition('statuses', ref);
      const description = world.worded(look.description, creature);
      return { look: description === look.description ? look : { ...look, description }, ...rest };
    }),
    health: { value: world.hpOf(creature), max: hp },
    facts: [
      [say('damage'), rollRange(world.rangeFor(damage, creature, other))],
      [say('accuracy'), percent(say, world.hitChanceOf(creature, other))],
      [say('armor'), `${armor}`],
      [say('speed'), `${speed}`],
    ],
  };
}

const EFFECT_LABELS = { heal: 'heals', damage: 'damage' } as const;

const looksCard = (
  world: WorldView,
  of: Appearance & { description: string },
  kind: SpriteKind,
): Card => ({
  title: capitalize(of.name),
  sprite: { of, kind },
  description: world.worded(of.description),
  facts: [],
});

/** These show in its name. */
const NAMED_STATS = ['plus', 'cursed'];

/** The same for copies that the hero cannot tell apart. */
export const lookOfCopy = (
  world: WorldView,
  { ref, stats = {}, isKnown, chargesUsed }: Item,
): string =>
  JSON.stringify([
    ref,
    isKnown && Object.entries(stats).sort(),
    !world.lookOfItem(ref).isDisguised && chargesUsed,
  ]);

export function itemCard(world: WorldView, copy: Item): Card {
  const { ref } = copy;
  const { game, state } = world;
  const say = wordsOf(world);
  const look = world.lookOfItem(ref);
  if (look.isDisguised) return { ...looksCard(world, look, 'items'), tag: say('unidentified') };
  const { isKnown, bonus, charges, description, formulaOf } = world.appraise(copy);
  const rangeOf = (written: number | string): string =>
    rollRange(world.rangeFor(formulaOf(written), state.hero));
  const item = game.item(ref);
  const { slot, knownAs } = item;
  const signed = (text: string): string => (text.startsWith('-') ? text : `+${text}`);
  const shown = {
    damage: rangeOf(bonus.damage),
    accuracy:
      typeof bonus.accuracy === 'number'
        ? percent(say, bonus.accuracy)
        : say('percent', { amount: rangeOf(bonus.accuracy) }),
  };
  const bonuses = (['hp', 'damage', 'accuracy', 'armor', 'speed', 'sight'] as const)
    .filter((stat) => isEquipment(item) && bonus[stat] !== 0)
    .map((stat): Fact => [say(stat), signed(`${{ ...bonus, ...shown }[stat]}`)]);
  const effects = item.rules
    .flatMap((rule) => (rule.on === 'use' || rule.on === 'land' ? rule.do : []))
    .flatMap((effect) =>
      Object.entries(EFFECT_LABELS).flatMap(([name, label]): Fact[] => {
        const amount = dataAt(effect, [name, 'amount']) as number | string | undefined;
        return amount === undefined ? [] : [[say(label), rangeOf(amount)]];
      }),
    );
  const stats = Object.entries(isEquipment(item) ? { ...bonus.stats, ...bonus.limits } : {}).map(
    ([stat, amount]): Fact => [capitalize(statName(game, stat)), signed(`${amount}`)],
  );
  const range: Fact[] = item.range === undefined ? [] : [[say('range'), `${item.range}`]];
  const time: Fact[] =
    item.time === undefined || !isEquipment(item)
      ? []
      : [[say('blowTime'), percent(say, item.time)]];
  const points = amountsOf(game, Object.entries(item.points)).join(', ');
  const own = Object.entries(isKnown && !knownAs ? (copy.stats ?? {}) : {})
    .filter(([id, amount]) => amount !== 0 && !NAMED_STATS.includes(id))
    .map(([id, amount]): Fact => [capitalize(nameFromId(id)), `${amount}`]);
  const name = world.nameOfCopy(copy);
  const isCounted = isKnown && charges.most > 1;
  return {
    title: capitalize(isCounted ? say('chargedItem', { item: name, count: charges.left }) : name),
    sprite: { of: item, kind: 'items' },
    description,
    tag: isKnown ? points || (slot && termFor(say, 'slot', slot)) : say('unidentified'),
    facts: [...bonuses, ...time, ...stats, ...effects, ...range, ...own],
  };
}

function fixtureCard(world: WorldView, fixture: MapObject): Card {
  const say = wordsOf(world);
  const { noun, fields } = world.game.classOf(fixture);
  const title = Object.hasOwn(english, fixture.class)
    ? say(fixture.class as TextKey)
    : capitalize(noun);
  const card = { title, facts: [] };
  const { text, sealed, key } = fixture as Partial<MapObject<'door'> & { text: string }>;
  if (text !== undefined && world.isVisible(fixture))
    return { ...card, description: world.worded(text) };
  if (!Object.hasOwn(fields, 'key')) return card;
  if (world.looksSwitched(fixture)) return { ...card, tag: say('isOpen') };
  if (sealed) return { ...card, tag: say('isSealed') };
  return key === undefined ? card : { ...card, tag: say('isLocked') };
}

/** The things that the hero knows to be on a cell, topmost first. */
export function cardsAt(world: WorldView, at: Point): Card[] {
  if (!world.isKnown(at)) return [];
  const cards: Card[] = [];
  const creature = world.creatureAt(at);
  if (creature && world.isLurking(creature))
    cards.push(looksCard(world, world.statsOf(creature).definition, 'items'));
  else if (creature && creature.kind !== 'hero' && world.isVisible(at))
    cards.push(creatureCard(world, creature));
  const lying = world.knownItems().filter((item) => isAt(item, at));
  const looks = new Map(lying.map((item) => [lookOfCopy(world, item), item]));
  const ground = world.knownTerrain().groundAt(world.terrain.walls.cellAt(at));
  return [
    ...cards,
    ...[...looks.values()].map((item) => itemCard(world, item)),
    ...world.knownFixtures().flatMap((one) => (isAt(one, at) ? fixtureCard(world, one) : [])),
    ...(ground ? [looksCard(world, ground, 'terrain')] : []),
  ];
}

export function groundAt(world: WorldView, at: Point): TextKey {
  if (!world.isKnown(at)) return 'unexplored';
  return world.knownTerrain().seemingWalls.isBlocked(at.x, at.y) ? 'wall' : 'ground';
}
