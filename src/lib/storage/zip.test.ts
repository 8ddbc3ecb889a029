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

/** Changes the zip's last directory entry. */
function patched(zip, patch) {
  const bytes = Buffer.from(zip);
  patch(bytes.subarray(bytes.lastIndexOf('PK\x01\x02')));
  return bytes;
}

test('a name in code page 437 is read right', () => {
  const zip = patched(zipOf('game.yaml', 'r_t.md'), (entry) => (entry[47] = 0x84));
  expect([...projectFromZip(zip).keys()]).toEqual(['game.yaml', 'rät.md']);
});

test.each([
  [10, 14, '"game.yaml" in this zip is packed with LZMA'],
  [8, 1, '"game.yaml" in this zip needs a password'],
])('a zip that cannot be unpacked is not called damaged (%#)', (at, value, message) => {
  const zip = patched(zipOf('game.yaml'), (entry) => (entry[at] = value));
  expect(() => projectFromZip(zip)).toThrow(message);
});

test('a file that is too large is left out by name, unless it is one of the game’s', () => {
  const withHuge = (path) =>
    patched(zipOf('game.yaml', 'build.sh', path), (entry) => entry.writeUInt32LE(2 ** 30, 24));
  const leftOut = [];
  const files = projectFromZip(withHuge('take.wav'), (paths) => leftOut.push(...paths));
  expect([[...files.keys()], leftOut]).toEqual([['build.sh', 'game.yaml'], ['take.wav']]);
  expect(() => projectFromZip(withHuge('maps/a.tmx'))).toThrow('may have 64 MB');
});
