/** A tile: the color of each pixel as `#rrggbb` or `#rrggbbaa`, or nothing where it is clear. */
export type Art = (x: number, y: number) => string | undefined;

/** The colors of the pictures that are written out as text, by letter. */
const PALETTE: Record<string, string> = {
  _: '#0b091259', // shadow
  k: '#14111c',
  '1': '#262335',
  '2': '#3b384f',
  '3': '#55536d',
  '4': '#74738e',
  '5': '#9b9bb3',
  '6': '#c9cad8',
  a: '#3a2420', // wood
  b: '#5f3b28',
  c: '#855431',
  d: '#ab7542',
  r: '#5e1c2e', // cloth
  R: '#962c3c',
  o: '#e2622b', // fire and gold
  y: '#f5b041',
  Y: '#fff0b0',
  '*': '#ffa83c26',
  g: '#2f5540', // plants
  G: '#54854b',
  i: '#a39a86', // bone
  I: '#d9d1b8',
  t: '#2b7f8c', // magic
  T: '#7fe3d8',
  w: '#c9cad866',
};

/** A picture written as rows of letters, with its top left corner at `left`, `top`. */
export function picture(text: string, left = 0, top = 0, palette = PALETTE): Art {
  const rows = text.trim().split(/\s+/);
  return (x, y) => palette[rows[y - top]?.[x - left] ?? '.'];
}

/** The first is in front. */
export const stack =
  (...arts: Art[]): Art =>
  (x, y) =>
    arts.map((art) => art(x, y)).find(Boolean);

export function shade(color: string, by: number): string {
  const channel = (at: number): string =>
    Math.max(0, Math.min(255, parseInt(color.slice(at, at + 2), 16) + Math.round(by)))
      .toString(16)
      .padStart(2, '0');
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export const fromCenter = (x: number, y: number): number => Math.hypot(x - 7.5, y - 7.5);
