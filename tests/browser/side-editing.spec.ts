import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

const picture = (name, path) => ({
  name,
  mimeType: 'image/png',
  buffer: readFileSync(`content/paper-trail/${path}`),
});

test('a side view is proved, drawn, animated and tried', async ({ page, editor }) => {
  await editor.openSample('Paper Trail');

  await test.step('a late step can be watched from where it begins', async () => {
    await editor.open('Proof');
    const solution = page.getByRole('region', { name: 'Solution' });
    await expect(solution).toContainText(/exit .* in Foldwick to Ribbon Road/);
    await solution.getByRole('button', { name: /talk to Old Parch/i }).click();
    await solution.getByRole('button', { name: 'Watch from step' }).click();
    await expect(editor.game.getByRole('button', { name: 'Pause' })).toBeVisible();
    await expect(editor.game).toContainText('Quill');
    await page.keyboard.press('F4');
  });

  await test.step('a replay is not said to be paused while it is watched', async () => {
    await editor.open('ribbon-road.tmx');
    await page.getByRole('button', { name: 'Test this map' }).click();
    const rewind = page.getByRole('slider', { name: 'Rewind' });
    await expect(rewind).not.toHaveValue('0');
    await rewind.focus();
    await expect(editor.game.getByText('Paused.')).toBeVisible();
    await rewind.fill('0');
    await page.getByRole('button', { name: 'Watch from here' }).focus();
    await expect(editor.game.getByText('Paused.')).toBeHidden();
    await page.keyboard.press('F4');
  });

  await test.step('the map shows the jump from the pointer and the night, and takes a background', async () => {
    await editor.open('cutting-room.tmx');
    const canvas = page.locator('canvas[data-view]');
    const look = () => canvas.evaluate((drawn) => drawn.toDataURL());
    async function changesTheLook(name) {
      await canvas.hover();
      const before = await look();
      await page.getByRole('button', { name }).click();
      await canvas.hover();
      await expect.poll(async () => (await look()) === before).toBe(false);
    }
    await changesTheLook("Show the hero's jump");
    await changesTheLook('Show cells that cannot be reached');
    await editor.open('foldwick.tmx');
    await changesTheLook('Show it at night');

    await page.getByText('Backgrounds and parallax').click();
    await page
      .locator('details [type=file]')
      .setInputFiles(picture('mist.png', 'tilesets/backgrounds/clouds.png'));
    await expect(page.getByLabel('Parallax across')).toHaveValue('0.5');
    await page.getByLabel('Parallax across').fill('0.8');
    await page.getByLabel('Shows').selectOption('night');
    await page.getByRole('button', { name: 'More for this map' }).click();
    await page.getByRole('menuitem', { name: 'Edit as text' }).click();
    await expect(editor.yaml).toContainText(/name="mist" parallaxx="0.8" repeatx="1">.*mist.png/s);
  });

  await test.step('a sheet is imported, cut, animated and given a hitbox', async () => {
    const { preview, yaml } = editor;
    await editor.create('sprite', 'wad');
    await preview.locator('[type=file]').setInputFiles(picture('wad.png', 'sprites/crumple.png'));
    await preview.getByLabel('Columns').fill('6');
    await preview.getByLabel('New animation').fill('walk');
    await page.keyboard.press('Enter');
    for (const frame of [2, 3])
      await preview.getByRole('button', { name: `Add frame ${frame}` }).click();
    await preview.getByLabel('Speed').fill('3');
    for (const frame of [3, 2])
      await expect(preview.getByRole('img', { name: `Frame ${frame}` })).toBeVisible();

    const hitbox = preview.getByRole('button', { name: /^Hitbox/ });
    const { x, y, width, height } = await hitbox.boundingBox();
    await page.mouse.move(x + 1, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 1 + width / 4, y + height / 2);
    await page.mouse.up();
    await expect(hitbox).toHaveAccessibleName('Hitbox: 66 by 84 at 22, 0');
    await preview.getByRole('button', { name: /^Talk box/ }).press('ArrowLeft');
    await expect(yaml).toContainText(
      /picture: sprites\/wad.png.*width: 88.*frames: \[2, 3\].*fps: 3.*hitbox:.*x: 22.*talkBox:.*x: -67/s,
    );
    await expectAccessible(page);
  });

  await test.step('the arena fights any party, and tables what that gives at each level', async () => {
    await editor.tree
      .getByRole('list', { name: 'Monsters' })
      .getByRole('link', { name: 'crumple' })
      .click();
    await editor.preview.getByRole('button', { name: 'Fight it in the arena' }).click();
    const arena = page.getByRole('complementary', { name: 'Arena' });
    await editor.pick(arena.getByRole('button', { name: 'Party' }), 'dart');
    await expect(arena.getByRole('row', { name: /^Experience \d/ })).toHaveText(
      /Experience\s*2624222018161412/,
    );
    await arena.getByRole('button', { name: 'Hammer' }).click();
    await expect(arena.getByRole('button', { name: /^Dart/ })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
  });
});
