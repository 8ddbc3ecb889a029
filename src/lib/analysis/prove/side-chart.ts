// A side view's chart. Its sure ways are hops that were played; its others bound every jump there could be.
import type { Game } from '../../engine';
import {
  bodyAt,
  GROUND,
  groundAt,
  moveBody,
  toCell,
  UNITS,
  type Build,
  type Solids,
} from '../../physics/body';
import { boxOfCell, overlaps, widened, figureOf } from '../../physics/figure';
import { ARM } from '../../engine/modes/side/reaching';
import { boxOfItem } from '../../engine/modes/side/touch';
import type { Point } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import { isSameList, memoize } from '../../model/memoize';
import { blocksBodies } from '../library';
import {
  isWayOut,
  passagesBetween,
  type Approach,
  type Chart,
  type Passage,
  type Region,
  type RegionMaker,
} from './chart';
import { feetOf, flightsOver, type Flight } from './flights';
import { statsAt, type Site } from './floors';
import { footingOf } from '../navigation/hops';
import { boxOfBody, reachOf, touches } from './side-touch';

const SIDES: Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** With every door open and every block that can be broken gone. */
function clearedSolids({ map, terrain }: Site): Solids {
  const cells = terrain.walls.blocked.map((isSolid, cell) =>
    Number(isSolid > 0 || terrain.stops(cell, false)),
  );
  for (const block of map.objects)
    if (block.class === 'block') cells[terrain.walls.cellAt(block)] = GROUND.solid;
  for (const cell of map.platforms ?? []) cells[cell] ||= GROUND.platform;
  return { width: map.width, height: map.height, cells };
}

/** By rows below the takeoff, less the rise, how many columns a jump could cover at the very most. */
function spansOf(build: Build, rows: number): { rise: number; spans: number[] } {
  const spans: number[] = [];
  let [y, vy, steps] = [0, -build.leap, build.forgiveness];
  for (; vy < 0; steps++, vy += build.gravity) y += vy;
  const rise = Math.ceil(-y / UNITS);
  const stands = Math.floor(-y / UNITS);
  for (let row = -rise; row <= rows; row++) {
    for (; y <= row * UNITS; steps++) y += vy = Math.min(build.fallSpeed, vy + build.gravity);
    spans.push(Math.ceil((steps * build.speed + 2 * build.halfWidth) / UNITS));
  }
  return { rise: stands, spans: spans.slice(rise - stands) };
}

