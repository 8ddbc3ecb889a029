import * as fs from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { WatchedFolder } from '../../src/node/disk/watched-folder';
import { projectIn } from '../../src/lib/export/reopen';
import { folderWith, textsIn } from '../support/cli';
import { delvewright } from '../support/in-process';
import { GAME, projectWith } from '../support/projects';

const MB = 1024 * 1024;
const PICTURE = PNG.sync.write(new PNG({ width: 1, height: 1 }));
const MAP = '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>';
const WITH_MUSIC = GAME.replace('crypt }', 'crypt, music: take.wav }');

/** Sparse, so that it takes no room and no time. */
function addLarge(folder, path, megabytes) {
  fs.writeFileSync(join(folder, path), '');
  fs.truncateSync(join(folder, path), megabytes * MB);
}

test('an editable export holds the game, and nothing else that lies in its folder', () => {
  const own = {
    'game.yaml': `${GAME}editable: true\n`,
    'sprites/a.yaml': 'rat: { picture: bought/rat.png }',
    'bought/rat.png': PICTURE,
    'maps/draft.tmx': MAP,
    'maps/rules.txt': 'draft.tmx\r\n',
  };
  const others = {
    '.gitignore': 'deploy.env\nprivate/\n*.tiled-session\nbought\n',
    'maps/.gitignore': 'secret*',
    ...Object.fromEntries(
      ['deploy.env', 'private/contract.pdf', 'a.tiled-session', 'notes.md', 'keys.json'].map(
        (path) => [path, '{}'],
      ),
    ),
    'maps/secret.tmx': MAP,
    'private/rat.png': PICTURE,
    'art/idea.png': PICTURE,
    'design/rules.txt': 'The king is the killer.',
  };
  const out = join(folderWith(), 'game.html');
  const folder = folderWith(projectWith({ ...own, ...others }));
  expect(delvewright('export', folder, '--out', out).status).toBe(0);
  expect([...projectIn(out, fs.readFileSync(out)).keys()].sort()).toEqual(
    Object.keys(projectWith(own)).sort(),
  );
});

test.each([
  ['a .gitignore above the project', { '.gitignore': '/games/a/maps/secret.tmx' }, ['draft']],
  ["the repository's own list", { '.git/info/exclude': 'secret.*' }, ['draft']],
  ['the nearest rule', { '.gitignore': '*.tmx', 'games/.gitignore': '!draft.*' }, ['draft']],
  ['no rule that ignores the whole project', { '.gitignore': 'games/' }, ['draft', 'secret']],
])('an editable export heeds %s', (_, lists, expected) => {
  const game = projectWith({
    'game.yaml': `${GAME}editable: true\n`,
    'maps/draft.tmx': MAP,
    'maps/secret.tmx': MAP,
  });
  const inside = Object.entries(game).map(([path, text]) => [`games/a/${path}`, text]);
  const repository = folderWith({ '.git/HEAD': '', ...lists, ...Object.fromEntries(inside) });
  const out = join(repository, 'game.html');
  expect(delvewright('export', join(repository, 'games/a'), '--out', out).status).toBe(0);
  const paths = [...projectIn(out, fs.readFileSync(out)).keys()];
  expect(paths.filter((path) => path.startsWith('maps/'))).toEqual(
    expected.map((name) => `maps/${name}.tmx`),
  );
});

test('a second game file is named', () => {
  const folder = folderWith(projectWith({ 'game.yml': 'hero: { hp: 3 }' }));
  expect(delvewright('check', folder).stdout).toMatch(
    /^game.yml:1:1: warning: .*not read.*game.yaml/,
  );
});

describe('files that the game does not use', () => {
  function cluttered(files) {
    const folder = folderWith(projectWith({ '~$stats.xlsx': '', ...files }));
    for (const n of [1, 2, 3, 4, 5]) addLarge(folder, `${n}.psd`, 60);
    addLarge(folder, 'take.wav', 65);
    return folder;
  }

  test('stop neither checking nor the editor, however large', () => {
    const folder = cluttered({ 'art/idea.png': PICTURE });
    for (const n of [1, 2, 3, 4, 5]) addLarge(folder, `${n}.flac`, 64);
    expect(delvewright('check', folder)).toMatchObject({ status: 0, stdout: 'No problems.\n' });
    expect([...new WatchedFolder(folder).scan().files.keys()].sort()).toEqual([
      'art/idea.png',
      'game.yaml',
      'generators/crypt.yaml',
    ]);
  });

  test('count once the game names them', () => {
    const { status, stderr } = delvewright('check', cluttered({ 'game.yaml': WITH_MUSIC }));
    expect([status, stderr]).toEqual([1, expect.stringContaining('"take.wav" has 65 MB')]);
  });
});

test('an ignored map is read while a level names it, and an editor then keeps it', () => {
  const game = GAME.replace('generator: crypt', 'map: level.xml');
  const folder = folderWith(projectWith({ '.gitignore': '*.xml', 'level.xml': MAP }));
  const watched = new WatchedFolder(folder);
  const isHeldWith = (text) => {
    fs.writeFileSync(join(folder, 'game.yaml'), text);
    return watched.scan().files.has('level.xml');
  };
  expect([GAME, game, GAME].map(isHeldWith)).toEqual([false, true, true]);
});

test('a link out of the project is named where the game would have read it', () => {
  const folder = folderWith(projectWith());
  const outside = folderWith({ 'a.yaml': 'rat:' });
  for (const name of ['monsters', 'videos']) fs.symlinkSync(outside, join(folder, name));
  expect(delvewright('check', folder).stdout).toMatch(
    /^monsters:1:1: warning: This link leads out of the project.*\n$/,
  );
});

test('vscode writes nothing through a link that leads out of the project', () => {
  const [folder, outside] = [folderWith(projectWith()), folderWith()];
  fs.symlinkSync(outside, join(folder, '.vscode'));
  const { status, stderr } = delvewright('vscode', folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining('leads out of the project')]);
  expect(textsIn(outside)).toEqual({});
});

describe('an output', () => {
  const files = projectWith({ 'maps/a.tmx': MAP, 'maps/b-2.tmx': MAP, 'content.json': '{}' });

  test.each([
    'compile . --out ./game.yaml',
    'export . --out ./generators/crypt.yaml',
    'csv export . generators --out ./generators/crypt.yaml',
    'generate . crypt --out ./maps/a.tmx',
    'generate . crypt --count 2 --out ./maps/b.tmx',
    'convert ./maps/b-2.tmx ./maps/a.tmx --json',
  ])('of "%s" replaces a file of the game only with --force', (command) => {
    const folder = folderWith({ ...files, 'maps/a.tmx': `${MAP}\n\n` });
    const before = textsIn(folder);
    const words = command.split(' ').map((word) => word.replace(/^\./, folder));
    const { status, stdout, stderr } = delvewright(...words);
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('add --force')]);
    expect(textsIn(folder)).toEqual(before);
    expect(delvewright(...words, '--force').status).toBe(0);
    expect(textsIn(folder)).not.toMatchObject(before);
  });

  test('replaces an earlier output', () => {
    const folder = folderWith(files);
    expect(delvewright('compile', folder, '--out', join(folder, 'content.json')).status).toBe(0);
  });
});
