// The steps of docs/first-game.md, for its test and for its pictures.
import { expect } from '@playwright/test';
import { MapDriver } from './map-editor';

/** Hundreds of whole games take a while. */
export const PLAYED = { timeout: 200_000 };

/** Calls `shown` with the name of each picture as its moment comes. Returns the download. */
export async function makeFirstGame(page, editor, shown) {
  const { form, field } = editor;
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const map = new MapDriver(page);

  await page.goto('/');
  await button('New project').click();
  await page.getByLabel('Title').fill('Rat Cellar');
  await expect(
    page.getByRole('dialog').getByRole('img', { includeHidden: true, name: /^The first floor/ }),
  ).toHaveCount(5);
  await shown('new-project', page.getByRole('dialog'));
  await button('Create').click();
  await expect(form).toBeVisible();
  await page.keyboard.press('F2');
  await expect(editor.game.getByRole('log')).toBeVisible();
  await page.keyboard.press('F4');

  await editor.open('Game');
  await field('Hit points').first().fill('24');
  await editor.open('rat');
  await field('Hit points').fill('6');
  await editor.create('monster', 'rat king', (dialog) =>
    dialog.getByLabel('Extends').selectOption('rat'),
  );
  await expect(page).toHaveURL(/rat-king$/);
  await field('Hit points').fill('x3');
  await field('Damage').fill('1d6');
  await expect(editor.preview).toContainText('18');

  await button('Add rule').click();
  await field('When').selectOption('hurt');
  await editor.pick(button('Add condition', form).last(), 'chance');
  await field('Chance').first().fill('30%');
  await editor.pick(button('Add effect'), 'summon');
  await editor.pick(form.getByRole('button', { name: /^Monster: / }), 'rat');
  await expect(form).toContainText(/When hurt, 30% of the time: summon .*rat/);
  await button('Fight it in the arena').click();
  await expect(page.getByRole('complementary', { name: 'Arena' }).getByRole('log')).toBeVisible();
  await shown('rules');
  await button('Close the arena').click();

  await editor.open('entrance.tmx');
  const [[x, y], box] = [await map.pixelOf([13, 10]), await map.canvas.boundingBox()];
  await editor.tree
    .getByRole('link', { name: /^rat-king/ })
    .dragTo(map.canvas, { targetPosition: { x: x - box.x, y: y - box.y } });
  await expect(editor.problems).toContainText('No problems');
  await map.drag([
    [16, 9],
    [16, 10],
  ]);
  await expect(page.getByTestId('verdict')).toContainText('Not winnable');
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('region', { name: 'First steps' })).toContainText('4 of 4');
  await expect(page.getByTestId('verdict')).toHaveText('Winnable');

  await editor.open('Balance');
  await expect(
    page
      .getByRole('region', { name: 'What killed the hero' })
      .getByRole('link', { name: 'rat king' }),
  ).toBeVisible(PLAYED);
  await shown('balance', page.locator('main'));
  const tune = page.getByRole('region', { name: 'Tune' });
  await editor.pick(button('Add a value to vary'), 'hero.hp');
  await tune.getByLabel('Target').fill('80');
  await button('Tune', tune).click();
  await expect(tune).toContainText(/These values give .* fresh runs/s, PLAYED);
  await button('Apply').click();
  await expect(page.getByRole('button', { name: /^Undo: Tune normal/ })).toBeVisible();

  await editor.open('Game');
  await field('Ending').fill('The cellar is quiet at last.');
  await button('Export the game').click();
  await shown('export', page.getByRole('dialog'));
  const downloading = page.waitForEvent('download');
  await button('Export').click();
  return downloading;
}
