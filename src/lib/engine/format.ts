import { generatorField } from '../generate/spec';
import { mapValues } from '../model/data';
import { npcField } from '../model/definitions/characters';
import { monsterField, playableHeroField } from '../model/definitions/creatures';
import { gameField } from '../model/definitions/game';
import { itemField } from '../model/definitions/items';
import { moveField } from '../model/definitions/moves';
import { sceneField } from '../model/definitions/scenes';
import { soundField } from '../model/definitions/sounds';
import { spriteField } from '../model/definitions/sprites';
import { statusField } from '../model/definitions/statuses';
import { terrainField } from '../model/definitions/terrain';
import type { Format, RecordField, Value, Vocabulary } from '../model/fields';
import { PARTS } from './library';
import type { PartSpec } from './core/part';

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

function parametersOf({ help, fields, shorthand }: PartSpec, name: string): RecordField {
  return { type: 'record', noun: `"${name}"`, help, fields, shorthand };
}

const vocabulary = mapValues<Record<string, PartSpec>, Record<string, RecordField>>(
  PARTS,
  (parts) => mapValues(parts, parametersOf),
) as Vocabulary;

/** Every field of every kind, gathered from where each is declared. */
export const FORMAT: Format = { game: gameField, kinds, vocabulary };

/** A project's values after defaults, inheritance and a player's choices. */
export type Content = Value<typeof gameField> & {
  [K in keyof typeof kinds]: Record<string, Value<(typeof kinds)[K]>>;
};
