import { expect } from '@playwright/test';
import { dropObjects, gameObject } from '../../src/lib/editor/map/game-objects';
import { newMap } from '../../src/lib/editor/map/new-map';
import { writeMap } from '../../src/lib/tiled';
import { MapDriver } from '../support/map-editor';
import { expectAccessible, test } from './workspace';

// Here the runs are shared among workers, as on most machines.
test.use({ cores: 2 });

/** Hundreds of whole games take a while. */
const PLAYED = { timeout: 100_000 };

const percentIn = async (locator) => Number(/(\d+)%/.exec(await locator.textContent())[1]);

/** One fight in a corridor, so that thousands of games are soon played. */
function duel() {
  const corridor = newMap(9, 3, '../tilesets/dungeon.tsx');
  const grunt = gameObject(corridor, { class: 'monster', ref: 'grunt' }, { x: 4, y: 1 });
  return {
    'game.yaml': `format: 1
title: Duel
hero: { hp: 20, damage: 1d4+1, accuracy: 90% }
levels: [{ id: gate, name: the Gate, map: maps/entrance.tmx }]
difficulties: { normal: {}, hard: { monsters.*.hp: { times: 3 } } }
`,
    'monsters/monsters.yaml': 'grunt: { hp: 20, damage: 1d4+1, accuracy: 70% }\n',
    'maps/entrance.tmx': writeMap(dropObjects(corridor, [grunt]), 'xml'),
    'generators/generators.yaml': null,
    'items/items.yaml': null,
  };
}

test('bots measure a game, and tune it', async ({ page, editor }) => {
  const rate = page.getByTestId('win-rate');
  await new MapDriver(page).start(duel());

  await test.step('a doubled damage is seen, and tuned back', async () => {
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
      /wins >?\d+% and loses [\d.]+ of \d+\s+HP/,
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
    await expect(tune).toContainText(/These values give .* fresh runs/s, PLAYED);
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

  await test.step('the Balance page tells how runs end, and shows one to its end', async () => {
    await editor.open('grunt');
    await editor.field('Damage').fill('3d6');
    await editor.open('Balance');
    const region = (name) => page.getByRole('region', { name, exact: true });
    await expect(page.getByText(/^Bots play unlike people/)).toBeVisible();

    await region('Win rate').getByRole('button').last().click();
    await expect(page.getByRole('heading', { name: /^On hard/ })).toContainText(
      '100 runs: 0 won, 100 died, 0 stuck',
      PLAYED,
    );
    await expect(region('Win rate').getByRole('button').last()).toContainText('0–4% in 100 runs');
    await expect(page.getByTestId('win-rate')).toHaveText('· 0% on hard');
    await expect(region('What killed the hero').getByRole('link', { name: 'grunt' })).toBeVisible();
    await expect(region('Survival by depth').getByRole('img')).toHaveAccessibleName(
      /100% die there/,
    );
    await expect(region('Deaths in the Gate')).toContainText('100 deaths');

    await region('Monsters by depth')
      .getByRole('button', { name: /^grunt at depth 1: 20/ })
      .click();
    await expect(region('Chosen cell')).toContainText('died 100 times');
    await page.getByRole('button', { name: 'Measure every monster and item' }).click();
    await expect(region('What things are worth')).toContainText(/grunt\s*Costs 100 points/, PLAYED);
    await region('Win rate').getByRole('button').first().click();
    await page.getByLabel('Compare with').selectOption({ index: 1 });
    await expect(region('Changes')).toContainText(/Harder: −\d+ points/, PLAYED);
    await expect(
      region('Changes')
        .getByRole('button', { name: /as it was/ })
        .first(),
    ).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Compare with').selectOption('');
    await page.getByRole('button', { name: 'Stop measuring' }).click();
    await region('Win rate').getByRole('button').last().click();

    const run = region('Runs').getByRole('button', { name: /^Seed 7: died/ });
    const [, turns] = /after (\d+) turns/.exec(await run.getAttribute('aria-label'));
    await run.click();
    await editor.game.getByRole('slider').press('End');
    await expect(editor.game).toContainText(`Turn ${turns}`);
    await expect(editor.game).toContainText(/Hit points\s*0 \//);
    await page.keyboard.press('F4');
  });

  await test.step('bots can be stopped, and go on from where they were', async () => {
    await page.getByRole('link', { name: 'All projects' }).click();
    await editor.openDeepDelve();

    await editor.open('Balance');
    await page.getByLabel('Runs of each').selectOption('1000');
    const [main, heading] = [
      page.locator('main'),
      page.getByRole('heading', { name: /^On normal/ }),
    ];
    await expect(heading).toContainText(/ [1-9]\d+ runs/, PLAYED);
    await main.getByRole('button', { name: 'Stop' }).click();
    await expect(main.getByRole('progressbar')).toBeHidden();
    await main.getByRole('button', { name: 'Start again' }).click();
    await expect(main.getByRole('progressbar')).toBeVisible();
    await expect(heading).toContainText(/ [1-9]\d+ runs/);
  });
});

test('a monster is moved to the depth that is suggested', async ({ page, editor }) => {
  await new MapDriver(page).start({
    'game.yaml': `format: 1
title: Pit
hero: { hp: 30, damage: 2 }
levels: [{ id: pit, generator: halls, floors: 2 }]
`,
    'monsters/monsters.yaml': `rat: { hp: 4, damage: 1 }
wolf: { hp: 4, damage: 5 }
ogre: { hp: 4, damage: 5 }
`,
    'generators/generators.yaml': `halls:
  width: 16
  height: 12
  monsters: { count: 2, table: [{ ref: rat, maxDepth: 1 }, wolf, { ref: ogre, minDepth: 2 }] }
`,
    'items/items.yaml': null,
  });
  await editor.open('Balance');
  const wolfAt = (depth) => page.getByRole('button', { name: `wolf at depth ${depth}` });
  await expect(wolfAt(1)).toHaveAccessibleName(/stands out/, PLAYED);
  await wolfAt(1).click();
  await page.getByRole('button', { name: 'Suggest a depth' }).click();
  await page.getByRole('button', { name: 'Move it to floor 2 of halls' }).click();
  await expect(page.getByText('wolf is now drawn on floor 2 of halls.')).toBeVisible();
  await expect(wolfAt(2)).toBeVisible(PLAYED);
  await expect(wolfAt(1)).toBeHidden();
});
