import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { serve } from '../support/served';
import { test } from './folder';
import { expectAccessible } from './workspace';

const MONSTERS = 'monsters/monsters.yaml';

test('a folder is edited together with other programs', async ({
  page,
  context,
  editor,
  folder,
}) => {
  await test.step('a folder has the checklist until it is dismissed', async () => {
    const steps = page.getByRole('region', { name: 'First steps' });
    await editor.field('Hit points').first().fill('15');
    await expect(steps).toContainText('1 of 4');
    await expect.poll(() => folder.read('game.yaml')).toContain('hp: 15');
    await steps.getByRole('button', { name: 'Dismiss' }).click();
    await page.reload();
    await expect(editor.form).toBeVisible();
    await expect(steps).toBeHidden();
    folder.git('commit', '-qam', 'Change the hero');
  });

  await test.step('edits reach the disk and back, and undo leaves the outside alone', async () => {
    expect(page.url()).not.toContain('token');
    await editor.open('rat');
    await editor.field('Hit points').fill('9');
    await editor.saved();
    expect(folder.git('diff', '--numstat')).toBe(`1\t1\t${MONSTERS}\n`);

    folder.write(MONSTERS, `mole: {}\n${folder.read(MONSTERS)}`);
    await expect(editor.tree.getByRole('link', { name: 'mole' })).toBeVisible();
    await page.keyboard.press('Control+z');
    await expect.poll(() => folder.git('diff', '--numstat')).toBe(`1\t0\t${MONSTERS}\n`);

    folder.git('checkout', '.');
    await expect(editor.tree.getByRole('link', { name: 'mole' })).toBeHidden();
    await page.reload();
    await expect(editor.field('Hit points')).toBeVisible();
    expect(folder.git('status', '--porcelain', '--ignored')).toBe('!! .delvewright/\n');
  });

  await test.step('a read-only file is "not saved" until it can be written', async () => {
    await editor.open('Game');
    chmodSync(join(folder.root, 'game.yaml'), 0o444);
    await editor.field('Title').fill('Patient');
    await expect(page.getByRole('alert')).toContainText('game.yaml: This file is read-only.');
    await expect(page.getByTestId('save-status')).toHaveText('Not saved');
    chmodSync(join(folder.root, 'game.yaml'), 0o644);
    await editor.saved();
    expect(folder.read('game.yaml')).toContain('title: Patient');
  });

  await test.step('edits outlast the server, and where both sides changed the user chooses', async () => {
    await folder.server.stop();
    await editor.field('Title').fill('Mine');
    await editor.open('rat');
    await editor.field('Hit points').fill('77');
    await expect(
      page.getByRole('alert').filter({ hasText: 'Your edits are not saved' }),
    ).toBeVisible();
    folder.change('game.yaml', /title: .*/, 'title: Theirs');
    folder.change(MONSTERS, /hp: \d+/, 'hp: 88');
    folder.server = await serve(folder.root, { port: folder.server.url.port });
    await (await context.newPage()).goto(folder.server.url.href);

    await page.getByRole('button', { name: 'Compare and choose' }).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('row', { name: /title: Mine.*title: Theirs/ })).toBeVisible();
    await expectAccessible(page);
    expect(folder.read('game.yaml')).toContain('title: Theirs');
    await dialog.getByRole('button', { name: 'Keep mine' }).click();
    await expect(dialog.getByRole('row', { name: /hp: 77.*hp: 88/ })).toBeVisible();
    await dialog.getByRole('button', { name: 'Take theirs' }).click();
    await editor.saved();
    await expect(editor.field('Hit points')).toHaveValue('88');
    expect(folder.read('game.yaml')).toContain('title: Mine');
    expect(folder.read(MONSTERS)).toContain('hp: 88');

    await editor.menu('Project', 'Open the snapshots');
    await page.getByRole('link', { name: 'With game.yaml as it was on disk' }).click();
    await expect(page.getByRole('row', { name: /title: Theirs.*title: Mine/ })).toBeVisible();
  });
});
