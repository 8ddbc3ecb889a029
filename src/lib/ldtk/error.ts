/** Why an LDtk project cannot be read. The message begins with the file and the place in it. */
export class LdtkError extends Error {
  constructor(file: string, place: string, cause: string) {
    super(`${[file, place].filter(Boolean).join(', ')}: ${cause}`);
  }
}
