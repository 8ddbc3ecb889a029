import { expect } from '@playwright/test';
import { bundleOf } from '../support/boards';
import { test } from '../support/player';
import { checked, GAME } from '../support/projects';

test('the main menu offers a new game, saved games and high scores', async ({ page, player }) => {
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

test("a new game takes a name, a difficulty and the generator's settings", async ({
  page,
  player,
}) => {
  await player.openDeepDelve();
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

test('a setting gets the control that suits its field', async ({ page, player }) => {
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

test('quitting saves, and the game goes on from the menu after a reload', async ({
  page,
  player,
}) => {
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

test('closing the page without quitting keeps the last turn', async ({ page, player }) => {
  await player.open(bundleOf('@.'));
  await player.begin();
  await player.press('. . .');
  await page.reload();
  expect(await player.saves()).toMatchObject([{ turn: 3 }]);
});

test('death leaves no save, one key plays again, and scores are listed deepest first', async ({
  page,
  player,
}) => {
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
    /Ada\s*2\s*Hard\s*2\s*Won/,
    /Ada\s*2\s*Hard\s*3\s*Died/,
    /Ada\s*1\s*Hard\s*2\s*Died/,
  ]);
  await page.reload();
  expect(await player.saves()).toEqual([]);
});

test('a save that cannot be loaded says why, and is kept until it is deleted', async ({
  page,
  player,
}) => {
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

test('a full store is reported, and quitting asks twice', async ({ page, player }) => {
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

test('markup in a title or a name stays text', async ({ page, player }) => {
  const title = '</title></script><!-- <b>&amp;';
  await player.open(bundleOf('@.', { title }));
  await expect(page).toHaveTitle(title);
  await expect(page.getByRole('heading')).toHaveText(title);
  await player.begin('<i>Ada');
  await expect(player.log).toContainText('Welcome, <i>Ada.');
});

test('odd ids and control characters last through an export and a save', async ({
  page,
  player,
}) => {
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
