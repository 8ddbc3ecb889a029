import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesOf } from '../../../tests/support/projects';
import { projectFromZip, toZip } from './zip';

const zipOf = (...paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8('x')])));

test('a project comes through a zip byte for byte', () => {
  const files = filesOf({
    'game.yaml': '\uFEFFtitle: Ä\r\n',
    'monsters/ö.yaml': Buffer.from('\uFEFFrat:', 'utf16le'),
    'tilesets/a.png': new Uint8Array([0, 255, 1]),
  });
  expect(projectFromZip(toZip(files))).toEqual(files);
});

test('a zipped folder is unwrapped, and stray files are left out', () => {
  const zip = zipOf(
    'My game/game.yaml',
    'My game\\items\\a.yaml',
    'My game/.DS_Store',
    '__MACOSX/game.yaml',
  );
  expect([...projectFromZip(zip).keys()]).toEqual(['game.yaml', 'items/a.yaml']);
});

test.each([
  [zipOf('readme.txt'), /no game.yaml/],
  [zipOf('game.yaml', '../x.yaml'), /points outside/],
  [zipOf('a/game.yaml', 'b/game.yaml'), /several projects/],
  [strToU8('not a zip'), /not a zip/],
])('a bad zip is refused with its cause (%#)', (zip, message) => {
  expect(() => projectFromZip(zip)).toThrow(message);
});
