import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { hashText } from '../../src/lib/model/hash';
import { bundleOf } from '../support/boards';
import { cli, test } from '../support/player';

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

test('the screen shows hit points, the dungeon level and a log of the fight', async ({
  player,
}) => {
  await start(player, { top: '#@r>', cellar: '@.>' }, { monsters: { rat: { hp: 2, damage: 3 } } });
  await player.press('ArrowLeft');
  await expect(player.hud).toContainText(/20 \/ 20.*Dungeon level 1.*Turn 0.*cleared: 0/s);
  await player.press('l l');
  await expect(player.log.locator('p')).toHaveText([
    /Welcome, Ada/,
    'You hit the rat.',
    'The rat hits you.',
    'You hit the rat. The rat dies.',
  ]);
  await player.press('l l');
  await expect(player.hud).toContainText(/17 \/ 20.*Dungeon level 2.*cleared: 1/s);
});

test('the board shows hero, walls, floor, stairs, monsters and items, also as glyphs', async ({
  page,
  player,
}) => {
  const picture = '#.>!@r';
  const legend = { '!': { class: 'item', ref: 'gem' } };
  await start(player, picture, { legend, items: { gem: { color: 'cyan' } } });
  const distinctCells = () =>
    page.evaluate(
      ([cell, count]) => {
        const canvas = document.querySelector('canvas');
        const [left, top] = [(canvas.width - count * cell) / 2, (canvas.height - cell) / 2];
        const read = (x) => canvas.getContext('2d').getImageData(left + x * cell, top, cell, cell);
        return Array.from({ length: count }, (_, x) => read(x).data.reduce((sum, v) => sum + v));
      },
      [CELL, picture.length],
    );
  await expect.poll(async () => new Set(await distinctCells()).size).toBe(picture.length);

  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.glyphs = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.glyphs.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await player.press('v');
  await expect.poll(() => page.evaluate(() => [...window.glyphs].join(''))).toMatch(/#·>/);
});

test('arrows, numpad and vi keys move, and browser keys do not', async ({ player }) => {
  await start(player, '@....... ........ ........ ........');
  await player.press('Control+ArrowRight Alt+j ArrowRight Numpad3 n n u PageUp Numpad5 q');
  const [{ state }] = await player.saves();
  expect(JSON.parse(state)).toMatchObject({ turn: 7, hero: { x: 6, y: 1 } });
});

test('a click walks until a monster wakes', async ({ player }) => {
  const picture = '@....... ######.r';
  await start(player, picture, { monsters: { rat: { sight: 2 } } });
  await player.map.click(await pointAt(player, picture, 3, 0));
  await expect(player.hud).toContainText('Turn 3');
  await player.map.click(await pointAt(player, picture, 7, 0));
  await expect(player.log).toContainText('The rat wakes up.');
  await player.press('q');
  expect(JSON.parse((await player.saves())[0].state).hero.x).toBeLessThan(7);
});

test('exploring finds an item, and then the stairs can be walked to', async ({ page, player }) => {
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

test("looking shows a monster's numbers, by key and by pointer, and takes no turn", async ({
  page,
  player,
}) => {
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

test('the inventory replaces the map, equips, uses up and drops', async ({ page, player }) => {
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

test('stepping into a character opens its trades', async ({ player }) => {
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

test('the board stops drawing when nothing moves', async ({ page, player }) => {
  await page.clock.install();
  await start(player, '@r', { monsters: { rat: { hp: 9 } } });
  const framesWithin = async (ms) => {
    await page.evaluate(() => {
      const context = document.querySelector('canvas').getContext('2d');
      window.draws = 0;
      context.drawImage = () => window.draws++;
    });
    await page.clock.runFor(ms);
    return page.evaluate(() => window.draws);
  };
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.press('l');
  expect(await framesWithin(2000)).toBeGreaterThan(0);
  expect(await framesWithin(2000)).toBe(0);
});

test('the same seed and actions give the same hash in Chromium, across a save, as in Node', async ({
  page,
  player,
}) => {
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

test('a game in Finnish reads in Finnish, from the menu to the scores', async ({
  page,
  player,
}) => {
  const monsters = { rat: { name: 'rotta', hp: 9, damage: 10 } };
  await player.open(bundleOf('@r', { language: 'fi', text: { begin: 'Matkaan' }, monsters }));
  await expect(page.locator('html')).toHaveAttribute('lang', 'fi');
  await player.button('Uusi peli').click();
  await player.button('Matkaan').click();
  await expect(player.hud).toContainText(/Tavallinen.*Osumapisteet.*Kerros 1/s);
  await player.press('l l');
  await expect(player.log).toContainText('Rotta osuu sinuun. Kuolet.');
  await player.button('Parhaat tulokset').click();
  await expect(page.getByRole('row').last()).toHaveText(/Kulkija.*Kuoli/);
});

for (const width of [1440, 360]) {
  test(`no screen has an accessibility fault or spills over at ${width} px`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await player.openDeepDelve();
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
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      );
      expect(
        serious.map(({ id, nodes }) => [id, nodes[0].html]),
        keys,
      ).toEqual([]);
      const spills = await page
        .locator('button, input, select')
        .evaluateAll(
          (all) => all.filter((e) => e.getBoundingClientRect().right > innerWidth).length,
        );
      expect(spills, keys).toBe(0);
    }
    await expect(player.button('Wanderer')).toBeFocused();
  });
}
