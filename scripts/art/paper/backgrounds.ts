// Sheets that repeat across a map behind the ground, and the backdrops of battles made from them.
import {
  card,
  dot,
  line,
  moved,
  pasted,
  patch,
  picture,
  scatter,
  shape,
  stretched,
  times,
  WHITE,
  type Picture,
} from './cutting';

const WIDTH = 1024;

/** Drawn three times over, so that its ends meet. */
const band = (height: number, ...parts: string[]): Picture =>
  picture(
    WIDTH,
    height,
    ...parts.map((part) => pasted(times(3, (copy) => moved((copy - 1) * WIDTH, 0, part)))),
  );

/** A cut edge shows the white of the paper. */
const sheet = (path: string, color: string): string =>
  patch(path, color) + line(path.replace(/V\d+H-?\d+z$/, ''), 3, '#ffffff88');

const waves = (top: number, depth: number, count: number, color: string): string => {
  const half = WIDTH / count / 2;
  return sheet(
    `M-1 ${top}${times(count, (index) => `q${half / 2} ${-depth * (0.7 + scatter(index, top))} ${half} 0q${half / 2} ${depth * 0.8} ${half} 0`)}h2V900H-1z`,
    color,
  );
};

const sky = (...colors: string[]): Picture =>
  picture(
    256,
    1024,
    ...colors.map((color, index) =>
      patch(`M0 ${index * 170 - 20}${'q32 26 64 0'.repeat(4)}V1024H0z`, color),
    ),
  );

const cloud = (x: number, y: number, size: number): string =>
  line(`M${x} 0V${y}`, 1.5, '#ffffffaa') +
  moved(
    x,
    y,
    stretched(
      size,
      size,
      0,
      0,
      patch(
        'M-70 30a24 24 0 0 1 8 -46a34 34 0 0 1 62 -14a30 30 0 0 1 52 16a23 23 0 0 1 16 44z',
        WHITE,
      ),
    ),
  );

const peak = (x: number, top: number, half: number): string =>
  patch(`M${x} ${top}l${half} ${520 - top}h${-2 * half}z`, '#a9b8ec') +
  patch(`M${x} ${top}l${half} ${520 - top}h${-half * 0.8}z`, '#93a2de') +
  patch(
    `M${x} ${top}l${(half * 70) / (520 - top)} 70l-26 -12l-16 20l-18 -20L${x - (half * 70) / (520 - top)} ${top + 70}z`,
    WHITE,
  );

const firs = (count: number, top: number, color: string, salt: number): string =>
  times(count, (index) => {
    const [x, y] = [
      ((index + scatter(index, salt) * 0.6) * WIDTH) / count,
      top + scatter(index, salt + 1) * 110,
    ];
    return times(5, (tier) =>
      patch(`M${x} ${y + tier * 70}l${46 + tier * 17} 150h${-92 - tier * 34}z`, color),
    );
  }) + patch(`M-1 ${top + 420}H1025V900H-1z`, color);

const archway = (x: number, pane: string): string =>
  shape(`M${x} 520V300a56 56 0 0 1 112 0V520z`, pane, 0) +
  line(`M${x} 520V300a56 56 0 0 1 112 0V520zM${x + 56} 244V520M${x} 380h112`, 8, '#2f2849');

const star = (x: number, y: number, size: number): string =>
  moved(
    x,
    y,
    stretched(
      size,
      size,
      0,
      0,
      patch('M0 -10l3 7l7 1l-5 5l1 7l-6 -4l-6 4l1 -7l-5 -5l7 -1z', WHITE),
    ),
  );

export const BACKGROUNDS = {
  sky: sky('#7cc8f2', '#8fd2f5', '#a5dcf7', '#bde7f8', '#d6f1f7'),
  haze: sky('#8fd0c2', '#a3dbc4', '#bae5c6', '#d2eec8', '#e6f5cf'),
  clouds: band(420, cloud(130, 290, 1) + cloud(470, 220, 0.7) + cloud(780, 340, 1.2)),
  stars: picture(
    WIDTH * 2,
    520,
    times(46, (index) =>
      star(20 + index * 44, 130 + scatter(index, 9) * 360, 0.5 + scatter(index, 4)),
    ),
    line('M900 0V270', 2, WHITE),
    patch('M900 266a52 52 0 1 0 46 76a44 44 0 0 1 -46 -76z', '#fffbe0'),
  ),
  mountains: band(520, peak(150, 90, 300) + peak(800, 130, 280), peak(480, 20, 330)),
  hills: band(
    400,
    waves(70, 70, 2, '#a8dd8f'),
    times(
      7,
      (index) =>
        line(`M${60 + index * 147} 190v-40`, 5, '#8a7a55') +
        dot(60 + index * 147, 130 - scatter(index) * 14, 20 + scatter(index, 2) * 8, '#6dbb73'),
    ),
    waves(175, 44, 3, '#8ccf7c'),
  ),
  'far-firs': band(760, firs(8, 40, '#86c4ad', 1)),
  'near-firs': band(640, firs(5, 20, '#5aa590', 5)),
  wall: picture(
    512,
    1024,
    card(0, 0, 512, 1024, 0, '#453c66', 0),
    times(110, (index) =>
      card(
        (index % 5) * 128 - (Math.floor(index / 5) % 2) * 64 + 3,
        Math.floor(index / 5) * 48 + 3,
        122,
        42,
        4,
        scatter(index % 5 === 4 ? index - 4 : index) > 0.7 ? '#544a7a' : '#4d4470',
        0,
      ),
    ),
    moved(0, 90, archway(200, '#8f9fe0')),
  ),
  boards: picture(
    512,
    1024,
    times(
      8,
      (index) =>
        card(index * 64, -4, 64, 1032, 0, index % 2 ? '#b58a5c' : '#ab7f52', 0) +
        line(`M${index * 64} 0V1024`, 3, '#8a6340') +
        dot(index * 64 + 32, 200 + scatter(index) * 500, 3, '#8a6340'),
    ),
    card(-8, 250, 528, 30, 0, '#8a6340', 0),
    moved(0, 150, archway(200, '#cdeaf7').replaceAll('#2f2849', '#6b4a30')),
  ),
} satisfies Record<string, Picture>;

/** Each layer with how far down it hangs. */
const backdrop = (...layers: [keyof typeof BACKGROUNDS, number][]): Picture =>
  picture(
    1280,
    560,
    ...layers.map(([name, y]) => {
      const { width, height, svg } = BACKGROUNDS[name];
      return times(
        Math.ceil(1280 / width),
        (copy) =>
          `<svg x="${copy * width}" y="${y}" width="${width}" height="${height}">${svg}</svg>`,
      );
    }),
  );

export const BACKDROPS = {
  meadow: backdrop(['sky', -200], ['clouds', -60], ['mountains', 130], ['hills', 330]),
  wood: backdrop(['haze', -200], ['far-firs', 40], ['near-firs', 190]),
  keep: backdrop(['wall', -170]),
  mill: backdrop(['boards', -220]),
};
