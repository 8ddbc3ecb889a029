// The right button, with any tool: takes up what is on the map.
import { spanning } from '../../../tiled/edit/shapes';
import { stampFrom } from '../../../tiled/edit/stamp';
import { cellOf, type Begin } from './tool';

export const picker: Begin = (session) => ({
  press(start) {
    const areaTo = (at: typeof start) => spanning(cellOf(start), cellOf(at));
    return {
      move: (at) => (session.ghost = areaTo(at)),
      release(at) {
        const area = areaTo(at);
        // Where the current layer is empty, the topmost that is not is what was meant.
        for (const placed of [session.layer, ...session.open.layers.toReversed()]) {
          if (placed?.layer.kind !== 'tiles' || !placed.visible) continue;
          const stamp = stampFrom(placed.layer.cells, area);
          if (!stamp.gids.some(Boolean)) continue;
          const isJoining = session.usesTerrain && stamp.gids.length === 1;
          const terrain = session.terrains.find(
            ({ brush }) => isJoining && brush.showsIn(stamp.gids[0]!),
          );
          if (terrain) session.chooseTerrain(terrain);
          else session.chooseTiles(stamp);
          return session.chooseLayer(placed.layer.id);
        }
      },
    };
  },
});
