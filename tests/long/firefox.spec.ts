import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { test } from './firefox';

const [TREE, GAME, YAML] = ['nav[aria-label=Project]', 'aside[aria-label=Game]', '.cm-content'];

test('in Firefox, a game is made, played and exported, and its export keeps a save', async ({
  firefox,
  baseURL,
}, info) => {
  const { page, click, fill, valueOf, expectText, press } = firefox;
  const saved = () => expectText('[data-testid=save-status]', /^Saved$/);
  const enterGame = () => page.waitForFunction(() => document.activeElement.role === 'application');
  const exported = info.outputPath('downloads', 'cellar.html');

  await test.step('start a project, with the question about storage unanswered', async () => {
    await page.goto(baseURL);
    await click('New project');
    await fill('Title', 'Cellar');
    await click('Create');
    await expectText('body', /Keep a copy/);
    await expectText('[data-testid=verdict]', /^Winnable/);
  });

  await test.step('change a monster, and undo an emptied box', async () => {
    await click('rat', TREE);
    await expectText('main h2', /^rat$/);
    await fill('Hit points', '9');
    await expectText(YAML, /hp: 9/);
    await fill('Hit points', '');
    await press('Control+z');
    expect(await valueOf('Hit points')).toBe('9');
  });

  await test.step('paint a wall, and find it after a reload', async () => {
    await click('entrance.tmx', TREE);
    await page.waitForSelector('canvas[data-view]');
    const pointAtCell = async () => {
      const [left, top, scale] = await page.$eval('canvas[data-view]', ({ dataset }) =>
        dataset.view.split(' ').map(Number),
      );
      const { x, y } = await (await page.$('canvas[data-view]')).boundingBox();
      await page.mouse.move(
        Math.round(x + (7.5 - left) * scale),
        Math.round(y + (5.5 - top) * scale),
      );
    };
    await pointAtCell();
    await expectText('output', /^7, 5 · open/);
    await page.mouse.down();
    await page.mouse.up();
    await expectText('output', /^7, 5 · solid/);
    await saved();
    await page.reload();
    await page.waitForSelector('canvas[data-view]');
    await page.mouse.move(0, 0);
    await pointAtCell();
    await expectText('output', /^7, 5 · solid/);
  });

  await test.step('see the bots play it, and play it', async () => {
    await expectText('[data-testid=win-rate]', /\d+% on normal/);
    await press('F2');
    await enterGame();
    await press('. .');
    await expectText(GAME, /Turn 2/);
  });

  await test.step('export it, and go on from a save after a reload', async () => {
    await click('Export the game');
    await click('Export', 'dialog');
    await expect(() => expect(readFileSync(exported, 'utf8')).toContain('</html>')).toPass({
      timeout: 30_000,
    });
    await page.goto(pathToFileURL(exported).href);
    await click('New game');
    await fill('Name', 'Ada');
    await press('Enter');
    await enterGame();
    await press('. . .');
    await expectText('body', /Turn 3/);
    await page.reload();
    await click('Saved games');
    await page.locator('::-p-text(Ada)').click();
    await enterGame();
    await expectText('body', /Turn 3/);
  });

  await test.step('start it in a frame that allows only scripts', async () => {
    const site = info.outputPath('downloads', 'site.html');
    writeFileSync(
      site,
      '<iframe src="cellar.html" sandbox="allow-scripts" width=800 height=600></iframe>',
    );
    await page.goto(pathToFileURL(site).href);
    const [frame] = page.mainFrame().childFrames();
    for (const name of ['New game', 'Begin'])
      await frame.locator(`button::-p-text(${name})`).click();
    await frame.waitForSelector('[role=application]');
  });
});
