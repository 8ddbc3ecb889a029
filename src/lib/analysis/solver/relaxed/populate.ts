// Bringing all that is on a floor into play in the relaxed game, each thing with how the hero gets to it.
import { keyOfObject, type LevelMap, type MapObject } from '../../../model/level-map';
import { getOrInsert, memoizeOne } from '../../../model/memoize';
import { HARM, RELEASE, STRAY_HARM, type Firing } from './firing';
import { isCreature, type FloorMap, type Host, type Model } from '../model';
import { isAutonomous, required, type Operator } from '../operators';
import type { Relaxed } from './relaxed';
import { isConditional, type FloorState } from './relaxed-floor';

/** By object, the others on its cell. */
const fellowsOn = memoizeOne(({ objects, width }: LevelMap) => {
  const byCell = new Map<number, MapObject[]>();
  for (const one of objects) getOrInsert(byCell, one.y * width + one.x, () => []).push(one);
  return new Map(
    objects.map((one) => [
      one,
      byCell.get(one.y * width + one.x)?.filter((other) => other !== one),
    ]),
  );
});

const returns = (object: MapObject): boolean =>
  isConditional(object) || ('respawn' in object && object.respawn !== undefined);

const lyingOperator = (id: string): Operator => ({
  occasion: 'own',
  needs: [],
  tests: [],
  adds: [{ what: 'item', id, of: 'floor', range: [1, 1] }],
  removes: [],
  isOnce: true,
});

export class Populator {
  private readonly model: Model;

  constructor(
    private readonly relaxed: Relaxed,
    private readonly floor: FloorMap,
  ) {
    this.model = relaxed.model;
  }

  populate(via: Firing | undefined): void {
    const { model, floor } = this;
    const { game } = model;
    const state = this.relaxed.stateOf(floor);
    const common = { floor, via, copies: Infinity };
    this.relaxed.activate(model.level(floor.level), common);
    for (const id of new Set([
      ...Object.keys(floor.map.terrain ?? {}),
      ...Object.values(state?.changed ?? {}),
      ...(state?.covers ?? []).map(({ ref }) => ref),
    ]))
      if (game.defines('terrain', id))
        this.relaxed.activate(model.definition('terrain', id), common);
    const isPeopled = floor.map.objects.some(isCreature) || (state?.creatures.length ?? 0) > 0;
    if (isPeopled && model.hasInfighting) this.relaxed.allowStrayHarm();
    // A generated floor that is left by its stairs is made anew for whoever comes back to it.
    const copies = floor.level.map === undefined && model.isComeBackTo(floor.level) ? Infinity : 1;
    for (const object of floor.map.objects) {
      if (this.relaxed.options.isLeftOut?.(floor, object)) continue;
      const isSpawn = game.classOf(object).role === 'spawn';
      const isSpent = state && isSpawn && copies === 1 && !(keyOfObject(object) in state.pending);
      if (!isSpent) this.place(object, { ...common, copies }, isPeopled);
    }
    if (state) this.populateFrom(state, via);
  }

  private place(
    object: MapObject,
    common: Partial<Firing> & { copies: number },
    isPeopled: boolean,
  ): void {
    const { model, floor } = this;
    const [host, creature] = model.hostsAt(floor, object);
    const spec = model.game.classOf(object);
    if (!host) return;
    const cell = this.relaxed.laidOut(floor).walls.cellAt(object);
    if (creature) return this.placeCreature(cell, [host, creature], common);
    const fellows = fellowsOn(floor.map).get(object) ?? [];
    const isDelivered = fellows.some((one) =>
      spec.isWon ? one.class === 'item' : object.class === 'item' && model.game.classOf(one).isWon,
    );
    const isUnderBlock = fellows.some((one) => model.game.classOf(one).pressesPlates);
    const feelsOthers = (spec.cross ?? spec.update) && !spec.isForHero;
    const isSetOffByOthers =
      feelsOthers && (isUnderBlock || (isPeopled && spec.heldDownBy?.(object) !== 'blocks'));
    const access = () => {
      const laid = this.relaxed.laidOut(floor);
      return laid.openingTo(object) ?? (feelsOthers ? laid.near.openingAt(cell) : undefined);
    };
    const isSpent = this.relaxed.laidOut(floor).isSwitched(object) && common.copies === 1;
    this.relaxed.activate(
      host,
      { ...common, at: object, ...(!isSetOffByOthers && !isDelivered && { access }) },
      ({ isOnce }) => !(isOnce && isSpent),
    );
  }

