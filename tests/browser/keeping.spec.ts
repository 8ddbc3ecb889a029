import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible, test } from './workspace';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a project is kept through snapshots, a second tab, a reload and its deletion', async ({
  page,
  context,
  editor,
}) => {
  await editor.openDeepDelve();

  await test.step('two tabs stay in step, and each undoes only its own', async () => {
    const other = await context.newPage();
    await other.goto(page.url());
    await other.getByLabel('Title').fill('Theirs');
    await expect(editor.field('Title')).toHaveValue('Theirs');
    await editor.field('Description').fill('Mine');
    await expect(other.getByLabel('Description').first()).toHaveValue('Mine');
    await other.keyboard.press('Control+z');
    await expect(editor.field('Title')).toHaveValue('Deep Delve');
    await expect(editor.field('Description')).toHaveValue('Mine');
    await other.close();
  });

  await test.step('a snapshot shows what changed, and restores one file or all', async () => {
    await editor.menu('Project', 'Open the snapshots');
    await page.getByLabel('Name of a new snapshot').fill('Sound');
    await page.keyboard.press('Enter');
    await expect(page.getByText('just as it was then')).toBeVisible();
    const url = page.url();
    for (const [id, field] of [
      ['rat', 'Hit points'],
      ['sword', 'Name'],
    ]) {
      await editor.open(id);
      await editor.field(field).fill('99');
    }
    await editor.saved();
    // A change of the hash alone makes the app reload itself, which would race the test.
    await page.goto('about:blank');
    await page.goto(url);

    const changed = (count) =>
      expect(page.getByRole('heading', { name: 'changed since' })).toContainText(`${count} file`);
    await changed(2);
    await expect(page.getByRole('row', { name: /hp: \d.*hp: 99/ })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Restore items/gear.yaml').click();
    await changed(1);
    await page.keyboard.press('Control+z');
    await changed(2);
    await button(page, 'Restore all').click();
    await changed(0);

    await button(page, 'Delete this snapshot').click();
    await expect(page.getByRole('link', { name: 'Sound' })).toBeHidden();
    await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
    await page.getByRole('link', { name: 'Sound' }).click();
    await changed(0);
  });

  await test.step('invalid text is saved too, and Back and reload keep the place', async () => {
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

  await test.step('a deleted project can be brought back', async () => {
    await page.getByRole('link', { name: 'All projects' }).click();
    await expect(button(page, 'More for Deep Delve')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'More for Deep Delve').click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect(page.getByText('Nothing here yet')).toBeVisible();
    await page.reload();
    await button(page, 'Bring back').click();
    await expect(button(page, 'More for Deep Delve')).toBeVisible();
  });
});

test('full storage is told at once, with the zip, and saving goes on when there is room', async ({
  page,
  editor,
}) => {
  await page.addInitScript(() => {
    window.isFull = true;
    // As in Firefox, while its question is unanswered.
    navigator.storage.persist = () => new Promise(() => {});
    for (const name of ['add', 'put']) {
      const write = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...values) {
        if (window.isFull) throw new DOMException('No room', 'QuotaExceededError');
        return write.apply(this, values);
      };
    }
  });
  await editor.newProject();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'Keep a copy').click();
  await expect(page.getByText(/Safari deletes them after seven days/)).toBeVisible();
  await page.keyboard.press('Escape');
  await editor.field('Title').fill('Rescued');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download mine as a zip').click();
  const files = unzipSync(readFileSync(await (await downloading).path()));
  expect(strFromU8(files['game.yaml'])).toContain('title: Rescued');

  await page.evaluate(() => (window.isFull = false));
  await editor.saved();
  await page.reload();
  await expect(editor.field('Title')).toHaveValue('Rescued');
});
