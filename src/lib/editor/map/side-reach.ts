import { feetOf, jumpGraphOf } from '../../analysis/navigation/jump-graph';
import { FORMAT, type Content } from '../../engine';
import { classIn } from '../../model/format';
import type { LevelMap } from '../../model/level-map';
import { toCell } from '../../physics/body';
import { figureOf } from '../../physics/figure';
import { solidsOfLevel } from '../../physics/level-solids';

/** 1 for each cell of a side-view map that the hero's body can be got into, with doors open and blocks broken or whole. */
export function reachInSideView(content: Content, map: LevelMap): Uint8Array {
  const { width, objects } = map;
  const build = figureOf(content, { ...content.hero, flies: false });
  const cleared = objects.filter((one) => !classIn(FORMAT, one.class).givesWay);
  const graphs = new Set(
    [map, { ...map, objects: cleared }].map((one) =>
      jumpGraphOf(map.rows, solidsOfLevel(FORMAT, one), build),
    ),
  );
  const standing = new Set(
    objects
      .filter((one) => one.class === 'start' || (one.class === 'exit' && one.name !== undefined))
      .map(({ x, y }) => y * width + x),
  );
  const reached = new Uint8Array(width * map.height);
  for (const cell of standing)
    for (const flight of [...graphs].flatMap((graph) => graph.flightsFrom(cell))) {
      standing.add(flight.to ?? cell);
      for (const { x, y } of feetOf(flight))
        for (let row = Math.max(0, toCell(y - build.height)); row <= toCell(y - 1); row++)
          reached[row * width + toCell(x)] = 1;
    }
  return reached;
}
