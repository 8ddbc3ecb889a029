import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../../tests/support/projects';
import { readFolder } from '../../../node/folder';
import { Checker, checkProject } from '../../content/checker';
import { bytesOf, textOf } from '../../content/files';
import { formatProblem } from '../../content/problem';
import { FORMAT } from '../../engine';
import { readMap, writeMap } from '../../tiled';
import { hashForReplay } from '../../replay/content-hash';
import { planRename } from './rename';
import { nameOf, targetsOf } from '../../names/spans';
import { mentionAt, mentionsOf } from './usages';

const opened = (files) => ({ files, ...checkProject(files) });

function renamed(project, to, id, wanted, keepsRecord = false) {
  const { edits } = planRename(project, { to, id }, wanted);
  const files = [...new Map([...project.files, ...edits])];
  return new Map(files.filter(([path, file]) => file && (keepsRecord || path !== 'renames.yaml')));
}

const textsOf = (files) => Object.fromEntries([...files].map(([path, f]) => [path, textOf(f)]));

/** Each `§` in the texts must change from `id` to `wanted`, and nothing else may. */
function expectRename(texts, to, id, wanted) {
  const filled = (word) =>
    filesOf(
      Object.fromEntries(
        Object.entries(projectWith(texts)).map(([path, text]) => [
          path,
          text.replaceAll('§', word),
        ]),
      ),
    );
  expect(textsOf(renamed(opened(filled(id)), to, id, wanted))).toEqual(textsOf(filled(wanted)));
}

const object = (name, properties, more = '') =>
  `<object type="${name}" x="8" y="8" ${more}><properties>${Object.entries(properties)
    .map(([key, value]) => `<property name="${key}" value="${value}"/>`)
    .join('')}</properties></object>`;

const map = (objects, more = '') =>
  `<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">\r\n${more}<!-- rat --><objectgroup>${objects.join('\r\n')}</objectgroup></map>`;

const game = (more) => `format: 1\ntitle: rat\nlevels: [{ id: rat, generator: crypt }]\n${more}`;

describe('a rename changes each use and no other byte', () => {
  test('of a monster, and not its namesakes in prose, comments and other kinds', () =>
    expectRename(
      {
        'game.yaml': game(`difficulties:
  hard:
    monsters.§.hp: { times: 2 } # rat
    "generators.crypt.monsters.table.§.weight": 3
    items.rat.name: rat
    monsters: { §: { drops: [rat] } }
    monsters.*.extends: §
settings:
  - { path: monsters.§.hp, label: rat, min: 1, max: 9 }
  - { path: monsters.king.extends, options: [§, rat-2] }
`),
        'monsters/a.yaml': `# rat\r\n§: &rat\r\n  name: sewer rat\r\n  drops: [rat]\r\nrat-2: { extends: '§' }\r\nking:\r\n  <<: *rat\r\n  extends: §   # rat\r\n  rules: [{ on: death, do: [{ summon: § }, { say: rat }] }]\r\n`,
        'items/a.yaml': 'rat: { description: A rat. }',
        'generators/crypt.yaml': 'crypt:\n  monsters: { table: [§, { ref: "§" }] }\n',
        'maps/a.tmx': map([
          object('monster', { ref: '§', note: 'rat' }, 'name="rat"'),
          object('item', { ref: 'rat' }),
          object('other', { ref: 'rat' }),
          object('trap', { do: '[{ summon: § }, { say: &quot;rat&quot; }]' }),
        ]),
        'notes.md': 'rat',
      },
      'monsters',
      'rat',
      'mouse',
    ));

  test('of an item, in lists on maps, in templates and on tiles', () =>
    expectRename(
      {
        'items/a.yaml': '§:\ngem:\n',
        'maps/chest.tx': `<template>${object('chest', { items: 'gem,§' })}</template>`,
        'maps/plain.tx': `<template>${object('', { key: '§' })}</template>`,
        'maps/set.tsx':
          '<tileset name="s" tilewidth="16" tileheight="16"><tile id="0" type="item"><properties><property name="ref" value=\'§\'/></properties></tile></tileset>',
        'maps/a.tmx': map([
          object('goal', { needs: '§ , gem, §' }),
          object('door', {}, 'template="plain.tx"'),
          '<object type="monster" x="0" y="0"><properties><property name="override">hp: 2\r\ndrops: [§]</property></properties></object>',
        ]),
        'maps/b.tmj': writeMap(readMap(map([object('door', { key: '§' })])), 'json'),
      },
      'items',
      'crown',
      'tiara',
    ));

  test('of a stat, in dice and as a key', () =>
    expectRename(
      {
        'game.yaml': game('stats: { §: {} }\ndifficulties: { a: { hero.stats.§: 2 } }'),
        'monsters/a.yaml': 'a: { damage: 1d6+§*2 + §+might2, stats: { §: 1 }, name: might }',
      },
      'stats',
      'might',
      'power',
    ));

  test('of a stat and a counter, in formulas and in the braces of texts', () => {
    const said = 'description: "{§} {other.§ + 1} {{level} level {counter.level}"';
    const rat = `a: { accuracy: "max(§, hero.§)", ${said} }`;
    const text = 'text: { arrived: "{level} {hero.§}" }';
    const texts = { 'game.yaml': game(`stats: { §: {} }\n${text}`), 'monsters/a.yaml': rat };
    expectRename(texts, 'stats', 'level', 'rank');
    const reader = { 'monsters/a.yaml': 'a: { damage: counter.§-1, description: "{counter.§}" }' };
    expectRename(reader, 'flags', 'debt', 'old-debt');
    expect(() => expectRename(reader, 'flags', 'debt', 'debt-2')).toThrow(/could not name/);
  });

  test('of a level, a flag, a terrain and an object on a map', () => {
    const levels = 'levels: [{ id: §, generator: crypt }]\nsettings: [{ path: levels.§.floors }]';
    const exit = (properties) => ({ 'maps/a.tmx': map([object('exit', properties)]) });
    expectRename({ 'game.yaml': levels, ...exit({ to: '§', at: 'x' }) }, 'levels', 'x', 'deep');
    const rules = 'a: { rules: [{ on: hit, if: [{ not: [{ flag: § }] }], do: [{ flag: § }] }] }';
    const lever = map([object('lever', { flag: '§', when: 'flag: §', opens: 'x' })]);
    expectRename({ 'monsters/a.yaml': rules, 'maps/a.tmx': lever }, 'flags', 'x', 'met');
    const layer = '<group><properties><property name="terrain" value="§"/></properties></group>';
    expectRename({ 'terrain/a.yaml': '§:', 'maps/a.tmx': map([], layer) }, 'terrain', 'x', 'ice');
    const doors = [object('door', {}, 'name="§"'), object('lever', { opens: '§', flag: 'x' })];
    expectRename({ 'maps/b.tmx': map(doors), ...exit({ at: '§' }) }, 'objects', 'x', 'gate');
  });
});

