import { checkProject } from '../../src/lib/content/checker';
import { fileFromBytes } from '../../src/lib/content/files';
import { formatProblem } from '../../src/lib/content/problem';

type Texts = Record<string, string | Uint8Array>;

export const filesOf = (texts: Texts) =>
  new Map(
    Object.entries(texts).map(([path, text]) => [
      path,
      fileFromBytes(path, typeof text === 'string' ? new TextEncoder().encode(text) : text),
    ]),
  );

export const GAME = 'format: 1\ntitle: Test\nlevels: [{ id: depths, generator: crypt }]\n';

/** The smallest project that plays, with these files added or replaced. */
export const projectWith = (texts: Texts = {}): Texts => ({
  'game.yaml': GAME,
  'generators/crypt.yaml': 'crypt: {}\n',
  ...texts,
});

/** Few test projects use all that they define or have walls, so those warnings are left out. */
export function checked(texts: Texts) {
  const result = checkProject(filesOf(projectWith(texts)));
  return {
    ...result,
    problems: result.problems.filter(({ message }) => !/^Nothing uses|no solid cell/.test(message)),
  };
}

export const problemsOf = (texts: Texts) => checked(texts).problems.map(formatProblem);
