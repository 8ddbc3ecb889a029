// Damage to a valid file: blind to its syntax, or aimed at one of its values.
import { ODD_IDS, ODD_TEXTS, oneIn, several } from './random-value';

const NUMBERS = [0, -1, 1, 2, 0.5, 255, 65_536, 2 ** 31, 2 ** 32 + 1, -(2 ** 31), 1e15, 1e308];
const VALUES = [null, true, false, [], {}, [[]], [null], ...NUMBERS, ...ODD_IDS, ...ODD_TEXTS];
const MARKS = [...'<>/"\'&;,:{}[]=*!#-.\\ \t\r\n\0', '&#0;', '<!--', ']]>', '../', '😀', 'NaN'];

function replaceOne(random, text, pattern, replacement) {
  const found = [...text.matchAll(pattern)];
  // Picking the kind of place first keeps a map's thousands of cells from getting all the damage.
  const kindOf = ({ index }) => text.slice(Math.max(0, index - 4), index).replace(/\d/g, '');
  const kind = random.pick([...new Set(found.map(kindOf))]);
  const one = random.pick(found.filter((match) => kindOf(match) === kind));
  if (!one) return text;
  return text.slice(0, one.index) + replacement(found) + text.slice(one.index + one[0].length);
}

function damageText(random, text) {
  const from = random.between(0, text.length);
  const to = from + random.between(0, oneIn(random, 2) ? 3 : 80);
  const another = (found) => random.pick(found)[0];
  return random.pick([
    () => text.slice(0, oneIn(random, 4) ? from : text.length - 1),
    () => text.slice(0, from) + text.slice(to),
    () => text.slice(0, to) + text.slice(from),
    () => text.slice(0, from) + random.pick([...MARKS, ...ODD_TEXTS]) + text.slice(from),
    () => replaceOne(random, text, /-?\d+(\.\d+)?/g, () => random.pick(NUMBERS)),
    () => replaceOne(random, text, /-?\d+(\.\d+)?/g, () => random.pick(NUMBERS)),
    () => replaceOne(random, text, /[a-z]\w+/gi, another),
    () => replaceOne(random, text, /[a-z]\w+/gi, () => random.pick(ODD_IDS)),
    () => replaceOne(random, text, /(?<=")[^"=\n]*(?=")/g, () => random.pick(ODD_TEXTS)),
    () =>
      replaceOne(random, text, / \w+="[^"]*"/g, (found) =>
        oneIn(random, 2) ? '' : another(found),
      ),
    () => replaceOne(random, text, /^.*\n/gm, (found) => (oneIn(random, 2) ? '' : another(found))),
  ])();
}

export const mutatedText = (random, text) =>
  several(random, 1, 3, () => {}).reduce((damaged) => damageText(random, damaged), text);

/** A copy in which one value, at any depth, is gone or is something else. */
export function mutatedData(random, data) {
  const keys = data && typeof data === 'object' ? Object.keys(data) : [];
  const nested = keys.filter((key) => data[key] && typeof data[key] === 'object');
  const key = random.pick(oneIn(random, 2) && nested.length > 0 ? nested : keys);
  if (key === undefined)
    return random.pick(typeof data === 'number' && oneIn(random, 2) ? NUMBERS : VALUES);
  const value = oneIn(random, 6)
    ? random.pick([undefined, ...VALUES])
    : mutatedData(random, data[key]);
  if (!Array.isArray(data)) return { ...data, [key]: value };
  return value === undefined ? data.toSpliced(key, 1) : data.with(key, value);
}

export const mutatedJson = (random, text) =>
  oneIn(random, 3)
    ? mutatedText(random, text)
    : JSON.stringify(mutatedData(random, JSON.parse(text)), null, 1);

export function mutatedBytes(random, bytes) {
  const copy = bytes.slice(0, oneIn(random, 10) ? random.between(0, bytes.length) : undefined);
  for (let left = random.between(1, 4); left > 0; left--) {
    const at = random.between(0, copy.length);
    copy.fill(random.pick([0, 255, random.between(0, 255)]), at, at + random.pick([1, 1, 4]));
  }
  return copy;
}
