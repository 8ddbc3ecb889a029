import { runInNewContext } from 'node:vm';
import { Random } from '../../src/lib/model/random';
import { fuzzPlay } from './play';
import { fuzzCsv, fuzzDice, fuzzPaths, fuzzTiledJson, fuzzTmx, fuzzYaml, fuzzZip } from './readers';
import { fuzzReplays, fuzzSaves } from './stored';

/** Each makes one input from a random stream, shows it as files, and throws if it is mishandled. */
export const TARGETS = {
  play: fuzzPlay,
  tmx: fuzzTmx,
  'tiled-json': fuzzTiledJson,
  yaml: fuzzYaml,
  dice: fuzzDice,
  paths: fuzzPaths,
  csv: fuzzCsv,
  zip: fuzzZip,
  saves: fuzzSaves,
  replays: fuzzReplays,
};

/** Far above any sound case, even on a busy machine. */
const HANG_MS = 120_000;

/** Nothing, or the error and the files that led to it. */
export function tryCase(name, seed) {
  let files = {};
  const work = () => TARGETS[name](Random.stream(name, seed), (shown) => (files = shown));
  try {
    // Only a script can be stopped in the middle of a loop.
    runInNewContext('work()', { work }, { timeout: HANG_MS });
    return undefined;
  } catch (error) {
    return { error, files };
  }
}
