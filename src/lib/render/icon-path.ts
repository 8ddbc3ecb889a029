/** For each command, what its numbers are: along x, along y, a radius, or left as they are. */
const ARGUMENTS: Record<string, string> = {
  m: 'xy',
  l: 'xy',
  t: 'xy',
  h: 'x',
  v: 'y',
  c: 'xyxyxy',
  s: 'xyxy',
  q: 'xyxy',
  a: 'rr---xy',
  z: '',
};

const joined = (numbers: number[]): string => numbers.join(' ').replaceAll(' -', '-');

/**
 * SVG path data with every point on a whole number, which is two fifths shorter and, at the size of
 * a sprite, looks the same. Points are rounded and not steps, so that errors do not add up.
 */
export function roundedPath(path: string): string {
  let at = { x: 0, y: 0 };
  let start = at;
  let result = '';
  for (const [, letter = '', written = ''] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    const command = letter.toLowerCase();
    const roles = ARGUMENTS[command]!;
    const numbers = (written.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    let next = at;
    const steps = numbers.map((number, index) => {
      const role = roles[index % roles.length];
      let step = number;
      if (role === 'r') step = Math.round(number);
      if (role === 'x' || role === 'y') {
        next = { ...next, [role]: letter === command ? at[role] + number : number };
        step = Math.round(next[role]) - Math.round(at[role]);
      }
      if ((index + 1) % roles.length === 0) at = next;
      if (command === 'm' && index === 1) start = at;
      return step;
    });
    if (command === 'z') at = start;
    result += command + joined(steps);
  }
  return result;
}

/** Each icon of the set is one path, wrapped in SVG. */
export const pathOfIcon = (icon: { body: string } | undefined): string | undefined =>
  icon?.body.match(/ d="([^"]*)"/)?.[1];
