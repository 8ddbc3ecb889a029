// Whatever Count Snip swept off his desk. Each fills its frame, which is its hitbox.
import {
  card,
  cutOut,
  dot,
  eyes,
  INK,
  line,
  oval,
  patch,
  picture,
  shape,
  sheetOf,
  shoes,
  stretched,
  strip,
  turned,
  WHITE,
  type Mood,
  type Picture,
} from './cutting';

/** `beat` is -1 or 1 for the two halves of a step or a wingbeat, and 0 at rest. */
type Figure = (mood: Mood, beat: number, isAttacking: boolean) => string;

/** Two frames standing, two walking, one attacking and one hurt. */
export function framesOf(
  width: number,
  height: number,
  figure: Figure,
  usual: Mood = 'cross',
): Picture {
  const [x, y] = [width / 2, height - 4];
  const frames = [
    figure(usual, 0, false),
    stretched(1.01, 0.96, x, y, figure(usual, 0.4, false)),
    turned(2, x, y, figure(usual, 1, false)),
    turned(-2, x, y, figure(usual, -1, false)),
    stretched(1, 0.94, x, y, figure(usual, 1, true)),
    stretched(0.94, 0.9, x, y, turned(-4, x, y, figure('hurt', -1, false))),
  ];
  return sheetOf(frames.map((frame) => picture(width, height, cutOut(frame))));
}

const fangs = (x: number, y: number, isOpen: boolean): string =>
  shape(
    `M${x - 12} ${y}q12 ${isOpen ? -6 : -4} 24 0q-2 ${isOpen ? 16 : 7} -12 ${isOpen ? 16 : 7}t-12 ${isOpen ? -16 : -7}z`,
    '#7a2a45',
    2.2,
  ) + patch(`M${x - 8} ${y - 1}l3 6l3 -7zM${x + 2} ${y - 2}l3 7l3 -6z`, WHITE);

const crumple = framesOf(88, 84, (mood, beat, bites) =>
  [
    shoes(44, 74, beat * 6, '#d9534a', 15),
    shape('M9 38l7 -17l14 -4l9 -9l18 3l9 8l10 7l3 17l-5 15l-13 11l-21 3l-17 -6l-6 -12z', '#f6f0df'),
    patch('M11 39l13 8l-1 17l-5 -11zM24 64l17 -5l19 8l-20 3zM31 18l8 -8l5 12z', '#d6cbb0'),
    line('M16 29l14 -2M15 37l9 -1M58 19l9 3', 1.6, '#7fb2e0'),
    line('M10 38l14 9l-1 17M30 17l14 5l13 -10M41 59l-2 10', 1.8, '#a39779'),
    eyes(52, 38, mood, 10),
    fangs(53, 53, bites),
  ].join(''),
);

const tack = framesOf(88, 100, (mood, beat, bites) =>
  [
    shape('M37 48L44 6L51 48z', '#d5dde8'),
    patch('M44 12l5 35h-5z', '#9aa7bd'),
    shoes(44, 90, beat * 6, '#4a3d73', 15),
    shape('M8 54q0 -9 12 -9h48q12 0 12 9q-4 33 -36 33T8 54z', '#ee5d55'),
    oval(44, 49, 35, 7, '#ff8f7d'),
    shape('M38 50l1 -14h10l1 14q-6 3 -12 0z', '#d5dde8', 0),
    line('M37 49l2 -13M51 49l-2 -13', 3),
    eyes(50, 69, mood, 10, 0.9),
    bites ? oval(51, 80, 5, 3, '#7a2a45', 2) : '',
  ].join(''),
);

const dart = framesOf(108, 68, (mood, beat) =>
  [
    shape(`M101 36L22 ${8 + beat * 2}L30 34z`, '#b9d9f7'),
    shape('M101 36L26 36L24 61z', '#7fb2e0'),
    shape(`M101 36L7 ${22 - beat * 6}L27 43z`, '#eef7ff'),
    line(`M24 ${28 - beat * 4}l14 2M30 36l10 0`, 2.5, '#ee5d55'),
    eyes(64, 31, mood, 8, 0.85),
  ].join(''),
);

const blotOf =
  (body: string, shine: string): Figure =>
  (mood, beat, bites) =>
    [
      shape(
        `M9 76q-5 -10 6 -14q-3 -26 17 -38q${8 + beat * 3} -6 ${9 + beat * 5} -17q10 8 12 17q26 12 25 39q13 2 9 13q-6 5 -16 1q-10 5 -22 0q-12 5 -24 0q-10 4 -16 -1z`,
        body,
      ),
      line('M23 52q1 -13 10 -19', 4, shine),
      dot(22, 60, 2.2, shine),
      eyes(54, 47, mood, 10),
      fangs(55, 61, bites),
    ].join('');

