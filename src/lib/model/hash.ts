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
