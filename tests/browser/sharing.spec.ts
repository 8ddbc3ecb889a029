import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { cli } from '../support/player';
import { dropFiles, expectAccessible, expectScriptRefused, test } from './workspace';

const HOSTILE = `</script></title><img src=x onerror="document.title='run'"> <!-- '&amp; שלום`;

async function exportFrom(page, choose = async () => {}) {
  await page.getByRole('button', { name: 'Export the game' }).click();
  const dialog = page.getByRole('dialog', { name: 'Export the game' });
  await choose(dialog);
  const downloading = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Export' }).click();
  return downloading;
}

test('a game is exported, played from disk and opened again', async ({ page, editor }, info) => {
  await editor.openSample('Rocket Escape');

  await test.step('a game with errors is not exported, and each error leads to its place', async () => {
    await editor.open('grunt');
    await editor.goToLine('grunt:');
    await page.keyboard.insertText('\n  hpp: 1');
    await editor.open('q');
    await page.getByRole('button', { name: 'Export the game' }).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('button', { name: 'Export', exact: true })).toBeDisabled();
    await dialog.getByRole('button', { name: 'hpp' }).click();
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL(/monsters\/grunt/);
  });

  await editor.undoAll();

  await editor.open('Game');

  await test.step('a zip for itch.io opens as a project, once its author allows that', async () => {
    await editor.field('Title').fill('Passed on');
    const download = await exportFrom(page, async (dialog) => {
      await dialog.getByLabel('A zip for itch.io').check();
      await dialog.getByLabel('Editable').check();
      await expectAccessible(page);
    });
    expect(download.suggestedFilename()).toBe('passed-on-web.zip');
    await expect(page.getByText('Exported passed-on-web.zip')).toBeVisible();
    const zip = readFileSync(await download.path());
    expect(Object.keys(unzipSync(zip))).toEqual(['index.html']);
    await editor.saved();
    const original = page.url();

    await page.goto('/');
    await expect(page.getByRole('region', { name: 'Samples' })).toBeVisible();
    await dropFiles(page, { 'passed-on-web.zip': zip });
    await expect(editor.field('Title')).toHaveValue('Passed on');
    await expect(editor.yaml).toContainText('# A quest on a drawn map');
    await expect(editor.problems).toContainText('No problems');
    expect(page.url()).not.toBe(original);
  });

  await test.step('an export plays from disk, keeps text as text, and runs no other script', async () => {
    await editor.field('Title').fill(HOSTILE);
    await editor.form.getByRole('button', { name: 'More general fields' }).click();
    await editor.field('Credits').fill(`Art: ${HOSTILE}`);
    const file = info.outputPath('game.html');
    await (
      await exportFrom(page, async (dialog) => {
        await dialog.getByRole('radio').first().check();
        await dialog.getByLabel('Editable').uncheck();
      })
    ).saveAs(file);
    await editor.saved();

    await page.goto('/');
    await page.locator('input[accept^=".zip"]').setInputFiles(file);
    await expect(page.getByText('export it again with “Editable”')).toBeVisible();

    await page.goto(pathToFileURL(file).href);
    await expect(page.getByRole('heading')).toHaveText(HOSTILE);
    await page.getByRole('button', { name: 'Credits' }).click();
    await expect(page.getByRole('dialog')).toContainText(`Art: ${HOSTILE}`);
    await expect(page.getByRole('link', { name: 'game-icons.net' })).toBeVisible();
    await expectAccessible(page);
    await expectScriptRefused(page);
    expect(await page.title()).toBe(HOSTILE);
  });
});

test("in a site's frame that has no storage, a game plays and says that it cannot save", async ({
  page,
}, info) => {
  cli('export', 'content/deep-delve', '--out', info.outputPath('index.html'));
  const site = info.outputPath('site.html');
  const sandbox = 'allow-scripts';
  writeFileSync(
    site,
    `<iframe src="index.html" sandbox="${sandbox}" width=800 height=600></iframe>`,
  );
  await page.goto(pathToFileURL(site).href);
  const game = page.frameLocator('iframe');
  await game.getByRole('button', { name: 'New game' }).click();
  await game.getByRole('button', { name: 'Begin' }).click();
  await expect(game.getByRole('application')).toBeFocused();
  await page.keyboard.press('.');
  await expect(game.getByRole('region')).toContainText('Turn 1');
  await page.keyboard.press('q');
  await expect(game.getByRole('alert')).toContainText('Saves and scores cannot be kept');
  await page.keyboard.press('q');
  await game.getByRole('button', { name: 'New game' }).click();
  await game.getByLabel('Name').press('Enter');
  await expect(game.getByRole('application')).toBeFocused();
});
