/** Why an LDtk project cannot be read. The message begins with the file's name and the place in it. */
export class LdtkError extends Error {
  constructor(file: string, place: string, cause: string) {
    super(`${[file.split('/').at(-1), place].filter(Boolean).join(', ')}: ${cause}`);
  }
}
