// One floor of the relaxed game: what stands in the way on it, and what the hero has got to.
import type { GameState } from '../../../engine';
import { EIGHT_WAYS, FOUR_WAYS, type Point } from '../../../grid/directions';
import { Grid } from '../../../grid/grid';
import { isEmpty } from '../../../model/data';
import { staysPut, type Fact } from '../../../model/footprint';
import {
  cellsUnder,
  keyOfObject,
  SOLID,
  type LevelMap,
  type MapObject,
} from '../../../model/level-map';
import { getOrInsert, memoizeOne } from '../../../model/memoize';
import { toCell } from '../../../physics/body';
import { figureOf } from '../../../physics/figure';
import { Flood, type Gate, type Ground, type Opening } from './flood';
import { footprintOnce, isCreature, type FloorMap, type Model } from '../model';
import { operatorsOfObject, required } from '../operators';

export type FloorState = GameState['floor'];

/** These stand for all that can get the hero past what is otherwise in the way for good. */
const FLIGHT: Fact = { what: 'flight', range: [1, 1] };
export const FORCE: Fact = { what: 'position', range: [1, 1] };
const NEVER: Fact = { what: 'wall', id: 'never', range: [1, 1] };

export interface Freedoms {
  /** Walls may be dug through. */
  digs: boolean;
  /** Terrain may be changed. */
  paves: boolean;
  /** The hero may be thrown about, and so needs no jump. */
  isThrown: boolean;
}

const wallsOf = memoizeOne((map: LevelMap): Grid => Grid.fromRows(map.rows, SOLID));

export const isConditional = (object: MapObject): boolean =>
  'when' in object && object.when.length > 0;

export class RelaxedFloor<Cause> {
  /** Where the hero can stand. */
  readonly walk: Flood<Cause>;
  /** Where it can have a hand in things, by sight, a throw or a creature that comes over. */
  readonly near: Flood<Cause>;
  readonly walls: Grid;

  constructor(
    private readonly model: Model,
    readonly floor: FloorMap,
    readonly state: FloorState | undefined,
    private readonly freedoms: Freedoms,
    isOpen: (gate: Gate, floor: FloorMap) => boolean,
  ) {
    const { game } = model;
    this.walls = this.wallsNow();
    const { doors, others, perches } = this.gates();
    const { content } = game;
    const isSide = content.movement === 'side';
    const ground: Ground = {
      walls: this.walls,
      directions: isSide || (floor.level.diagonals ?? content.diagonals) ? EIGHT_WAYS : FOUR_WAYS,
      gates: this.byCell([...doors, ...others]),
    };
    if (isSide && !freedoms.isThrown && !freedoms.digs && !freedoms.paves) {
      const build = figureOf(content, { ...game.heroOf(game.options.hero ?? ''), flies: false });
      ground.jumps = { build, perches };
    }
    const isOpenHere = (gate: Gate): boolean => isOpen(gate, floor);
    this.walk = new Flood(ground, isOpenHere);
    this.near = new Flood(
      { walls: this.walls, directions: EIGHT_WAYS, gates: this.byCell(doors), isLoose: true },
      isOpenHere,
    );
  }

  isSwitched(object: MapObject): boolean {
    return this.state?.switched.includes(keyOfObject(object)) ?? false;
  }

  /** How the hero gets to set an object off, if it does. */
  openingTo(object: MapObject): Opening<Cause> | undefined {
    const { walls, near } = this;
    const spec = this.model.game.classOf(object);
    const cells = cellsUnder(object).map((at) => walls.cellAt(at));
    const isDelivery = spec.isWon && spec.footprint?.(object).needs?.length;
    for (const cell of cells) {
      const opening = isDelivery
        ? near.openingNear(cell)
        : this.openingOn(
            cell,
            !!(spec.isSolid || walls.blocked[cell]),
            spec.trigger?.(object) === 'column',
          );
      if (opening) return opening;
    }
    return undefined;
  }

