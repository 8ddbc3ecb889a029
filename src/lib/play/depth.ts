// Only generated floors have a depth to speak of. A drawn level goes by its name.
import type { Content } from '../engine';
import type { LevelDefinition } from '../model/definitions/game';
import type { TextKey } from '../text/english';

type AboutDepth<K> = K extends `${infer Plain extends TextKey}Drawn` ? Plain : never;

const isGenerated = (level: LevelDefinition | undefined): boolean => level?.generator !== undefined;

/** On `level`, or with none, anywhere in the game. */
export const hasFloors = ({ levels }: Content, level?: LevelDefinition): boolean =>
  level ? isGenerated(level) : levels.some(isGenerated);

/** A line that tells the depth, or its twin that does not. The game's own words come first. */
export function depthKey(
  content: Content,
  key: AboutDepth<TextKey>,
  level?: LevelDefinition,
): TextKey {
  const { text, movement } = content;
  const twin = `${key}Drawn` as const;
  const fits = Object.hasOwn(text, twin) || !Object.hasOwn(text, key);
  // A side view has twins of its own.
  return fits && movement === 'grid' && !hasFloors(content, level) ? twin : key;
}
