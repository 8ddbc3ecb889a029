import { expect, test } from 'vitest';
import { FORMAT } from '../../engine';
import { summaryOf } from './entries';

test('an entry of a generator’s table is no rule, though its habitat is written as "on"', () => {
  const entry = FORMAT.kinds.generators.fields.monsters.fields.table.of;
  expect(summaryOf(entry, 'rat')).toEqual({ title: 'rat', detail: '' });
  expect(summaryOf(entry, { ref: 'eel', on: 'water' })).toEqual({
    title: 'eel',
    detail: '· habitat: water',
  });
});

test('a rule is summed up as a sentence', () => {
  expect(summaryOf(FORMAT.kinds.items.fields.rules.of, { on: 'use', do: [{ heal: 2 }] })).toEqual({
    title: 'When used:',
    detail: 'heal self by 2',
  });
});
