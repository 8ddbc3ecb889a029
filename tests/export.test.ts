import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bytesOf } from '../src/lib/content/files';
import { blockIn, PLAYER_ID } from '../src/lib/export/page';
import { projectIn } from '../src/lib/export/reopen';
import { folderWith } from './support/cli';
import { delvewright } from './support/in-process';
import { DEEP_DELVE } from './support/deep-delve';
import { drawnProject } from './support/drawn';
import { GAME, projectWith } from './support/projects';

/** An export proves its game, which for a small one takes no time. */
const BLANK = 'content/blank';

function exported(project, ...flags) {
  const out = join(folderWith(), 'new', 'game.html');
  const result = delvewright('export', project, '--out', out, '--json', ...flags);
  return { ...result, html: existsSync(out) ? readFileSync(out, 'utf8') : undefined };
}

test('Deep Delve exports within 400 kB, with none of the editor and only its own icons', () => {
  const { html, json } = exported(DEEP_DELVE);
  expect(json().bytes).toBe(Buffer.byteLength(html));
  expect(json().bytes).toBeLessThanOrEqual(400_000);
  const player = gunzipSync(Buffer.from(blockIn(html, PLAYER_ID), 'base64')).toString();
  expect(player).toBe(readFileSync('dist/player.js', 'utf8'));
  expect(player).not.toMatch(/dexie|codemirror|cm-editor|ajv|YAMLParseError|sveltekit/i);
  expect(json().icons).toContain('rat');
  expect(json().icons.length).toBeLessThan(100);
});

test('an icon that is named only by --set is included', () => {
  expect(exported(BLANK, '--set', 'monsters.rat.icon=duck').json().icons).toContain('duck');
});

test('content with errors is refused, and nothing is written', () => {
  const project = folderWith(projectWith({ 'monsters/rat.yaml': 'rat: { hpp: 1 }\n' }));
  const { status, html, json } = exported(project);
  expect([status, html]).toEqual([1, undefined]);
  expect(json().problems).toMatchObject([{ file: 'monsters/rat.yaml', line: 1 }]);
});

test('a game that cannot be won is exported with a warning that says where', () => {
  const project = folderWith(
    drawnProject('@T>', {
      legend: { T: { class: 'monster', ref: 'troll' } },
      files: { 'monsters/troll.yaml': 'troll: { hp: 3, damage: 1, behavior: [attack] }' },
      game: { difficulties: { normal: {}, hard: { 'monsters.troll.damage': 1000 } } },
    }),
  );
  const { status, stderr, html } = exported(project);
  expect([status, typeof html]).toEqual([0, 'string']);
  expect(stderr).toMatch(/^warning: The game cannot be won on hard\. .*the troll kills the hero/);
  expect(exported(project, '--set', 'monsters.troll.damage=0').stderr).toBe('');
});

test('a --set that breaks any difficulty is refused', () => {
  const project = folderWith(
    projectWith({
      'game.yaml': `${GAME}difficulties: { normal: {}, tiny: { generators.crypt.width: 5 } }\n`,
      'generators/crypt.yaml': 'crypt: { monsters: { table: [rat] } }\n',
      'monsters/rat.yaml': 'rat:\n',
    }),
  );
  expect(exported(project, '--set', 'generators.crypt.monsters.count=50').status).toBe(0);
  expect(exported(project, '--set', 'generators.crypt.monsters.count=200').status).toBe(1);
});

test('an unknown difficulty, or no --out, is a usage error', () => {
  expect(exported(DEEP_DELVE, '--difficulty', 'brutal').status).toBe(2);
  expect(delvewright('export', DEEP_DELVE).status).toBe(2);
});

test('a name that ends in .zip gives the same page as index.html, at the top of a zip', () => {
  const out = join(folderWith(), 'game.ZIP');
  expect(delvewright('export', BLANK, '--out', out).stdout).toContain('itch.io');
  const files = unzipSync(readFileSync(out));
  expect(Object.keys(files)).toEqual(['index.html']);
  expect(strFromU8(files['index.html'])).toBe(exported(BLANK).html);
});

test.each(['game.html', 'game.zip'])(
  'an editable %s gives back its files, less old exports',
  (name) => {
    const files = projectWith({ 'game.yaml': `${GAME}editable: true # ä\r\n` });
    const project = folderWith({ ...files, '.env': 'secret', 'old.html': 'x', 'old.zip': 'x' });
    delvewright('export', project, '--out', join(project, name));
    const opened = [...projectIn(name, readFileSync(join(project, name)))];
    expect(
      Object.fromEntries(opened.map(([path, file]) => [path, strFromU8(bytesOf(file))])),
    ).toEqual(files);
  },
);

test('a page that is not editable, is damaged or is no game says so', () => {
  const open = (html) => () => projectIn('game.html', Buffer.from(html));
  expect(open(exported(BLANK).html)).toThrow('export it again with “Editable”');
  const { html } = exported(DEEP_DELVE, '--set', 'editable=true');
  // The project itself comes on top of the 400 kB that a game is held to.
  expect(Buffer.byteLength(html)).toBeLessThanOrEqual(450_000);
  expect(open(html.replace('id="project">', 'id="project">!'))).toThrow('damaged');
  expect(open('<p>Hello</p>')).toThrow('not a game');
});
