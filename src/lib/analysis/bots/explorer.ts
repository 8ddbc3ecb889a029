// Walking one floor of the grid: to loot, to shops, into the unknown, and at last to the way on.
import type { Action, Creature } from '../../engine';
import { distance, isAt, type Point } from '../../grid/directions';
import { hasExperience } from '../../model/definitions/experience';
import { mentions } from '../../model/footprint';
import type { Bot } from './bot';
import { sizeUp } from './fight';
import { cachedFootprint } from './knowledge';
import type { Pathfinder, Route } from './pathfinding';
import { leadsAside } from './side-trips';

/** A goal is given up after setting out for it this often, as happens on ice. */
const MOST_TRIES = 25;

/** A monster that keeps still is fought for its spoils if that costs less than this share of the hero's hit points. */
const CHEAP_FIGHT = 0.1;

export class Explorer {
  /** The cells still to step on, with the next last. */
  private path: number[] = [];
  private isIntoUnknown = false;
  /** The floor's items when it set out: a change calls for another look. */
  private items: unknown;
  private readonly givenUp = new Set<number>();

  /** `tries` counts by cell how often it has set out for it, on all visits to this floor. */
  constructor(
    private readonly bot: Bot,
    private readonly paths: Pathfinder,
    private readonly tries: Map<number, number>,
  ) {
    for (const [cell, count] of tries) if (count >= MOST_TRIES) this.givenUp.add(cell);
  }

  next(): Action | undefined {
    const { bot, paths } = this;
    const { floor, hero } = bot.state;
    const here = floor.items.filter((item) => isAt(item, hero));
    if (here.length > 0 && here.every((item) => bot.inventory.isLoot(item)))
      return { type: 'pickup' };
    for (const one of paths.inSight) {
      const trade = one.kind === 'npcs' && distance(one, hero) === 1 && bot.shopper.tradeWith(one);
      if (trade) return trade;
    }
    const isStale =
      floor.items !== this.items ||
      (this.isIntoUnknown && floor.seen[this.path[0] ?? 0] === 1) ||
      paths.creatureOn(this.path.at(-1) ?? -1)?.kind === 'npcs';
    return (!isStale && paths.stepOnto(this.path.pop())) || this.setOut();
  }

  private setOut(): Action | undefined {
    const { bot, paths, tries } = this;
    const { floor } = bot.state;
    this.items = floor.items;
    this.path = this.chooseRoute()?.cells ?? [];
    const [goal] = this.path;
    if (goal === undefined) return undefined;
    this.isIntoUnknown = floor.seen[goal] === 0;
    if (!paths.creatureOn(this.path.at(-1) ?? goal)) tries.set(goal, (tries.get(goal) ?? 0) + 1);
    if ((tries.get(goal) ?? 0) >= MOST_TRIES) this.givenUp.add(goal);
    return paths.stepOnto(this.path.pop());
  }

  /** With a guide it only loots and looks round, since anything else could spoil the quest. */
  private chooseRoute(): Route | undefined {
    const { bot, paths, givenUp: unseenBut } = this;
    const loot = this.loot();
    // A fight may turn the hero back from the way on many times, so that gets more tries.
    const waysOn = bot.isGuided
      ? []
      : paths.waysOn().filter((cell) => (this.tries.get(cell) ?? 0) < 4 * MOST_TRIES);
    if (!bot.inventory.canLinger()) {
      const route =
        paths.route({ goals: loot, mostSteps: bot.skill.detour }) ?? paths.route({ goals: waysOn });
      if (route || bot.isGuided) return route;
    }
    const safe = paths.route({ goals: loot, unseenBut }) ?? this.sideTrip();
    if (safe || bot.isGuided) return safe;
    const onward = paths.route({ goals: waysOn, mostHarm: Infinity });
    if (onward?.harm === 0) return onward;
    // The way on is shut or dangerous, so anything may be what opens a better one.
    const switches = paths.fixtures((one) => bot.inventory.isUnused(one));
    const items = onward ? [] : bot.view.knownItems().filter((one) => bot.inventory.isLoot(one));
    const mostHarm = onward ? onward.harm * 0.99 : Infinity;
    const others = [...paths.idlers.values(), ...paths.inSight];
    const foes = others.filter((one) => bot.view.sideOf(one) === 'foe');
    const exits = paths.fixtures(
      (one) => mentions(cachedFootprint(one).adds, 'level') && !bot.game.classOf(one).isEdge,
    );
    return (
      paths.route({ goals: this.cellsOf([...switches, ...items]), unseenBut, mostHarm }) ??
      onward ??
      paths.route({ goals: this.cellsOf(foes), mostHarm }) ??
      paths.route({ goals: this.cellsOf(exits), mostHarm })
    );
  }

  private sideTrip(): Route | undefined {
    const { bot, paths } = this;
    const ways = bot.inventory.canLinger() ? paths.fixtures((one) => leadsAside(bot, one)) : [];
    return paths.route({ goals: this.cellsOf(ways) });
  }

  private cellsOf(things: readonly Point[]): number[] {
    return things.map((one) => this.paths.cellOf(one)).filter((cell) => !this.givenUp.has(cell));
  }

  private loot(): number[] {
    const { bot, paths } = this;
    const { view, shopper } = bot;
    const items = this.cellsOf(view.knownItems().filter((item) => bot.inventory.isLoot(item)));
    const others = [...paths.idlers.values(), ...paths.inSight].filter((one) =>
      one.kind === 'npcs' ? shopper.tradeWith(one) : this.isPrey(one),
    );
    const treasures = paths.fixtures((fixture) => bot.inventory.isTreasure(fixture));
    const free = items.filter((cell) => paths.isFree(cell));
    return free.concat(this.cellsOf([...treasures, ...view.knownLurkers(), ...others]));
  }

  private isPrey(one: Creature): boolean {
    const { bot, paths } = this;
    const { game, view } = bot;
    const isIdle =
      paths.idlers.get(paths.cellOf(one)) === one && view.floor.creatures.includes(one);
    if (
      !isIdle ||
      bot.leavesToGuide(one) ||
      game.content.combat !== 'bump' ||
      view.sideOf(one) !== 'foe'
    )
      return false;
    const { definition } = view.statsOf(one);
    const hasSpoils =
      mentions(cachedFootprint(definition).adds, 'item') ||
      (definition.xp > 0 && hasExperience(game.content.experience));
    return hasSpoils && sizeUp(bot, [one]).cost < CHEAP_FIGHT * bot.hp;
  }
}
