// The tilesets that the editor copies into a project. scripts/art/ draws them.
import dungeonUrl from './art/dungeon.png?inline';
import dungeonXml from './art/dungeon.xml?raw';
import outdoorsUrl from './art/outdoors.png?inline';
import outdoorsXml from './art/outdoors.xml?raw';

export const OUTDOORS = 'tilesets/outdoors.tsx';

/** By the path that each has in a project. Its picture lies beside it. */
export const BUILT_IN_TILESETS = new Map([
  ['tilesets/dungeon.tsx', { xml: dungeonXml, pictureUrl: dungeonUrl }],
  [OUTDOORS, { xml: outdoorsXml, pictureUrl: outdoorsUrl }],
]);
