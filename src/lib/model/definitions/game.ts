import { english } from '../../text/english';
import { LANGUAGES } from '../../text/languages';
import { blanksOfLine } from '../../text/phrasebook';
import { mapValues } from '../data';
import type { Field, RecordField, Value } from '../fields';
import { LIMITS } from '../limits';
import { appearanceFields, COUNT, SIGNED } from './common';
import { heroField } from './creatures';
import { experienceField } from './experience';
import { battleField, daylightField, encountersField, physicsField, stageField } from './modes';
import { rulesFor } from './rules';

/** The newest `format` of game.yaml that this release reads. */
export const PROJECT_FORMAT = 1;

export const ENDLESS = 'endless';

const levelField = {
  type: 'record',
  noun: 'level',
  help: 'One drawn map, or a run of generated floors.',
  alternatives: [['map'], ['generator', 'floors']],
  fields: {
    id: { type: 'text', format: 'id', required: true, help: 'How exits and paths name it.' },
    name: { type: 'text', help: 'What players read; made from the id if left out.' },
    map: { type: 'ref', to: 'maps', help: 'A Tiled map, such as maps/gate.tmx.' },
    generator: { type: 'ref', to: 'generators', help: 'What makes its floors.' },
    floors: {
      ...COUNT,
      min: 1,
      default: 1,
      words: [ENDLESS],
      help: 'How many floors the generator makes, or "endless".',
    },
    twoWay: {
      type: 'switch',
      default: false,
      label: 'Stairs up',
      help: 'Each generated floor but the first has stairs up, to the floor above as it was left.',
    },
    branchFrom: {
      type: 'ref',
      to: 'levels',
      label: 'Branches from',
      help: 'It lies aside from the order of levels: it is entered from this one, and its stairs up lead back there.',
    },
    branchFloor: {
      ...COUNT,
      min: 1,
      label: 'Branches on floor',
      help: 'The floor of that level, if it is generated, which gets the way in; else the first.',
    },
    fog: { type: 'switch', default: true, help: 'Without fog, the hero sees the whole level.' },
    diagonals: { type: 'switch', help: "Overrides the game's own, for this level." },
    restart: { type: 'switch', default: false, help: 'Whether the player may start it over.' },
    par: {
      ...COUNT,
      min: 1,
      help: 'The fewest moves that solve it. Players see theirs against it.',
    },
    music: { type: 'ref', to: 'music', help: 'A sound file that loops while the hero is here.' },
    backdrop: { type: 'ref', to: 'pictures', help: 'The picture behind its battles.' },
    stage: stageField,
    indoors: { type: 'switch', default: false, help: 'Night does not darken it.' },
    encounters: encountersField,
    rules: rulesFor(['enter', 'leave', 'turn'], 'What happens to the hero on each of its floors.'),
  },
} as const satisfies RecordField;

const BOUND = { type: 'number', min: -LIMITS.amount, max: LIMITS.amount } as const;

const settingField = {
  type: 'record',
  noun: 'setting',
  help: 'One value that a player may adjust.',
  fields: {
    path: { type: 'text', format: 'path', required: true, help: 'The value that it changes.' },
    label: { type: 'text', help: 'What players read; the path if left out.' },
    min: { ...BOUND, help: 'The least that a player may pick.' },
    max: { ...BOUND, help: 'The most that a player may pick.' },
    options: {
      type: 'list',
      help: 'Values to pick from, in place of a range.',
      noun: 'option',
      of: { type: 'any', help: 'A value for the path.' },
    },
  },
} as const satisfies RecordField;

const statField = {
  type: 'record',
  noun: 'stat',
  help: 'A number that every creature has.',
  fields: {
    name: { type: 'text', help: 'What players read; the id if left out.' },
    start: { ...SIGNED, default: 0, help: 'Its first value, unless a creature gives its own.' },
    min: { ...SIGNED, default: 0, help: 'The least that it can be.' },
    max: { ...SIGNED, help: 'The most that it can be. With one, it is shown as a bar.' },
    color: { type: 'text', format: 'color', help: 'The color of its bar.' },
    hidden: { type: 'switch', default: false, help: 'Keeps it off the screen.' },
  },
} as const satisfies RecordField;

const formulasField = {
  type: 'record',
  noun: 'formulas',
  group: 'Blows',
  help: 'How every blow is worked out. Self is whoever strikes, and the other is whoever is hit.',
  fields: {
    damage: {
      type: 'dice',
      given: ['roll'],
      example: 'max(1, roll - other.armor)',
      help: 'What a blow deals, where "roll" is its damage. It takes the place of armor.',
    },
    hit: {
      type: 'dice',
      given: ['accuracy'],
      example: 'accuracy',
      help: 'The chance that a blow lands, in percent, where "accuracy" is its own.',
    },
  },
} as const satisfies RecordField;

const disguiseField = {
  type: 'record',
  noun: 'look',
  help: 'How an item looks until it is identified.',
  shorthand: 'name',
  fields: {
    name: { type: 'text', required: true, help: 'What players read, such as "murky potion".' },
    ...appearanceFields,
  },
} as const satisfies RecordField;

