import { describe, expect, test } from 'vitest';
import { checked, problemsOf } from '../../../tests/support/projects';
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

describe('bytes that are not UTF-8', () => {
  const hex = (digits) => Buffer.from(digits, 'hex');
  const named = (name) => Buffer.concat([Buffer.from('rat:\n  name: '), name, Buffer.from('\n')]);
  const RAT_IN_1251 = hex('caf0fbf1e0');

  test.each([
    'Café',
    'Épée',
    'Œil ça',
    'Bête noire—£5',
    '¿Niño?',
    'Rat’s “I”',
    'It’s €5 – “x”…',
    'Größe „Fuß“',
    '« été\u00a0»',
    'Hyökkäävä þýða',
    '×××',
    '5 m³, §2 Šárka',
  ])('%s is read as Windows-1252', (name) => {
    const bytes = encodeText({ text: name, encoding: 'windows-1252', bom: false });
    const { problems, content } = checked({ 'monsters/a.yaml': named(bytes) });
    expect([problems, content.monsters.rat.name]).toEqual([[], name]);
  });

  test.each([
    ['Windows-1251', RAT_IN_1251],
    ['Shift JIS', hex('836c8359837e')],
    ['Shift JIS with one kanji', hex('97b3')],
    ['Shift JIS with kanji and kana', hex('898a82cc8c95')],
    ['Windows-1250 with a capital', hex('a375637a6e696b')],
    ['Windows-1250 in a short word', hex('57b9bf')],
    ['GBK', hex('c0cfcaf3')],
    ['Windows-1250', hex('bff3b37479')],
    ['Mac Roman', hex('67729aa765')],
    ['code page 850', hex('52847474696e')],
  ])('%s is refused at the first such word', (_, name) => {
    expect(problemsOf({ 'monsters/a.yaml': named(name) })).toEqual([
      expect.stringMatching(/^monsters\/a.yaml:2:9: error: .*another encoding.*Save it as UTF-8/),
    ]);
  });

  test.each(['', '\uFEFF'])('one stray byte in UTF-8 is pointed out, and kept (%#)', (mark) => {
    const bytes = Buffer.concat([Buffer.from(`${mark}rat:\n  name: Rättin\n# it`), hex('92')]);
    expect(problemsOf({ 'monsters/a.yaml': bytes })).toContainEqual(
      expect.stringContaining('a.yaml:3:5: error: This file is UTF-8, but the character "’" here'),
    );
    expect(Buffer.from(encodeText(decodeText(bytes)))).toEqual(bytes);
  });

  test('an XML declaration is followed, and put right when the text outgrows it', () => {
    const head = '<?xml version="1.0" encoding="windows-1251"?><map class="';
    const bytes = Buffer.concat([Buffer.from(head), RAT_IN_1251, Buffer.from('"/>')]);
    const file = decodeText(bytes);
    expect(file.text).toBe(`${head}Крыса"/>`);
    expect(Buffer.from(encodeText(file))).toEqual(bytes);
    const grown = encodeText({ ...file, text: `${head}竜"/>` });
    expect(decodeText(grown).text).toBe('<?xml version="1.0" encoding="UTF-8"?><map class="竜"/>');
  });
});
