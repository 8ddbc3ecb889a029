// What a player is told about one creature, item or cell.
import type { Game } from '../engine/game';
import type { World } from '../engine/grid/world';
import type { Creature } from '../engine/state';
import type { Point } from '../grid/directions';
import { dataAt } from '../model/data';
import { MILLION } from '../model/decimal';
import { parseDice } from '../model/dice-parser';
import type { Appearance, SpriteKind } from '../render/looks';
import type { TextKey } from '../text/english';
import { capitalize } from '../text/phrasebook';
import { percent, rollRange, termFor } from './words';

export type Fact = [label: string, value: string];

export interface Card {
  title: string;
  sprite?: { of: Appearance; kind: SpriteKind };
  /** One word beside the title, such as an item's slot. */
  tag?: string;
  description?: string;
  health?: { hp: number; max: number };
  facts: Fact[];
}

export function creatureCard(world: World, creature: Creature): Card {
  const { say } = world.game;
  const definition = world.game.definitionOf(creature);
  const card = {
    title: capitalize(definition.name),
    sprite: { of: definition, kind: creature.kind },
    description: 'description' in definition ? definition.description : undefined,
  };
  if (creature.kind === 'npcs') return { ...card, facts: [] };
  const { hp, damage, accuracy, armor, speed } = world.statsOf(creature);
  return {
    ...card,
    tag: world.isAsleep(creature) ? say('asleep') : undefined,
    health: { hp: world.hpOf(creature), max: hp },
    facts: [
      [say('damage'), rollRange(damage)],
      [say('accuracy'), percent(say, accuracy / MILLION)],
      [say('armor'), `${armor}`],
      [say('speed'), `${speed}`],
    ],
  };
}

const EFFECT_LABELS = { heal: 'heals', damage: 'damage' } as const;

export function itemCard({ content, say }: Game, ref: string): Card {
  const item = content.items[ref]!;
  const { bonus, slot } = item;
  const signed = (text: string): string => (text.startsWith('-') ? text : `+${text}`);
  const shown = {
    damage: rollRange(parseDice(bonus.damage)),
    accuracy: percent(say, bonus.accuracy),
  };
  const bonuses = (['hp', 'damage', 'accuracy', 'armor', 'speed', 'sight'] as const)
    .filter((stat) => slot !== undefined && bonus[stat] !== 0)
    .map((stat): Fact => [say(stat), signed(`${{ ...bonus, ...shown }[stat]}`)]);
  const effects = item.rules
    .flatMap((rule) => (rule.on === 'use' ? rule.do : []))
    .flatMap((effect) =>
      Object.entries(EFFECT_LABELS).flatMap(([name, label]): Fact[] => {
        const amount = dataAt(effect, [name, 'amount']) as number | string | undefined;
        return amount === undefined ? [] : [[say(label), rollRange(parseDice(amount))]];
      }),
    );
  return {
    title: capitalize(item.name),
    sprite: { of: item, kind: 'items' },
    tag: slot && termFor(say, 'slot', slot),
    description: item.description,
    facts: [...bonuses, ...effects],
  };
}

const isKnown = ({ terrain: { walls }, floor }: World, at: Point): boolean =>
  walls.contains(at.x, at.y) && floor.seen[walls.cellAt(at)] === 1;

/** The things that the hero knows to be on a cell, topmost first. */
export function cardsAt(world: World, at: Point): Card[] {
  if (!isKnown(world, at)) return [];
  const { game, terrain } = world;
  const creature = world.isVisible(at) ? world.creatureAt(at) : undefined;
  return [
    ...(creature && creature.kind !== 'hero' ? [creatureCard(world, creature)] : []),
    ...[...new Set(world.itemsAt(at).map((item) => item.ref))].map((ref) => itemCard(game, ref)),
    ...terrain
      .fixturesAt(terrain.walls.cellAt(at))
      .flatMap((fixture) =>
        fixture.class === 'area' ? [] : { title: game.say(fixture.class), facts: [] },
      ),
  ];
}

export function groundAt(world: World, at: Point): TextKey {
  if (!isKnown(world, at)) return 'unexplored';
  return world.terrain.walls.isBlocked(at.x, at.y) ? 'wall' : 'ground';
}
