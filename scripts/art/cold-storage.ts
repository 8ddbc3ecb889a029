// Draws Cold Storage's tiles and its penguin. Run it with `npx tsx scripts/art/cold-storage.ts`.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { picture, shade, stack, type Art } from './pixels';

const SIZE = 16;

const PALETTE: Record<string, string> = {
  _: '#0b122440', // shadow
  k: '#141a2e',
  n: '#27304f', // feathers and steel
  N: '#435078',
  s: '#8796b8',
  W: '#f6faff',
  w: '#c5d6ee',
  a: '#4a2a1a', // wood
  b: '#8a5428',
  c: '#c4853f',
  d: '#e6b164',
  o: '#f08a2c',
  t: '#2fb59a',
  T: '#9af0d8',
};

/** Each pair of plate and gate has a color and, for those who cannot tell colors, a mark. */
const GOLD = { e: '#8a6414', f: '#f2bf3a', g: '#fff3b8', mark: '.gg. g..g g..g .gg.' };
const RED = { e: '#86202e', f: '#ee5060', g: '#ffd0d0', mark: 'g..g .gg. .gg. g..g' };

type Paint = typeof GOLD;

const drawn = (text: string, left = 0, top = 0, paint: Partial<Paint> = {}): Art =>
  picture(text, left, top, { ...PALETTE, ...paint });

const floor =
  (base: string): Art =>
  (x, y) => {
    if (x === 15 || y === 15) return shade(base, -12);
    return shade(base, x === 0 || y === 0 ? 8 : (x * 7 + y * y * 3) % 29 === 0 ? -7 : 0);
  };

const ice =
  (gleam: number): Art =>
  (x, y) => {
    if (x === 15 || y === 15) return '#74bde0';
    const isGleam =
      (x + y === gleam && Math.abs(x - y) < 6) || (x + y === gleam + 3 && Math.abs(x - y) < 3);
    return isGleam ? '#e2f7ff' : x === 0 || y === 0 ? '#a8e0f5' : '#8fd3ef';
  };

const wallTop: Art = (x, y) => {
  const along = (x + (y & 8)) % SIZE;
  if (y % 8 === 7 || along === 15) return '#1d2540';
  return y % 8 === 0 ? '#3b4870' : '#2e3859';
};

/** A wall with open floor below it has snow on its edge, and icicles. */
const wallFace: Art = (x, y) => {
  const icicle = Number('1031020141002031'[x]);
  if (y < 7) return wallTop(x, y);
  if (y < 9) return y === 7 ? PALETTE.W : PALETTE.w;
  return y < 9 + icicle ? '#8fb4dc' : y === 15 ? PALETTE.k : '#1d2540';
};

const crate = drawn(
  `aaaaaaaaaaaaaa.
   adddddddddddda.
   adbbbbbbbbbbca_
   adbcccccccccca_
   adbcccWWWccWca_
   adbccWWWWWWWca_
   adbcWaWWWWWcca_
   adbccWWWWWWWca_
   adbcccWWWccWca_
   adbcccccccccca_
   adccccccccccca_
   abbbbbbbbbbbba_
   ababbbbbbbbaba_
   aaaaaaaaaaaaaa_
   .______________`,
  1,
  1,
);

const frame =
  (inset: number, edge: string, fill: string): Art =>
  (x, y) => {
    const depth = Math.min(x, y, 15 - x, 15 - y) - inset;
    return depth < 0 ? undefined : depth === 0 ? edge : fill;
  };

const plate = (paint: Paint): Art =>
  stack(drawn(paint.mark, 6, 6, paint), frame(3, paint.f, paint.e), frame(2, '#27304f', '#27304f'));

/** Its light shows all round the crate that holds it down. */
const pressed = (paint: Paint): Art => frame(0, paint.f, paint.g);

const gate = (paint: Paint): Art =>
  stack(drawn(paint.mark, 6, 6, paint), frame(4, paint.f, paint.e), (x, y) => {
    if (y < 2 || y > 13) return y % 2 === 0 ? paint.f : paint.e;
    return [undefined, paint.g, paint.f][x % 4] ?? '#141a2ed0';
  });

/** The bars have sunk into the floor. */
const openGate =
  (paint: Paint): Art =>
  (x, y) =>
    [1, 14].includes(y) && [1, 2].includes(x % 4) ? paint.f : undefined;

const stairs = stack(
  drawn('..TT.. ..TT.. ..TT.. TTTTTT .TTTT. ..TT..', 5, 5),
  frame(1, '#141a2e', '#17695f'),
  frame(0, '#2fb59a', '#2fb59a'),
);

const footprints = drawn('N.N.... NNN.... .N..... ....N.N ....NNN .....N.', 4, 5);

/** In the order of their ids in tilesets/icehouse.tsx. */
const TILES: Art[] = [
  ...[floor('#66708f'), floor('#616b8a'), ice(9), ice(18), wallTop, wallFace, () => '#16131f'],
  ...[footprints, crate, stairs],
  ...[GOLD, RED].flatMap((paint) => [plate, pressed, gate, openGate].map((art) => art(paint))),
];

const BODY = `
  ....kkkkk....
  ...knnnnnk...
  ..knnnnnnnk..
  ..knnWkWWkk..
  ..knnWWWoooo.
  ..knnWWWWok..
  ..kttttttttk.
  .knTtWWWWWk..
  .knttWWWWWWk.
  .kNnnWWWWWWk.
  .kNnnWWWWWwk.
  ..knnwWWWwk..
  ...kkkkkkk...`;

const penguin = (lift: number, feet: string, eyes: Art = () => undefined): Art =>
  stack(
    eyes,
    drawn(BODY, 2, 1 - lift),
    drawn(feet, 5, 13),
    drawn('___________ ._________.', 3, 14),
  );

const STANDING = '.oo..oo. .ooo.ooo';
const PENGUIN = [
  penguin(0, STANDING),
  penguin(0, STANDING, drawn('WWWW', 8, 4)),
  penguin(1, 'oo...oo. ooo.....'),
  penguin(1, '.oo..oo. .....ooo'),
];

function write(path: string, tiles: Art[], columns: number): void {
  const sheet = new PNG({ width: columns * SIZE, height: (tiles.length / columns) * SIZE });
  for (let y = 0; y < sheet.height; y++) {
    for (let x = 0; x < sheet.width; x++) {
      const art = tiles[Math.floor(y / SIZE) * columns + Math.floor(x / SIZE)];
      const color = art?.(x % SIZE, y % SIZE) ?? '#00000000';
      sheet.data.write(color.slice(1).padEnd(8, 'f'), (y * sheet.width + x) * 4, 'hex');
    }
  }
  for (const folder of ['cold-storage', 'puzzle'])
    writeFileSync(`content/${folder}/${path}`, PNG.sync.write(sheet));
}

write('tilesets/icehouse.png', TILES, 6);
write('sprites/penguin.png', PENGUIN, 4);
