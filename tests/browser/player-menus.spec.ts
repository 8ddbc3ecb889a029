import { expect } from '@playwright/test';
import { hashText } from '../../src/lib/model/hash';
import { bundleOf } from '../support/boards';
import { cli, test } from '../support/player';
import { checked, GAME } from '../support/projects';
import { expectAccessible } from './workspace';

test('an export of Deep Delve is set up from its menus, and plays as in Node', async ({
  page,
  player,
}) => {
  await test.step('the main menu offers a new game, saved games and high scores', async () => {
    await player.openDeepDelve();
    await expect(page.getByRole('button')).toHaveText([
      'New game',
      'Saved games',
      'High scores',
      'Keys',
      'Credits',
    ]);
    await expect(player.button('New game')).toBeFocused();
    await expect(page.getByRole('link')).toHaveText(/game-icons\.net, CC BY 3\.0/);
  });

  await test.step("a new game takes a name, a difficulty and the generator's settings", async () => {
    await player.button('New game').click();
    await page.getByLabel('Name').fill('Ada');
    await page.getByLabel('Difficulty').selectOption('Easy');
    await page.getByLabel('Floors').selectOption('Endless');
    await page.getByLabel('Floor width').fill('500');
    await player.button('Begin').click();
    await expect(page.getByRole('alert')).toHaveText('That value does not fit "Floor width".');
    await page.getByLabel('Floor width').fill('77');
    await player.press('Enter');
    await expect(player.hud).toContainText(/Ada\s*Easy.*52 \/ 52/s);
    await player.press('q');
    const [{ state, choices }] = await player.saves();
    expect(JSON.parse(state).floor.layout.width).toBe(77);
    expect(choices.overrides.map(({ value }) => value)).toEqual(['endless', 77]);
  });

  await player.forget();

  await test.step('no screen has an accessibility fault or spills over, wide or narrow', async () => {
    await page.reload();
    await expect(player.button('New game')).toBeFocused();
    for (const keys of [
      'Shift',
      'Enter',
      'Enter',
      'i',
      'i ?',
      'Escape x',
      'q',
      'ArrowDown Enter',
    ]) {
      await player.press(keys);
      for (const width of [360, 1440]) {
        await page.setViewportSize({ width, height: 700 });
        await expectAccessible(page);
        const spills = await page
          .locator('button, input, select')
          .evaluateAll(
            (all) => all.filter((e) => e.getBoundingClientRect().right > innerWidth).length,
          );
        expect(spills, keys).toBe(0);
      }
    }
    await expect(player.button('Wanderer')).toBeFocused();
  });

  await player.forget();

  await test.step('the same seed and actions give the same hash in Chromium, across a save, as in Node', async () => {
    const KEYS = { n: 'k', ne: 'u', e: 'l', se: 'n', s: 'j', sw: 'b', w: 'h', nw: 'y', wait: '.' };
    const half = Object.keys(KEYS).flatMap((action) => [action, action, action, 'wait']);
    const flags = ['--difficulty', 'hard', '--set', 'hero.hp=500'];
    await player.openDeepDelve(...flags);
    await player.button('New game').click();
    await page.getByLabel('Seed').fill('42');
    await player.button('Begin').click();
    const keys = `${half.map((action) => KEYS[action]).join(' ')} q`;
    await player.press(keys);
    await page.reload();
    await player.button('Saved games').click();
    await player.button('Wanderer').click();
    await player.press(keys);

    const actions = [...half, ...half].join(' ');
    const choices = ['--seed', '42', '--hero', 'wanderer', ...flags];
    const report = cli('run', 'content/deep-delve', '--actions', actions, ...choices);
    expect(report.hero.hp).toBeLessThan(500);
    expect(hashText((await player.saves())[0].state)).toBe(report.hash);
  });
});