test('a line of one dialogue is renamed, and so is a monster in a generator’s trend', () => {
  const talk = (id) =>
    `{ dialogue: [{ say: hi, choices: [{ text: hi, goto: ${id} }] }, { id: ${id}, say: hi }] }`;
  const texts = (id) => ({
    'game.yaml': game(
      `difficulties: { a: { npcs.q.dialogue.${id}.say: hi, npcs.r.dialogue.hi.say: hi } }`,
    ),
    'npcs/a.yaml': `q: ${talk(id)}\nr: ${talk('hi')}`,
  });
  const project = opened(filesOf(texts('hi')));
  expect(textsOf(renamed(project, 'entries', 'npcs.q.dialogue.hi', 'yo'))).toEqual(texts('yo'));
  const crypt =
    'crypt: { trends: [{ path: monsters.table.§.weight }, { path: items.table.rat.weight }] }';
  expectRename(
    { 'monsters/a.yaml': '§:', 'generators/crypt.yaml': crypt },
    'monsters',
    'rat',
    'bat',
  );
});

test('a moved file is followed, and still finds the files that it names', () => {
  const project = opened(readFolder('content/blank'));
  const moved = opened(renamed(project, 'files', 'maps/entrance.tmx', 'maps/old/way in.tmx'));
  const again = opened(renamed(moved, 'files', 'tilesets/dungeon.png', 'art/stone & moss.png'));
  expect(textOf(again.files.get('game.yaml'))).toContain('map: maps/old/way in.tmx');
  expect(textOf(again.files.get('tilesets/dungeon.tsx'))).toContain('../art/stone &amp; moss.png');
  expect([again.files.has('maps/entrance.tmx'), again.problems]).toEqual([false, []]);
});

