import { expect } from '@playwright/test';
import { MapDriver } from '../support/map-editor';
import { expectAccessible, test } from './workspace';

// As a designer finds it: with bots playing after each edit.
test.use({ storageState: { cookies: [], origins: [] } });

/** Hundreds of whole games take a while. */
const PLAYED = { timeout: 100_000 };

const percentIn = async (locator) => Number(/(\d+)%/.exec(await locator.textContent())[1]);

test('a misplaced key is found and undone, and a doubled damage is seen and tuned back', async ({
  page,
  editor,
}) => {
  test.slow();
  const [badge, rate] = [page.getByTestId('verdict'), page.getByTestId('win-rate')];
  const map = new MapDriver(page);
  await editor.openSample('Rocket Escape');
  await expect(badge).toHaveText('Winnable');

  await editor.open('volcano.tmx');
  await map.hover([2, 14]);
  await page.keyboard.press('s');
  await map.drag([
    [2, 14],
    [5, 4],
  ]);
  await expect(badge).toContainText(/Not winnable: The archive key is behind .* at 6, 8/i);
  await expect(rate).toBeHidden();

  await editor.open('grunt');
  await badge.click();
  await expect(editor.tree.getByRole('link', { name: 'volcano.tmx' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await expect(map.status).toContainText('6, 8');
  await page.keyboard.press('Control+z');
  await expect(badge).toHaveText('Winnable');

  await editor.open('grunt');
  const impact = editor.preview.getByRole('region', { name: 'Win rate' });
  await expect(rate).toHaveAttribute('aria-busy', 'false', PLAYED);
  await expect(impact).toHaveAttribute('aria-busy', 'false', PLAYED);
  await expect(rate).toHaveText(/^· \d+% on normal$/);
  const before = await percentIn(rate);
  const damage = await editor.field('Damage').inputValue();
  const doubled = `${damage}+${damage}`;
  await editor.field('Damage').fill(doubled);
  await expect(impact.getByTestId('shift')).toContainText('Harder', PLAYED);
  expect(await percentIn(rate)).toBeLessThan(before - 20);
  await expect(editor.preview.getByRole('region', { name: 'Duel' })).toContainText(
    /wins >?\d+% and loses [\d.]+ of \d+ HP/,
    PLAYED,
  );
  await expectAccessible(page);

  await rate.click();
  const tune = page.getByRole('region', { name: 'Tune' });
  await editor.pick(
    tune.getByRole('button', { name: 'Add a value to vary' }),
    'monsters.grunt.damage',
  );
  await tune.getByLabel('monsters.grunt.damage from').fill('0.3');
  await tune.getByLabel('Target').fill(String(before));
  await tune.getByRole('button', { name: 'Tune' }).click();
  await expect(tune).toContainText(/These values give .* fresh runs/s, { timeout: 240_000 });
  await tune.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByRole('button', { name: /^Undo: Tune normal/ })).toBeVisible();
  await editor.open('grunt');
  await expect(editor.field('Damage')).not.toHaveValue(doubled);
  await expect(rate).toHaveAttribute('aria-busy', 'false', PLAYED);
  await expect(impact).toHaveAttribute('aria-busy', 'false', PLAYED);
  expect(Math.abs((await percentIn(rate)) - before)).toBeLessThanOrEqual(12);

  await page.getByRole('button', { name: /^Undo: Tune normal/ }).click();
  await editor.open('grunt');
  await expect(editor.field('Damage')).toHaveValue(doubled);
});

test('the Balance page tells how runs end, and shows one to its end', async ({ page, editor }) => {
  await editor.openSample('Rocket Escape');
  await editor.open('grunt');
  await editor.field('Damage').fill('3d6');
  await editor.open('Balance');
  const region = (name) => page.getByRole('region', { name, exact: true });
  await expect(page.getByText('These are bots’ rates, not people’s.')).toBeVisible();

  await region('Win rate').getByRole('button').last().click();
  await expect(page.getByRole('heading', { name: /^On hard/ })).toContainText(
    '100 runs: 0 won, 100 died, 0 stuck',
    PLAYED,
  );
  await expect(region('Win rate').getByRole('button').last()).toContainText('0–4% in 100 runs');
  await expect(page.getByTestId('win-rate')).toHaveText('· 0% on hard');
  await expect(region('What killed the hero').getByRole('link', { name: 'grunt' })).toBeVisible();
  await expect(region('Survival by depth').getByRole('img')).toHaveAccessibleName(/100% die there/);
  await expect(region('Deaths in the Volcano')).toContainText('100 deaths');
  await expectAccessible(page);

  const run = region('Runs').getByRole('button', { name: /^Seed 7: died/ });
  const [, turns] = /after (\d+) turns/.exec(await run.getAttribute('aria-label'));
  await run.click();
  await editor.game.getByRole('slider').press('End');
  await expect(editor.game).toContainText(`Turn ${turns}`);
  await expect(editor.game).toContainText(/Hit points\s*0 \//);
});

test('bots can be stopped, and go on from where they were', async ({ page, editor }) => {
  await editor.openDeepDelve();
  await editor.open('Balance');
  await page.getByLabel('Runs of each').selectOption('1000');
  const [main, heading] = [page.locator('main'), page.getByRole('heading', { name: /^On normal/ })];
  await expect(heading).toContainText(/ [1-9]\d+ runs/, PLAYED);
  await main.getByRole('button', { name: 'Stop' }).click();
  await expect(main.getByRole('progressbar')).toBeHidden();
  await main.getByRole('button', { name: 'Start again' }).click();
  await expect(main.getByRole('progressbar')).toBeVisible();
  await expect(heading).toContainText(/ [1-9]\d+ runs/);
});

test('the lab finds settings for wanted measures, and applies them as one step', async ({
  page,
  editor,
}) => {
  await editor.openDeepDelve();
  await page.goto(page.url().replace(/game$/, 'lab/crypt/fit/1'));
  const fit = page.getByRole('region', { name: 'Fit' });
  const width = page.getByLabel('Width, typed', { exact: true });
  await fit.getByLabel('Steps to stairs, at least').fill('60');
  await fit.getByLabel('Steps to stairs, at most').fill('90');
  await fit.getByLabel('Loops, at least').fill('3');
  await fit.getByRole('button', { name: 'Find settings' }).click();
  await expect(fit.getByRole('status')).toContainText('Found:', PLAYED);
  await expectAccessible(page);
  await fit.getByRole('button', { name: 'Apply' }).click();
  await expect(
    fit
      .getByRole('row', { name: /^Steps/ })
      .getByRole('cell')
      .first(),
  ).toHaveText(/^[678]\d /, PLAYED);
  await expect(width).not.toHaveValue('38');
  await page.getByRole('button', { name: /^Undo: Fit crypt/ }).click();
  await expect(width).toHaveValue('38');
});
