// The build compiles schemas ahead and rearranges libraries, and none of that may show.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { delvewright as built, folderWith } from '../support/cli';
import { delvewright as fromSource } from '../support/in-process';
import { GAME } from '../support/projects';
import { csvLayer, tmx } from '../support/tiled';

test('the built check finds the faults that the source does, in own types too', () => {
  const folder = folderWith({
    'game.yaml': GAME,
    'types.yaml': 'fields:\n  monsters:\n    rank: { type: int, min: 3, max: 7 }\n',
    'monsters/a.yaml': 'rat: { hp: -1, rank: 9, icon: ratt, speeed: 1, rules: [{ on: hti }] }\n',
    'maps/a.tmx': tmx(csvLayer('0,0,0,0'), { renderorder: 'sideways' }),
  });
  const { problems } = built('check', folder, '--json').json();
  expect(problems).toEqual(fromSource('check', folder, '--json').json().problems);
  const messages = problems.map(({ message }) => message).join('\n');
  for (const word of ['hp', 'rank', 'ratt', 'speeed', 'hti', 'sideways'])
    expect(messages).toContain(word);
});

test('the built command line reads Shift JIS', () => {
  const [before, after] = tmx(csvLayer('0,0,0,0', { name: '@' }))
    .replace('UTF-8', 'Shift_JIS')
    .split('@');
  const folder = folderWith({ 'a.tmx': Buffer.from(`${before}\x8f\xb0${after}`, 'latin1') });
  expect(built('convert', join(folder, 'a.tmx'), join(folder, 'a.tmj')).stderr).toBe('');
  expect(JSON.parse(readFileSync(join(folder, 'a.tmj'), 'utf8')).layers[0].name).toBe('床');
});
