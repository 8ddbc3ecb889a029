// Houses and fences, and the things that stand about a village.
import { scatter } from '../../../src/lib/model/hash';
import { shade, stack, type Art } from '../pixels';
import { COLORS, drawn, joinsOf, NORTH_SIDE, SHADOW, SOUTH_SIDE, type Joins } from './shapes';

/** The row at which the roof of a house's southern cells ends. */
const EAVE = 5;

const WINDOW = drawn('bbbbbb bUUbUb bUubub buubub dddddd', 5, 8);
const DOOR = drawn('.aaaa. acdcca acdcca acdcca acdcya acdcca abcbba SSSSSs', 5, 8);
const CHIMNEY = drawn('SSSs. Skkq. sssq_ sqsp_ qsqp_ .____', 8, 3);

function front({ e, w }: Joins, x: number, y: number): string | undefined {
  const [left, right] = [w ? -1 : 1, e ? 16 : 14];
  if (x < left) return undefined;
  if (x > right || y === 15) return SHADOW;
  if (x === left || x === right) return COLORS.a;
  if (y === 14) return x % 4 === 0 ? COLORS.q : COLORS.s;
  if (x === 0) return COLORS.b;
  return y <= EAVE + 2 ? COLORS.E : COLORS.e;
}

function roof(joins: Joins, color: string, x: number, y: number): string | undefined {
  const isSide = (!joins.w && x === 0) || (!joins.e && x === 15);
  if (!joins.n && y === 0) return isSide ? undefined : shade(color, -70);
  if (isSide || (!joins.s && y === EAVE)) return shade(color, -70);
  if (!joins.n && y <= 2) return shade(color, y === 1 ? 46 : 18);
  if (!joins.n && y === 3) return shade(color, -34);
  if (!joins.w && x === 1) return shade(color, 30);
  if (!joins.e && x === 14) return shade(color, -26);
  const column = x + ((y >> 2) % 2) * 2;
  const tone = scatter((column >> 2) % 4, y >> 2, 12) * 14 - 7;
  if (y % 4 === 3) return shade(color, column % 4 === 0 ? -38 : -26);
  return shade(color, column % 4 === 0 ? -16 : tone + (y % 4 === 0 ? 12 : 0));
}

export function house(shape: number, color: string, opening = shape === 0 ? DOOR : WINDOW): Art {
  const joins = joinsOf(shape);
  return (x, y) => {
    // A wing that runs on southward has an edge where it passes the front beside it.
    const isPassing = y > EAVE && joins.s;
    const sides = isPassing ? { ...joins, w: joins.sw, e: joins.se } : joins;
    if (joins.s || y <= EAVE) return roof(sides, color, x, y);
    return opening(x, y) ?? front(joins, x, y);
  };
}

export const doorway = (color: string): Art => house(SOUTH_SIDE, color, DOOR);

export const chimney =
  (color: string): Art =>
  (x, y) => {
    const [brick, under] = [CHIMNEY(x, y), house(NORTH_SIDE, color)(x, y)!];
    return brick === SHADOW ? shade(under, -34) : (brick ?? under);
  };

/** `sides` has a bit for north, east, south and west. */
export function fence(sides: number): Art {
  const rails = 'dddddddd bbbbbbbb ........ dddddddd bbbbbbbb ........ ________';
  const upright = 'db_ db_ db_ db_ db_ db_ db_ db_';
  const arms = [
    drawn(upright, 7, -2),
    drawn(rails, 8, 6),
    drawn(upright, 7, 8),
    drawn(rails, 0, 6),
  ];
  const post = drawn('.aa. aeda adca adca adca adca adca acba abba .___', 6, 3);
  return stack(post, ...arms.filter((_, bit) => (sides >> bit) & 1));
}

export const bush = drawn(
  `...11111.... .113455311.. 134554r4321. 14r44433321. 134343r32221 123332322r11 .1222221211_ ..1111111__. ...______...`,
  2,
  5,
);

export const boulder = drawn(
  `...ppppp.... ..pSSSSsp... .pSSwSSsqp.. .pSSSSssqqp. pSSsSssqqqp. psssssqqqqp_ pqssqqqqppp_ .ppppppppp__ ..________..`,
  2,
  5,
);

export const stump = drawn(
  '.aaaaaa.. adeeedda. adecdeda. abddddba. acbcbbba_ acbcbabaa aa_aa_aa_ .______..',
  4,
  6,
);

export const well = drawn(
  `..RRRRRRRR.. .RrrrrrrrrR. RrrrrrrrrrrR RRRRRRRRRRRR .cb..a...cb. .cb..a...cb. .cbppdcppcb.
   pSSkkbbkkSsp pSkuuuuuuksp pSSSSSSSSssp psqssqssqqqp pssqssqsqqpp .pppppppppp_ ..__________`,
  2,
  1,
);

export const signpost = drawn(
  'aaaaaaaaa.. adddddddda. adbbdbbbdda accccccccb. aaaaaaaaa.. ...cb...... ...cb...... ...cb___... ...____....',
  3,
  5,
);
