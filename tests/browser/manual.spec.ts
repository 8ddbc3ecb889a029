import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { makeFirstGame } from '../support/first-game';
import { MapDriver } from '../support/map-editor';
import { test as inFolder } from './folder';
import { expectAccessible, test } from './workspace';

test.use({ viewport: { width: 1280, height: 720 } });

test.describe(() => {
  // With bots playing after each edit, as a reader has it.
  test.use({ storageState: { cookies: [], origins: [] } });

  test('the first game is made as the manual says, and its export plays', async ({
    page,
    editor,
  }, info) => {
    test.slow();
    const file = info.outputPath('game.html');
    await (await makeFirstGame(page, editor, () => {})).saveAs(file);
    await editor.saved();
    await page.goto(pathToFileURL(file).href);
    await expect(page.getByRole('heading', { name: 'Rat Cellar' })).toBeVisible();
    for (const name of ['New game', 'Begin']) await page.getByRole('button', { name }).click();
    await page.getByRole('application').press('.');
    await expect(page.getByText('Turn 1')).toBeVisible();
  });
});

test('the manual has its pictures, and its links lead to their headings', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Manual' }).click();
  const picture = page.getByRole('img', { name: 'The three starters' });
  await expect.poll(() => picture.evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);
  await expectAccessible(page);
  await page.getByRole('navigation').getByRole('link', { name: 'API' }).click();
  await page.getByRole('link', { name: 'Install the package' }).click();
  const heading = page.getByRole('heading', { name: 'Installing the tool' });
  await expect(heading).toBeInViewport();
  await page.reload();
  await expect(heading).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'API', level: 1 })).toBeInViewport();
  await page.goto('/#/manual/constructor');
  await expect(page.getByText('The manual has no such page.')).toBeVisible();
});

async function start(page, starter) {
  await page.goto('/');
  await page.getByRole('button', { name: 'New project' }).click();
  await page.getByRole('radio', { name: starter }).check();
  await page.getByRole('button', { name: 'Create' }).click();
  return page.getByRole('region', { name: 'First steps' });
}

for (const starter of ['Dungeon', 'Quest', 'Side view']) {
  test(`the checklist leads the ${starter} starter to a play-test`, async ({ page, editor }) => {
    const steps = await start(page, starter);
    const go = (name) => steps.getByRole('button', { name }).click();
    await expect(page.getByTestId('verdict')).toHaveText('Winnable');
    for (const [index, step] of ['Change the hero', 'Change a monster'].entries()) {
      await go(step);
      await expect(editor.field('Hit points').first()).toBeFocused();
      await expect(steps).toContainText(`${index} of 4`);
      await editor.field('Hit points').first().fill('15');
    }
    await go('Shape a level');
    await expect(steps).toContainText('2 of 4');
    await new MapDriver(page).drag([[7, 5]]);
    await expect(steps).toContainText('3 of 4');
    await go('Play-test it');
    await expect(editor.game.getByRole('application')).toBeVisible();
    await expect(steps.getByRole('img', { name: 'Done' })).toHaveCount(4);
    await expect(editor.problems).toContainText('No problems');
  });
}

test('the checklist is remembered, dismissed and found again, and help fits what is open', async ({
  page,
  editor,
}) => {
  const steps = await start(page, 'Quest');
  await editor.field('Hit points').first().fill('15');
  await editor.saved();
  await page.reload();
  await expect(steps).toContainText('1 of 4');
  await expectAccessible(page);
  await steps.getByRole('button', { name: 'Dismiss' }).click();
  await page.reload();
  await editor.open('keep.tmx');
  await expect(steps).toBeHidden();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('first steps');
  await page.getByRole('option', { name: 'show the first steps' }).click();
  await expect(steps).toBeVisible();

  const opening = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Manual' }).click();
  await expect((await opening).getByRole('heading', { level: 1 })).toHaveText('The map editor');
});

inFolder('a folder has the checklist until it is dismissed', async ({ page, editor, folder }) => {
  const steps = page.getByRole('region', { name: 'First steps' });
  await editor.field('Hit points').first().fill('15');
  await expect(steps).toContainText('1 of 4');
  await expect.poll(() => folder.read('game.yaml')).toContain('hp: 15');
  await steps.getByRole('button', { name: 'Dismiss' }).click();
  await page.reload();
  await expect(editor.form).toBeVisible();
  await expect(steps).toBeHidden();
});

test('the YAML is put away until it is needed, and the icon list fits the window', async ({
  page,
  editor,
}) => {
  await start(page, 'Quest');
  await editor.create('item', 'magic axe');
  await editor.form.getByRole('button', { name: 'Icon' }).click();
  const list = page.locator('[aria-label="Pick from icons"]');
  await expect(list.getByRole('option').first()).toHaveAccessibleName(/magic|axe/);
  await expect(list).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');

  await editor.goToLine('magic-axe:');
  await page.keyboard.insertText(' [');
  await page.keyboard.press('Control+z');
  await page.getByRole('button', { name: 'Show the YAML' }).click();
  await editor.open('bread');
  await expect(editor.yaml).toBeHidden();
  await page.keyboard.press('Control+Shift+z');
  await expect(editor.yaml).toContainText('magic-axe: [');
});

test('the home page leaves the checking of its games to a worker', async ({ page }) => {
  await page.addInitScript(() => {
    window.compiled = 0;
    // This is how Ajv compiles a schema.
    const count = (target, words) => (window.compiled++, target(...words));
    window.Function = new Proxy(Function, {
      construct: count,
      apply: (target, _, words) => count(target, words),
    });
  });
  await page.goto('/');
  await page.getByRole('button', { name: 'New project' }).click();
  await expect(page.locator('canvas')).toHaveCount(6);
  expect(await page.evaluate(() => window.compiled)).toBe(0);
  await page.getByRole('button', { name: 'Create' }).click();
  await expect.poll(() => page.evaluate(() => window.compiled)).toBeGreaterThan(0);
});

test('a game whose check fails can still be opened from its card', async ({ page, editor }) => {
  await page.route('**/summary-worker*', (route) => route.abort());
  await page.goto('/');
  const cards = page.getByRole('listitem').filter({ hasText: 'It could not be checked' });
  await expect(cards).toHaveCount(3);
  await cards.first().getByRole('button', { name: 'Edit' }).click();
  await expect(editor.field('Title')).toHaveValue('Deep Delve');
});

test('the home page says that it is loading until its scripts come', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.getByRole('status')).toContainText('Loading Delvewright');
  release();
  await expect(page.getByRole('listitem', { name: 'Paper Trail' })).toBeVisible();
  await expect(page.getByText(/^\s*Loading/)).toHaveCount(0);
});
