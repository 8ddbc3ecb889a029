import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { bundleOf } from '../support/boards';
import { test } from '../support/player';

function gameOf(picture, { statuses = {}, heroes = {}, ...content }) {
  const bundle = bundleOf(picture, content);
  return { ...bundle, definitions: { ...bundle.definitions, statuses, heroes } };
}

async function start(player, picture, content) {
  await player.open(gameOf(picture, content));
  await player.begin();
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

/** The pixels of a one-row floor, a sum for each cell, once the board has drawn again. */
const cellsOf = (page, count) =>
  page.evaluate(async (count) => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('canvas');
    const [left, top] = [(canvas.width - count * 48) / 2, (canvas.height - 48) / 2];
    const read = (x) => canvas.getContext('2d').getImageData(left + x * 48 + 2, top + 2, 44, 44);
    return Array.from({ length: count }, (_, x) => read(x).data.reduce((sum, v) => sum + v));
  }, count);

const still = { hp: 9, behavior: [] };

test('a picked hero aims an ability by keyboard, pays for it and waits for it', async ({
  page,
  player,
}) => {
  const spark = {
    id: 'spark',
    range: 4,
    costs: { mana: 3 },
    cooldown: 2,
    do: [{ damage: { amount: 4, to: 'target' } }],
  };
  await player.open(
    gameOf('b..@.r.....', {
      stats: { mana: { start: 5, max: 5 } },
      heroes: { knight: {}, mage: { abilities: [spark] } },
      legend: { b: { class: 'monster', ref: 'bat' } },
      monsters: { rat: still, bat: still },
    }),
  );
  await player.button('New game').click();
  await page.getByRole('radio', { name: 'Mage' }).check();
  await expectAccessible(page);
  await player.button('Begin').click();
  await player.press('1');
  await expect(page.getByRole('status')).toContainText('Rat');
  await expectAccessible(page);
  await player.press('l l l Enter');
  await expect(player.log).toContainText('You cannot aim there.');
  await player.press('Escape 1 Tab Enter');
  await expect(player.log).toContainText('The bat takes 4 damage.');
  await expect(player.hud).toContainText(/Turn 1.*Mana\s*2 \/ 5/s);
  await expect(player.button('Spark')).toContainText('ready in 2');
  await player.press('. . 1');
  await expect(player.log).toContainText('You lack what that takes.');
});

test('a disguised potion is thrown with the mouse, and a wand counts its charges', async ({
  page,
  player,
}) => {
  const hurts = [{ damage: { amount: 2, to: 'target' } }];
  await start(player, '@.r', {
    monsters: { rat: still },
    disguises: { potions: [{ name: 'murky potion' }] },
    items: {
      acid: { disguise: 'potions', rules: [{ on: 'land', do: hurts }] },
      wand: { charges: 3, range: 5, rules: [{ on: 'use', do: hurts }] },
    },
    hero: { items: ['acid', 'acid', 'wand'] },
  });
  await player.press('i');
  const inventory = page.getByRole('dialog');
  await expect(inventory).toContainText(/Murky potion.*×2/s);
  await expect(inventory).not.toContainText(/Acid|Damage\s*2.*Wand/s);
  await player.button('Throw: Murky potion').click();
  const { width, height } = await player.map.boundingBox();
  await player.map.click({ position: { x: width / 2 + 48, y: height / 2 } });
  await expect(player.log).toContainText('The murky potion turns out to be the acid.');
  await player.press('i ArrowDown Enter Enter i');
  await expect(inventory).toContainText(/Acid.*2 of 3 charges/s);
  await expect(page.getByRole('list', { name: 'In sight' })).toContainText('5 / 9');
});

test('a talk branches, outlives a reload, and leads to a shop', async ({ page, player }) => {
  const dialogue = [
    { say: 'Who goes there?', choices: [{ text: 'Nobody.' }, { text: 'A friend.', goto: 'gift' }] },
    {
      id: 'gift',
      say: 'Then take these.',
      do: [{ change: { stat: 'coins', by: 5, to: 'hero' } }],
      choices: [{ text: 'Thanks.' }],
    },
  ];
  await start(player, '@q', {
    stats: { coins: {} },
    legend: { q: { class: 'npc', ref: 'guard' } },
    items: { bun: {} },
    npcs: { guard: { dialogue, trades: [{ costs: { coins: 2 }, gives: ['bun'], repeat: true }] } },
  });
  await player.press('l l 2');
  await expect(page.getByRole('dialog', { name: 'Guard' })).toContainText('Then take these.');
  await expectAccessible(page);
  await page.reload();
  await player.button('Saved games').click();
  await player.button('Ada').first().click();
  await expect(player.button('Thanks.')).toBeFocused();
  await player.press('2 Enter Enter');
  await expect(player.button('Give 2 coins, get bun')).toContainText('You cannot pay');
  await expect(player.hud).toContainText(/Coins\s*1/);
  await player.press('Escape');
  await expect(player.map).toBeFocused();
});

test('a wandering character can be squeezed past, with or without a talk', async ({ player }) => {
  await start(player, '@q>', {
    legend: { q: { class: 'npc', ref: 'guard' } },
    npcs: {
      guard: {
        behavior: [{ wander: { if: [{ chance: 0 }] } }],
        dialogue: [{ say: 'Hm?', choices: [{ text: 'Hm.' }] }],
      },
    },
  });
  await player.press('l');
  await player.button('Squeeze past').click();
  await player.press('h Escape h');
  await expect(player.log.getByText('You squeeze past the guard.')).toHaveCount(2);
});

