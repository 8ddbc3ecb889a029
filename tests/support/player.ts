// Driving an exported game, opened from disk.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test as base } from '@playwright/test';
import { gamePage } from '../../src/lib/export/page';

export const cli = (...words) =>
  JSON.parse(execFileSync(process.execPath, ['dist/cli.js', ...words, '--json']).toString());

function playerOn(page, file) {
  const button = (name) => page.getByRole('button', { name });
  async function openSample(name, ...flags) {
    cli('export', `content/${name}`, '--out', file, ...flags);
    await page.goto(pathToFileURL(file).href);
  }
  return {
    button,
    log: page.getByRole('log'),
    map: page.getByRole('application'),
    hud: page.getByRole('region'),
    openSample,
    openDeepDelve: (...flags) => openSample('deep-delve', ...flags),
    async open(bundle) {
      const player = readFileSync('dist/player.js.gz');
      writeFileSync(file, gamePage(player, { bundle, icons: {}, preset: {} }));
      await page.goto(pathToFileURL(file).href);
    },
    /** Leaves the game, which saves as it closes, and then wipes all that it has stored. */
    async forget() {
      const game = readFileSync(file);
      writeFileSync(file, '');
      await page.goto(pathToFileURL(file).href);
      await page.evaluate(() => localStorage.clear());
      writeFileSync(file, game);
    },
    async begin(name = 'Ada') {
      await button('New game').click();
      await page.getByLabel('Name').fill(name);
      await button('Begin').click();
    },
    async press(keys) {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    },
    /** The stored saves, each with its state as text. */
    saves: () =>
      page.evaluate(() =>
        Object.keys(localStorage)
          .filter((key) => key.includes('/save/'))
          .map((key) => JSON.parse(localStorage[key])),
      ),
  };
}

/** Every test also holds the game to no errors and no network. */
export const test = base.extend({
  player: async ({ page }, use, info) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'request',
      (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()),
    );
    await use(playerOn(page, info.outputPath('game.html')));
    expect(faults).toEqual([]);
  },
});
