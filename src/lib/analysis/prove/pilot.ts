// Runs errands in the real engine. It looks at the game before each action, so others may play in between.
import type { Action } from '../../engine/core/actions';
import { PLAIN_ATTACK } from '../../engine/core/stats';
import { worldOf } from '../../engine/core/step';
import type { World } from '../../engine/core/world';
import { actorOf } from '../../engine/modes/battle/fighters';
import { hindranceTo, isHostile } from '../../engine/modes/battle/moves';
import { currentCutscene } from '../../engine/modes/cutscene/cutscene';
import { currentTalk } from '../../engine/modes/dialogue/dialogue';
import type { Creature } from '../../engine/state/creature';
import type { GameState } from '../../engine/state/state';
import { canAimAt } from '../../engine/systems/aiming';
import { picksDue } from '../../engine/systems/experience';
import { countOf, itemsOf } from '../../engine/systems/inventory';
import { offersToHero } from '../../engine/systems/trades';
import { DIRECTIONS, neighbor, type Point } from '../../grid/directions';
import { keyOfObject, type MapObject } from '../../model/level-map';
import { isOfHelp } from './arms';
import { isWayOut, type Region } from './chart';
import { MOST_CHARGES, type Deed } from './deeds';
import type { Errand } from './errands';
import { partsOfFact, type Facts } from './facts';
import type { Site } from './floors';
import { gridLegs } from './grid-legs';
import { MOST_TRIES, type Bearings, type Legs, type Walk } from './legs';
import type { Quest } from './quest';
import { sideLegs } from './side-legs';

export class Pilot implements Bearings {
  private readonly legs: Legs;
  private regions: ReadonlySet<Region> = new Set();
  private blows = 0;

  /** `dawdling` is how many turns it lets a monster have before a fight whose spoils hang on luck. */
  constructor(
    private readonly quest: Quest,
    private readonly state: GameState,
    private readonly dawdling = 0,
  ) {
    this.legs = (this.world().isSideView ? sideLegs : gridLegs)(quest, this);
  }

  world(): World {
    return worldOf(this.quest.game, this.state);
  }

  site(): Site {
    const { level, number } = this.state.floor;
    return (
      this.quest.sites.find((site) => site.level.id === level && site.number === number) ??
      this.quest.sites[0]!
    );
  }

  home(): ReadonlySet<Region> {
    return this.regions;
  }

  /** What deals with a battle, a scene or a level-up, if one is waiting. It hits with each of its moves in turn. */
  interruption(): Action | undefined {
    const world = this.world();
    const self = world.battle && actorOf(world);
    if (!self)
      return currentCutscene(world)
        ? { type: 'next' }
        : picksDue(world) > 0
          ? { type: 'level', choice: '1' }
          : undefined;
    const usable = world
      .statsOf(self)
      .repertoire.filter(
        (ref) => isHostile(world.game.move(ref)) && !hindranceTo(world, self, ref),
      );
    const move = usable[(self.kind === 'hero' ? this.blows++ : this.blows) % usable.length];
    return move === undefined
      ? { type: 'defend' }
      : { type: 'move', ...(move !== PLAIN_ATTACK && { move }) };
  }

  /** Whoever plays its actions must deal with each `interruption` before asking for the next. */
  *run({ move, walk, home, before }: Errand): Walk {
    this.regions = home;
    const crossings = walk.filter(
      ({ way, to, course }) =>
        course.movedTo !== undefined ||
        to!.site !== way!.from.site ||
        way!.through.some(({ object, trigger }) => trigger === 'enter' && isWayOut(object)),
    );
    for (const { way } of crossings)
      if (!(yield* this.insist(before, () => this.legs.cross(way!)))) return false;
    if (this.site() !== move.from.site) return false;
    if (move.way && move.to) this.regions = new Set([...home, move.way.to]);
    if (
      !(yield* this.insist(before, () =>
        move.deed ? this.perform(move.deed, move.from) : this.legs.cross(move.way!),
      ))
    )
      return false;
    return (
      this.state.outcome !== 'playing' ||
      move.way !== undefined ||
      (yield* this.gather(move.course.facts))
    );
  }

  /** Fetches and puts on whatever hits harder or flies, of all that can be walked to on this floor before the errand. */
  *arm({ home }: Errand): Walk {
    this.regions = home;
    yield* this.wield();
    for (const lying of [...this.state.floor.items])
      if (isOfHelp(this.world(), lying.ref) && (yield* this.pickUp([lying]))) yield* this.wield();
    return true;
  }

  private *wield(): Generator<Action> {
    for (const item of new Set(itemsOf(this.state.hero)))
      if (isOfHelp(this.world(), item)) yield { type: 'use', item };
  }

  /** Tries again after getting back whatever has been stolen. */
  private *insist(facts: Facts, attempt: () => Walk): Walk {
    for (let tries = 0; tries < 4; tries++) {
      if (yield* attempt()) return true;
      if (this.lacking(facts).length === 0 || !(yield* this.gather(facts))) return false;
    }
    return false;
  }

  private lacking(facts: Facts): string[] {
    const items = itemsOf(this.state.hero);
    return [...facts].flatMap(([fact, count]) =>
      partsOfFact(fact).kind === 'items' && countOf(items, partsOfFact(fact).id) < count
        ? partsOfFact(fact).id
        : [],
    );
  }

