import type { RecordField, Value } from '../fields';
import { bonusField } from './bonus';
import { COUNT, descriptionField } from './common';
import { effectList } from './rules';

const COST = { ...COUNT, min: 1 } as const;

export const experienceField = {
  type: 'record',
  noun: 'experience',
  group: 'Experience',
  help: 'What beaten monsters give, and what an experience level brings. Left empty, they give nothing.',
  fields: {
    award: {
      type: 'choice',
      options: ['plain', 'relative'],
      help: "Plain gives each monster's xp. Relative takes off the hero's experience level less 1, though a fight always gives 1.",
    },
    perLevel: {
      ...COST,
      label: 'Per level-up',
      help: 'What each experience level takes that the table does not list.',
    },
    table: {
      type: 'list',
      help: 'What it takes to reach experience level 2, then 3, and so on.',
      of: {
        type: 'record',
        noun: 'threshold',
        help: 'What one experience level takes and gives.',
        shorthand: 'xp',
        fields: {
          xp: {
            ...COST,
            required: true,
            label: 'Experience',
            help: 'Counted from the experience level before.',
          },
          bonus: { ...bonusField, help: 'Gained with this experience level.' },
        },
      },
    },
    bonus: { ...bonusField, help: 'Gained with every experience level.' },
    choices: {
      type: 'list',
      keyedBy: 'id',
      help: 'The player picks one of these at each new experience level.',
      of: {
        type: 'record',
        noun: 'level-up choice',
        help: 'One thing that a new experience level may bring.',
        fields: {
          id: {
            type: 'text',
            format: 'id',
            required: true,
            help: 'How actions and saves name it.',
          },
          name: { type: 'text', help: 'What players read; made from the id if left out.' },
          description: { ...descriptionField, help: 'Shown under its name.' },
          bonus: { ...bonusField, help: 'Kept for good.' },
          do: { ...effectList, help: 'Done once, when it is picked.' },
        },
      },
    },
  },
} as const satisfies RecordField;

export type Experience = Value<typeof experienceField>;

export const hasExperience = ({ award, perLevel, table }: Experience): boolean =>
  award !== undefined || perLevel !== undefined || table.length > 0;

/** What it takes to leave `level` for the next; nothing at the top. */
export const costOfLevel = ({ table, perLevel }: Experience, level: number): number | undefined =>
  table[level - 1]?.xp ?? perLevel;

/** What one fight gives a hero of `level`, from the xp of each foe beaten in it. */
export function awardFor(experience: Experience, level: number, foes: readonly number[]): number {
  if (!hasExperience(experience)) return 0;
  const isRelative = experience.award === 'relative';
  const total = foes.reduce((sum, xp) => sum + Math.max(0, isRelative ? xp - level + 1 : xp), 0);
  return isRelative ? Math.max(1, total) : total;
}
