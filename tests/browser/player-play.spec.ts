import { expect } from '@playwright/test';
import { bundleOf } from '../support/boards';
import { test } from '../support/player';
import { expectAccessible } from './workspace';

const CELL = 48;

/** A floor that fits the board whole is centered on it. */
async function pointAt(player, picture, x, y) {
  const rows = picture.split(' ');
  const { width, height } = await player.map.boundingBox();
  const offset = (at, size) => (at + 0.5 - size / 2) * CELL;
  return {
    position: { x: width / 2 + offset(x, rows[0].length), y: height / 2 + offset(y, rows.length) },
  };
}

async function start(player, ...board) {
  await player.open(bundleOf(...board));
  await player.begin();
}

test('a grid game is played with keys and the mouse', async ({ page, player }) => {
  await test.step('arrows, numpad and vi keys move, and browser keys do not', async () => {
    await start(player, '@....... ........ ........ ........');
    await player.press('Control+ArrowRight Alt+j ArrowRight Numpad3 n n u PageUp Numpad5 q');
    const [{ state }] = await player.saves();
    expect(JSON.parse(state)).toMatchObject({ turn: 7, hero: { x: 6, y: 1 } });
  });

  await test.step('the screen shows hit points, the level’s name and a log of the fight', async () => {
    await start(
      player,
      { top: '#@r>', cellar: '@.>' },
      { monsters: { rat: { hp: 2, damage: 3 } } },
    );
    await player.press('ArrowLeft');
    await expect(player.hud).toContainText(/20 \/ 20.*Top\s*Turn 0/s);
    await player.press('l l');
    await expect(player.log.locator('p')).toHaveText([
      /Welcome, Ada/,
      'You hit the rat.',
      'The rat hits you.',
      'You hit the rat. The rat dies.',
    ]);
    await player.press('l l');
    await expect(player.hud).toContainText(/17 \/ 20.*Cellar/s);
  });

  await player.forget();

  await test.step('a click walks until a monster wakes', async () => {
    const picture = '@....... ######.r';
    await start(player, picture, { monsters: { rat: { sight: 2 } } });
    await player.map.click(await pointAt(player, picture, 3, 0));
    await expect(player.hud).toContainText('Turn 3');
    await player.map.click(await pointAt(player, picture, 7, 0));
    await expect(player.log).toContainText('The rat wakes up.');
    await player.press('q');
    expect(JSON.parse((await player.saves())[0].state).hero.x).toBeLessThan(7);
  });

  await test.step('exploring finds an item, and then the stairs can be walked to', async () => {
    const content = {
      legend: { '!': { class: 'item', ref: 'gem' } },
      items: { gem: {} },
      hero: { sight: 2 },
    };
    await start(player, '@.....!.>', content);
    await player.press('o');
    await expect(player.log).toContainText('Here: gem.');
    await player.press('>');
    await expect(page.getByRole('dialog', { name: 'Victory!' })).toBeVisible();
  });

  await test.step("looking shows a monster's numbers, by key and by pointer, and takes no turn", async () => {
    const rat = { hp: 7, damage: '1d4+1', accuracy: 0.65, description: 'Damp.' };
    await start(player, '@..r', { monsters: { rat } });
    const numbers = /Rat.*7 \/ 7.*Damp\..*Damage 2–5.*Accuracy 65%/s;
    await player.press('x');
    await expect(page.getByRole('status')).toContainText(numbers);
    await player.press('h');
    await expect(page.getByRole('status')).toContainText('Open floor');
    await player.press('Escape');
    await expect(page.getByRole('status')).toBeEmpty();
    await player.map.hover(await pointAt(player, '@..r', 3, 0));
    await expect(page.getByRole('status')).toContainText(numbers);
    await expect(player.hud).toContainText('Turn 0');
  });

  await test.step('the inventory replaces the map, equips, uses up and drops', async () => {
    const items = {
      axe: { slot: 'weapon', bonus: { damage: 4 } },
      tea: { rules: [{ on: 'use', do: [{ heal: 5 }] }] },
    };
    const legend = { '/': { class: 'item', ref: 'axe' } };
    await start(player, '@/r', { items, legend, hero: { items: ['tea'] } });
    await player.press('l g i');
    await expect(page.getByRole('dialog', { name: 'Inventory' })).toBeVisible();
    await expect(player.hud).toContainText(/18 \/ 20.*Turn 2.*Damage\s*1/s);
    await player.press('ArrowDown Enter');
    await expect(player.hud).toContainText(/Damage\s*5/);
    await player.press('ArrowUp Enter');
    await expect(player.log).toContainText('You regain 3 HP.');
    await expect(player.map).toBeFocused();
    await player.press('i');
    await expect(player.button(/Tea/)).toHaveCount(0);
    await player.press('d');
    await expect(player.hud).toContainText(/Damage\s*1/);
    await expect(player.map).toBeFocused();
  });

  await test.step('stepping into a character opens its trades', async () => {
    await start(player, '@q', {
      legend: { q: { class: 'npc', ref: 'sexton' } },
      npcs: { sexton: { trades: [{ takes: ['crown'], gives: ['torch'] }] } },
      items: { crown: {}, torch: {} },
      hero: { items: ['crown'] },
    });
    await player.press('l');
    await player.button('Give crown, get torch').click();
    await expect(player.log).toContainText('You get the torch.');
    await expect(player.button('Trade')).toHaveCount(0);
  });

  await player.forget();

  await test.step('keys are changed, shown in the help, kept over a reload, and reset', async () => {
    await player.open(bundleOf('@....', { items: { cup: {} } }));
    await player.button('Keys').click();
    await player.button(/^East/).click();
    await player.press('Enter');
    await expect(page.getByRole('status')).toContainText('cannot be changed');
    await player.press('i');
    await expect(page.getByRole('status')).toHaveText('East is now i. Inventory is now l.');
    await player.button(/^Help/).click();
    await player.press('Space');
    await expect(player.button('Help Space')).toBeFocused();
    await expectAccessible(page);

    await page.reload();
    await player.begin();
    await expect(player.log).toContainText('Press Space for help');
    await player.press('i ArrowRight');
    await expect(player.hud).toContainText('Turn 2');
    await player.press('l');
    await expect(page.getByRole('dialog', { name: 'Inventory' })).toBeVisible();
    await expect(player.button('Inventory')).toHaveAttribute('aria-keyshortcuts', 'l');
    await player.press('Escape Space');
    await player.button('Change keys').click();
    await player.button('Reset all').click();
    await player.press('Escape Escape l');
    await expect(player.hud).toContainText('Turn 3');
  });
});
