// The settings of battles, of the side view, and of day and night.
import type { RecordField } from '../fields';
import { CHANCE, COUNT, monsterList, PLAY_CHANCE, SECONDS } from './common';

export const stageField = {
  type: 'choice',
  options: ['theater', 'grass', 'stone'],
  help: "What this level's battles are fought on, in place of the game's own stage.",
} as const;

export const battleField = {
  type: 'record',
  noun: 'battle',
  group: 'Battle',
  onlyWith: ['combat', ['battle']],
  help: 'How battles go.',
  fields: {
    timing: {
      type: 'switch',
      default: true,
      help: 'Whether a well-timed key press adds to a blow, or softens one.',
    },
    stage: { ...stageField, default: 'theater', help: 'Boards between curtains, or open ground.' },
    flee: { ...PLAY_CHANCE, default: 0.75, help: 'The chance that fleeing works.' },
    defend: { ...CHANCE, default: 0.5, help: 'The share of damage that defending turns aside.' },
    grace: {
      ...COUNT,
      default: 3,
      help: 'Turns after fleeing or loading in which no foe can open a battle. In a side view, seconds.',
    },
  },
} as const satisfies RecordField;

export const physicsField = {
  type: 'record',
  noun: 'physics',
  group: 'Side view',
  onlyWith: ['movement', ['side']],
  help: 'How bodies move in a side view.',
  fields: {
    gravity: {
      type: 'integer',
      min: 1,
      max: 1000,
      default: 50,
      help: 'Cells a second, each second.',
    },
    fallSpeed: {
      type: 'number',
      min: 1,
      max: 200,
      default: 20,
      help: 'The most, in cells a second.',
    },
    forgiveness: {
      ...SECONDS,
      max: 1,
      default: 0.1,
      help: 'Seconds by which a jump may be late at a ledge, or early on landing.',
    },
    pitDamage: {
      ...COUNT,
      default: 1,
      help: 'Hit points lost by falling off the bottom of a map.',
    },
  },
} as const satisfies RecordField;

export const daylightField = {
  type: 'record',
  noun: 'daylight',
  group: 'Day and night',
  help: 'With both lengths, night comes by itself. Else only the effect "time" brings it.',
  fields: {
    day: { ...COUNT, min: 1, help: 'Turns that a day lasts. In a side view, seconds.' },
    night: { ...COUNT, min: 1, help: 'Turns that a night lasts.' },
  },
} as const satisfies RecordField;

export const encountersField = {
  type: 'record',
  noun: 'encounters',
  help: 'Battles that open by chance, with "combat: battle".',
  fields: {
    chance: { ...PLAY_CHANCE, default: 0.05, help: 'For each cell that the hero walks.' },
    table: {
      type: 'list',
      help: 'The parties that may be met.',
      of: {
        type: 'record',
        noun: 'encounter',
        help: 'A party, and its share of the draws.',
        fields: {
          party: { ...monsterList, required: true, help: 'Who is fought.' },
          weight: { ...COUNT, default: 1, help: 'Its share of the draws.' },
        },
      },
    },
  },
} as const satisfies RecordField;
