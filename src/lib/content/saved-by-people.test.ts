import { describe, expect, test } from 'vitest';
import { checked } from '../../../tests/support/projects';
import { decodeText, encodeText } from './encoding';

const CLEAN = `rat:
  name: Rötta
  hp: 4
  damage: 1d6+2
  accuracy: 85%
bat:
  hp: 4
`;

const utf16 = (text) => Buffer.from(text, 'utf16le');

const ENCODED = {
  'a byte order mark': Buffer.from(`\uFEFF${CLEAN}`),
  'UTF-16': utf16(`\uFEFF${CLEAN}`),
  'UTF-16, big end first': utf16(`\uFEFF${CLEAN}`).swap16(),
  'UTF-16 with no mark': utf16(CLEAN),
  'Windows-1252': Buffer.from(CLEAN, 'latin1'),
};

function expectSameGame(files) {
  const { problems, content } = checked(files);
  expect(problems).toEqual([]);
  expect(content).toEqual(checked({ 'monsters/a.yaml': CLEAN }).content);
}

describe('the game is the same with', () => {
  test.each(
    Object.entries({
      ...ENCODED,
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      'CR alone': CLEAN.replaceAll('\n', '\r'),
      'no last newline': CLEAN.trimEnd(),
      'document markers': `%YAML 1.2\n---\n${CLEAN}...\n`,
      'several documents': `---\n${CLEAN.replace('bat', '---\n---\nbat')}`,
      'everything indented': CLEAN.replace(/^/gm, '  '),
      'an anchor': CLEAN.replace('hp: 4', 'hp: &hp 4').replace('hp: 4', 'hp: *hp'),
      'a merge':
        'bat: &bat { hp: 4 }\nrat: { <<: *bat, name: Rötta, damage: 1d6+2, accuracy: 0.85 }',
      'flow style':
        '{\n"rat": { "name": "Rötta", "hp": 4, "damage": "1d6+2", "accuracy": 0.85 },\n"bat": {"hp":4}\n}',
      'quoted numbers': CLEAN.replace('4', '"4"').replace('85%', "'0.85'"),
      'loose spelling': CLEAN.replace('85%', '85 %')
        .replace('1d6+2', '1D6 + 2')
        .replace('4', '4.0'),
      'letters in two code points': CLEAN.normalize('NFD'),
    }),
  )('%s', (_, text) => expectSameGame({ 'monsters/a.yaml': text }));

  test('any spelling of the extension, subfolders, and empty or stray files', () => {
    const [rat, bat] = CLEAN.split(/^(?=bat)/m);
    expectSameGame({
      'monsters/a.yml': rat,
      'monsters/deep/B.YAML': bat,
      'monsters/empty.yaml': '',
      'monsters/notes.yaml': '# Nothing yet\n',
      'monsters/.DS_Store': new Uint8Array([0, 0, 1]),
      'monsters/._a.yaml': new Uint8Array([0, 5, 22]),
      'monsters/a.yaml~': rat,
      'monsters/__MACOSX/a.yaml': rat,
    });
  });
});

test.each(Object.entries(ENCODED))('%s is written back byte for byte', (_, bytes) => {
  expect(Buffer.from(encodeText(decodeText(bytes)))).toEqual(bytes);
});

test.each(['007', 'no', '1e3', 'true', 'Крыса', '竜', '__proto__', 'constructor'])(
  '%s is an ordinary id',
  (id) => {
    const { problems, content } = checked({
      'monsters/a.yaml': `${id}: { hp: 7 }\nheir:\n  extends: ${id}\n`,
    });
    expect(problems).toEqual([]);
    expect(Object.keys(content.monsters).sort()).toEqual([id, 'heir'].sort());
    expect(content.monsters.heir.hp).toBe(7);
  },
);

test.each([
  ['yes', true],
  ['No', false],
  ['TRUE', true],
])('a switch may say %s', (word, value) => {
  const { content } = checked({ 'npcs/a.yaml': `sexton: { trades: [{ repeat: ${word} }] }` });
  expect(content.npcs.sexton.trades[0].repeat).toBe(value);
});
