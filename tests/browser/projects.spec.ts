import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { projectWith } from '../support/projects';
import { test } from './workspace';

test('a blank project is playable at once', async ({ page, editor }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'New project' }).click();
  await page.getByLabel('Title').fill('Tiny <b>Crypt</b>');
  await page.keyboard.press('Enter');
  await expect(editor.problems).toContainText('No problems');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(editor.game.getByRole('heading', { name: 'Tiny <b>Crypt</b>' })).toBeVisible();
  await page.keyboard.press('F2');
  await expect(editor.game.getByRole('log')).toBeVisible();
});

test('invalid text is saved too, and Back and reload keep the place', async ({ page, editor }) => {
  await editor.openDeepDelve();
  await editor.open('rat');
  await editor.goToLine('damage: 1d2');
  await page.keyboard.type(': oops');
  await editor.open('sword');
  await expect(page).toHaveURL(/items\/sword$/);
  await editor.saved();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'sword', level: 2 })).toBeVisible();
  await page.goBack();
  await expect(editor.yaml).toContainText('damage: 1d2: oops');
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
    .locator('input[type=file]')
    .setInputFiles({ name: 'crypt.zip', mimeType: 'application/zip', buffer });
  await editor.open('rat');
  await editor.field('Hit points').fill('5');
  await editor.goToLine('weak');
  await page.keyboard.type('\nxp: 1');

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download as a zip' }).click();
  const files = unzipSync(readFileSync(await (await downloading).path()));
  expect(Buffer.from(files['monsters/a.yml']).toString()).toBe(`${rat(5)}  xp: 1\r\n`);
  expect(strFromU8(files['game.yaml'])).toBe(projectWith()['game.yaml']);
});

test('one click puts a monster on a map, and leads to its cell', async ({ page, editor }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'New project' }).click();
  await page.keyboard.press('Enter');
  await editor.create('monster', 'mole');
  await editor.preview.getByRole('button', { name: 'Add to maps/entrance.tmx' }).click();
  await editor.open('mole');
  await expect(editor.problems).toContainText('No problems');
  await editor.preview.getByRole('button', { name: 'maps/entrance.tmx once' }).click();
  await expect(page.getByRole('region', { name: 'Map editor' })).toBeVisible();
});
