// How a game's levels lead to one another.
import type { Checked } from '../../content/checker';
import { own } from '../../model/data';
import { ENDLESS } from '../../model/definitions/game';
import { objectsOfClass } from '../../model/level-map';
import { isBranch } from '../../model/level-order';

export interface Connections {
  /** They lead to the next level, and from the last one win the game. */
  hasStairs: boolean;
  hasGoal: boolean;
  /** The levels that its exits and edges lead to, by their place in the order. */
  exits: number[];
}

export interface Arc {
  from: number;
  to: number;
  /** From 0, nearest to the levels. Arcs that pass the same level never share one. */
  lane: number;
}

export function connectionsOf({ content: { levels }, bundle }: Checked): Connections[] {
  return levels.map((level) => {
    const map = own(bundle.maps, level.map ?? '');
    if (!map) {
      const hasStairs =
        level.generator !== undefined && level.floors !== ENDLESS && !isBranch(level);
      const exits = levels.flatMap(({ id, branchFrom }, index) =>
        branchFrom === level.id || id === level.branchFrom ? index : [],
      );
      return { hasStairs, hasGoal: false, exits };
    }
    const targets = [...objectsOfClass(map, 'exit'), ...objectsOfClass(map, 'edge')].map(({ to }) =>
      levels.findIndex(({ id }) => id === to),
    );
    return {
      hasStairs: objectsOfClass(map, 'stairs').length > 0,
      hasGoal: objectsOfClass(map, 'goal').length > 0,
      exits: [...new Set(targets)].filter((index) => index >= 0),
    };
  });
}

export function arcsOf(connections: readonly Connections[]): Arc[] {
  const spans = connections
    .flatMap(({ exits }, from) => exits.map((to) => ({ from, to })))
    .sort((a, b) => Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  const arcs: Arc[] = [];
  for (const { from, to } of spans) {
    const beside = arcs.filter(
      (arc) =>
        Math.min(arc.from, arc.to) <= Math.max(from, to) &&
        Math.min(from, to) <= Math.max(arc.from, arc.to),
    );
    let lane = 0;
    while (beside.some((arc) => arc.lane === lane)) lane++;
    arcs.push({ from, to, lane });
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
