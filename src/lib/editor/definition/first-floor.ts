import type { Checked } from '../../content/checker';
import { FORMAT } from '../../engine';
import { withScenery } from '../../generate/dress/scenery';
import { generateFloor, GenerationError } from '../../generate/floor';
import { suppliesOf } from '../../generate/plan';
import { own } from '../../model/data';
import type { LevelDefinition } from '../../model/definitions/game';
import type { LevelMap } from '../../model/level-map';
import { firstNamesIn } from '../../model/renames';

export type LevelSource = Pick<LevelDefinition, 'id' | 'map' | 'generator'>;

/** Something to picture a level by, if it is valid enough to have one. */
export function firstFloorOf(
  { bundle, content }: Checked,
  level: LevelSource | undefined,
): LevelMap | undefined {
  if (level?.map !== undefined) return own(bundle.maps, level.map);
  const generator = level && own(content.generators, level.generator ?? '');
  try {
    if (!generator) return undefined;
    const firstId = firstNamesIn(bundle)('levels', level.id);
    const address = { seed: 1, level: level.id, firstId, floor: 1 };
    return withScenery(
      generateFloor(generator, address, suppliesOf(FORMAT, bundle, content)),
      bundle,
    );
  } catch (error) {
    if (error instanceof GenerationError) return undefined;
    throw error;
  }
}
