import colorNames from 'color-name';
import { own } from './data';

/** Red, green and blue, of a CSS color name, or a hex color of any length. */
export function channelsOf(color: string): number[] {
  const named = own<readonly number[]>(colorNames, color.toLowerCase());
  const digits = color.length < 7 ? color.replace(/\w/g, '$&$&') : color;
  return [0, 1, 2].map((i) => named?.[i] ?? parseInt(digits.slice(1 + 2 * i, 3 + 2 * i), 16));
}

export const hexOf = (color: string): string =>
  `#${channelsOf(color)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;