test('any id that is allowed is written so that it reads back', () => {
  const project = opened(
    filesOf(
      projectWith({
        'game.yaml': game('difficulties: { a: { items.gem.name: b } }'),
        'items/a.yaml': "gem: {}\nb: { extends: gem }\nc:\n  extends: 'gem'",
        'maps/a.tmx': map([object('chest', { items: 'gem,b', when: 'carries: gem' })]),
      }),
    ),
  );
  const pieces = fc.constantFrom(...'a1ä#&<"\'[]{}!|>%@-\\$', 'null', 'no', '007', '__proto__');
  fc.assert(
    fc.property(fc.string({ unit: pieces, minLength: 1, maxLength: 3 }), (id) => {
      const after = opened(renamed(project, 'items', 'gem', id));
      expect(after.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(mentionsOf(after, { to: 'items', id })).toHaveLength(6);
    }),
    { numRuns: 60 },
  );
});

describe.each(readdirSync('content'))('in %s', (sample) => {
  const open = () => opened(readFolder(`content/${sample}`));
  const idsOf = ({ files, catalog }, to) =>
    to === 'files' ? [...files.keys()] : catalog.idsOf(to);

  test('every reference that the checker knows of is found', () => {
    const project = open();
    const known = project.catalog.units.flatMap(({ owner, references }) =>
      references
        // Terrain is named by tiles, in a file of their own.
        .filter(({ to, path }) => to !== 'icons' && path.length > 0)
        .map(({ to, id }) => ({ ...nameOf(to, id), owner })),
    );
    const line = ({ owner, to, id }) => `${owner} ${to} ${id}`;
    const found = new Set(mentionsOf(project, ...known).map(line));
    expect(known.map(line).filter((one) => !found.has(one))).toEqual([]);
  });

  test('the most used thing of each sort can be renamed and back', () => {
    const project = open();
    // Digests, since a failure would otherwise spend minutes on a diff of whole pictures.
    const digests = (files) =>
      new Map([...files].map(([path, f]) => [path, hash('sha1', bytesOf(f))]));
    const count = ({ to, id }) => project.catalog.usesOf(to, id).length;
    const names = targetsOf(FORMAT).flatMap((to) =>
      idsOf(project, to)
        .filter((id) => !id.endsWith('.yaml') && !(to === 'difficulties' && id === 'normal'))
        .map((id) => ({ to, id, wanted: id.replace(/[^/]*$/, 'new_$&') }))
        .sort((a, b) => count(b) - count(a))
        .filter(
          (one, at, all) => all.findIndex(({ id }) => extname(id) === extname(one.id)) === at,
        ),
    );
    const checker = new Checker();
    const step = (from, to, id, wanted) => {
      const files = renamed(from, to, id, wanted, true);
      return { files, ...checker.check(files) };
    };
    const after = names.reduce((from, { to, id, wanted }) => step(from, to, id, wanted), project);
    expect(after.problems.map(formatProblem)).toEqual([]);
    expect(hashForReplay(after.bundle)).toBe(hashForReplay(project.bundle));
    const back = names.reduce((from, { to, id, wanted }) => step(from, to, wanted, id), after);
    back.files.delete('renames.yaml');
    expect(digests(back.files)).toEqual(digests(project.files));
  });
});

test.each([
  ['rat:\nbat:', 'rat', 'bat', 'There is a monster "bat" already.'],
  ['rat:', 'rat', 'big rat', 'cannot be an id'],
  ['rat:', 'ratt', 'bat', 'There is no monster "ratt". Did you mean "rat"?'],
  ['rat:\nking: { extends: rat', 'rat', 'bat', 'This YAML cannot be read'],
  ['rat: { name: &n rat }\nking: { extends: *n }', 'rat', 'bat', 'An alias uses this word'],
])('in %j, renaming %s to %s is refused', (text, id, wanted, message) => {
  const project = opened(filesOf(projectWith({ 'monsters/a.yaml': text })));
  expect(() => planRename(project, { to: 'monsters', id }, wanted)).toThrow(message);
});

test('a rename is recorded, and to rename it straight back leaves no record', () => {
  const files = filesOf(projectWith({ 'items/a.yaml': '"007": {}' }));
  const { edits } = planRename(opened(files), { to: 'items', id: '007' }, 'bond');
  const after = opened(new Map([...files, ...edits]));
  expect(after.bundle.renames).toEqual([{ kind: 'items', from: '007', to: 'bond' }]);
  expect(planRename(after, { to: 'items', id: 'bond' }, '007').edits.get('renames.yaml')).toBe(
    null,
  );
});

test('a damaged record is an error with its place, and is never written over', () => {
  const record = '- { kind: items, from: a, to: b }\n- { kind: item, from: b, to: c }\n';
  const project = opened(filesOf(projectWith({ 'renames.yaml': record })));
  expect(project.blocking).toMatchObject([{ file: 'renames.yaml', line: 2, column: 3 }]);
  const rename = () => planRename(project, { to: 'generators', id: 'crypt' }, 'tomb');
  expect(rename).toThrow('cannot be recorded');
});

describe("a file that moves is followed in Tiled's other files", () => {
  const map = (body) =>
    `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">${body}</map>`;
  const json = (properties, more) =>
    JSON.stringify({
      type: 'map',
      width: 1,
      height: 1,
      tilewidth: 16,
      tileheight: 16,
      layers: [],
      properties,
      ...more,
    });
  const inClass = (value) => [{ name: 'p', type: 'class', propertytype: 'Link', value }];
  const members = [
    { name: 'next', type: 'file', value: '§' },
    { name: 'note', type: 'string', value: '' },
  ];

  test.each([
    ['a world', { 'all.world': '{ "maps": [{ "fileName": "§", "x": 0 }], "note": "old.tmx" }' }],
    [
      "automapping's lists",
      {
        'rules.txt': '# old.tmx\r\n[§]\r\n  §\r\nmore/list.txt\r\n',
        'more/list.txt': '../§',
        'notes.txt': 'old.tmx',
      },
    ],
    [
      'an export target',
      {
        'a.tmx': map('<editorsettings><export target="§" format="tmx"/></editorsettings>'),
        'a.tmj': json([], { editorsettings: { export: { target: '§' } } }),
      },
    ],
    [
      'members of classes',
      {
        'a.tmx': map(
          '<properties><property name="p" type="class"><properties><property name="next" type="file" value="§"/><property name="note" value="old.tmx"/></properties></property></properties>',
        ),
        'a.tmj': json(inClass({ deep: { next: '§' } })),
      },
    ],
    [
      "members that Tiled's project declares",
      {
        'a.tiled-project': JSON.stringify({ propertyTypes: [{ name: 'Link', members }] }),
        'a.tmj': json(inClass({ next: '§', note: 'old.tmx' })),
      },
    ],
  ])('%s', (_, texts) => {
    const filled = (name) =>
      filesOf(
        projectWith({
          ...JSON.parse(JSON.stringify(texts).replaceAll('§', name)),
          [name]: map(''),
        }),
      );
    const project = opened(filled('old.tmx'));
    expect(textsOf(renamed(project, 'files', 'old.tmx', 'new.tmx'))).toEqual(
      textsOf(filled('new.tmx')),
    );
    const named = mentionsOf(project, { to: 'files', id: 'old.tmx' }).map(({ file }) => file);
    expect(new Set(named)).toEqual(
      new Set(Object.keys(texts).filter((path) => texts[path].includes('§'))),
    );
  });

  test.each([
    ['a.world', '{"maps":[{"fileName":"§b.tmx"}]}'],
    ['rules.txt', '§b.tmx\n'],
    ['a.tmx', map('<editorsettings><export target="§out/a.json"/></editorsettings>')],
  ])('and %s still leads to the same files when it moves itself', (path, text) => {
    const project = opened(filesOf(projectWith({ [path]: text.replace('§', '') })));
    const moved = renamed(project, 'files', path, `sub/${path}`).get(`sub/${path}`);
    expect(textOf(moved)).toBe(text.replace('§', '../'));
  });

  test.each([[undefined], [[]], [[{ fileName: 'z.tmx' }]]])(
    'and a world lists a map that its patterns no longer find (%j)',
    (maps) => {
      const patterns = [{ regexp: 'm(\\d)-(\\d)', multiplierX: 20, multiplierY: 10, offsetY: 5 }];
      const world = JSON.stringify({ patterns, maps }, null, 2);
      const project = opened(filesOf(projectWith({ 'a.world': world, 'm2-3.tmx': map('') })));
      const listed = (from, to, path = 'a.world') =>
        JSON.parse(textOf(renamed(project, 'files', from, to).get(path))).maps;
      const place = { x: 40, y: 35, width: 20, height: 10 };
      expect(listed('m2-3.tmx', 'cave.tmx')).toEqual([
        { fileName: 'cave.tmx', ...place },
        ...(maps ?? []),
      ]);
      expect(listed('m2-3.tmx', 'm2-4.tmx')).toEqual(maps);
      expect(listed('a.world', 'w/a.world', 'w/a.world')[0]).toEqual({
        fileName: '../m2-3.tmx',
        ...place,
      });
    },
  );

  test('and an id in its drop-downs', () => {
    const types =
      '{ "propertyTypes": [{ "name": "several items", "values": ["§"] }, { "name": "moods", "values": ["gem"] }] }';
    expectRename({ 'items/a.yaml': '§: {}', 'a.tiled-project': types }, 'items', 'gem', 'jewel');
  });
});

test('the name under the cursor is told by its field', () => {
  const text = 'rat:\nking:\n  name: rat\n  drops: [rat]\n';
  const at = (offset) => mentionAt(FORMAT, 'monsters/a.yaml', text, offset);
  expect(at(1)).toMatchObject({ to: 'monsters', id: 'rat', isDeclaration: true });
  expect(at(text.indexOf('rat', 5))).toBeUndefined();
  expect(at(text.lastIndexOf('rat'))).toMatchObject({ to: 'items', owner: 'monsters.king' });
});
