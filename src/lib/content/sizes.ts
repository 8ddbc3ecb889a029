// Refusing files by their stated sizes, before any of them is read.
import { inMegabytes, LIMITS } from '../model/limits';
import { isYaml } from './files';

/** Its message is for the user, and names the file. */
export class SizeError extends Error {
  constructor(
    readonly path: string,
    message: string,
  ) {
    super(message);
  }
}

const mostBytes = (path: string): number => (isYaml(path) ? LIMITS.yamlBytes : LIMITS.fileBytes);

export const isWithinLimit = (path: string, bytes: number): boolean => bytes <= mostBytes(path);

/** @throws SizeError */
export function admitFile(path: string, bytes: number): void {
  if (isWithinLimit(path, bytes)) return;
  const limit = `a ${isYaml(path) ? 'YAML file' : 'file'} may have ${inMegabytes(mostBytes(path))}`;
  throw new SizeError(path, `"${path}" has ${inMegabytes(bytes)}, and ${limit}.`);
}

/** Counts the files of one project, zip or drop. */
export class Admission {
  private files = 0;
  private bytes = 0;

  /** @throws SizeError */
  add(path: string, bytes: number): void {
    admitFile(path, bytes);
    if ((this.bytes += bytes) > LIMITS.projectBytes)
      this.refuse(path, inMegabytes(LIMITS.projectBytes));
    if (++this.files > LIMITS.projectFiles) this.refuse(path, `${LIMITS.projectFiles} files`);
  }

  private refuse(path: string, most: string): never {
    throw new SizeError(
      path,
      `With "${path}", this is more than the ${most} that a project may have.`,
    );
  }
}
