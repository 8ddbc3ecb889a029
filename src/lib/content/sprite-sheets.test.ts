import { expect, test } from 'vitest';
import { asepriteFile } from '../../../tests/support/aseprite';
import { numberedPicture } from '../../../tests/support/ldtk';
import { frameBox } from '../model/sheet';
import { frameOf } from '../render/sheets';
import { Checker } from './checker';
import { textFile } from './encoding';
import { isError } from './problem';
import type { ProjectFile } from './files';

const SHEET = numberedPicture(40, 20);

const knight = (...durations: number[]): Uint8Array =>
  asepriteFile({
    ...{ width: 6, height: 9, frames: durations.map((duration) => ({ duration, cels: [] })) },
    tags: [
      { name: 'Idle', from: 0, to: 0 },
      { name: 'Walk', from: 1, to: durations.length - 1 },
    ],
  });

const filesOf = (given: Record<string, string | Uint8Array>): [string, ProjectFile][] =>
  Object.entries(given).map(([path, one]) => [
    path,
    typeof one === 'string' ? textFile(one) : { bytes: one },
  ]);

function check(sprites: string, others: Record<string, string | Uint8Array> = {}) {
  const files = new Map(
    filesOf({
      'sprites/all.yaml': sprites,
      'a.png': SHEET,
      'k.aseprite': knight(500, 40, 200),
      ...others,
    }),
  );
  const checker = new Checker();
  const checked = checker.check(files);
  const messages = checked.problems
    .filter(({ file }) => file !== 'game.yaml')
    .map(({ message }) => message);
  const edited = (more: typeof others) => checker.check(new Map([...files, ...filesOf(more)]));
  return { ...checked, sprites: checked.content.sprites, messages, edited };
}

test('margin and spacing move the frames, and count against how many there are', () => {
  const { sprites, messages } = check(
    'a: { picture: a.png, frame: { width: 8, height: 8 }, margin: 1, spacing: 2, animations: { idle: { frames: [8] } } }',
  );
  expect(frameBox(sprites.a!, { width: 40, height: 20 }, 5)).toEqual({
    x: 11,
    y: 11,
    width: 8,
    height: 8,
  });
  expect(messages).toEqual(['There is no frame 8: a.png has frames 0 to 7.']);
});

test('an Aseprite file gives its frame, its tags and their times, anew whenever it is saved', () => {
  const { sprites, bundle, messages, edited } = check('k: { picture: k.aseprite }');
  expect(messages).toEqual([]);
  expect(sprites.k).toMatchObject({
    frame: { width: 6, height: 9 },
    animations: { idle: { frames: [0] } },
  });
  const shown = [0, 39, 40, 239, 240].map((time) =>
    frameOf(sprites.k!, { animation: 'walk', time }),
  );
  expect(shown).toEqual([1, 1, 2, 2, 1]);
  expect(bundle.assets!['k.aseprite']).toMatch(/^data:image\/png;base64,iVBOR/);
  expect(edited({ 'notes.md': '' }).content.sprites.k).toBe(sprites.k);
  const { walk } = edited({ 'k.aseprite': knight(1, 2, 3, 4) }).content.sprites.k!.animations;
  expect(walk).toMatchObject({ frames: [1, 2, 3], times: [2, 3, 4] });
});

test('what a sprite or its parent writes wins over the file', () => {
  const { sprites } = check(`
k: { picture: k.aseprite, animations: { hurt: { frames: [2, 0] }, walk: { loop: no } } }
quick: { extends: k, animations: { walk: { fps: 20 } } }
cut: { picture: k.aseprite, frame: { width: 3 } }`);
  expect(sprites.k!.animations.hurt!.times).toEqual([200, 500]);
  expect(sprites.quick!.animations.walk).toEqual({
    frames: [1, 2],
    fps: 20,
    times: [],
    loop: false,
  });
  expect([sprites.cut!.frame, sprites.cut!.animations]).toEqual([{ width: 3, height: 9 }, {}]);
});

const packed = (x: number, more = {}) => ({ frame: { x, y: 0, w: 4, h: 6 }, ...more });
const FRAMES = {
  'Knight/walk_10.png': packed(0),
  'Knight/walk_9.png': packed(4, {
    rotated: true,
    spriteSourceSize: { x: 1, y: 2 },
    sourceSize: { w: 7, h: 8 },
  }),
  'bat.png': packed(10),
};
const LISTED = Object.entries(FRAMES).map(([filename, frame]) => ({ filename, ...frame }));

test.each([
  ['a hash', { frames: FRAMES }],
  ['an array', { frames: LISTED }],
  [
    'several pages',
    {
      textures: [
        { image: 'b.png', frames: [] },
        { image: 'a.png', frames: LISTED },
      ],
    },
  ],
])("TexturePacker's JSON as %s gives each sprite its own frames", (_, atlas) => {
  const { sprites, bundle, messages } = check(
    'knight: { picture: a.png, atlas: a.json }\nbat: { picture: a.png, atlas: a.json }',
    { 'a.json': JSON.stringify(atlas) },
  );
  expect(messages).toEqual([]);
  expect(sprites.knight).toMatchObject({
    frame: { width: 7, height: 8 },
    animations: { walk: { frames: [1, 0] } },
  });
  expect(sprites.bat).toMatchObject({
    frame: { width: 4, height: 6 },
    animations: { idle: { frames: [2] } },
  });
  expect(bundle.atlases!['a.json']!.at(-1)!.cuts[1]).toMatchObject({
    x: 4,
    width: 6,
    height: 4,
    rotated: true,
    whole: { x: 1, y: 2 },
  });
});

test("Aseprite's JSON keeps its tags and times", () => {
  const frames = [70, 90].map((duration, x) => packed(x, { duration }));
  const meta = {
    frameTags: [{ name: 'Swing', from: 0, to: 1, direction: 'reverse', repeat: '1' }],
  };
  const { sprites } = check('a: { picture: a.png, atlas: a.json }', {
    'a.json': JSON.stringify({ frames, meta }),
  });
  expect(sprites.a!.animations.swing).toMatchObject({
    frames: [1, 0],
    times: [90, 70],
    loop: false,
  });
});

test.each([
  [
    'a.json',
    '{ "frames": [{ "frame": { "x": 0 } }] }',
    'a.json cannot be used. At frames[0].frame.y: This is missing.',
  ],
  ['a.json', '{ "name": "a" }', 'it lists no "frames"'],
  [
    'a.png',
    SHEET.with(45, SHEET[45]! ^ 1),
    'damaged: its data from byte 33 on does not match its checksum',
  ],
  ['a.png', SHEET.subarray(0, 60), 'cut short'],
  ['a.png', knight(1, 2).subarray(0, 150), 'This Aseprite file is cut short.'],
])('a faulty %s is an error with its cause', (path, file, cause) => {
  const { problems } = check('a: { picture: a.png, atlas: a.json }', {
    'a.json': JSON.stringify({ frames: FRAMES }),
    [path]: file,
  });
  expect(problems.filter((one) => isError(one) && one.file !== 'game.yaml')).toMatchObject([
    { message: expect.stringContaining(cause) },
  ]);
});
