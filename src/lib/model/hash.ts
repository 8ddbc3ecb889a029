function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A 32-bit hash, the same on every machine. Different lanes give unrelated hashes. */
export function hashWord(text: string, lane: number): number {
  let word = scramble(lane + 1);
  for (let i = 0; i < text.length; i++) word = scramble(word + text.charCodeAt(i) + 0x9e3779b9);
  return word;
}

/** Sixteen hex digits that tell texts apart. Not for security. */
export function hashText(text: string): string {
  return [0, 1].map((lane) => (hashWord(text, lane) >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A steady number from 0 up to 1 for a place, so that dressing does not flicker or need storing. */
export function scatter(x: number, y: number, salt: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** The side of the squares that patches are shaped on. */
const PATCH = 4;

/** Smooth noise from 0 to 1, so that what it decides comes in patches. */
export function smoothNoise(x: number, y: number, salt: number): number {
  const left = Math.floor(x / PATCH);
  const top = Math.floor(y / PATCH);
  const u = x / PATCH - left;
  const v = y / PATCH - top;
  const above = scatter(left, top, salt) * (1 - u) + scatter(left + 1, top, salt) * u;
  const below = scatter(left, top + 1, salt) * (1 - u) + scatter(left + 1, top + 1, salt) * u;
  return above * (1 - v) + below * v;
}
