import type { Content } from '../../engine/core/library';
import { bodyAt, toCell } from '../../physics/body';
import { figureOf } from '../../physics/figure';
import type { LevelMap } from '../../model/level-map';
import { blocksBodies, solidsOfLevel } from '../library';
import { hasLanded, hopsFrom, footingOf } from '../navigation/hops';

/** 1 for each cell of a side-view map that the hero's body can be got into, with doors open and blocks broken or whole. */
export function reachInSideView(content: Content, map: LevelMap): Uint8Array {
  const build = figureOf(content, { ...content.hero, flies: false });
  const reached = new Uint8Array(map.width * map.height);
  const entrances = map.objects.filter(
    (one) => one.class === 'start' || (one.class === 'exit' && one.name !== undefined),
  );
  const cleared = {
    ...map,
    objects: map.objects.filter((one) => one.class !== 'stash' || !blocksBodies(one)),
  };
  const versions = (cleared.objects.length < map.objects.length ? [map, cleared] : [map]).map(
    (one) => solidsOfLevel(one),
  );
  const standing = new Map(
    entrances.map((cell) => [`at ${cell.id}`, bodyAt(versions[0]!, build, cell)]),
  );
  for (const from of standing.values()) {
    for (const solids of versions) {
      for (const hop of hopsFrom(solids, build, from)) {
        for (const { x, y } of hop.bodies)
          for (let row = Math.max(0, toCell(y - build.height)); row <= toCell(y - 1); row++)
            reached[row * map.width + toCell(x)] = 1;
        const { x, y } = footingOf(solids, build, hop.bodies.at(-1)!);
        if (hasLanded(hop) && !standing.has(`${x} ${y}`))
          standing.set(`${x} ${y}`, bodyAt(solids, build, { x, y }));
      }
    }
  }
  return reached;
}
