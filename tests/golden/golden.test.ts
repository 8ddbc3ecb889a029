// The samples as a release stored them, so that editing a sample changes no golden run. Each file
// of actions is a bot's play on seed 1. After a deliberate change to play, run with -u.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkProject } from '../../src/lib/content/checker';
import { Game } from '../../src/lib/engine';
import { projectFromZip } from '../../src/lib/storage/zip';
import { goldenRun, randomActions } from '../support/golden';

describe.each(['deep-delve', 'rocket-escape', 'paper-trail'])('%s', (name) => {
  const { bundle } = checkProject(projectFromZip(readFileSync(`tests/fixtures/0.2/${name}.zip`)));
  const game = new Game(bundle);

  test('plays a whole game as it did', () => {
    const actions = readFileSync(`tests/golden/${name}.txt`, 'utf8').match(/\S+/g);
    expect(goldenRun(game, 1, (_, count) => actions[count])).toMatchSnapshot();
  });

  test('answers random actions as it did', () => {
    const runs = [2, 3, 4].map((seed) => goldenRun(game, seed, randomActions(game, seed, 300)));
    expect(runs).toMatchSnapshot();
  });
});
