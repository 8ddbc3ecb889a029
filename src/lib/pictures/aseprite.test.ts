import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asepriteFile, type Drawing } from '../../../tests/support/aseprite';
import { asepriteSheet, decodePng, PictureError } from '.';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const CLEAR = [0, 0, 0, 0];

const pixelsOf = (drawing: Drawing): number[] => [
  ...decodePng(asepriteSheet(asepriteFile(drawing)).png)!.data,
];

test('frames stand side by side, with cels in their places and linked ones shared', () => {
  const frames = [
    { cels: [{ x: 1, pixels: RED }] },
    { cels: [{ x: -1, width: 2, pixels: [...RED, ...BLUE] }] },
    { cels: [{ link: 0 }] },
  ];
  expect(pixelsOf({ width: 2, height: 1, frames })).toEqual(
    [CLEAR, RED, BLUE, CLEAR, CLEAR, RED].flat(),
  );
});

test.each([
  ['a hidden layer', [{ isHidden: true }], [200, 100, 0, 255]],
  ['a layer in a hidden group', [{ isHidden: true }, { level: 1 }], [200, 100, 0, 255]],
  ['a faint layer', [{ opacity: 51 }], [180, 131, 20, 255]],
  ['a layer that multiplies', [{ mode: 1 }], [78, 100, 0, 255]],
  ['a layer that adds', [{ mode: 16 }], [255, 255, 100, 255]],
])('%s is laid over the one below as in Aseprite', (_, above, expected) => {
  const cels = [
    { layer: above.length, pixels: [100, 255, 100, 255] },
    { pixels: [200, 100, 0, 255] },
  ];
  expect(pixelsOf({ width: 1, height: 1, layers: [{}, ...above], frames: [{ cels }] })).toEqual(
    expected,
  );
});

test('indexed pixels take their colors from the palette', () => {
  const frames = [{ cels: [{ width: 2, pixels: [0, 1] }] }];
  expect(pixelsOf({ width: 2, height: 1, palette: [RED, BLUE], frames })).toEqual([
    ...CLEAR,
    ...BLUE,
  ]);
});

test.each([
  [0, 0, [1, 2, 3], true],
  [1, 0, [3, 2, 1], true],
  [2, 0, [1, 2, 3, 2], true],
  [3, 0, [3, 2, 1, 2], true],
  [0, 1, [1, 2, 3], false],
  [2, 3, [1, 2, 3, 2, 1, 2, 3], false],
])('a tag of direction %i that repeats %i times plays %j', (direction, repeat, frames, loop) => {
  const tags = [{ name: 'Walk', from: 1, to: 3, direction, repeat }];
  const blank = [10, 20, 30, 40].map((duration) => ({ duration, cels: [] }));
  const { runs, durations } = asepriteSheet(
    asepriteFile({ width: 1, height: 1, frames: blank, tags }),
  );
  expect([runs.get('Walk'), durations]).toEqual([{ frames, loop }, [10, 20, 30, 40]]);
});

test('a file that is cut short or damaged is refused, and never crashes the reader', () => {
  const file = asepriteFile({
    width: 1,
    height: 1,
    frames: [{ cels: [{ pixels: RED }] }, { cels: [{ link: 0 }] }],
  });
  expect(() => asepriteSheet(file.subarray(0, -5))).toThrow('cut short');
  expect(() => asepriteSheet(file.with(132, 0))).toThrow('damaged');
  // From past its size, a change to which only makes a large picture.
  const places = fc.integer({ min: 12, max: file.length - 1 });
  fc.assert(
    fc.property(places, fc.nat(255), (at, byte) => {
      try {
        return asepriteSheet(file.with(at, byte)).png.length > 0;
      } catch (error) {
        return error instanceof PictureError;
      }
    }),
    { numRuns: 500 },
  );
});
