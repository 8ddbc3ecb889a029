// Playing with a finger.
import type { Game } from '../engine';
import type { Direction } from '../grid/directions';
import type { TextKey } from '../text/english';
import type { Blanks } from '../text/phrasebook';

/** Whether a finger is the main pointer, as on a phone. */
export const isTouchScreen = (): boolean =>
  globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;

type Touchable<K> = K extends `${infer Plain extends TextKey}Touch` ? Plain : never;

/** A text that names keys, or its twin for a touch screen. The game's own words come first. */
export function hint(
  { say, content: { text } }: Pick<Game, 'say' | 'content'>,
  key: Touchable<TextKey>,
  blanks?: Blanks,
): string {
  const twin = `${key}Touch` as const;
  const fits = Object.hasOwn(text, twin) || !Object.hasOwn(text, key);
  return say(isTouchScreen() && fits ? twin : key, blanks);
}

/** In CSS pixels. A shorter drag is a tap. */
const SWIPE = 24;

const COMPASS: Direction[] = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];

export function swipeOf(dx: number, dy: number, isFourWay: boolean): Direction | undefined {
  if (Math.hypot(dx, dy) < SWIPE) return undefined;
  const stride = isFourWay ? 2 : 1;
  return COMPASS.at(stride * Math.round(Math.atan2(dy, dx) / (stride * (Math.PI / 4))));
}
