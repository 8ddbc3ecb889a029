// Two maps as another game would have them, with their tileset in a folder beside theirs.
import { blankPicture } from './sheets';
import { csvLayer, object, objectLayer, tmx } from './tiled';
import { tinyTileset } from './tiny-tiled';

const COLLIDES =
  '<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>';

const map = (...body) =>
  tmx(`<tileset firstgid="1" source="../art/stone.tsx"/>${body.join('')}`, { width: 5, height: 3 });

const GROUND = csvLayer('2,2,2,2,2, 1,1,1,1,1, 1,1,1,1,1');

export const OTHERS_MAPS = {
  'world/art/stone.png': blankPicture(64, 32),
  'world/art/stone.tsx': tinyTileset('stone.png', COLLIDES),
  'world/maps/town.tmx': map(
    GROUND,
    csvLayer('0,0,0,0,0, 0,0,0,0,0, 3,0,0,0,0', { name: 'Obstacles' }),
    objectLayer(
      object({ name: 'Spawn Point', x: 8, y: 24 }, {}, '<point/>') +
        object(
          { type: 'warp', x: 32, y: 16, width: 16, height: 32 },
          { dest_map: 'cave', dest_x: 3, dest_y: 1 },
        ),
    ),
  ),
  'world/maps/cave.tmx': map(
    GROUND,
    objectLayer(object({ type: 'mob', name: 'Cave Bat', x: 0, y: 32, width: 16, height: 16 })),
  ),
};
