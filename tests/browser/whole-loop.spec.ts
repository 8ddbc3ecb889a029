import { expect } from '@playwright/test';
import { MapDriver } from '../support/map-editor';
import { test } from './workspace';

test.use({ viewport: { width: 1280, height: 720 } });

test('a designer changes a monster, draws its lair, and dies there on hard', async ({
  page,
  editor,
}) => {
  const { game, yaml, problems } = editor;
  const map = new MapDriver(page);
  const button = (name) => game.getByRole('button', { name });
  const play = () => page.getByRole('button', { name: 'Play', exact: true }).click();

  await test.step('open Deep Delve', async () => {
    await editor.openDeepDelve();
    await expect(problems).toContainText('No problems');
  });

  await test.step('raise the hit points of the rat', async () => {
    await editor.open('rat');
    await expect(yaml).toContainText('hp: 2 # one good blow');
    const before = await yaml.innerText();
    await editor.field('Hit points').fill('10');
    await expect(yaml).toContainText('hp: 10 # one good blow');
    expect(await yaml.innerText()).toBe(before.replace('hp: 2 #', 'hp: 10 #'));
  });

  await test.step('mistype a field and follow the problem', async () => {
    await editor.goToLine('hp: 10');
    for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'p']) await page.keyboard.press(key);
    await editor.open('sword');
    await problems.getByText('"hpp" is not a monster field. Did you mean "hp"?').click();
    await expect(page).toHaveURL(/monsters\/rat$/);
    await expect(page.locator('.cm-activeLine')).toHaveText('  hpp: 10 # one good blow');
  });

  await test.step('undo', async () => {
    await page.keyboard.press('Control+z');
    await expect(problems).toContainText('No problems');
    await expect(editor.field('Hit points')).toHaveValue('10');
  });

  await test.step('make a monster that extends the rat', async () => {
    await editor.create('monster', 'Dire rat', (dialog) =>
      dialog.getByLabel('Extends').selectOption('rat'),
    );
    await expect(editor.form.locator('[data-path=\'["hp"]\']')).toContainText('from rat');
    // The first blow kills, so the hero's death does not hang on the dice.
    await editor.field('Damage').fill('100');
    await editor.field('Accuracy').fill('100%');
    await expect(yaml).toContainText(
      'dire-rat: extends: rat name: Dire rat damage: 100 accuracy: 100%',
      {
        useInnerText: true,
      },
    );
  });

  await test.step('draw a first level with the monster in it', async () => {
    await editor.create('map', 'lair', async (dialog) => {
      await dialog.getByLabel('Width').fill('14');
      await dialog.getByLabel('Height').fill('9');
      await dialog.getByLabel('In the game').selectOption('The first level');
    });
    await map.drag([
      [7, 1],
      [7, 3],
    ]);
    await map.hover([7, 2]);
    await expect(map.status).toContainText(/solid/i);
    await map.pick('Objects', 'dire-rat');
    await map.drag([[5, 4]]);
    await expect(problems).toContainText('No problems');
  });

  await test.step('play on hard and look at the monster', async () => {
    await play();
    await button('New game').click();
    await game.getByLabel('Name').fill('Ada');
    await game.getByLabel('Difficulty').selectOption('Hard');
    await button('Begin').click();
    await expect(game.getByRole('log')).toContainText('Welcome, Ada.');
    await page.keyboard.press('x');
    await expect(game.getByRole('status')).toContainText(/Dire rat.*14 \/ 14/s);
  });

  await test.step('quit, reload and load the save', async () => {
    for (const key of ['Escape', '.', 'q']) await page.keyboard.press(key);
    await expect(button('Saved games')).toBeVisible();
    await editor.saved();
    await page.reload();
    await play();
    await button('Saved games').click();
    await button(/^Ada/).click();
    await expect(game).toContainText('Turn 1');
  });

  await test.step('die', async () => {
    for (const key of ['.', '.']) await page.keyboard.press(key);
    await expect(game.getByRole('dialog', { name: 'You have died' })).toBeVisible();
  });

  await test.step('read the high score', async () => {
    await button('High scores').click();
    await expect(game.locator('tbody tr')).toHaveText([/Ada\s*1\s*Hard\s*3\s*Died/]);
  });
});
