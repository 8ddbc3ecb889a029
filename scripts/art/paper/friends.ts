// The people of Foldwick, and the things that Pip can carry.
import {
  card,
  cheeks,
  cutOut,
  dot,
  eyes,
  line,
  oval,
  patch,
  picture,
  shape,
  sheetOf,
  shoes,
  smile,
  stretched,
  strip,
  times,
  turned,
  WHITE,
  type Picture,
} from './cutting';
import { framesOf } from './foes';

const legs = (x: number, y: number, beat: number, color: string): string =>
  line(
    `M${x - 10} ${y - 26}L${x - 13 + beat * 6} ${y}M${x + 10} ${y - 26}L${x + 11 - beat * 6} ${y}`,
    4,
  ) + shoes(x + 2, y, beat * 6, color);

const glasses = (x: number, y: number): string =>
  oval(x - 11, y, 10, 10, '#ffffff55', 2.5) + oval(x + 11, y, 10, 10, '#ffffff55', 2.5);

const person = (
  width: number,
  height: number,
  figure: (beat: number, mood: 'calm' | 'cross' | 'hurt') => string,
): Picture => framesOf(width, height, (mood, beat) => figure(beat, mood), 'calm');

const vellum = person(116, 136, (beat) =>
  [
    legs(58, 126, beat, '#c22f4d'),
    card(10, 40, 96, 66, 7, '#fff0cf'),
    shape('M12 42L58 66L104 42z', '#f7dba3'),
    oval(58, 63, 7, 7, '#d9434f', 2),
    eyes(64, 83, 'calm', 11),
    glasses(64, 83),
    cheeks(64, 95, 26),
    smile(64, 96),
    shape('M32 40q-6 -26 26 -28q30 0 26 28z', '#3f6fc4'),
    shape('M30 34H86q14 2 14 9H30z', '#2c4f94'),
    oval(62, 24, 5, 5, '#f2b234', 2),
  ].join(''),
);

const ream = person(104, 136, (beat) =>
  [
    legs(52, 126, beat, '#6b4030'),
    shape('M14 26l7 -12l7 10l8 -11l8 11l8 -11l8 11l8 -11l7 11l8 -10l7 12v84H14z', '#d9a866'),
    patch('M16 27l12 -2v83H16z', '#bd8a4a'),
    shape('M26 80H84v30H26z', '#59b36b'),
    card(44, 88, 24, 14, 3, '#c9f0c2', 2),
    eyes(58, 48, 'calm', 11),
    shape('M58 60q-12 -4 -20 8q12 4 20 -3q8 7 20 3q-8 -12 -20 -8z', WHITE, 2.2),
  ].join(''),
);

const doily = person(112, 128, (beat) =>
  [
    legs(56, 118, beat, '#e87aa4'),
    times(14, (index) => turned((index * 360) / 14, 56, 56, oval(56, 18, 10, 10, '#ffd9e6'))),
    oval(56, 56, 39, 39, '#ffd9e6', 0),
    times(14, (index) => turned((index * 360) / 14, 56, 56, dot(56, 19, 2.8, '#d9749c'))),
    oval(56, 56, 29, 29, WHITE, 2),
    eyes(60, 53, 'calm'),
    cheeks(59, 62),
    smile(60, 64),
  ].join(''),
);

const noteOf = (color: string, fold: string): Picture =>
  person(76, 92, (beat) =>
    [
      legs(38, 82, beat, '#3f6fc4'),
      turned(
        -4,
        38,
        38,
        shape('M10 10H66V64H24L10 50z', color),
        shape('M10 50H24V64z', fold, 2.5),
        eyes(43, 33, 'calm'),
        cheeks(42, 43, 15),
        smile(43, 44),
      ),
    ].join(''),
  );

const parch = person(104, 148, (beat) =>
  [
    legs(48, 138, beat, '#6b4030'),
    strip('M90 140V76q0 -12 -10 -8', 4, '#8a5a33'),
    card(18, 22, 60, 92, 2, '#efd9a7'),
    card(9, 10, 78, 20, 10, '#dcbf82'),
    card(11, 104, 72, 17, 8, '#dcbf82'),
    line('M18 20q5 -5 5 2', 2),
    line('M40 52q5 4 10 0M58 52q5 4 10 0', 3),
    strip('M37 42l12 -2M59 40l12 2', 3, WHITE),
    shape('M34 64q20 -10 40 0q0 26 -20 44q-20 -18 -20 -44z', WHITE),
    line('M48 72q6 4 12 0M50 84v8M58 84v6', 2),
  ].join(''),
);

