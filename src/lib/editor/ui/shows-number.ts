import type { Attachment } from 'svelte/attachments';

/** Keeps a box at a number that it also writes, and leaves "1.0" alone on the way to "1.05". */
export const showsNumber =
  (value: number): Attachment<HTMLInputElement> =>
  (box) => {
    if (box.valueAsNumber !== value) box.valueAsNumber = value;
  };
