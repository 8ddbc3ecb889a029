import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { projectWith } from '../support/projects';
import { expectAccessible, test } from './workspace';

const CELL = 32;

test('a new project is played at once, and gets a monster of its own', async ({ page, editor }) => {
  await test.step('a blank project is playable at once', async () => {
    await page.goto('/');
    await page.getByRole('button', { name: 'New project' }).click();
    await page.getByLabel('Title').fill('Tiny <b>Crypt</b>');
    await page.keyboard.press('Enter');
    await expect(editor.problems).toContainText('No problems');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(editor.game.getByRole('heading', { name: 'Tiny <b>Crypt</b>' })).toBeVisible();
    await page.keyboard.press('F2');
    await expect(editor.game.getByRole('log')).toBeVisible();
    await page.keyboard.press('F4');
  });

  await test.step('one click puts a monster on a map, and leads to its cell', async () => {
    await editor.create('monster', 'mole');
    await editor.preview.getByRole('button', { name: 'Add to maps/entrance.tmx' }).click();
    await editor.open('mole');
    await expect(editor.problems).toContainText('No problems');
    await editor.preview.getByRole('button', { name: 'maps/entrance.tmx once' }).click();
    await expect(page.getByRole('region', { name: 'Map editor' })).toBeVisible();
  });

  await test.step('the inspector follows a monster that is clicked or looked at', async () => {
    await editor.open('mole');
    await page.getByRole('button', { name: 'Fight it in the arena' }).click();
    const arena = page.getByRole('complementary', { name: 'Arena' });
    const map = arena.getByRole('application');
    const inspector = arena.getByRole('complementary', { name: 'Inspector' });
    await expect(map).toBeFocused();
    const { width, height } = await map.boundingBox();
    await map.click({ position: { x: width / 2 + 2 * CELL, y: height / 2 } });
    await expect(inspector).toContainText(/Mole.*It has not acted yet/s);
    await page.keyboard.press('.');
    await expect(inspector.getByRole('listitem')).toHaveText([
      /Attack.*out of reach/s,
      /Chase.*Chosen/s,
    ]);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(inspector).toBeHidden();
    await page.keyboard.press('x');
    await expect(inspector).toContainText('Its last turn');
  });
});

test('a zip goes in and comes out with only the edited bytes changed', async ({ page, editor }) => {
  const rat = (hp) => `\uFEFF# Rats\r\nrat:\r\n  hp:   ${hp}   # weak\r\n`;
  const zipOf = (texts) =>
    zipSync({
      crypt: Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])),
    });
  await page.goto('/');
  const buffer = Buffer.from(zipOf(projectWith({ 'monsters/a.yml': rat(4) })));
  await page
    .locator('input[accept^=".zip"]')
    .setInputFiles({ name: 'crypt.zip', mimeType: 'application/zip', buffer });
  await editor.open('rat');
  await editor.field('Hit points').fill('5');
  await editor.goToLine('weak');
  await page.keyboard.type('\nxp: 1');

  const downloading = page.waitForEvent('download');
  await editor.menu('Project', 'Download as a zip');
  const files = unzipSync(readFileSync(await (await downloading).path()));
  expect(Buffer.from(files['monsters/a.yml']).toString()).toBe(`${rat(5)}  xp: 1\r\n`);
  expect(strFromU8(files['game.yaml'])).toBe(projectWith()['game.yaml']);
});