const blot = framesOf(96, 84, blotOf('#5b55c9', '#b0acff'));

const miller = framesOf(
  144,
  140,
  (...pose) =>
    stretched(1.5, 1.5, 0, -18, blotOf('#8d3f9e', '#e3a8f0')(...pose)) +
    turned(
      8,
      76,
      40,
      card(52, 12, 46, 28, 4, '#3d3358'),
      card(52, 30, 46, 8, 0, '#f2b234'),
      card(40, 38, 70, 8, 4, '#3d3358'),
    ),
);

const clip = framesOf(84, 116, (mood, beat, bites) =>
  [
    turned(
      beat * 3,
      40,
      108,
      strip(
        'M48 52V84a9 9 0 0 1 -18 0V52M62 40V84a22 22 0 0 1 -46 0V52a16 16 0 0 1 32 0',
        6,
        '#c4cfdf',
      ),
    ),
    line('M61 54v24M15 58v20', 1.8, WHITE),
    shape('M30 26q0 -18 22 -18q25 0 25 20q0 16 -24 16q-23 0 -23 -18z', '#c4cfdf'),
    eyes(56, 24, mood, 9, 0.85),
    bites ? fangs(58, 34, false) : line('M52 37h14'),
  ].join(''),
);

const moth = framesOf(108, 88, (mood, beat) => {
  const wing =
    shape('M50 46Q30 4 9 12Q4 40 28 50Q12 66 24 78Q46 78 50 52z', '#c9a6f2') +
    oval(24, 28, 7, 8, '#ffe9a8', 2) +
    dot(24, 28, 3) +
    dot(31, 66, 4, '#8d6bd1');
  const wings = stretched(
    1 - Math.abs(beat) * (beat > 0 ? 0.35 : 0.1),
    1,
    54,
    0,
    wing,
    stretched(-1, 1, 54, 0, wing),
  );
  return [
    wings,
    line('M50 28q-3 -14 -10 -18M60 28q4 -14 11 -17'),
    oval(54, 60, 10, 18, '#f4e2c4'),
    line('M46 62h16M48 70h12', 2),
    oval(55, 40, 18, 15, '#fff3dc'),
    eyes(57, 41, mood, 7.5, 0.8),
  ].join('');
});

const stamp = framesOf(104, 124, (mood, beat, bites) =>
  [
    shoes(52, 114, beat * 6, INK, 22),
    shape('M42 56q4 -14 -3 -22h26q-7 8 -3 22z', '#b5703c'),
    oval(52, 23, 20, 16, '#d9924e'),
    line('M40 19q4 -6 11 -6', 3, '#ffd9a3'),
    card(12, 94, 80, 14, 3, '#d9434f'),
    card(8, 54, 88, 44, 7, '#e3b06e'),
    line('M16 62h14M15 90h10', 2, '#b5803f'),
    eyes(60, 72, mood, 11),
    bites
      ? fangs(61, 85, false)
      : shape('M61 83q-10 -3 -19 7q12 3 19 -3q7 6 19 3q-9 -10 -19 -7z', '#6b4030', 2),
  ].join(''),
);

const snip = framesOf(176, 244, (mood, beat, bites) => {
  const half = (color: string): string =>
    shape('M78 128Q66 60 88 8Q104 70 100 128z', color) +
    line('M88 26Q94 70 92 104', 2, WHITE) +
    strip('M89 130V170', 13, '#8d3f9e') +
    strip('M89 170c-26 4 -24 56 0 56s26 -52 0 -56z', 10, '#a94fbd');
  const open = bites ? 5 : 20 + beat * 3;
  return [
    shape(
      `M60 128Q${18 + beat * 3} 160 9 222l26 -10l20 14l33 -14l33 14l20 -14l26 10Q${158 + beat * 3} 160 116 128z`,
      '#c22f4d',
    ),
    turned(-open, 88, 122, half('#aebbd0')),
    turned(open, 88, 122, half('#dbe3ee')),
    shape('M88 152l-22 -9v22zM88 152l22 -9v22z', '#f2b234'),
    oval(88, 116, 37, 33, '#eef2f8'),
    eyes(94, 110, mood, 14, 1.15),
    oval(110, 110, 12, 12, '#ffe9a844', 2.5),
    fangs(95, 133, bites),
    shape(
      'M95 126q-16 -8 -32 2q-6 2 -7 -5q-3 15 14 12q14 -2 25 -6q11 4 22 6q15 2 13 -12q-1 7 -7 5q-14 -10 -28 -2z',
      INK,
      1,
    ),
    shape('M70 88l-4 -20l12 8l10 -14l10 14l12 -8l-4 20q-18 -5 -36 0z', '#f2b234'),
  ].join('');
});

export const foes = { crumple, tack, dart, blot, miller, clip, moth, stamp, snip };
