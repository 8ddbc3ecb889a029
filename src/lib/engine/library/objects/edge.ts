import { distance, type Point } from '../../../grid/directions';
import { SIGNED } from '../../../model/definitions/common';
import { cellsUnder, type MapObject } from '../../../model/level-map';
import { defineObject } from '../../core/object';
import type { World } from '../../core/world';
import { leaveFloor } from '../../systems/arrival';
import { passDoor } from '../../systems/doors';
import { terrainAhead } from '../../systems/travel';

const fields = {
  to: { type: 'ref', required: true, to: 'levels', help: 'The level that lies beyond it.' },
  side: {
    type: 'choice',
    options: ['n', 'e', 's', 'w'],
    default: 'n',
    help: 'Its side of the map.',
  },
  dx: { ...SIGNED, default: 0, help: 'From one of its cells to the cell of arrival.' },
  dy: { ...SIGNED, default: 0, help: 'From one of its cells to the cell of arrival.' },
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    edge: typeof fields;
  }
}

type Edge = Omit<MapObject<'edge'>, 'class'>;

const beyond = ({ dx, dy }: Edge, { x, y }: Point): Point => ({ x: x + dx, y: y + dy });

/** What would stop a step on one map stops it between two. */
function stepOff(world: World, edge: Edge): boolean {
  const { game, state } = world;
  const at = beyond(edge, state.hero);
  const { terrain, floor } = terrainAhead(game, state, edge.to);
  const cell = terrain.walls.cellAt(at);
  const isShut =
    terrain.walls.blocked[cell] ||
    terrain.hasSolidFixture(cell) ||
    terrain.stops(cell, world.statsOf(state.hero).flies);
  if (isShut || !passDoor(world, at, { terrain, floor })) return false;
  leaveFloor(world, { level: edge.to, at, switched: floor.switched }, true);
  return true;
}

export const edge = defineObject('edge', {
  help: "A stretch of a map's border where it touches another in a world.",
  fields,
  isDerived: true,
  isEdge: true,
  shape: 'region',
  isOptional: true,
  footprint: (edge) => ({
    adds: [{ what: 'level', id: edge.to, at: cellsUnder(edge).map((at) => beyond(edge, at)) }],
  }),
  isInert: ({ isSideView }) => !isSideView,
  bearsBlocks: () => true,
  leadsOff: ({ side }) => side,
  stepOff,
  trigger: () => 'cell',
  arrive(world, edge) {
    if (!world.isSideView) return;
    const { hero } = world.state;
    const [from = edge] = cellsUnder(edge).toSorted(
      (a, b) => distance(a, hero) - distance(b, hero),
    );
    leaveFloor(world, { level: edge.to, at: beyond(edge, from) }, true);
  },
});
