// Things that a hero works, most of them in two states. The letters are those of pixels.ts.
import { picture, stack, type Art } from './pixels';

export const checkpoint = picture(
  `....kk.... ...kTTk... ..kTYTtk.. ..kTYTtk.. .kTYTTttk. .kTTTtttk. ..kTTttk.. ..kTtttk..
   ...kttk... .kkkkkkkk. k66555544k .k443332k. k55444433k _kkkkkkkk_`,
  3,
  1,
);

const BOARD = `kkkkkkkkkkkk kddddddddddk kdaacaaacack kdccccccccck kdaaacacaack kdccccccccck
  kbbbbbbbbbbk kkkkkkkkkkkk`;
export const sign = picture(`${BOARD} ....kbak.... ....kcbk.... ....kcbk.... ..._kkkk_...`, 2, 2);
export const wallSign = picture(BOARD, 2, 6);

const CHEST_FRONT = 'kycccyYYycccok kybbbykkybbbok kycccyyyocccok kybbbbbbbbbbok kkkkkkkkkkkkkk';
export const chest = picture(
  `.kkkkkkkkkkkk. kYddddddddddyk kyddddddddddok kyccccccccccok kybbbbbbbbbbok kkkkkkkkkkkkkk
   ${CHEST_FRONT} ______________`,
  1,
  3,
);
export const openChest = picture(
  `.kkkkkkkkkkkk. kYyyyyyyyyyyok kyaaaaaaaaaaok kyabbbbbbbbaok kkkkkkkkkkkkkk kyk11111111kok
   kyk1kkkkkk1kok kYyyyyyyyyyyok ${CHEST_FRONT} ______________`,
  1,
  1,
);

const MOUNT = picture('..kkkkkk.. .k651145k. k55411443k k33333222k _kkkkkkkk_', 3, 10);
const handle = (knob: string): Art =>
  picture(`.kkk.... ${knob} .kkdk... ...kdk.. ...kcdk. ....kck. ....kcbk .....kb.`, 1, 3);
const mirrored =
  (art: Art): Art =>
  (x, y) =>
    art(15 - x, y);
export const lever = stack(handle('koRRk... kRRrk...'), MOUNT);
export const pulledLever = stack(mirrored(handle('kYTTk... kTTtk...')), MOUNT);

export const plate = picture(
  `kkkkkkkkkkkk k6666666665k k6555555554k k6555yy5554k k655y55y554k k655y55y554k k6555yy5554k
   k6555555554k k5444444444k k3333333333k k2222222222k kkkkkkkkkkkk`,
  2,
  2,
);
export const pressedPlate = picture(
  `kkkkkkkkkkkk k1111111111k k1222222222k k1333333333k k1333TT3333k k133TttT333k k133TttT333k
   k1333TT3333k k1333333333k k1333333333k k1444444444k kkkkkkkkkkkk`,
  2,
  2,
);

const TRAP_FRAME: Art = (x, y) => {
  const edge = Math.min(x, y, 15 - x, 15 - y);
  return edge < 1 ? undefined : edge > 1 ? '#262335' : (x + y) % 4 < 2 ? '#962c3c' : '#14111c';
};
const spikes = (spike: string, top: number): Art =>
  stack(
    ...[3, 7, 11].flatMap((x) => [0, 6].map((y) => picture(spike, x - 1, top + y))),
    TRAP_FRAME,
  );
export const trap = spikes('..6. .654 .kkk', 3);
export const sprungTrap = spikes('..R. ..R. .665 .654 .kkk', 1);

export const block = picture(
  `.kkkkkkkkkkkk. kIIIIIIIIIIIik kIiiiiiiiiiiik kIii4iiii4iiik kIiii4ii4iiiik kIiiii44iiiiik
   kIiii4ii4iiiik kIii4iiii4iiik kIiiiiiiiiiiik k444444444443k k433333233332k k422222222222k
   k433233333332k kkkkkkkkkkkkkk ______________`,
  1,
  1,
);

const LINTEL = '4555555555555554 3444444444444443 32kkkkkkkkkkkk23';
const BARS = '3k54k54k54k54kk3';
const BRACE = '2k655655655655k2 3k333333333333k3';
export const sealedDoor = picture(
  `${LINTEL} ${BARS} ${BARS} ${BRACE} ${BARS} 2k54k5TTt4k54kk2 3k54k5Ttt4k54kk3 ${BARS} ${BRACE}
   ${BARS} ${BARS} kk4kk4kk4kk4kkkk`,
);
export const openDoor = picture(
  `${LINTEL} 3k____________k3 ${'3k............k3 3k............k3 2k............k2 '.repeat(3)}
   3k............k3 2k............k2 kk............kk`,
);

const POST = 'k455554k k344443k';
export const sealedSideDoor = picture(
  `${POST} .kkkkkk. .k6543k. .kk21kk. .k6543k. .kk21kk. .kTTttk. .kTtttk. .kk21kk_ .k6543k_
   .kk21kk_ .k6543k_ .kkkkkk_ ${POST}`,
  4,
);
export const openSideDoor = stack(
  picture(`${POST} _kkkkkk_`, 4),
  picture(`.kkkkkk. ${POST}`, 4, 13),
);

export const rocket = picture(
  `.....kk..... ....koRk.... ...koRRrk... ...k6665k... ..k66kk54k.. ..k6kTtk4k.. ..k6kttk4k..
   ..k66kk54k.. ..k666554k.. .kkRRRRrrkk. koR666554Rrk koR666554Rrk kRkkkkkkkkrk kk._k33k_.kk
   ..__kkkk__..`,
  2,
);

const HULL = '...k66666554k... ';
const TALL_ROCKET = picture(`
  .......kk....... .......kk....... ......koRk...... ......koRk...... .....koRRrk.....
  .....koRRrk..... ....koRRRRrk.... ....koRRRRrk.... ...koRRRRRrrk... ...kkkkkkkkkk...
  ${HULL.repeat(3)} ...k66kkkk54k... ...k6kYTttk4k... ...k6kTTttk4k... ...k6kTtttk4k...
  ...k6kttttk4k... ...k66kkkk54k... ${HULL.repeat(3)} ...k55555443k... ${HULL.repeat(2)}
  ...koRRRRRrrk... ...koRRRRRrrk... ${HULL.repeat(4)} ..kk66666554kk.. .kok666kk554krk.
  .kok66koRk54krk. koRk66koRk54kRrk koRk66koRk54kRrk koRk66koRk54kRrk koRk55koRk43kRrk
  koRkkkkoRkkkkRrk koRk.k4oR3k.kRrk kRk.k43oR32k.krk kRk.kkkoRkkk.krk kRk____kk____krk
  kkk__________kkk ..____________..`);
export const tallRocket = [0, 1, 2].map(
  (part): Art =>
    (x, y) =>
      TALL_ROCKET(x, y + part * 16),
);
