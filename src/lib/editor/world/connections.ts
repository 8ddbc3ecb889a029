// How a game's levels lead to one another.
import type { Checked } from '../../content/checker';
import { footprintOf, type Content, type Ruled } from '../../engine';
import { own } from '../../model/data';
import { ENDLESS } from '../../model/definitions/game';
import { objectsOfClass, type LevelMap, type MapObject } from '../../model/level-map';
import { isBranch } from '../../model/level-order';
import { memoizeOne } from '../../model/memoize';
import { isPlaced } from '../../model/outline';

export interface Connections {
  /** They lead to the next level, and from the last one win the game. */
  hasStairs: boolean;
  hasGoal: boolean;
  /** The levels that its exits and edges lead to, by their place in the order. */
  exits: number[];
  /** Likewise, those that its own rules, its objects and those who stand on it can warp to. */
  warps: number[];
}

export interface Arc {
  from: number;
  to: number;
  /** From 0, nearest to the levels. Arcs that pass the same level never share one. */
  lane: number;
  isWarp: boolean;
}

const destinationsOf = memoizeOne((thing: Ruled | MapObject): string[] =>
  footprintOf(thing).adds.flatMap(({ what, id }) => (what === 'level' && id) || []),
);

function ruledOn(content: Content, { objects, terrain = {} }: LevelMap): (Ruled | MapObject)[] {
  const placed = objects
    .filter(isPlaced)
    .map((one) => own<Ruled>(content[`${one.class}s`], one.ref));
  const grounds = Object.keys(terrain).map((id) => own(content.terrain, id));
  return [...objects, ...placed, ...grounds].filter((one) => one !== undefined);
}

export function connectionsOf({ content, bundle }: Checked): Connections[] {
  const { levels } = content;
  const placesOf = (ids: string[]): number[] =>
    [...new Set(ids)].map((to) => levels.findIndex(({ id }) => id === to)).filter((at) => at >= 0);
  return levels.map((level) => {
    const map = own(bundle.maps, level.map ?? '');
    const ways = placesOf([level, ...(map ? ruledOn(content, map) : [])].flatMap(destinationsOf));
    if (!map) {
      const hasStairs =
        level.generator !== undefined && level.floors !== ENDLESS && !isBranch(level);
      const exits = levels.flatMap(({ id, branchFrom }, index) =>
        branchFrom === level.id || id === level.branchFrom ? index : [],
      );
      return { hasStairs, hasGoal: false, exits, warps: ways.filter((to) => !exits.includes(to)) };
    }
    const exits = placesOf(
      [...objectsOfClass(map, 'exit'), ...objectsOfClass(map, 'edge')].map(({ to }) => to),
    );
    return {
      hasStairs: objectsOfClass(map, 'stairs').length > 0,
      hasGoal: objectsOfClass(map, 'goal').length > 0,
      exits,
      warps: ways.filter((to) => !exits.includes(to)),
    };
  });
}

export function arcsOf(connections: readonly Connections[]): Arc[] {
  const spans = connections
    .flatMap(({ exits, warps }, from) =>
      [...exits, ...warps].map((to) => ({ from, to, isWarp: warps.includes(to) })),
    )
    .sort((a, b) => Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  const arcs: Arc[] = [];
  for (const { from, to, isWarp } of spans) {
    const beside = arcs.filter(
      (arc) =>
        Math.min(arc.from, arc.to) <= Math.max(from, to) &&
        Math.min(from, to) <= Math.max(arc.from, arc.to),
    );
    let lane = 0;
    while (beside.some((arc) => arc.lane === lane)) lane++;
    arcs.push({ from, to, lane, isWarp });
  }
  return arcs;
}

/** The maps and generators that are in no level, and not the vaults of a generator either. */
export function spareSources({
  catalog,
  content: { levels },
}: Checked): ({ map: string } | { generator: string })[] {
  const isVault = (map: string): boolean =>
    catalog.usesOf('maps', map).some(({ by }) => by.owner.startsWith('generators.'));
  const spare = (to: 'maps' | 'generators', key: 'map' | 'generator'): string[] =>
    catalog
      .idsOf(to)
      .filter((id) => !levels.some((level) => level[key] === id))
      .sort();
  return [
    ...spare('maps', 'map')
      .filter((map) => !isVault(map))
      .map((map) => ({ map })),
    ...spare('generators', 'generator').map((generator) => ({ generator })),
  ];
}
