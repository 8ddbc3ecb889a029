// Files in Aseprite's format, made in code.
import { zlibSync } from 'fflate';

interface Cel {
  layer?: number;
  x?: number;
  y?: number;
  width?: number;
  /** In the file's own depth. */
  pixels?: number[];
  /** The frame whose cel this one shares. */
  link?: number;
}

export interface Drawing {
  width: number;
  height: number;
  /** RGBA colors. With them, a pixel is an index, and 0 is clear. */
  palette?: number[][];
  layers?: { isHidden?: boolean; level?: number; opacity?: number; mode?: number }[];
  frames: { duration?: number; cels: Cel[] }[];
  tags?: { name: string; from: number; to: number; direction?: number; repeat?: number }[];
}

const word = (value: number): number[] => [value & 255, (value >> 8) & 255];
const long = (value: number): number[] => [...word(value), ...word(value >> 16)];
const zeros = (count: number): number[] => new Array<number>(count).fill(0);
const text = (value: string): number[] => [...word(value.length), ...Buffer.from(value)];

/** With its size in front. */
const sized = (mark: number, ...parts: number[][]): number[] => {
  const body = parts.flat();
  return [...long(body.length + 6), ...word(mark), ...body];
};

export function asepriteFile(drawing: Drawing): Uint8Array {
  const { width, height, palette, layers = [{}], frames, tags = [] } = drawing;
  const channels = palette ? 1 : 4;
  const opening = [
    ...layers.map(({ isHidden, level = 0, opacity = 255, mode = 0 }) =>
      // The last bytes are a UUID, as recent versions write.
      sized(
        0x2004,
        [isHidden ? 0 : 1, 0, level, 0, 0, mode, opacity, 0].flatMap(word),
        text('Layer'),
        zeros(16),
      ),
    ),
    ...[palette ?? []].map((colors) =>
      sized(
        0x2019,
        [colors.length, 0, colors.length - 1, 0, 0].flatMap(long),
        ...colors.map((color) => [0, 0, ...color]),
      ),
    ),
    sized(
      0x2018,
      word(tags.length),
      zeros(8),
      ...tags.map(({ name, from, to, direction = 0, repeat = 0 }) =>
        [word(from), word(to), [direction], word(repeat), zeros(10), text(name)].flat(),
      ),
    ),
  ];
  const celChunk = ({ layer = 0, x = 0, y = 0, width = 1, pixels = [], link }: Cel): number[] =>
    sized(
      0x2005,
      [layer, x, y].flatMap(word),
      [255],
      word(link === undefined ? 2 : 1),
      zeros(7),
      link === undefined
        ? [
            ...word(width),
            ...word(pixels.length / channels / width),
            ...zlibSync(Uint8Array.from(pixels)),
          ]
        : word(link),
    );
  const body = frames.map(({ duration = 100, cels }, index) => {
    const chunks = [...(index === 0 ? opening : []), ...cels.map(celChunk)];
    return sized(
      0xf1fa,
      [chunks.length, duration, 0].flatMap(word),
      long(chunks.length),
      ...chunks,
    );
  });
  const header = [frames.length, width, height, channels * 8].flatMap(word);
  return Uint8Array.from(sized(0xa5e0, header, long(1), zeros(110), ...body));
}
