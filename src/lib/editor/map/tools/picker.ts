// The right button, with any tool: takes up what is on the map.
import { spanning } from '../../../tiled/edit/shapes';
import { stampFrom } from '../../../tiled/edit/stamp';
import { cellOf, type Begin, type ToolContext } from './tool';

type Context = Pick<
  ToolContext,
  | 'open'
  | 'layer'
  | 'terrains'
  | 'usesTerrain'
  | 'chooseLayer'
  | 'chooseTiles'
  | 'chooseTerrain'
  | 'ghost'
>;

export const picker: Begin<Context> = (context) => ({
  press(start) {
    const areaTo = (at: typeof start) => spanning(cellOf(start), cellOf(at));
    return {
      move: (at) => (context.ghost = areaTo(at)),
      release(at) {
        const area = areaTo(at);
        // Where the current layer is empty, the topmost that is not is what was meant.
        for (const placed of [context.layer, ...context.open.layers.toReversed()]) {
          if (placed?.layer.kind !== 'tiles' || !placed.visible) continue;
          const stamp = stampFrom(placed.layer.cells, area);
          if (!stamp.gids.some(Boolean)) continue;
          const isJoining = context.usesTerrain && stamp.gids.length === 1;
          const terrain = context.terrains.find(
            ({ brush }) => isJoining && brush.showsIn(stamp.gids[0]!),
          );
          if (terrain) context.chooseTerrain(terrain);
          else context.chooseTiles(stamp);
          return context.chooseLayer(placed.layer.id);
        }
      },
    };
  },
});
