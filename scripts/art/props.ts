// Things that are drawn pixel by pixel. The letters are those of the palette in pixels.ts.
import { fromCenter, picture, stack, type Art } from './pixels';
import { ring } from './terrain';

export const litter: Art[] = [
  picture('.43..... 4332...4 _22_..32 .__...__ ...43... ...__...', 4, 6),
  picture('.....Ii ....Ii_ ...I__. iIi_... _i_..iI .....__', 4, 5),
  picture('.IIIi. IIIIIi I1I1ii IIiIi_ .IiI_. .___..', 6, 6),
  picture('.tTt.... tTttt... ._i_.tT. ..i.tttt .._..i_. ....._..', 3, 6),
  picture('..G...... G.g.G.... .ggg...G. .___.G.g. ......gg. ......__.', 3, 7),
  picture('4........ _...43... ...._2... ......... .3.....4. ._....._.', 3, 3),
  picture('....._ ...__. .._... .___.. _..._. ....._', 5, 5),
  picture('.cd.... cbbc..d b11b.cb _bb_.__ .__....', 4, 7),
];

export const door = picture(`
  4555555555555554 3444444444444443 32kkkkkkkkkkkk23 3kkdcbdcbdcbdkk3
  3kcdcbdcbdcbdck3 2kcccbccbccbcck2 3k343334333433k3 3k222222222222k3
  2kcccbccbccbcck2 3kcccbccbcc5cck3 3kcccbccbc5a5ck3 2kbccbccbcc4cbk2
  3k343334333433k3 2k222222222222k2 2kbbbabbabbabbk2 kkaaaaaaaaaaaakk`);

export const sideDoor = picture(
  `k455554k k344443k .kkkkkk. .kdcbak. .k4432k. .kdcbak. .kdcbak. 5kdcbak5
   4kdcbak4 .kdcbak_ .kdcbak_ .k4432k_ .kdcbak_ .kkkkkk_ k455554k k344443k`,
  4,
);

export const padlock = picture('.kkkk. k6556k k5kk5k YYyyyo Yykkyo yyykyo oooooo', 5, 4);

export const stairs = picture(`
  kkkkkkkkkkkkkkkk k66666666666665k k5kkkkkkkkkkkk4k k565kkkkkkkkkk4k
  k565kkkkkkkkkk4k k565254kkkkkkk4k k565254kkkkkkk4k k565254143kkkk4k
  k565254143kkkk4k k565254143k32k4k k565254143k32k4k k565254143k32k4k
  k565254143k32k4k k533222121k11k4k k55555555555554k kkkkkkkkkkkkkkkk`);

export const exit = picture(`
  .....kkkkkk..... ...kk556655kk... ..k5544554455k.. .k544kkkkkk445k.
  .k54kk1111kk45k. k54kk1tttt1kk45k k33k1tttttt1k33k k54k1ttTTtt1k45k
  k54k1tTTTTt1k45k k33k1tTTTTt1k33k k54k1tTYYTt1k45k k54k1tTYYTt1k45k
  k33k1tTYYTt1k33k k54ktTTYYTTtk45k k43kttTTTTttk34k kkkk_tttttt_kkkk`);

const STAR = '...yy... ...YY... yyyYYyyy .yYYYYy. ..yYYy.. .yyooyy. .yo..oy.';
export const goal = ring('#f5b041', '#f5b04126', picture(STAR, 4, 4));
export const start = ring('#7fe3d899', '#7fe3d81a', picture('.tt. tTTt tTTt .tt.', 6, 6));
export const rune = ring(
  '#2b7f8c',
  '#0b091233',
  picture('...tt... ..t..t.. .t.TT.t. t.T..T.t t.T..T.t .t.TT.t. ..t..t.. ...tt...', 4, 4),
);

const FLAMES = [
  '.o.. .oo. oyo. oyyo yYYy .YY.',
  '..o. ..o. .oyo oyyo yYYo .YY.',
  '.... .o.o .yo. oYyo oYYy .YY.',
];
const glow =
  (radius: number): Art =>
  (x, y) =>
    fromCenter(x, y) < radius - 3
      ? '#ffa83c47'
      : fromCenter(x, y) < radius
        ? '#ffa83c1f'
        : undefined;