export function sideChart(
  game: Game,
  site: Site,
  gates: readonly MapObject[],
  make: RegionMaker,
): Chart {
  const solids = clearedSolids(site);
  const { width, height } = solids;
  const build = figureOf(game.content, { ...game.heroOf(game.options.hero ?? ''), flies: false });
  const byCell = new Map<number, Region>();
  const regionOf = (cell: Point): Region =>
    byCell.get(cell.y * width + cell.x) ??
    byCell.set(cell.y * width + cell.x, make(cell)).get(cell.y * width + cell.x)!;
  const headroom = toCell(build.height - 1);
  function fits(x: number, y: number): boolean {
    for (let up = 0; up <= headroom; up++)
      if (groundAt(solids, x, y - up) === GROUND.solid) return false;
    return y < height;
  }
  const isFooting = (x: number, y: number): boolean =>
    fits(x, y) && groundAt(solids, x, y + 1) !== GROUND.open;
  const inTheWay = [
    ...gates,
    ...site.map.objects.filter((object) => object.class === 'stash' && blocksBodies(object)),
  ];
  const reaches = new Map(inTheWay.map((gate) => [gate, reachOf(gate, width)]));
  const played: { from: Region; to: Region; flight: Flight; through: Passage[] }[] = [];
  const flightsFrom = flightsOver(site.map, solids, build);

  /** Ways that pass the same things share one list, by which a survey knows them to be alike. */
  const lists = new Map<string, Passage[]>();
  function shared(through: Passage[]): Passage[] {
    const key = through.map(({ object, trigger }) => `${object.id} ${trigger}`).join();
    return lists.get(key) ?? lists.set(key, through).get(key)!;
  }

  function addWay(from: Region, to: Region, passed: Passage[], isSure: boolean): void {
    const through = shared(passed);
    if (!from.ways.some((way) => way.to === to && way.through === through))
      from.ways.push({ from, to, through, isSure });
  }

  function playHops(cell: Point): void {
    const [from, start] = [regionOf(cell), bodyAt(solids, build, cell)];
    for (const flight of flightsFrom(cell)) {
      const { sweep, landing } = flight;
      const nearby = inTheWay.filter((gate) => overlaps(reaches.get(gate)!, sweep));
      const on = (body: Point): MapObject[] =>
        nearby.filter((gate) => touches(gate, build, body, width));
      const through: Passage[] = [];
      let before = on(start);
      for (const body of nearby.length === 0 ? [] : feetOf(flight)) {
        const after = on(body);
        if (!isSameList(before, after)) through.push(...passagesBetween(before, after));
        before = after;
      }
      const to = landing ? regionOf(landing) : from;
      if (!landing && !through.some(({ object }) => isWayOut(object))) continue;
      addWay(from, to, through, true);
      played.push({ from, to, flight, through });
    }
  }

  const { rise, spans } = spansOf(build, height);
  const hoped = new Map<Region, Point[]>();
  const gateAt = (x: number, y: number): MapObject | undefined =>
    gates.find(
      (gate) => gate.class === 'door' && gate.x === x && gate.y <= y && gate.y >= y - headroom,
    );
  const canPerch = (x: number, y: number): boolean =>
    inTheWay.some((gate) => gate.x === x && gate.y === y + 1 && !isWayOut(gate));

  /** Every cell that the feet could come to, walls allowing. A door is passed only as a way of its own. */
  function boundJumps(from: Region): void {
    const cells = [from.at];
    const seen = new Set([from.at.y * width + from.at.x]);
    for (const cell of cells) {
      for (const side of SIDES) {
        const x = cell.x + side.x;
        const y = cell.y + side.y;
        // The top of a jump may carry the feet into one row more than they can land on.
        const span = spans[Math.max(0, y - from.at.y + rise)]!;
        if (
          x < 0 ||
          x >= width ||
          y < from.at.y - rise - 1 ||
          Math.abs(x - from.at.x) > span ||
          !fits(x, y) ||
          seen.has(y * width + x)
        )
          continue;
        seen.add(y * width + x);
        const door = gateAt(x, y);
        if (door) addWay(from, regionOf({ x, y }), [{ object: door, trigger: 'enter' }], false);
        else if ((isFooting(x, y) || canPerch(x, y)) && y >= from.at.y - rise)
          addWay(from, regionOf({ x, y }), [], false);
        if (!door) cells.push({ x, y });
      }
    }
    hoped.set(from, cells);
  }

  /** The regions from which a jump may bring the body within `slack` cells of any of these. */
  const hopedNear = (cells: readonly Point[], slack: number): Region[] =>
    [...hoped].flatMap(([region, reached]) =>
      cells.some(({ x, y }) =>
        reached.some(
          (feet) =>
            Math.abs(feet.x - x) <= slack && y <= feet.y + slack - 1 && y >= feet.y - headroom - 1,
        ),
      )
        ? region
        : [],
    );

  for (let cell = 0; cell < width * height; cell++)
    if (isFooting(cell % width, Math.floor(cell / width)))
      playHops({ x: cell % width, y: Math.floor(cell / width) });
  for (const region of byCell.values()) {
    // One that only a bound leads to, such as the top of a block, still has real ways down.
    if (!isFooting(region.at.x, region.at.y)) playHops(region.at);
    boundJumps(region);
  }

  function regionAt(cell: Point): Region | undefined {
    let body = bodyAt(solids, build, cell);
    while (body.air > 0 && body.y < height * UNITS) body = moveBody(solids, build, body, 0);
    const { x, y } = footingOf(solids, build, body);
    return body.air === 0 ? byCell.get(y * width + x) : undefined;
  }

  function approachesTo(object: MapObject): Approach[] {
    const stats =
      object.class === 'monster' || object.class === 'npc'
        ? statsAt(game, { site, object })
        : undefined;
    const home = (stats && !stats.flies && regionAt(object)?.at) || object;
    const box = object.class === 'item' ? boxOfItem(home) : widened(boxOfCell(home), ARM / 2);
    const isOn = (body: Point): boolean =>
      object.class === 'area'
        ? touches(object, build, body, width)
        : overlaps(box, boxOfBody(build, body));
    const reach = object.class === 'area' ? reachOf(object, width) : box;
    const sure = played.filter(
      ({ flight, through }) =>
        overlaps(reach, flight.sweep) &&
        through.every((one) => one.object.class === 'stash' || one.object === object) &&
        feetOf(flight).some(isOn),
    );
    const sprite = stats && figureOf(game.content, stats.definition);
    const slack =
      1 +
      Math.ceil(
        (build.halfWidth +
          (sprite
            ? Math.max(sprite.talkBox.right, -sprite.talkBox.left, -sprite.talkBox.top)
            : 0)) /
          UNITS,
      ) -
      Number(object.class === 'item');
    const hopeful = stats?.moves ? [...byCell.values()] : hopedNear(object.cells ?? [home], slack);
    return [
      ...sure.map(({ from, to }) => ({ region: from, also: to, isSure: true })),
      ...hopeful.map((region) => ({ region, isSure: false })),
    ];
  }

  for (const object of gates.filter(
    (gate) => isWayOut(gate) || gate.class === 'area' || gate.class === 'trap',
  )) {
    const isAtEdge = isWayOut(object) && (object.x === 0 || object.x === width - 1);
    const column = isAtEdge
      ? Array.from({ length: object.y + 1 }, (_, y) => ({ x: object.x, y }))
      : (object.cells ?? [object]);
    const passage: Passage[] = [{ object, trigger: 'enter' }];
    if (object.class === 'exit' && object.onUse)
      for (const { region, also, isSure } of approachesTo(object))
        if (isSure && also === region) addWay(region, region, passage, true);
    for (const region of hopedNear(column, 1))
      for (const trigger of ['enter', 'leave'] as const)
        region.ways.push({
          from: region,
          to: region,
          through: shared([{ object, trigger }]),
          isSure: false,
        });
  }
  return { regions: [...byCell.values()], regionAt, approachesTo: memoize(approachesTo) };
}
