// Inputs that are past a limit, or made to be slow. The tests check what is said of each, and the
// benchmark how long that takes.
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { LIMITS } from '../../src/lib/model/limits';
import { GAME, projectWith } from './projects';

export type Excesses<T> = Record<string, [make: () => T, refusal: RegExp]>;

const MB = 1024 * 1024;
const range = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));
const monsters = (text: string) => projectWith({ 'monsters/all.yaml': text });

const level = (text: string | Uint8Array, name = 'maps/a.tmx') => ({
  'game.yaml': `format: 1\ntitle: Test\nlevels: [{ id: a, map: ${name} }]\n`,
  [name]: text,
});

const tmx = (side: number, body: string) =>
  level(
    `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">${body}</map>`,
  );

const packedLayer = (bytes: number) =>
  `<layer><data encoding="base64" compression="gzip">${gzipSync(Buffer.alloc(bytes)).toString('base64')}</data></layer>`;

function pngHeader(side: number) {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d49484452'.padEnd(66, '0'), 'hex');
  for (const at of [16, 20]) bytes.writeUInt32BE(side, at);
  return bytes;
}

/** By name: a project's files, and what `check` must say of them. */
export const EXCESSES: Excesses<Record<string, string | Uint8Array>> = {
  'a YAML file too large': [() => monsters('# filler\n'.repeat(2 * MB)), /may have 16 MB/],
  'a YAML entry too large': [
    () => monsters(`rat: [${'1, '.repeat(MB)}]`),
    /An entry may have 2 MB/,
  ],
  'a map file too large': [() => level(Buffer.alloc(LIMITS.fileBytes + 1, ' ')), /may have 64 MB/],
  'brackets nested in YAML': [() => monsters(`rat: ${'['.repeat(MB)}`), /nested more than 64/],
  'indents nested in YAML': [
    () => monsters(range(1500, (n) => `${' '.repeat(n)}a:\n`).join('')),
    /nested more than 64/,
  ],
  'aliases of aliases': [
    () =>
      monsters(
        `a0: &a0 [x]\n${range(30, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`).join('')}`,
      ),
    /Aliases make this file larger/,
  ],
  'aliases of a long text': [
    () => monsters(`a: &a ${'x'.repeat(MB)}\nb: [${'*a,'.repeat(5000)}]`),
    /Aliases make this file larger/,
  ],
  'groups nested in TMX': [
    () => tmx(1, '<group>'.repeat(1e5) + '</group>'.repeat(1e5)),
    /nested too deeply/,
  ],
  'lists nested in JSON': [
    () => level(`{"type":"map","layers":${'['.repeat(MB)}`, 'maps/a.tmj'),
    /nested too deeply/,
  ],
  'entities of entities in TMX': [
    () =>
      level(
        `<!DOCTYPE map [<!ENTITY a0 "x">${range(30, (n) => `<!ENTITY a${n + 1} "${`&a${n};`.repeat(9)}">`).join('')}]><map class="&a30;"></map>`,
      ),
    /not valid XML/,
  ],
  'too many elements in TMX': [
    () => tmx(1, '<a/>'.repeat(LIMITS.tiledValues)),
    /holds over \d+ values/,
  ],
  'too many values in JSON': [
    () => level(`{"type":"map","layers":[${'{},'.repeat(LIMITS.tiledValues)}{}]}`, 'maps/a.tmj'),
    /holds over \d+ values/,
  ],
  'a map of too many cells': [() => tmx(1e5, packedLayer(4)), /This map is too large/],
  'many layers of a large map': [
    () => tmx(2048, packedLayer(16 * MB).repeat(9)),
    /This map is too large/,
  ],
  'a layer that unpacks to more than it says': [
    () => tmx(4, packedLayer(256 * MB)),
    /more than|cells/,
  ],
  'a level too large to play': [() => tmx(3000, ''), /A level has from 1 to/],
  'too many cells under solid shapes': [
    () =>
      tmx(
        2000,
        `<objectgroup name="Walls">${'<object width="32000" height="32000"/>'.repeat(999)}</objectgroup>`,
      ),
    /solid shapes may cover/,
  ],
  'a picture too large': [
    () =>
      projectWith({
        'art/a.png': pngHeader(60_000),
        'sprites/a.yaml': 'rat: { picture: art/a.png }',
      }),
    /60000 by 60000/,
  ],
  'too many dice': [() => monsters('rat: { damage: 999999999d6 }'), /1 to 100 dice/],
  'dice too long': [() => monsters(`rat: { damage: "${'('.repeat(1e5)}" }`), /too long/],
  'too many monsters to spawn': [
    () => projectWith({ 'generators/crypt.yaml': 'crypt: { monsters: { count: 999999 } }' }),
    /5000/,
  ],
  'a generated floor too large': [
    () => projectWith({ 'generators/crypt.yaml': 'crypt: { width: 99999 }' }),
    /512/,
  ],
  'conditions nested in a rule': [
    () =>
      projectWith({
        'game.yaml': `${GAME}rules: [{ on: start, if: ${'[{ not: '.repeat(999)}[]${' }]'.repeat(999)} }]`,
      }),
    /nested more than 64/,
  ],
};

const zipOfZeros = (count: number, bytes: number) =>
  zipSync(Object.fromEntries(range(count, (n) => [`${n}.png`, new Uint8Array(bytes)])), {
    level: 1,
  });

/** With the size that the zip's directory gives for each entry changed. */
function claiming(zip: Uint8Array, size: number) {
  const bytes = Buffer.from(zip);
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;)
    bytes.writeUInt32LE(size, at + 24);
  return bytes;
}

/** By name: a zip, and why it is refused. */
export const ZIP_EXCESSES: Excesses<Uint8Array> = {
  'too many entries': [() => zipOfZeros(LIMITS.projectFiles + 1, 0), /20000 files/],
  'an entry too large': [() => claiming(zipOfZeros(1, 9), 2 ** 31), /a file may have 64 MB/],
  'too much in all': [() => claiming(zipOfZeros(5, 9), 60 * MB), /more than the 256 MB/],
  'an entry that lies about its size': [() => claiming(zipOfZeros(1, 64 * MB), 10), /damaged/],
};
