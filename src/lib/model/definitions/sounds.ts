import type { RecordField, Value } from '../fields';
import { CHANCE, extendsField, nameField, SECONDS } from './common';

/** What can set a sound off with no rule, each with how it reads in a form. */
const CUES = {
  hit: 'a foe is hit',
  hurt: 'the hero is hurt',
  miss: 'a blow misses',
  defeat: 'a foe is beaten',
  heal: 'the hero is healed',
  pickup: 'an item is gained',
  coin: 'an item with a worth is gained',
  use: 'an item or an ability is used',
  talk: 'someone speaks',
  trade: 'a trade is made',
  open: 'a door, chest, lever or stash gives',
  refuse: 'something cannot be done',
  arrive: 'a floor is entered',
  checkpoint: 'a checkpoint is reached',
  jump: 'the hero jumps',
  swing: 'the hero swings',
  battle: 'a battle opens',
  timed: 'a press is well timed',
  victory: 'a battle is won',
  levelUp: 'an experience level is gained',
  win: 'the game is won',
  lose: 'the hero dies or is knocked out',
} as const;

export type Cue = keyof typeof CUES;

const PITCH = { type: 'number', min: 20, max: 10_000 } as const;

export const soundField = {
  type: 'record',
  noun: 'sound',
  help: 'A short effect that a synthesizer plays.',
  fields: {
    extends: extendsField('sounds'),
    name: { ...nameField, help: 'What the editor calls it. Made from the id if left out.' },
    on: {
      type: 'list',
      label: 'Plays when',
      help: 'What sets it off. The effect "sound" can, too.',
      noun: 'cue',
      of: { type: 'choice', options: Object.keys(CUES) as Cue[], phrases: CUES, help: 'A cue.' },
    },
    wave: {
      type: 'choice',
      options: ['square', 'triangle', 'sine', 'saw', 'noise'],
      default: 'square',
      help: 'Its tone.',
    },
    notes: {
      type: 'list',
      default: [440],
      help: 'Played one after another.',
      noun: 'note',
      of: { ...PITCH, default: 440, help: 'A pitch in hertz.' },
    },
    slide: {
      type: 'number',
      min: 0.05,
      max: 20,
      default: 1,
      help: 'Each note ends at this many times its pitch.',
    },
    length: {
      ...SECONDS,
      min: 0.01,
      max: 5,
      default: 0.15,
      help: 'Seconds, for all the notes together.',
    },
    volume: { ...CHANCE, default: 0.5, help: 'How loud it is.' },
  },
} as const satisfies RecordField;

export type SoundDefinition = Value<typeof soundField>;
