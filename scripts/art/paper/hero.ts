// Pip, the courier, in a hat folded from yesterday's news.
import {
  card,
  cheeks,
  cutOut,
  eyes,
  line,
  moved,
  oval,
  patch,
  picture,
  shape,
  sheetOf,
  smile,
  strip,
  turned,
  WHITE,
  type Mood,
} from './cutting';

const [SKIN, COAT, SCARF] = ['#ffdcb8', '#2fa7a0', '#f2b234'];

interface Pose {
  bob?: number;
  /** Degrees of the near leg; the far one and the arms swing against it. */
  stride?: number;
  arm?: number;
  lean?: number;
  mood?: Mood;
  hammer?: boolean;
}

const leg = (degrees: number, color: string): string =>
  turned(
    degrees,
    0,
    -30,
    strip('M0 -30V-10', 8, color),
    shape('M-7 -2v-7q2 -5 9 -4q12 2 12 11z', '#8a4b32'),
  );

const HAMMER =
  strip('M0 -30V20', 5, '#c98f55') +
  card(-23, 14, 46, 26, 7, '#e2574c') +
  card(-23, 14, 10, 26, 5, '#ffe3b3') +
  card(13, 14, 10, 26, 5, '#ffe3b3');

const arm = (degrees: number, color: string, held = ''): string =>
  turned(degrees, 0, -58, held, strip('M0 -58V-42', 8, color), oval(0, -38, 6, 6, SKIN));

const head = (mood: Mood): string =>
  [
    oval(-17, -84, 11, 15, '#7a3f2e'),
    oval(2, -86, 25, 22, SKIN),
    shape('M-23 -88q4 -12 16 -14l-2 12l-7 -2l-3 10z', '#7a3f2e', 2.5),
    eyes(10, -86, mood, 8),
    cheeks(9, -78, 15),
    mood === 'hurt' ? oval(11, -73, 4, 4, '#a8404a', 2) : smile(10, -75),
    turned(
      -7,
      0,
      -102,
      shape('M-27 -106L0 -136L28 -106z', WHITE),
      patch('M0 -133L25 -107H4z', '#dcd6ea'),
      line('M-12 -113h12M-7 -119h8', 2, '#8d84a8'),
      shape('M-36 -110H37L29 -98H-28z', '#f4efe2'),
    ),
  ].join('');

function pip({ bob = 0, stride = 0, arm: reach = -stride, lean = 0, mood = 'calm', hammer }: Pose) {
  const trunk = [
    arm(stride - 14, '#23827d'),
    shape(
      `M-12 -66q-14 ${2 - Math.abs(stride) / 4} -24 ${12 - Math.abs(stride) / 3}l8 8q8 -10 18 -12z`,
      SCARF,
    ),
    shape('M-13 -66H14L20 -26Q0 -21 -19 -26z', COAT),
    line('M12 -62L-14 -38', 4, '#8a4b32'),
    card(-27, -44, 20, 17, 3, '#c98f55'),
    line('M-27 -41l10 7l10 -7', 2),
    card(-15, -70, 31, 10, 5, SCARF),
    head(mood),
    moved(3, 0, arm(reach, COAT, hammer ? HAMMER : '')),
  ];
  const legs = moved(-5, 0, leg(-stride, '#4a3d73')) + moved(4, 0, leg(stride, '#5d4e91'));
  return picture(
    224,
    184,
    cutOut(moved(104, 178, legs, turned(lean, 0, -28, moved(0, bob, ...trunk)))),
  );
}

export const hero = sheetOf(
  [
    pip({}),
    pip({ bob: 2, arm: 5 }),
    ...[32, 6, -32, -6].map((stride) =>
      pip({ stride, bob: Math.abs(stride) > 9 ? 2 : -2, lean: 4 }),
    ),
    pip({ stride: -38, arm: -120, bob: -2, lean: -4 }),
    pip({ stride: 20, arm: 95, lean: 4 }),
    pip({ arm: 160, lean: -10, stride: -14, hammer: true }),
    pip({ arm: -125, lean: 4, stride: -18, hammer: true }),
    pip({ arm: -82, lean: 16, stride: -22, hammer: true }),
    pip({ mood: 'hurt', lean: -16, arm: -80, stride: -22 }),
  ],
  6,
);
