import { positionsIn, type Problem } from '../lib/content/problem';
import type { Fault } from '../lib/content/yaml/syntax';

/** The command was given something that it does not know: an action, a difficulty, a sample. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** The content, a file or a path has errors. */
export class ProblemsError extends Error {
  override name = 'ProblemsError';

  constructor(readonly problems: readonly Problem[]) {
    super(problems[0]?.message);
  }

  /** One error about a file as a whole. */
  static about(file: string, message: string): ProblemsError {
    return new ProblemsError([{ severity: 'error', file, line: 1, column: 1, message }]);
  }

  /** One error at an offset in a file's text. */
  static at(file: string, text: string, { offset, message }: Fault): ProblemsError {
    return new ProblemsError([{ severity: 'error', file, ...positionsIn(text)(offset), message }]);
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'A folder is needed here, not a file.',
  EISDIR: 'A file is needed here, not a folder.',
  EEXIST: 'A file is in the way.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EFBIG: 'The file is larger than the disk allows.',
  EBUSY: 'Another program is using this file.',
  EDQUOT: 'The disk is full.',
  ENAMETOOLONG: 'This name is too long.',
};

export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof ProblemsError) return error.problems;
  const { code = '', path = 'delvewright', message } = error as NodeJS.ErrnoException;
  return ProblemsError.about(path, SYSTEM_CAUSES[code] ?? message).problems;
}