  /** What it does by itself, it does wherever the hero is. It is beaten by the hero's hand, or else by stray harm. */
  private placeCreature(
    cell: number,
    hosts: Host[],
    common: Partial<Firing> & { copies: number },
  ): void {
    const { floor } = this;
    const [{ spot } = { spot: undefined }] = hosts;
    const comesBack = spot && returns(spot.object);
    const presence = spot ? this.model.hostsAt(floor, spot.object)[0]?.operators[0] : undefined;
    const needs = presence ? required(presence) : [];
    const at = this.relaxed.laidOut(floor).walls.pointOf(cell);
    const shared = { ...common, at, needs, copies: comesBack ? Infinity : common.copies };
    const access = () => {
      const opening = this.relaxed.laidOut(floor).near.openingNear(cell);
      return opening ?? (this.relaxed.teleports.length > 0 ? {} : undefined);
    };
    const isOfHarm = ({ occasion }: Operator): boolean =>
      ['hurt', 'dying', 'death', 'loot'].includes(occasion);
    const isOfBlow = ({ occasion }: Operator): boolean => occasion === 'hit' || occasion === 'kill';
    const isAlone = (one: Operator): boolean => isAutonomous(one) && !isOfBlow(one);
    for (const host of hosts) {
      this.relaxed.activate(host, shared, isAlone);
      this.relaxed.activate(host, { ...shared, access }, (one) => !isAlone(one) && !isOfHarm(one));
      this.relaxed.activate(host, { ...shared, access, needs: [...needs, HARM] }, isOfHarm);
      // What it leaves out of the hero's reach stays there.
      const isLeft = ({ adds, occasion }: Operator): boolean =>
        occasion === 'loot' || adds.every(({ what, of }) => what === 'item' && of === 'floor');
      this.relaxed.activate(
        host,
        { ...shared, needs: [...needs, STRAY_HARM] },
        (one) => (isOfHarm(one) && !isLeft(one)) || isOfBlow(one),
      );
    }
  }

  /** The creatures and items of a floor that has been played on. */
  private populateFrom(state: FloorState, via: Firing | undefined): void {
    const { model, floor } = this;
    const { walls } = this.relaxed.laidOut(floor);
    for (const { ref, x, y } of state.items) {
      const operator = lyingOperator(ref);
      const host = { ...model.definition('items', ref), operators: [operator] };
      const cell = walls.cellAt({ x, y });
      // It may lie where it is needed, or be reached by what moves it.
      const isDelivered = floor.map.objects.some(
        (one) => one.x === x && one.y === y && model.game.classOf(one).isWon,
      );
      const access = () => (isDelivered ? {} : this.relaxed.laidOut(floor).openingOn(cell));
      this.relaxed.waiting.push({
        host,
        operator,
        needs: [],
        floor,
        at: { x, y },
        via,
        copies: 1,
        access,
      });
    }
    for (const creature of state.creatures) {
      if (creature.kind === 'hero') continue;
      const object = model.objectOn(state, creature.placement);
      const isAsPlaced =
        object &&
        isCreature(object) &&
        object.ref === creature.ref &&
        `${object.class}s` === creature.kind;
      const { definition } = model.game.baseStats(creature, object);
      const hosts = isAsPlaced
        ? model.hostsAt(floor, object)
        : [model.creature(creature.kind, creature.ref, definition)];
      const comesBack = object && returns(object);
      const left = hosts.map((host) =>
        creature.traded.length === 0 || comesBack
          ? host
          : {
              ...host,
              operators: host.operators.filter(
                ({ occasion, index = -1 }) =>
                  occasion !== 'trade' || !creature.traded.includes(index),
              ),
            },
      );
      this.placeCreature(walls.cellAt(creature), left, { floor, via, copies: 1 });
      if (object && comesBack && !isAsPlaced)
        this.place(object, { floor, via, copies: Infinity }, true);
      for (const { ref } of creature.statuses)
        this.relaxed.supply({ what: 'status', id: ref }, 1, via);
      // A character gives up what it holds only if something makes it go.
      const needs = creature.kind === 'npcs' && !comesBack ? [RELEASE] : [];
      for (const { ref } of creature.inventory) {
        const operator = lyingOperator(ref);
        this.relaxed.waiting.push({
          host: hosts.at(-1) ?? model.definition('items', ref),
          operator,
          needs,
          floor,
          at: creature,
          via,
          copies: 1,
        });
      }
    }
  }
}