const textField: RecordField = {
  type: 'record',
  noun: 'text',
  group: 'Text',
  help: 'Replaces any words that players read. Names and formulas in {braces} are filled in.',
  fields: mapValues(english, (template, key): Field => ({
    type: 'text',
    hasValues: true,
    blanks: blanksOfLine(key),
    help: template,
    example: template,
  })),
};

export const gameField = {
  type: 'record',
  noun: 'game',
  usual: [
    'title',
    'description',
    'intro',
    'ending',
    'movement',
    'combat',
    'levels',
    'hero',
    'difficulties',
  ],
  help: 'The game as a whole.',
  fields: {
    format: {
      type: 'integer',
      min: 1,
      max: PROJECT_FORMAT,
      required: true,
      help: 'The version of the project format.',
    },
    title: { type: 'text', required: true, help: 'The name of the game.' },
    description: {
      type: 'text',
      format: 'paragraph',
      hasValues: true,
      default: '',
      help: 'Shown in its menu.',
    },
    intro: {
      type: 'text',
      format: 'paragraph',
      hasValues: true,
      default: '',
      help: 'Shown when a game starts.',
    },
    ending: {
      type: 'text',
      format: 'paragraph',
      hasValues: true,
      default: '',
      help: 'Shown when it is won.',
    },
    credits: {
      type: 'text',
      format: 'paragraph',
      default: '',
      help: 'Who made it, and whose art and music it uses. Shown under Credits in its menu.',
    },
    editable: {
      type: 'switch',
      default: false,
      help: "An export holds the project's files too, so that anyone can open it in the editor.",
    },
    diagonals: { type: 'switch', default: true, help: 'Without them, everyone moves four ways.' },
    movement: {
      type: 'choice',
      options: ['grid', 'side'],
      default: 'grid',
      help: 'Turn by turn on a grid, or walking and jumping in a side view.',
    },
    combat: {
      type: 'choice',
      options: ['bump', 'battle'],
      default: 'bump',
      help: 'Blows are struck on the map, or on a battle screen.',
    },
    death: {
      type: 'choice',
      options: ['permanent', 'checkpoint'],
      default: 'permanent',
      help: 'At zero hit points the game ends, or goes back to the last checkpoint.',
    },
    undo: {
      type: 'switch',
      default: false,
      help: 'On the grid, players may take back any number of moves within a level.',
    },
    levelList: {
      type: 'switch',
      default: false,
      help: 'Players may begin afresh at any level that they have reached, and see their best moves.',
    },
    theme: {
      type: 'choice',
      options: ['dark', 'paper'],
      default: 'dark',
      help: 'The look of its menus and text boxes.',
    },
    levels: {
      type: 'list',
      group: 'Levels',
      of: levelField,
      keyedBy: 'id',
      help: "The hero starts in the first. Stairs lead to the next, and the last one's stairs win. With none, the project is data alone.",
    },
    hero: { ...heroField, group: 'Hero' },
    experience: experienceField,
    battle: battleField,
    physics: physicsField,
    daylight: daylightField,
    stats: {
      type: 'dictionary',
      group: 'Stats',
      noun: 'stat',
      usualKeys: ['mana', 'hunger', 'strength', 'coins'],
      of: statField,
      help: 'Numbers of your own. A formula can name them, as in 1d6+strength.',
    },
    formulas: formulasField,
    disguises: {
      type: 'dictionary',
      group: 'Disguises',
      noun: 'set',
      usualKeys: ['potions', 'scrolls'],
      help: 'Sets of looks, dealt out anew by each seed to the items that name the set.',
      of: { type: 'list', of: disguiseField, help: 'At least one look for each such item.' },
    },
    rules: rulesFor(['start', 'turn', 'levelUp'], 'What happens to the hero, on every level.'),
    difficulties: {
      type: 'dictionary',
      group: 'Difficulties',
      noun: 'difficulty',
      usualKeys: ['normal', 'hard', 'easy'],
      help: 'Named sets of changes. The default is "normal", or else the first.',
      of: { type: 'overrides', help: 'Paths, each with a value or a modifier.' },
    },
    settings: {
      type: 'list',
      group: 'Settings',
      of: settingField,
      help: 'What a player may adjust before starting.',
    },
    id: {
      type: 'text',
      format: 'id',
      group: 'Saves',
      label: 'Game id',
      help: 'One word, under which an export keeps its saves and scores; else the title. Never change it.',
    },
    formerTitles: {
      type: 'list',
      group: 'Saves',
      label: 'Known before as',
      help: 'The titles that it was exported under before it had an id. Saves under them are still found.',
      noun: 'title',
      of: { type: 'text', help: 'A title.' },
    },
    language: {
      type: 'choice',
      group: 'Text',
      options: Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[],
      default: 'en',
      help: 'The built-in set of words that "text" starts from.',
    },
    text: textField as RecordField & { fields: Record<string, { type: 'text' }> },
  },
} as const satisfies RecordField;

export type LevelDefinition = Value<typeof levelField>;
export type SettingDefinition = Value<typeof settingField>;
