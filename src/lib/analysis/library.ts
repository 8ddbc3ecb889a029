// The engine's library, as the prover and the bots ask about it.
import { partOf } from '../engine/core/compile';
import type { PartUse } from '../engine/core/part';
import { LIBRARY } from '../engine/library';
import { triggerOf as triggerIn } from '../engine/modes/side/touch';
import type { DataMap } from '../model/data';
import type { Family } from '../model/fields';
import { classIn } from '../model/format';
import type { LevelMap, MapObject } from '../model/level-map';
import type { Solids } from '../physics/body';
import type { Box } from '../physics/figure';
import { blocksBodies as blocksBodiesIn, solidsOfLevel as solidsIn } from '../physics/level-solids';

export const parametersOf = (family: Family, use: PartUse): DataMap =>
  partOf(LIBRARY, family, use).parameters;

export const isSolidFixture = (object: MapObject): boolean =>
  !!classIn(LIBRARY, object.class).isSolid;
export const blocksBodies = (object: MapObject): boolean => blocksBodiesIn(LIBRARY, object);
export const solidsOfLevel = (map: LevelMap): Solids => solidsIn(LIBRARY, map);

export const triggerOf = (object: MapObject, mapWidth: number): Box | undefined =>
  triggerIn(LIBRARY, object, mapWidth);
