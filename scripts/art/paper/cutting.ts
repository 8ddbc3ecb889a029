// The scissors and pens that Paper Trail's art is made with. Everything is SVG text.

export const INK = '#35284a';
export const WHITE = '#fffdf6';

export interface Picture {
  width: number;
  height: number;
  svg: string;
}

export const picture = (width: number, height: number, ...parts: string[]): Picture => ({
  width,
  height,
  svg: parts.join(''),
});

const outline = (width: number, color = INK): string =>
  `stroke="${color}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round"`;

export const shape = (path: string, fill: string, pen = 3): string =>
  `<path d="${path}" fill="${fill}" ${outline(pen)}/>`;

/** A shape with no outline. */
export const patch = (path: string, fill: string): string => shape(path, fill, 0);

export const line = (path: string, width = 2.5, color = INK): string =>
  `<path d="${path}" fill="none" ${outline(width, color)}/>`;

/** A thick line with an outline of its own: a limb, a wire or a handle. */
export const strip = (path: string, width: number, color: string): string =>
  line(path, width + 5.5) + line(path, width, color);

export const oval = (x: number, y: number, rx: number, ry: number, fill: string, pen = 3): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" ${outline(pen)}/>`;

export const dot = (x: number, y: number, radius: number, fill = INK): string =>
  oval(x, y, radius, radius, fill, 0);

export const card = (
  x: number,
  y: number,
  width: number,
  height: number,
  round: number,
  fill: string,
  pen = 3,
): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}" ${outline(pen)}/>`;

export const moved = (x: number, y: number, ...parts: string[]): string =>
  `<g transform="translate(${x} ${y})">${parts.join('')}</g>`;

export const turned = (degrees: number, x: number, y: number, ...parts: string[]): string =>
  `<g transform="rotate(${degrees} ${x} ${y})">${parts.join('')}</g>`;

export const stretched = (
  across: number,
  down: number,
  x: number,
  y: number,
  ...parts: string[]
): string =>
  `<g transform="translate(${x} ${y}) scale(${across} ${down}) translate(${-x} ${-y})">${parts.join('')}</g>`;

export const times = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

/** From 0 to 1, and the same each time, so that redrawing changes no picture. */
export const scatter = (index: number, salt = 0): number => {
  const value = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return value - Math.floor(value);
};

/** Cut out with a white margin, as a paper doll is. */
export const cutOut = (...parts: string[]): string =>
  `<g filter="url(#margin)">${parts.join('')}</g>`;

/** Laid on the sheet behind it, with a hard shadow. */
export const pasted = (...parts: string[]): string =>
  `<g filter="url(#shadow)">${parts.join('')}</g>`;

const REGION = 'filterUnits="userSpaceOnUse" x="-1100" y="-100" width="3600" height="1200"';

export const FILTERS = `<filter id="margin" x="-30%" y="-30%" width="160%" height="160%">
  <feGaussianBlur in="SourceAlpha" stdDeviation="1.9"/>
  <feComponentTransfer result="wide"><feFuncA type="linear" slope="14" intercept="-0.5"/></feComponentTransfer>
  <feFlood flood-color="${WHITE}"/><feComposite in2="wide" operator="in"/>
  <feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>
<filter id="shadow" ${REGION}><feDropShadow dx="4" dy="-3" stdDeviation="0" flood-color="${INK}" flood-opacity="0.16"/></filter>`;

/** Side by side in rows of `columns`, each cut off at its own edges. */
export function sheetOf(frames: Picture[], columns = frames.length): Picture {
  const { width, height } = frames[0]!;
  const cells = frames.map(
    ({ svg }, index) =>
      `<svg x="${(index % columns) * width}" y="${Math.floor(index / columns) * height}" width="${width}" height="${height}">${svg}</svg>`,
  );
  return picture(width * columns, height * Math.ceil(frames.length / columns), ...cells);
}

export type Mood = 'calm' | 'cross' | 'hurt';

/** Two eyes round `x`, looking right. */
export function eyes(x: number, y: number, mood: Mood, gap = 9, size = 1): string {
  const eye = (side: number): string => {
    const at = x + side * gap;
    if (mood === 'hurt') return line(`M${at + side * 4} ${y - 5}l${-side * 8} 5l${side * 8} 5`, 3);
    if (mood === 'calm') return oval(at, y, 3, 5.5, INK, 0) + dot(at + 0.8, y - 2.4, 1.3, WHITE);
    return (
      oval(at, y, 6.5, 7.5, WHITE, 2.2) +
      dot(at + 2, y + 1, 3.2) +
      line(`M${at + side * 7} ${y - 11}l${-side * 13} 5`, 3.6)
    );
  };
  return stretched(size, size, x, y, eye(-1), eye(1));
}

export const cheeks = (x: number, y: number, gap = 16): string =>
  oval(x - gap, y, 5, 3.2, '#ff8f8f99', 0) + oval(x + gap, y, 4, 3.2, '#ff8f8f99', 0);

export const smile = (x: number, y: number): string => line(`M${x - 5} ${y}q5 5 10 0`);

/** Two shoes under `x`, a `stride` apart from where they rest. */
export const shoes = (x: number, y: number, stride: number, color: string, gap = 13): string =>
  oval(x - gap + stride, y - Math.max(0, stride) / 2, 10, 5.5, color) +
  oval(x + gap - stride, y - Math.max(0, -stride) / 2, 10, 5.5, color);