test('saves and scores are kept, or the player is told why not', async ({ page, player }) => {
  await test.step('quitting saves, and the game goes on from the menu after a reload', async () => {
    await player.open(bundleOf('@r', { monsters: { rat: { hp: 2 } } }));
    await player.begin();
    await player.press('l q');
    await page.reload();
    await player.button('Saved games').click();
    await player.button(/^Ada/).click();
    await expect(player.hud).toContainText('19 / 20');
    await player.press('l');
    await expect(player.log).toContainText(/The rat hits you.*The rat dies/s);
  });

  await player.forget();

  await test.step('closing the page without quitting keeps the last turn', async () => {
    await player.open(bundleOf('@.'));
    await player.begin();
    await player.press('. . .');
    await page.reload();
    expect(await player.saves()).toMatchObject([{ turn: 3 }]);
  });

  await player.forget();

  await test.step('death leaves no save, one key plays again, and scores are listed deepest first', async () => {
    const content = { monsters: { rat: { damage: 10 } }, difficulties: { hard: {} } };
    await player.open(bundleOf({ top: 'r@>', cellar: 'r@>' }, content));
    await player.begin();
    await player.press('. q');
    await player.button('Saved games').click();
    await player.button(/^Ada/).click();
    await player.press('.');
    await expect(page.getByRole('dialog', { name: 'You have died' })).toBeVisible();
    await player.press('r l . . r l l');
    await player.button('High scores').click();
    await expect(page.locator('tbody tr')).toHaveText([
      /Ada\s*Hard\s*2\s*Won/,
      /Ada\s*Hard\s*3\s*Died: rat/,
      /Ada\s*Hard\s*2\s*Died: rat/,
    ]);
    await page.reload();
    expect(await player.saves()).toEqual([]);
  });

  await player.forget();

  await test.step('a save that cannot be loaded says why, and is kept until it is deleted', async () => {
    await player.open(bundleOf('@.'));
    await player.begin();
    await player.press('q');
    await page.evaluate(() => (localStorage['delvewright/Test/save/torn'] = '{"format":1,"cho'));
    await player.open(bundleOf({ other: '@.' }));
    await player.button('Saved games').click();
    await player.button(/^Ada/).click();
    await expect(page.getByRole('alert')).toContainText('a level that the game no longer has');
    await player.button('Unreadable save').click();
    await expect(page.getByRole('alert')).toContainText('damaged');
    await player.button('Delete').last().click();
    await player.button('Delete for good').click();
    await expect(player.button('Unreadable save')).toHaveCount(0);
    expect(await player.saves()).toHaveLength(1);
  });

  await player.forget();

  await test.step('a full store is reported, and quitting asks twice', async () => {
    await player.open(bundleOf('@.'));
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('No room.');
      };
    });
    await player.begin();
    await player.press('q');
    await expect(page.getByRole('alert')).toHaveText('Saves and scores cannot be kept: No room.');
    await expect(player.log).toContainText('The game was not saved.');
    await player.press('q');
    await expect(player.button('New game')).toBeVisible();
  });
});

test("a game's own words, settings and ids reach the player as they are", async ({
  page,
  player,
}) => {
  await test.step('a setting gets the control that suits its field', async () => {
    const settings = [
      { path: 'hero.accuracy', label: 'Aim', min: 0.5, max: 1 },
      { path: 'hero.damage', label: 'Blow' },
      { path: 'hero.hp', label: 'Vigor', options: [{ times: 2 }] },
    ];
    await player.open(bundleOf('@.', { settings }));
    await player.button('New game').click();
    await page.getByLabel('Aim').fill('57');
    await page.getByLabel('Blow').fill('2D6 + 1');
    await page.getByLabel('Vigor').selectOption('×2');
    await player.button('Begin').click();
    await expect(player.hud).toContainText(/40 \/ 40.*3–13.*57%/s);
  });

  await player.forget();

  await test.step('markup in a title or a name stays text', async () => {
    const title = '</title></script><!-- <b>&amp;';
    await player.open(bundleOf('@.', { title }));
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole('heading')).toHaveText(title);
    await player.begin('<i>Ada');
    await expect(player.log).toContainText('Welcome, <i>Ada.');
  });

  await player.forget();

  await test.step('odd ids and control characters last through an export and a save', async () => {
    const name = '<b>"\u001b[2J שלום \u202e';
    const { bundle } = checked({
      'game.yaml': `${GAME}hero: { items: [__proto__, constructor] }\n`,
      'items/all.yaml': `__proto__: { name: ${JSON.stringify(name)} }\nconstructor: { name: Trowel }\n`,
    });
    await player.open(bundle);
    await player.begin();
    await player.press('q');
    await expect(player.button('New game')).toBeVisible();
    await page.reload();
    await player.button('Saved games').click();
    await player.button(/^Ada/).click();
    await expect(player.map).toBeVisible();
    await player.press('i');
    await expect(page.getByRole('dialog')).toContainText(name);
    await expect(page.getByRole('dialog')).toContainText('Trowel');
  });

  await player.forget();

  await test.step('a game in Finnish reads in Finnish, from the menu to the scores', async () => {
    const monsters = { rat: { name: 'rotta', hp: 9, damage: 10 } };
    await player.open(bundleOf('@r', { language: 'fi', text: { begin: 'Matkaan' }, monsters }));
    await expect(page.locator('html')).toHaveAttribute('lang', 'fi');
    await player.button('Uusi peli').click();
    await player.button('Matkaan').click();
    await expect(player.hud).toContainText(/Tavallinen.*Osumapisteet.*Paikka: hall/s);
    await player.press('l l');
    await expect(player.log).toContainText('Rotta osuu sinuun. Kuolet.');
    await player.button('Parhaat tulokset').click();
    await expect(page.getByRole('row').last()).toHaveText(/Kulkija.*Kuoli/);
  });
});
