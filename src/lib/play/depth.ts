// Only generated floors have a depth to speak of. A drawn level goes by its name.
import type { Content } from '../engine';
import type { LevelDefinition } from '../model/definitions/game';
import type { TextKey } from '../text/english';
import { twinOf, type Twinned } from '../text/phrasebook';

const isGenerated = (level: LevelDefinition | undefined): boolean => level?.generator !== undefined;

/** On `level`, or with none, anywhere in the game. */
export const hasFloors = ({ levels }: Content, level?: LevelDefinition): boolean =>
  level ? isGenerated(level) : levels.some(isGenerated);

/** A line that tells the depth, or its twin that does not. */
export function depthKey(
  content: Content,
  key: Twinned<'Drawn'>,
  level?: LevelDefinition,
): TextKey {
  // A side view has twins of its own.
  const isDrawn = content.movement === 'grid' && !hasFloors(content, level);
  return isDrawn ? twinOf(content, key, 'Drawn') : key;
}
