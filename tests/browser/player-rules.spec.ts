import { expect } from '@playwright/test';
import { bundleOf } from '../support/boards';
import { test } from '../support/player';
import { expectAccessible } from './workspace';

function gameOf(picture, { statuses = {}, heroes = {}, ...content }) {
  const bundle = bundleOf(picture, content);
  return { ...bundle, definitions: { ...bundle.definitions, statuses, heroes } };
}

async function start(player, picture, content) {
  await player.open(gameOf(picture, content));
  await player.begin();
}

const still = { hp: 9, behavior: [] };

test('abilities, items, talks, puzzles and statuses each have their screen', async ({
  page,
  player,
}) => {
  await test.step('a picked hero aims an ability by keyboard, pays for it and waits for it', async () => {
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

  await test.step('a disguised potion is thrown with the mouse, and a wand counts its charges', async () => {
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

  await player.forget();

  await test.step('a talk branches, outlives a reload, and leads to a shop', async () => {
    const dialogue = [
      {
        say: 'Who goes there?',
        choices: [{ text: 'Nobody.' }, { text: 'A friend.', goto: 'gift' }],
      },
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
      npcs: {
        guard: { dialogue, trades: [{ costs: { coins: 2 }, gives: ['bun'], repeat: true }] },
      },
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

  await test.step('a wandering character can be squeezed past, with or without a talk', async () => {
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

  await test.step('a service is named in its shop, and taking aim ends a talk', async () => {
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

  await test.step('a puzzle shows its intro and its sign, and restarts', async () => {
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

  await test.step('a won game shows its ending', async () => {
    await start(player, '@>', { ending: 'Daylight at last.' });
    await player.press('l');
    await expect(page.getByRole('dialog', { name: 'Victory!' })).toContainText('Daylight at last.');
  });

  await test.step('a status counts down, and a knockout leads back to the checkpoint', async () => {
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

  await test.step("a grid game has battles too, and loops its level's music", async () => {
    const levels = [{ id: 'hall', map: 'hall', music: 'tune.wav' }];
    const bundle = bundleOf('@r.', {
      combat: 'battle',
      levels,
      experience: { perLevel: 9 },
      monsters: { rat: { xp: 4 } },
    });
    const silence = Buffer.concat([
      Buffer.from('UklGRmQfAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YUAfAAA=', 'base64'),
      Buffer.alloc(8000, 128),
    ]);
    await player.open({
      ...bundle,
      assets: { 'tune.wav': `data:audio/ogg;base64,${silence.toString('base64')}` },
    });
    await player.begin();
    await player.press('ArrowRight');
    await expect(player.button('Attack')).toBeFocused();
    await expectAccessible(page);
    await player.press('Enter');
    await player.button('Go on').click();
    await expect(player.hud).toContainText('4 / 9');
    expect(
      await page
        .locator('audio')
        .evaluate(({ loop, paused, duration }) => [loop, paused, duration]),
    ).toEqual([true, false, 1]);
    await player.press('m');
    await expect(page.locator('audio')).toHaveCount(0);
  });
});
