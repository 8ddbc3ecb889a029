// Playing with a finger.
import type { Game } from '../engine';
import type { Direction } from '../grid/directions';
import { twinOf, type Blanks, type Twinned } from '../text/phrasebook';

/** Whether a finger is the main pointer, as on a phone. */
export const isTouchScreen = (): boolean =>
  globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;

/** A text that names keys, or its twin for a touch screen. */
export const hint = (
  { say, content }: Pick<Game, 'say' | 'content'>,
  key: Twinned<'Touch'>,
  blanks?: Blanks,
): string => say(isTouchScreen() ? twinOf(content, key, 'Touch') : key, blanks);

/** In CSS pixels. A shorter drag is a tap. */
const SWIPE = 24;

const COMPASS: Direction[] = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];

export function swipeOf(dx: number, dy: number, isFourWay: boolean): Direction | undefined {
  if (Math.hypot(dx, dy) < SWIPE) return undefined;
  const stride = isFourWay ? 2 : 1;
  return COMPASS.at(stride * Math.round(Math.atan2(dy, dx) / (stride * (Math.PI / 4))));
}
