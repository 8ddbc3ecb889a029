import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

test('definitions are edited in their forms and as YAML', async ({ page, editor }) => {
  await editor.openDeepDelve();

  await test.step('an inherited value shows its source, and can be overridden and reset', async () => {
    await editor.open('plague-rat');
    const before = await editor.yaml.innerText();
    const row = editor.form.locator('[data-path=\'["damage"]\']');
    await expect(row).toContainText('from rat');
    await expect(row).toContainText('1–2, mean 1.5');

    await editor.field('Damage').fill('');
    await editor.field('Damage').pressSequentially('+2');
    await expect(editor.yaml).toContainText('damage: { plus: 2 }');
    await expect(row).toContainText('= 1d2+2 · 3–4, mean 3.5');

    await row.getByRole('button', { name: 'Reset Damage' }).click();
    await expect(row).toContainText('from rat');
    expect(await editor.yaml.innerText()).toBe(before);
  });

  await test.step('typing YAML completes fields, fills the form, and moves it to the entry under the cursor', async () => {
    await editor.open('rat');
    await editor.goToLine('accuracy: 70%');
    await page.keyboard.type('\narm');
    await page.getByRole('option', { name: 'armor' }).click();
    await page.keyboard.type('3');
    await expect(editor.field('Armor')).toHaveValue('3');

    await editor.goToLine('rat-king:');
    await expect(page).toHaveURL(/monsters\/rat-king$/);
    await expect(editor.field('Armor')).toHaveValue('3');
    await page.keyboard.type(' [');
    await expect(editor.form).toContainText('as soon as the YAML can be read');
    await expect(page.locator('.cm-lintRange-error')).toHaveCount(1);
  });

  await editor.undoAll();

  await test.step('one history spans files, lists its steps, and shows what it undoes', async () => {
    await editor.open('rat');
    await editor.field('Hit points').fill('9');
    await editor.open('sword');
    await page.getByRole('button', { name: 'Duplicate sword' }).click();
    await page.getByRole('button', { name: 'Delete sword-2' }).click();

    await page.getByRole('button', { name: 'History' }).click();
    const steps = page.getByRole('list', { name: 'Steps' }).getByRole('button');
    await expect(steps).toHaveText([
      'Delete sword-2',
      'Duplicate sword',
      'Set hp of rat',
      'Opened the project',
    ]);
    await steps.last().click();
    await expect(page).toHaveURL(/monsters\/rat$/);
    await expect(editor.field('Hit points')).toHaveValue('2');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+Shift+Z');
    await expect(editor.field('Hit points')).toHaveValue('9');
  });

  await editor.undoAll();

  await test.step('lists, references, icons and rules are edited without touching the text', async () => {
    const { form } = editor;
    await editor.create('monster', 'Mold');
    await editor.pick(editor.field('Icon'), 'mushroom');
    await editor.pick(
      form.getByRole('group', { name: 'Drops' }).getByRole('button', { name: 'Add item' }),
      'bread',
    );
    await form.getByRole('button', { name: 'Details of item 1' }).click();
    await editor.field('Chance').first().fill('25%');
    await form.getByRole('button', { name: 'Remove behavior 2' }).click();
    await form.getByRole('button', { name: 'Add rule' }).click();
    await editor.field('When').selectOption('hurt');
    await editor.pick(form.getByRole('button', { name: 'Add effect' }), 'heal');
    await editor.field('Amount').fill('1d4');

    await expect(form).toContainText('When hurt: heal self by 1d4');
    await expect(editor.yaml).toContainText(
      'mold: name: Mold icon: mushroom drops: [{ item: bread, chance: 25% }] behavior: [attack] rules: - on: hurt do: [{ heal: 1d4 }]',
      { useInnerText: true },
    );
    await expect(editor.problems).toContainText('1 warning');
  });

  await editor.undoAll();

  await test.step('one click adds a monster to a generator, whose floor follows its form and its seed', async () => {
    await editor.create('monster', 'mold');
    await expect(editor.preview).toContainText('Nowhere yet');
    await editor.preview.getByRole('button', { name: 'Add to crypt' }).click();
    await editor.preview.getByRole('button', { name: 'crypt any floor, weight 1' }).click();
    await expect(page).toHaveURL(/generators\/crypt$/);

    await editor.field('Width').first().fill('60');
    await expect(editor.preview).toContainText('60×');
    const picture = () =>
      editor.preview
        .getByRole('img', { name: /^Floor/ })
        .locator('canvas')
        .evaluate((canvas) => canvas.toDataURL());
    const first = await picture();
    await editor.preview.getByRole('button', { name: 'Next seed' }).click();
    await expect(editor.preview.getByRole('img', { name: 'Floor 1 of seed 2' })).toBeVisible();
    await expect.poll(picture).not.toBe(first);
  });

  await editor.undoAll();

  await test.step('the game form adds a difficulty, which the monsters then show', async () => {
    await editor.open('Game');
    await editor.form.getByRole('button', { name: 'Add difficulty' }).click();
    await editor.field('Name of difficulty 4').fill('brutal');
    await editor.field('Name of difficulty 4').press('Enter');
    const brutal = editor.form.getByRole('listitem', { name: 'brutal' });
    await editor.pick(brutal.getByRole('button', { name: 'Change a value' }), 'monsters.*.hp');
    await brutal.getByLabel('monsters.*.hp', { exact: true }).fill('×10');
    await editor.open('rat');
    await expect(editor.preview.getByRole('row', { name: /brutal/ })).toContainText('20');
  });

  await editor.undoAll();

  await test.step('a form with an error and an open list is accessible', async () => {
    await editor.open('plague-rat');
    await editor.field('Armor').fill('much');
    await editor.field('Icon').click();
    await expectAccessible(page, { withTree: true });
    await page.keyboard.press('Escape');
  });

  await editor.undoAll();

  await test.step('the open definition stays in view when a game opens beside it', async () => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await editor.create('monster', 'mold');
    const line = page.locator('.cm-line', { hasText: 'mold:' });
    await expect(line).toBeInViewport();
    await page.keyboard.press('F2');
    await expect(editor.game.getByRole('log')).toBeVisible();
    await expect(line).toBeInViewport();
    await page.keyboard.press('F4');
  });

  await test.step('only an error in what the game uses stops play', async () => {
    await editor.create('monster', 'draft');
    await editor.field('Damage').fill('1d');
    await expect(editor.problems).toContainText('No error here stops a play-test');
    await page.keyboard.press('F2');
    await expect(editor.game.getByRole('log')).toBeVisible();

    await editor.open('rat');
    await editor.field('Hit points').fill('0');
    await page.keyboard.press('F2');
    await expect(editor.game.getByRole('listitem')).toHaveText([
      /"hp" must be a whole number from 1/,
    ]);
  });
});
