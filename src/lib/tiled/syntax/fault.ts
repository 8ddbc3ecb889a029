import { LIMITS } from '../../model/limits';

/** A `TiledError` in the making: it knows its offset in the text, but not yet its line. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export const CUT_SHORT = 'The file ends too soon. It may have been cut short.';

export const TOO_DEEP = 'Things are nested too deeply here.';

export const TOO_MANY = `This file holds over ${LIMITS.tiledValues} values. Store its layers as CSV or base64.`;

export function shown(value: unknown): string {
  const text = String(value);
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
