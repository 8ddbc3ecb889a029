// The core is handed every part and class of object, and names none of them.
import type { Bundle } from '../../model/bundle';
import { generatorField } from '../../generate/spec';
import { mapValues } from '../../model/data';
import { npcField } from '../../model/definitions/characters';
import { monsterField, playableHeroField } from '../../model/definitions/creatures';
import { gameField } from '../../model/definitions/game';
import { classesField, wallsField } from '../../model/definitions/imported';
import { itemField } from '../../model/definitions/items';
import { moveField } from '../../model/definitions/moves';
import { sceneField } from '../../model/definitions/scenes';
import { soundField } from '../../model/definitions/sounds';
import { spriteField } from '../../model/definitions/sprites';
import { statusField } from '../../model/definitions/statuses';
import { terrainField } from '../../model/definitions/terrain';
import type { PartSpec, Value, Vocabulary } from '../../model/fields';
import type { Format } from '../../model/format';
import type { NamedClass, ObjectClassDefinition } from './object';
import type { Behavior, Condition, Effect, Part } from './part';

export interface Parts {
  behavior: Record<string, Part<Behavior>>;
  condition: Record<string, Part<Condition>>;
  effect: Record<string, Part<Effect>>;
}

export interface Library {
  parts: Parts;
  objects: Record<string, ObjectClassDefinition>;
  /** Every field of every kind, part and class, gathered from where each is declared. */
  format: Format;
}

const kinds = {
  monsters: monsterField,
  items: itemField,
  npcs: npcField,
  statuses: statusField,
  terrain: terrainField,
  heroes: playableHeroField,
  generators: generatorField,
  moves: moveField,
  scenes: sceneField,
  sprites: spriteField,
  sounds: soundField,
};

/** A project's values after defaults, inheritance and a player's choices. */
export type Content = Value<typeof gameField> & {
  [K in keyof typeof kinds]: Record<string, Value<(typeof kinds)[K]>>;
} & Pick<Bundle, 'types'>;

function specOf(
  { help, sentence, fields, shorthand, alternatives }: Part<unknown>,
  name: string,
): PartSpec {
  return { type: 'record', noun: `"${name}"`, help, sentence, fields, shorthand, alternatives };
}

export function libraryOf(parts: Parts, classes: readonly NamedClass[]): Library {
  const vocabulary: Vocabulary = {
    behavior: mapValues(parts.behavior, specOf),
    condition: mapValues(parts.condition, specOf),
    effect: mapValues(parts.effect, specOf),
  };
  const byName = (list: readonly NamedClass[]) =>
    Object.fromEntries(list.map((one) => [one.name, one]));
  const objects = byName(classes.filter(({ isDerived }) => !isDerived));
  const derived = byName(classes.filter(({ isDerived }) => isDerived));
  const imported = { walls: wallsField, classes: classesField(Object.keys(objects)) };
  const game = { ...gameField, fields: { ...gameField.fields, ...imported } };
  const format = { game, kinds, vocabulary, objects, derived };
  return { parts, objects: byName(classes), format };
}
