// What an exhaustive search may leave out and still be exact. It follows from the footprints of all the content.
import { readsOfGame, ruledIn, type Game } from '../../../engine';
import { mentions, type Fact, type Subject } from '../../../model/footprint';
import { getOrInsert } from '../../../model/memoize';
import { isCreature, type Model } from '../model';
import { operatorsOf, operatorsOfObject, type Operator } from '../operators';

/** What comes about at a place, or may lead to anything. */
const PLACED: readonly Subject[] = ['position', 'creature', 'ground', 'wall', 'battle', 'scene'];

/** Whether what it does can hang on the cell that the hero is on. */
export const isLocal = ({ needs, adds, removes }: Operator): boolean =>
  [...needs, ...adds, ...removes].some(
    ({ what, of = 'self' }) => PLACED.includes(what) || (of !== 'self' && of !== 'hero'),
  );

function allOperators({ game, floors }: Model): Operator[] {
  const { content, bundle } = game;
  const maps = new Set([...Object.values(bundle.maps), ...floors.map(({ map }) => map)]);
  const objects = [...maps].flatMap((map) => map.objects);
  const definitions: object[] = [
    ...ruledIn(content),
    ...objects
      .filter(isCreature)
      .map((one) => game.baseStats({ kind: `${one.class}s`, ref: one.ref }, one).definition),
  ];
  return [
    ...[...new Set(definitions)].flatMap((one) => operatorsOf(one)),
    ...objects.flatMap((object) => operatorsOfObject(object, game)),
  ];
}

export class Traits {
  /** More hit points are no worse, unless a rule reads them or a knockout leads somewhere. */
  readonly isHpMonotone: boolean;
  /** Going back to a snapshot can be of use for the time that has passed meanwhile. */
  readonly readsTime: boolean;
  /** A creature with no behavior never gets one, so it does not matter whether it is awake. */
  readonly idlersStayIdle: boolean;
  /** The stats of which more is no worse, such as food: all that reads one is harm that comes when it is low. */
  readonly supplies: string[];
  private readonly game: Game;
  private readonly needs: Fact[];
  private readonly removes: Fact[];
  /** The items that it may be better not to have at some moment. One with no id stands for all. */
  private readonly burdens: Fact[];
  private readonly caps = new Map<string, number>();

  constructor(model: Model) {
    const { content } = (this.game = model.game);
    const operators = allOperators(model);
    const adds = operators.flatMap((one) => one.adds);
    const reads = readsOfGame(this.game);
    this.needs = [...operators.flatMap((one) => one.needs), ...reads];
    this.removes = operators.flatMap((one) => one.removes);
    const hero = this.game.heroOf(this.game.options.hero ?? '');
    this.isHpMonotone = !mentions(this.needs, 'hp') && content.death !== 'checkpoint';
    const answersHarm = [
      hero,
      ...Object.values(content.items),
      ...Object.values(content.statuses),
    ].some(({ rules }) => rules.some(({ on }) => on === 'hurt'));
    const isSupply = (id: string): boolean =>
      operators.every((one) => {
        const needs = one.needs.filter((need) => mentions([need], 'stat', id));
        const isHarm =
          one.adds.length === 0 &&
          one.removes.every(
            ({ what, of }) => what === 'hp' && ['self', 'hero', 'target'].includes(of ?? ''),
          ) &&
          !mentions(one.needs, 'luck');
        return (
          needs.length === 0 ||
          (isHarm && own.has(one) && needs.every(({ isCeiling }) => isCeiling))
        );
      });
    const own = new Set([content, hero, ...content.levels].flatMap((one) => operatorsOf(one)));
    // A stat may also be read by a formula outside any rule, or be worn as points.
    const isRead = (id: string): boolean =>
      mentions(reads, 'stat', id) ||
      Object.values(content.items).some(({ points }) => id in points);
    this.supplies =
      this.isHpMonotone && !answersHarm
        ? Object.keys(content.stats).filter(
            (id) => mentions(this.needs, 'stat', id) && isSupply(id) && !isRead(id),
          )
        : [];
    this.readsTime =
      mentions(this.needs, 'time') ||
      mentions(this.needs, 'timer') ||
      hero.abilities.length > 0 ||
      model.floors.some(({ map }) => map.objects.some((one) => 'respawn' in one));
    // The ground works on a creature only on its own turns, so then it matters when those come.
    const hasRestlessGround = Object.values(content.terrain).some(({ rules }) =>
      rules.some(({ on }) => on === 'turn'),
    );
    this.idlersStayIdle =
      !mentions(adds, 'status') && !mentions(this.removes, 'creature') && !hasRestlessGround;
    // A hero who is moved against its will passes a door or not by what it carries.
    const isMoved =
      operators.some(({ occasion, adds: facts }) =>
        facts.some(
          ({ what }) => what === 'position' && occasion !== 'behavior' && occasion !== 'own',
        ),
      ) ||
      Object.values(content.statuses).some(({ behavior }) => behavior.length > 0) ||
      Object.values({ ...content.scenes, ...content.moves }).some((one) =>
        operatorsOf(one).some((operator) => mentions(operator.adds, 'position')),
      );
    const ofObjects = new Set(
      model.floors.flatMap(({ map }) =>
        map.objects.map((one) => operatorsOfObject(one, this.game)[1]),
      ),
    );
    this.burdens = operators.flatMap((operator) => {
      const { occasion, tests, needs, removes } = operator;
      if (occasion === 'trade') return tests;
      if (!ofObjects.has(operator)) return [...tests, ...removes];
      return [...tests, ...(isMoved ? needs.filter(({ of }) => of === 'hero') : [])];
    });
    // No wall rises where an item lies.
    if (mentions(adds, 'wall') || mentions(adds, 'ground')) this.burdens.push({ what: 'item' });
  }

  /** Whether putting it down anywhere can be of use. */
  isBurden(id: string): boolean {
    const item = this.game.item(id);
    const isPassive = ({ occasion }: Operator): boolean =>
      ['pickup', 'drop', 'unequip'].includes(occasion) ||
      (item.slot === undefined && !['use', 'land', 'made'].includes(occasion));
    // Of copies that differ, one more may be the one that is taken.
    const isMixedUp = ({ adds }: Operator): boolean =>
      mentions(adds, 'copy') && mentions(this.removes, 'item', id);
    return (
      mentions(this.burdens, 'item', id) ||
      operatorsOf(item).some((one) => isPassive(one) || isMixedUp(one))
    );
  }

  /** Whether it is needed lying somewhere. */
  isDelivered(id: string): boolean {
    return this.needs.some((need) => need.of === 'floor' && need.what === 'item' && need.id === id);
  }

  /** Whether it does something where it lands. */
  isMissile(id: string): boolean {
    return this.game.item(id).rules.some(({ on }) => on === 'land');
  }

  /** All values of a counter above this have the same future. It is 0 for one that nothing reads. */
  capOf(id: string): number {
    return getOrInsert(this.caps, id, () => {
      const isIt = (fact: Fact): boolean => mentions([fact], 'flag', id);
      const cap = this.needs
        .filter(isIt)
        .reduce((most, { threshold = Infinity }) => Math.max(most, threshold + 1), 0);
      const goesDown = this.removes.some((fact) => isIt(fact) && fact.range !== undefined);
      return cap > 0 && goesDown ? Infinity : cap;
    });
  }
}