  openingOn(cell: number, isSolid = false, isTall = false): Opening<Cause> | undefined {
    const { walk, near } = this;
    const { jumps } = walk.ground;
    if (this.model.game.content.movement !== 'side')
      return isSolid ? walk.openingNear(cell) : walk.openingAt(cell);
    const headroom = jumps ? toCell(jumps.build.height - 1) : 1;
    const width = jumps ? toCell(jumps.build.halfWidth) : 0;
    const touched = walk.openingNear(
      cell,
      width + (isSolid ? 2 : 1),
      isTall ? Infinity : 0,
      headroom + 1,
    );
    return isTall || near.openingNear(cell, width + Number(isSolid), 0, Number(isSolid) + headroom)
      ? touched
      : undefined;
  }

  /** Walls that rules have raised or dug count as neither, since they may change again. */
  private wallsNow(): Grid {
    const walls = wallsOf(this.floor.map);
    if (this.freedoms.digs) return new Grid(walls.width, walls.height);
    if (!this.state || isEmpty(this.state.changed)) return walls;
    const changed = walls.copy();
    for (const [cell, into] of Object.entries(this.state.changed))
      changed.blocked[Number(cell)] = Number(into === SOLID);
    return changed;
  }

  private byCell(gates: [Point, Gate][]): Map<number, Gate[]> {
    const byCell = new Map<number, Gate[]>();
    for (const [place, gate] of gates)
      for (const at of cellsUnder(place))
        getOrInsert(byCell, this.walls.cellAt(at), () => []).push(gate);
    return byCell;
  }

  private gates(): { doors: [Point, Gate][]; others: [Point, Gate][]; perches: Set<number> } {
    const { model, floor, walls } = this;
    const { game } = model;
    const isSide = game.content.movement === 'side';
    const doors: [Point, Gate][] = [];
    const others = this.terrainGates();
    const perches = new Set([
      ...(floor.map.platforms ?? []),
      ...others.map(([at]) => walls.cellAt(at)),
    ]);
    for (const cell of Object.keys(this.state?.changed ?? {})) perches.add(Number(cell));
    for (const object of floor.map.objects) {
      const spec = game.classOf(object);
      if (spec.isBarrier?.(object, false) || spec.blocksBodies?.(object))
        perches.add(walls.cellAt(object));
      if (isConditional(object)) continue;
      const spot = { floor, object };
      const needs = required(operatorsOfObject(object, game)[1] ?? { needs: [] });
      const mayGo = spec.isGone?.(object, true) || (spec.isPushed && !isSide);
      if (spec.isBarrier?.(object, this.isSwitched(object))) doors.push([object, { needs, spot }]);
      else if (isSide) continue;
      else if (spec.isSolid && !mayGo) others.push([object, { needs: [NEVER], spot }]);
      else if (spec.isWayOut && needs.length === 0 && !this.leadsNowhere(object))
        others.push([object, { needs: [FORCE], spot, isExit: true }]);
      else if (isCreature(object) && this.standsFast(object))
        others.push([object, { needs: [FORCE], spot }]);
    }
    return { doors, others, perches };
  }

  /** As stairs up do on the first floor, where they can be walked over. */
  private leadsNowhere(object: MapObject): boolean {
    const { adds } = footprintOnce(object);
    return adds.some((way) => way.isBack && !this.model.beyond(this.floor, way));
  }

  /** A character who is where the map put it, and neither walks nor leaves by its own rules. */
  private standsFast(object: MapObject<'monster' | 'npc'>): boolean {
    const { game } = this.model;
    if (object.class !== 'npc') return false;
    const now = this.state?.creatures.find(({ placement }) => placement === keyOfObject(object));
    if (this.state && (now?.kind !== 'npcs' || now.x !== object.x || now.y !== object.y))
      return false;
    return staysPut(footprintOnce(game.definition('npcs', object.ref)));
  }

  private terrainGates(): [Point, Gate][] {
    const { game } = this.model;
    if (this.freedoms.paves || this.freedoms.digs) return [];
    return Object.entries(this.floor.map.terrain ?? {}).flatMap(([terrain, cells]) => {
      if (!game.defines('terrain', terrain)) return [];
      const { blocksWalking, blocksFlying } = game.definition('terrain', terrain);
      const gate = {
        needs: [blocksFlying || game.content.movement === 'side' ? NEVER : FLIGHT],
        terrain,
      };
      return cells
        .filter((cell) => blocksWalking && this.state?.changed[cell] === undefined)
        .map((cell): [Point, Gate] => [this.walls.pointOf(cell), gate]);
    });
  }
}
