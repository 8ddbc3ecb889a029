import { readFolder } from '../../src/node/folder';
import { checkProject } from '../../src/lib/content/checker';

const loaded = new Map();

/** One of the sample games, with its files. */
export function randomSample(random) {
  const name = random.pick([
    'cold-storage',
    'dawn-bell',
    'deep-delve',
    'paper-trail',
    'rocket-escape',
  ]);
  if (!loaded.has(name)) {
    const files = readFolder(`content/${name}`);
    loaded.set(name, { name, files, ...checkProject(files) });
  }
  return loaded.get(name);
}

/** What `work` returns, or nothing if it throws the error by which bad input is refused. */
export function unlessRefused(Refusal, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
