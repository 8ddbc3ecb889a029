import type { Game } from '../../engine';
import { THROWING_RANGE } from '../../engine/systems/aiming';
import { DX, DY, type Point } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import type { Abilities } from './abilities';
import {
  isWayOut,
  passagesBetween,
  type Approach,
  type Chart,
  type Region,
  type RegionMaker,
} from './chart';
import { statsAt, type Site } from './floors';

const NOTHING: MapObject[] = [];

/** A region is the connected cells that have the same `gates` on them. */
export function gridChart(
  game: Game,
  site: Site,
  gates: readonly MapObject[],
  make: RegionMaker,
  { flight, killsFromAfar }: Abilities,
): Chart {
  const { terrain } = site;
  const { walls } = terrain;
  const onCell = new Map<number, MapObject[]>();
  for (const gate of gates)
    for (const cell of (gate.class === 'area' && gate.cells) || [gate])
      onCell.set(walls.cellAt(cell), [...(onCell.get(walls.cellAt(cell)) ?? []), gate]);
  const gatesOn = (cell: number): MapObject[] => onCell.get(cell) ?? NOTHING;
  const isOpen = (cell: number): boolean =>
    !walls.blocked[cell] && !terrain.stops(cell, flight !== false);
  const takesWings = (cell: number): boolean => flight === 'maybe' && terrain.stops(cell, false);
  const isAlike = (a: number, b: number): boolean =>
    takesWings(a) === takesWings(b) &&
    (gatesOn(a) === gatesOn(b) ||
      (gatesOn(a).length === gatesOn(b).length &&
        gatesOn(a).every((gate) => gatesOn(b).includes(gate))));

  function around(from: Point, isAnyCorner = false): number[] {
    const cells: number[] = [];
    for (let way = 0; way < 8; way++) {
      const to = { x: from.x + DX[way]!, y: from.y + DY[way]! };
      if (
        walls.contains(to.x, to.y) &&
        isOpen(walls.cellAt(to)) &&
        (isAnyCorner || terrain.isWithinReach(from, to))
      )
        cells.push(walls.cellAt(to));
    }
    return cells;
  }

  const [regions, byCell, borders] = [
    [] as Region[],
    new Array<Region | undefined>(walls.blocked.length),
    [] as [number, number][],
  ];
  for (let first = 0; first < byCell.length; first++) {
    if (byCell[first] || !isOpen(first)) continue;
    const region = (byCell[first] = make(walls.pointOf(first)));
    regions.push(region);
    for (const queue = [first]; queue.length > 0;) {
      const cell = queue.pop()!;
      for (const next of around(walls.pointOf(cell))) {
        if (!isAlike(cell, next)) borders.push([cell, next]);
        else if (!byCell[next]) byCell[queue[queue.push(next) - 1]!] = region;
      }
    }
  }
  for (const [a, b] of borders) {
    const [from, to] = [byCell[a]!, byCell[b]!];
    if (!from.ways.some((way) => way.to === to))
      from.ways.push({
        from,
        to,
        through: passagesBetween(gatesOn(a), gatesOn(b)),
        isSure: !takesWings(b),
      });
  }

  const sure = (cells: number[]): Approach[] =>
    [...new Set(cells.map((cell) => byCell[cell]!))].map((region) => ({ region, isSure: true }));

  /** A creature walks over stairs, which the hero cannot, but never through a door that takes a key. */
  function roamedFrom(home: Point, flies: boolean): Region[] {
    if (flies && terrain.ground.size > 0) return regions;
    const isLocked = (gate: MapObject): boolean =>
      gate.class === 'door' && gate.key !== undefined && !gate.consumes && gate.name === undefined;
    const found = new Set(byCell[walls.cellAt(home)] ? [byCell[walls.cellAt(home)]!] : regions);
    for (const region of found)
      for (const { to, through } of region.ways)
        if (!through.some(({ object, trigger }) => trigger === 'enter' && isLocked(object)))
          found.add(to);
    return [...found];
  }

  /** Where something might be thrown from, over ground that cannot be walked on. */
  function throwsTo(goal: MapObject<'goal'>): Approach[] {
    const ranges = goal.needs.map((item) => game.item(item).range ?? THROWING_RANGE);
    const near = new Set([walls.cellAt(goal)]);
    for (let left = Math.max(0, ...ranges); left > 0; left--)
      for (const { x, y } of Array.from(near, (cell) => walls.pointOf(cell)))
        for (let way = 0; way < 8; way++) {
          const next = { x: x + DX[way]!, y: y + DY[way]! };
          if (!terrain.opaque.isBlocked(next.x, next.y)) near.add(walls.cellAt(next));
        }
    const cells = [...near];
    return cells.every(isOpen)
      ? []
      : sure(cells.filter(isOpen)).map(({ region }) => ({ region, isSure: false }));
  }

  function approachesTo(object: MapObject, purpose: 'trade' | 'other'): Approach[] {
    if (object.class === 'area')
      return sure((object.cells ?? [object]).map((cell) => walls.cellAt(cell)).filter(isOpen));
    const own = isOpen(walls.cellAt(object)) ? sure([walls.cellAt(object)]) : [];
    if (object.class === 'goal') return [...own, ...throwsTo(object)];
    if (object.class === 'item' || object.class === 'plate') return own;
    const beside = sure(around(object, purpose === 'trade'));
    if (object.class !== 'monster' && object.class !== 'npc') return beside;
    const { moves, flies, rules } = statsAt(game, { site, object });
    const isRemote = object.class === 'monster' && killsFromAfar && rules.death.length > 0;
    const roamed = moves ? roamedFrom(object, flies) : [];
    // One can trade with whoever comes by, across a door or a corner too.
    const across =
      purpose === 'trade' && moves
        ? regions.filter((region) =>
            roamed.some(({ ways }) => ways.some(({ to }) => to === region)),
          )
        : [];
    const hoped = (isRemote ? regions : [...roamed, ...across]).map((region) => ({
      region,
      isSure: false,
    }));
    // What a monster leaves on a way out cannot be picked up.
    const isLost =
      object.class === 'monster' && !moves && gatesOn(walls.cellAt(object)).some(isWayOut);
    return [...beside.map((approach) => ({ ...approach, isSure: !isLost })), ...hoped];
  }

  return { regions, regionAt: (cell) => byCell[walls.cellAt(cell)], approachesTo };
}
