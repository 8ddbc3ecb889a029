// Takes the manual's pictures into docs/images: `npm run pictures`, after a build.
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './browser/workspace';
import { makeFirstGame, PLAYED } from './support/first-game';
import { followTutorial, TUTORIALS } from './support/tutorials';

async function take(page, name, part) {
  await expect(page.locator('main [aria-busy=true], aside [aria-busy=true]')).toHaveCount(
    0,
    PLAYED,
  );
  await page.mouse.move(0, 0);
  const clip = part && { ...(await part.boundingBox()), scale: 1 };
  const screen = await page.context().newCDPSession(page);
  const { data } = await screen.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 75,
    clip,
  });
  writeFileSync(`docs/images/${name}.webp`, data, 'base64');
}

test.use({ cores: 2 });

test('a first game', async ({ page, editor }) => {
  await makeFirstGame(page, editor, (name, part) => take(page, name, part));
});

test('the map editor and the proof', async ({ page, editor }) => {
  await editor.openSample('Rocket Escape');
  await editor.open('volcano.tmx');
  await expect(page.getByTestId('win-rate')).toContainText('%', PLAYED);
  await take(page, 'map-editor');
  await editor.open('Proof');
  await expect(page.locator('main canvas').first()).toBeVisible();
  await take(page, 'proof');
});

test('the workspace', async ({ page, editor }) => {
  await editor.openSample('Rocket Escape');
  await editor.open('volcano.tmx');
  await editor.tree.getByRole('link', { name: 'grunt' }).click({ modifiers: ['Shift'] });
  await page.keyboard.press('F2');
  await expect(page.getByTestId('win-rate')).toContainText('%', PLAYED);
  await take(page, 'workspace');
});

test('the lab', async ({ page, editor }) => {
  await editor.openDeepDelve();
  await editor.open('crypt');
  await editor.preview.getByRole('link', { name: 'Open the lab' }).click();
  await expect(page.locator('main canvas').nth(20)).toBeAttached(PLAYED);
  await take(page, 'lab');
});

test('a side view', async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await page.goto('/#/play/sample-paper-trail');
  for (const name of ['New game', 'Begin']) await page.getByRole('button', { name }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('ArrowRight', { delay: 1500 });
  await take(page, 'paper-trail');
});

test('the ledger', async ({ page, editor }) => {
  await page.setViewportSize({ width: 1280, height: 1100 });
  await editor.openDeepDelve();
  await editor.open('Balance');
  await page.getByLabel('Runs of each').selectOption('50');
  const ledger = page.getByRole('region', { name: 'Monsters by depth' });
  await ledger.getByRole('button', { name: /^ogre at depth 7/ }).click(PLAYED);
  await ledger.getByRole('button', { name: 'Suggest a depth' }).click();
  await expect(ledger.getByRole('img', { name: /^Depth 1/ })).toBeVisible(PLAYED);
  await page.locator('main').getByRole('button', { name: 'Stop' }).click();
  await ledger.evaluate((card) => card.scrollIntoView());
  await take(page, 'ledger', ledger);
});

test('a table', async ({ page, editor }) => {
  await page.setViewportSize({ width: 1280, height: 560 });
  await editor.openDeepDelve();
  await editor.tree.getByRole('button', { name: 'Table of monsters' }).click();
  await expect(page.getByRole('grid')).toBeVisible();
  await take(page, 'table', page.locator('main'));
});

test('a play-test', async ({ page, editor }) => {
  await editor.newProject();
  await editor.open('rat');
  await page.keyboard.press('F2');
  const board = editor.game.getByRole('application');
  for (let steps = 0; steps < 4; steps++) await board.press('ArrowRight');
  await editor.game.getByRole('button', { name: 'Test panel' }).click();
  await expect(page.getByTestId('win-rate')).toContainText('%', PLAYED);
  await take(page, 'play-testing');
});

test('a sprite, the world and a battle', async ({ page, editor }) => {
  await page.setViewportSize({ width: 1280, height: 820 });
  await editor.openSample('Paper Trail');
  await editor.goTo('sprites/pip');
  await expect(page.getByRole('button', { name: /^Add frame/ }).first()).toBeVisible();
  await take(page, 'sprite', page.locator('main'));
  await page.setViewportSize({ width: 1280, height: 640 });
  await editor.open('World');
  await take(page, 'world', page.locator('main'));
  await editor.goTo('monsters/crumple');
  await page.getByRole('button', { name: 'Fight it in the arena' }).click();
  const arena = page.getByRole('complementary', { name: 'Arena' });
  await page.getByRole('tab', { name: /Arena/ }).dblclick();
  await expect(arena.getByRole('button', { name: /Defend/ })).toBeVisible();
  await take(page, 'battle', arena);
});

test('the types', async ({ page, editor }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'New project' }).click();
  await page.getByRole('radio', { name: /^Data alone/ }).check();
  await page.getByRole('button', { name: 'Create' }).click();
  await editor.open('Types');
  await take(page, 'types');
});

for (const starter of Object.keys(TUTORIALS))
  test(`the tutorial of ${starter}`, async ({ page, editor }) => {
    await page.setViewportSize({ width: 1280, height: starter === 'Puzzle' ? 940 : 640 });
    await followTutorial(starter, page, editor, async (name, part) => {
      await page.getByText('is now the last level').waitFor({ state: 'hidden' });
      await take(page, name, part);
    });
  });