const quill = person(108, 100, (beat, mood) =>
  [
    line(`M44 74L${40 + beat * 6} 93h9M56 74L${58 - beat * 6} 93h9`, 3.2),
    shape(`M42 56L${50 + beat * 2} ${10 + beat * 7}L64 56z`, '#e0607e'),
    shape('M34 74L7 30L46 56z', '#ff9db0'),
    shape('M58 58L72 20L86 24L70 74z', '#ff9db0'),
    shape('M28 62L50 48L74 62L66 78H36z', '#ffb9c6'),
    shape(`M36 62L${24 - beat * 2} ${14 + beat * 9}L62 60L50 72z`, '#ffd9e0'),
    shape('M84 19L102 31L83 33z', '#f2b234', 2.5),
    oval(77, 23, 13, 12, '#ffb9c6'),
    eyes(79, 22, mood, 4.5, 0.75),
  ].join(''),
);

export const friends = {
  vellum,
  ream,
  doily,
  scrap: noteOf('#ffe773', '#e6c440'),
  memo: noteOf('#a8e6ff', '#6fbfe6'),
  parch,
  quill,
};

const COIN =
  oval(32, 36, 19, 21, '#ffcf3f') +
  oval(32, 36, 13, 15, '#ffe488', 0) +
  line('M27 27v18M38 27l-10 9l10 9', 3.5, '#b5741a');

const badge = (color: string, emblem: string): string =>
  shape('M22 40l-5 19l9 -4l5 6l3 -18zM42 40l5 19l-9 -4l-5 6l-3 -18z', '#ee5d55', 2.5) +
  oval(32, 27, 20, 20, color) +
  emblem;

/** In the order of the frames that sprites/things.yaml names. */
const THINGS = [
  ...[1, 0.65, 0.2, 0.65].map((turn) => stretched(turn, 1, 32, 0, COIN)),
  shape('M9 38h46l-6 18H15z', '#e3a45c') +
    oval(32, 36, 24, 9, '#f7cf8f') +
    oval(32, 35, 16, 5, '#d9434f', 2) +
    oval(32, 27, 5, 5, '#ee5d55', 2),
  strip('M46 34q14 2 0 14', 3, WHITE) +
    shape('M12 28h36q0 28 -18 28T12 28z', '#8fd6f0') +
    oval(30, 28, 18, 4, '#c9772e', 2.5) +
    line('M25 19q-4 -5 0 -10M35 19q-4 -5 0 -10', 2.5, '#8d84a8'),
  turned(
    -30,
    32,
    34,
    shape('M18 34L7 24v20zM46 34l11 -10v20z', '#f2b234'),
    card(16, 24, 32, 20, 4, '#59b36b'),
    line('M26 25v18M38 25v18', 3, WHITE),
  ),
  oval(19, 36, 11, 11, '#d6f0ff') +
    oval(45, 36, 11, 11, '#d6f0ff') +
    line('M30 34q2 -3 4 0M8 33l3 -14M56 33l-3 -14', 3),
  turned(
    -35,
    32,
    34,
    strip('M26 34H54v8M45 34v7', 4, '#ffcf3f'),
    oval(18, 34, 10, 10, '#ffcf3f'),
    dot(18, 34, 3.5),
  ),
  badge('#8fd6f0', shape('M23 16h10v12q10 1 10 9H23z', '#8a4b32', 2)),
  badge('#ffd9e0', shape('M32 38q-16 -11 -10 -19q6 -5 10 2q4 -7 10 -2q6 8 -10 19z', '#ee5d55', 2)),
  badge('#c9a6f2', shape('M35 13L23 29h8l-3 12l13 -17h-8z', '#ffe773', 2)),
  badge('#c9f0c2', card(22, 17, 20, 11, 3, '#ee5d55', 2) + line('M32 29v11', 4)),
  shape('M32 10q18 22 18 32a18 16 0 0 1 -36 0q0 -10 18 -32z', '#5b55c9') +
    line('M23 42q0 -6 4 -11', 3, '#b0acff'),
  shape('M32 8l7 16l17 2l-13 12l4 18l-15 -10l-15 10l4 -18L8 26l17 -2z', '#ffe773') +
    patch('M32 12v32l12 8l-3 -15l11 -10l-15 -1z', '#f2c53d'),
  shape('M10 56L26 24L42 42z', '#f2b234') +
    times(5, (index) =>
      turned(
        index * 24 - 8,
        28,
        40,
        card(26, 8, 6, 10, 1, ['#ee5d55', '#59b36b', '#3f6fc4'][index % 3]!, 2),
      ),
    ),
];

export const things = sheetOf(
  THINGS.map((thing) => picture(64, 64, cutOut(thing))),
  8,
);