export const torches = FLAMES.map((flame, frame) =>
  stack(picture(flame, 6, 3), picture('k44k .cb. .ba. .kk.', 6, 9), glow(7.4 + (frame % 2) * 0.6)),
);

const BOWL = 'k5oyyyyo4k k45555443k .k333322k. ..kk32kk.. ...k32k... ..k4332k.. ._kkkkkk_.';
export const braziers = FLAMES.map((flame, frame) =>
  stack(
    picture(flame, 6, 2),
    picture(FLAMES[(frame + 1) % 3]!, 4, 3),
    picture(FLAMES[(frame + 2) % 3]!, 8, 3),
    picture(BOWL, 3, 8),
    glow(8),
  ),
);

export const banner = picture(
  'dccccccccd .rRRRRRRr_ .rRRyyRRr_ .rRyRRyRr_ .rRyRRyRr_ .rRRyyRRr_ .rRRRRRRr_ .yRRr_RRy_ .yy__..yy_',
  3,
  5,
);
export const chains = picture(
  '.5......5. .2......2. .5......5. .2......2. .5.....545 545....4k4 4k4....343 343.......',
  3,
  6,
);
export const vines = picture(
  `.GGg.gGG...GGg gGgGGgGgg.gGgG .g.gG..G...G.g .G..g..g..Gg.. Gg..G..Gg..g..
   .g.Gg......G.. .G..g......g.. ....G.....G... ....g.........`,
  1,
  3,
);
export const web = picture(
  'wwwwwwwww ww..w..w. w.w.w..w. w..w..w.. www.w.w.. w....w... w..ww.w.. www...... w........',
);
export const candles = picture(
  '...y.... ...Y.... ...I..y. y..I..Y. Y..I..I. I..i..I. i.iii.i. ii___ii_ __...__.',
  4,
  4,
);

export const pillar = picture(
  `.kkkkkkkkkk. k6666666655k k5555555544k k3333333322k .kk222221kk. ..k565432k.. ..k565432k..
   ..k565432k.. ..k565332k.. ..k564432k.. ..k565432k.. .kk565432kk. k5545443233k k4444443332k
   k3333332222k _kkkkkkkkkk_`,
  2,
);
export const barrel = picture(
  `..kkkkkkkk.. .kddddddcck. kdbbbbbbbbck kdbccccccbck kcddddddccbk k4cbcbcbba2k k3554443322k
   kcdcdcbcbbak kcdcdcbcbbak k4dcdcbcbb2k k3554443322k .kcbcbbbaak. ._kkkkkkkk_. ..________..`,
  2,
  2,
);
export const crate = picture(
  `kkkkkkkkkkkk kddddddddddk kdccccccccdk kddddddddddk kaaaaaaaaaak k4cccccccc4k kcaaaaadcack
   kcbbbdcabbck kcbdcabbbbck kccabbbbbbck k4cccccccc4k kkkkkkkkkkkk ____________`,
  2,
  2,
);
export const statue = picture(
  `....kkkk.... ...k6654k... ...k5114k... ...k5514k... .kkk4543kkk. k6654664433k k5k556543k3k
   k5466666433k .kk546633kk. ..k546532k.. ..k546532k.. .kk446532kk. k6655555544k k4444443333k
   k3333332222k _kkkkkkkkkk_`,
  2,
);
export const tomb = picture(
  `..kkkkkk.. .k666655k. k65555544k k55533544k k55333344k k55533544k k55533544k k55555544k
   k54555444k k5G55444gk kGg4G33gGk kkkkkkkkkk __________`,
  3,
  2,
);
export const shelf = picture(`
  kkkkkkkkkkkkkkkk kddddddddddddddk kcccccccccccccck kbkkkkkkkkkkkkbk
  kbRktIkkGRkkytbk kbRytIkkGRikytbk kbrotikggrikotbk kcddddddddddddck
  kbkkkkkkkkkkkkbk kbtGkkRIykkTkRbk kbtGiRRIyktttRbk kbtgirriokttkrbk
  kcddddddddddddck kbbbbbbbbbbbbbbk kkkkkkkkkkkkkkkk ________________`);