  /** Fetches the items that the hero should have by now, from wherever they have fallen or whoever has them. */
  private *gather(facts: Facts): Walk {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const [wanted] = this.lacking(facts);
      if (wanted === undefined) return true;
      const { items, creatures } = this.state.floor;
      const thief = creatures.find((one) => itemsOf(one).includes(wanted));
      const lying = items.filter(({ ref }) => ref === wanted);
      if (!(thief ? yield* this.beat(thief) : lying.length > 0 && (yield* this.pickUp(lying))))
        return false;
    }
    return false;
  }

  private *pickUp(cells: readonly { x: number; y: number }[]): Walk {
    if (!(yield* this.legs.standOn(cells))) return false;
    if (this.world().itemsAt(this.state.hero).length > 0) yield { type: 'pickup' };
    return true;
  }

  private *beat(foe: Creature, dawdling = 0): Walk {
    const world = this.world();
    if (dawdling > 0 && (yield* this.legs.approach(foe)))
      yield* Array<Action>(dawdling).fill({ type: 'wait' });
    for (let tries = 0; tries < MOST_TRIES && world.isAlive(foe); tries++) {
      const { wounds } = foe;
      if (!(yield* this.legs.meet(foe))) yield { type: 'wait' };
      if (foe.wounds > wounds) tries = 0;
    }
    return !world.isAlive(foe);
  }

  /** Waits for one that comes and goes. It may also be gone for good. */
  private *creatureOf(object: MapObject): Generator<Action, Creature | undefined> {
    const key = keyOfObject(object);
    const find = (): Creature | undefined =>
      this.state.floor.creatures.find(({ placement }) => placement === key);
    for (
      let turns = 0;
      turns < 5 * MOST_TRIES && !find() && key in this.state.floor.pending;
      turns++
    )
      yield { type: 'wait' };
    return find();
  }

  private *perform(deed: Deed, region: Region): Walk {
    const { legs, state } = this;
    const { object } = deed;
    if (deed.verb === 'use') return yield* this.useUp(deed);
    if (deed.verb === 'linger' || deed.verb === 'happen') {
      if (object && !(yield* legs.standOn(object.cells ?? [region.at]))) return false;
      return (yield { type: 'wait' }, true);
    }
    if (deed.verb === 'work') {
      yield* this.standBy(object!, region);
      return yield* legs.work(object!);
    }
    if (deed.verb === 'take') {
      yield* this.creatureOf(object!);
      return this.world().itemsAt(object!).length === 0 || (yield* this.pickUp([object!]));
    }
    if (deed.verb === 'deliver') {
      const { needs } = object as MapObject<'goal'>;
      for (let tries = 0; tries < 20 && state.outcome === 'playing'; tries++) {
        if (!(yield* legs.standOn([object!]))) return false;
        const lying = this.world()
          .itemsAt(object!)
          .map(({ ref }) => ref);
        const item = needs.find((one) => countOf(lying, one) < countOf(needs, one));
        if (item === undefined || !itemsOf(state.hero).includes(item)) return false;
        tries -= Number(countOf(lying, item) > 0);
        yield { type: 'drop', item };
      }
      return state.outcome === 'won';
    }
    const creature = yield* this.creatureOf(object!);
    if (deed.verb === 'beat')
      return (
        !creature ||
        (yield* this.beat(creature, deed.clauses.some(({ gamble }) => gamble) ? this.dawdling : 0))
      );
    return creature !== undefined && (yield* this.dealWith(creature, deed, region));
  }

  /** What must be aimed goes at a cell beside the hero. */
  private *useUp({ item, isThrown }: Deed & { verb: 'use' }): Walk {
    const { charges, range } = this.quest.game.item(item);
    const isAimed = isThrown || range !== undefined;
    const count = countOf(itemsOf(this.state.hero), item);
    if (!isThrown && charges > MOST_CHARGES) return false;
    for (let left = isThrown ? 1 : charges; left > 0; left--) {
      const world = this.world();
      const aim = isAimed
        ? DIRECTIONS.map((direction) => neighbor(this.state.hero, direction)).find((cell) =>
            canAimAt(world, this.state.hero, cell, 1),
          )
        : undefined;
      yield { type: isThrown ? 'throw' : 'use', item, ...(aim && { aim }) };
      if (countOf(itemsOf(this.state.hero), item) < count) return true;
    }
    return !isAimed && charges === 1;
  }

  /** On a grid, which side of a door something is done from can matter. */
  private *standBy(target: Point, region: Region, isAnyCorner = false): Walk {
    const { isSideView, terrain } = this.world();
    if (isSideView) return true;
    const chart = this.quest.chartOf(region.site);
    return yield* this.legs.standOn(
      DIRECTIONS.map((direction) => neighbor(target, direction)).filter(
        (cell) =>
          terrain.walls.contains(cell.x, cell.y) &&
          chart.regionAt(cell) === region &&
          (isAnyCorner || terrain.isWithinReach(cell, target)),
      ),
    );
  }

  private *dealWith(character: Creature, deed: Deed, region: Region): Walk {
    const { legs } = this;
    if (deed.verb === 'talk') {
      if (!(yield* legs.meet(character))) return false;
      for (const answer of deed.answers) {
        const choice =
          (currentTalk(this.world())?.choices.findIndex(({ text }) => text === answer) ?? -1) + 1;
        if (choice === 0) return false;
        yield { type: 'choose', choice };
      }
      if (currentTalk(this.world())) yield { type: 'leave' };
      return true;
    }
    const index = deed.verb === 'trade' ? deed.index : -1;
    if (!this.world().statsOf(character).moves) yield* this.standBy(character, region, true);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (!(yield* legs.approach(character))) {
        yield { type: 'wait' };
        continue;
      }
      const offers = offersToHero(this.world());
      if (
        !offers.some((offer) => offer.trader === character && offer.index === index && offer.canPay)
      )
        return false;
      const isShared = offers.some((offer) => offer.trader !== character && offer.index === index);
      return (
        yield { type: 'trade', trade: index + 1, ...(isShared && { trader: character.id }) },
        true
      );
    }
    return false;
  }
}