test('a puzzle shows its intro and its sign, and restarts', async ({ page, player }) => {
  await start(player, '@?0_S> ##.### ######', {
    intro: 'Find the way out.',
    levels: [{ id: 'hall', map: 'hall', fog: false, diagonals: false, restart: true }],
    legend: {
      '?': { class: 'sign', text: 'Push.' },
      0: { class: 'block' },
      _: { class: 'plate', opens: 'gate' },
      S: { class: 'door', sealed: true, name: 'gate' },
    },
  });
  await expect(page.getByRole('note')).toHaveText('Find the way out.');
  await player.press('?');
  await expect(page.getByRole('dialog')).toContainText('four directions');
  await player.press('Escape l');
  await expect(page.getByRole('note')).toHaveText('Push.');
  await player.press('l');
  await expect(player.log).toContainText('A door grinds open.');
  await player.press('r');
  await expect(player.log).toContainText('You start this level over.');
  await player.press('l l');
  await expect(player.log.getByText('A door grinds open.')).toHaveCount(2);
});

test('a won game shows its ending', async ({ page, player }) => {
  await start(player, '@>', { ending: 'Daylight at last.' });
  await player.press('l');
  await expect(page.getByRole('dialog', { name: 'Victory!' })).toContainText('Daylight at last.');
});

test('a status counts down, and a knockout leads back to the checkpoint', async ({
  page,
  player,
}) => {
  await start(player, '@&^.!', {
    death: 'checkpoint',
    statuses: { dizzy: { duration: 5 } },
    legend: {
      '&': { class: 'checkpoint' },
      '^': { class: 'trap', do: [{ status: 'dizzy' }] },
      '!': { class: 'trap', do: [{ damage: 99 }] },
    },
  });
  await player.press('l l l');
  await expect(player.hud).toContainText(/Dizzy\s*4 left/);
  await player.press('l');
  await expect(page.getByRole('note')).toContainText('You are knocked out');
  await expect(player.hud).not.toContainText('Dizzy');
});

for (const view of ['tiles', 'glyphs']) {
  test(`in ${view}, the board hides a hidden trap and follows a lever and its door`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const content = {
      levels: [{ id: 'hall', map: 'hall', fog: false }],
      legend: {
        h: { class: 'trap', hidden: true },
        '/': { class: 'lever', opens: 'gate' },
        S: { class: 'door', sealed: true, name: 'gate' },
      },
    };
    const shown = async (picture) => {
      await start(player, picture, content);
      await expect.poll(async () => new Set(await cellsOf(page, 4)).size).toBe(4);
      return cellsOf(page, 4);
    };
    // The choice of view is kept from one game to the next.
    await start(player, '@.', content);
    if (view === 'glyphs') await player.press('v');
    const plain = await shown('S/@.');
    expect(await shown('S/@h')).toEqual(plain);
    await player.press('l h h');
    const changes = async () => (await cellsOf(page, 4)).map((sum, x) => sum !== plain[x]);
    await expect.poll(changes).toEqual([true, true, false, true]);
  });
}

test("a block takes the map's own art along, from a picture that is exported once", async ({
  page,
  player,
}) => {
  const RED = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="M0 0h16v16H0z" fill="red"/></svg>')}`;
  const box = { x: 0, y: 0, width: 16, height: 16 };
  const prop = { ...box, x: 16, left: 0, top: 0, flags: 0, rotation: 0, opacity: 1 };
  const props = [{ ...prop, art: { ...box, picture: 'red.svg' }, fixture: 2 }];
  const scenery = {
    tileWidth: 16,
    tileHeight: 16,
    renderOrder: 'right-down',
    parallaxOrigin: [0, 0],
    area: { x: 0, y: 0, width: 4, height: 1 },
    tiles: {},
    overhang: 0,
    pictures: { 'red.svg': RED },
    layers: [
      {
        id: 1,
        opacity: 1,
        blendMode: 'normal',
        offset: [0, 0],
        parallax: [1, 1],
        kind: 'props',
        props,
      },
    ],
  };
  const bundle = gameOf(
    { attic: '@...', hall: '@0..' },
    { levels: [{ id: 'hall', map: 'hall', fog: false }], legend: { 0: { class: 'block' } } },
  );
  for (const map of Object.values(bundle.maps)) map.scenery = scenery;
  await player.open(bundle);
  expect((await page.locator('#game').textContent()).split(RED)).toHaveLength(2);
  await player.begin();
  const redCell = async () => (await cellsOf(page, 4)).indexOf(44 * 44 * 2 * 255);
  await expect.poll(redCell).toBe(1);
  await player.press('l');
  await expect.poll(redCell).toBe(2);
});

test('a service is named in its shop, and taking aim ends a talk', async ({ page, player }) => {
  const dialogue = [{ say: 'Yes?', choices: [{ text: 'Nothing.' }] }];
  const trades = [{ name: 'a blessing', do: [{ heal: { to: 'hero' } }] }];
  await start(player, '.@q', {
    legend: { q: { class: 'npc', ref: 'priest' } },
    hero: { items: ['rock'] },
    items: { rock: {} },
    npcs: { priest: { dialogue, trades } },
  });
  await player.press('t');
  await expect(player.button('Give nothing, get a blessing')).toBeVisible();
  await player.press('Escape l');
  await expect(page.getByRole('dialog', { name: 'Priest' })).toBeVisible();
  await player.press('i t h Enter');
  await expect(page.getByRole('log')).toContainText('You throw the rock.');
});
