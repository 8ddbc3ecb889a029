import { execSync } from 'node:child_process';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';

const EXAMPLE = 'examples/phaser';

test('the Phaser example type-checks against its compiled data, and plays', async ({
  page,
}, info) => {
  for (const command of ['npm install --no-package-lock --no-audit --no-fund', 'npm run build'])
    execSync(command, { cwd: EXAMPLE, stdio: 'inherit' });
  const server = createServer(sirv(`${EXAMPLE}/dist`));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const status = page.getByRole('status');
  // Phaser reads its keys once a frame.
  const walk = async (cells) => {
    for (let cell = 0; cell < cells; cell++) {
      await page.keyboard.press('ArrowRight');
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
    }
  };
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}`);
    await expect(status).toHaveText('Fen walk. Walk with the arrow keys. Hit points: 12');
    await page.screenshot({ path: info.outputPath('start.png') });
    await walk(2);
    await expect(status).toHaveText('You beat the bat of the cave. Hit points: 10');
    await walk(2);
    await expect(status).toHaveText('The spring heals 5. Hit points: 15');
    await walk(3);
    await expect(status).toHaveText(/^You beat the toad of the swamp. Hit points: 1[01]$/);
    expect(errors).toEqual([]);
  } finally {
    server.close();
  }
});
