// Going out of the way in a side view, for what is on the screen.
import { keyOfObject, type MapObject } from '../../model/level-map';
import type { Legs, Walk } from '../prove/legs';
import { sideLegs } from '../prove/side-legs';
import type { Follower } from './follower';
import type { Mind } from './mind';
import { hasWares, shop } from './shopping';

/** About half a screen, in cells. */
const VIEW = 10;

export class SideScout {
  private readonly legs: Legs;
  /** Keys of what it has gone for, by level. A shop is worth another visit after coming back. */
  private readonly tried = new Set<string>();
  private arrivals = 0;

  constructor(
    private readonly mind: Mind,
    private readonly follower: Follower,
  ) {
    const { plan, pilot } = follower;
    this.legs = sideLegs(plan.quest, {
      world: () => pilot.world(),
      site: () => pilot.site(),
      home: () => follower.errand?.home ?? new Set(),
    });
  }

  arrive(): void {
    this.arrivals++;
  }

  /** The walk to the nearest thing in view that is worth it, if there is one. */
  detour(): Walk | undefined {
    const {
      mind: { world, temper },
      follower,
    } = this;
    const { hero } = world.state;
    const site = follower.pilot.site();
    const keyOf = (object: MapObject): string =>
      `${site.key} ${object.id} ${object.class === 'npc' ? this.arrivals : ''}`;
    const away = ({ x, y }: MapObject): number => Math.abs(x - hero.x) + 2 * Math.abs(y - hero.y);
    const inView = site.map.objects.filter(
      (object) =>
        Math.abs(object.x - hero.x) <= VIEW &&
        away(object) <= temper.detour &&
        !this.tried.has(keyOf(object)),
    );
    for (const object of inView.sort((a, b) => away(a) - away(b))) {
      this.tried.add(keyOf(object));
      const walk = this.walkTo(object);
      const isInReach = (): boolean =>
        follower.plan.quest
          .chartOf(site)
          .approachesTo(object, object.class === 'npc' ? 'trade' : 'other')
          .some(({ region, isSure }) => isSure && follower.errand?.home.has(region));
      if (walk && isInReach()) return walk;
    }
    return undefined;
  }

  private walkTo(object: MapObject): Walk | undefined {
    const { mind, legs } = this;
    const { floor } = mind.world;
    const key = keyOfObject(object);
    if (object.class === 'item')
      return mind.mayTake(object.ref) && mind.world.itemsAt(object).length > 0
        ? legs.standOn([object])
        : undefined;
    if (object.class === 'chest' || object.class === 'stash') {
      const isThere = !floor.switched.includes(key) && !floor.absent.includes(key);
      const isHarmless =
        object.rules.length === 0 && object.items.every((item) => mind.mayTake(item));
      return isThere && isHarmless ? legs.work(object) : undefined;
    }
    const trader =
      object.class === 'npc' && floor.creatures.find(({ placement }) => placement === key);
    if (!trader || !hasWares(mind, trader)) return undefined;
    return (function* () {
      return (yield* legs.approach(trader)) && (yield* shop(mind, trader));
    })();
  }
}
