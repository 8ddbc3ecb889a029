/** Why a file cannot be read, and where. Lines and columns count from 1. */
export class TiledError extends Error {
  constructor(
    message: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(message);
  }
}
