import { expect } from '@playwright/test';
import { hashText } from '../../src/lib/model/hash';
import { bundleOf } from '../support/boards';
import { test } from '../support/player';

async function start(player, ...board) {
  await player.open(bundleOf(...board));
  await player.begin();
}

/** The pixels of each cell of a one-row floor, in order, once the board has drawn again. */
const pixelsOf = (page, count) =>
  page.evaluate(async (count) => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('canvas');
    const [left, top] = [(canvas.width - count * 48) / 2, (canvas.height - 48) / 2];
    const read = (x) => canvas.getContext('2d').getImageData(left + x * 48 + 2, top + 2, 44, 44);
    return Array.from({ length: count }, (_, x) => read(x).data.join());
  }, count);

/** A hash for each cell. It goes by where a pixel is, so mirrored glyphs differ in any font. */
const cellsOf = async (page, count) =>
  (await pixelsOf(page, count)).map((pixels) => hashText(pixels));

const RED_CELL = Array(44 * 44)
  .fill('255,0,0,255')
  .join();

test('the board draws what there is, in tiles and in glyphs', async ({ page, player }) => {
  await test.step("a block takes the map's own art along, from a picture that is exported once", async () => {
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
    const bundle = bundleOf(
      { attic: '@...', hall: '@0..' },
      { levels: [{ id: 'hall', map: 'hall', fog: false }], legend: { 0: { class: 'block' } } },
    );
    for (const map of Object.values(bundle.maps)) map.scenery = scenery;
    await player.open(bundle);
    expect((await page.locator('#game').textContent()).split(RED)).toHaveLength(2);
    await player.begin();
    const redCell = async () => (await pixelsOf(page, 4)).indexOf(RED_CELL);
    await expect.poll(redCell).toBe(1);
    await player.press('l');
    await expect.poll(redCell).toBe(2);
  });

  await test.step('the board shows hero, walls, floor, stairs, monsters and items, also as glyphs', async () => {
    const picture = '#.>!@r';
    const legend = { '!': { class: 'item', ref: 'gem' } };
    await start(player, picture, { legend, items: { gem: { color: 'cyan' } } });

    await expect
      .poll(async () => new Set(await cellsOf(page, picture.length)).size)
      .toBe(picture.length);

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

  for (const view of ['tiles', 'glyphs']) {
    await test.step(`in ${view}, the board hides a hidden trap and follows a lever and its door`, async () => {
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
      // The key switches the view, which is kept from one game to the next.
      await start(player, '@.', content);
      await player.press('v');
      const plain = await shown('S/@.');
      expect(await shown('S/@h')).toEqual(plain);
      await player.press('l h h');
      const changes = async () => (await cellsOf(page, 4)).map((cell, x) => cell !== plain[x]);
      await expect.poll(changes).toEqual([true, true, false, true]);
    });
  }

  await test.step('the board stops drawing when nothing moves', async () => {
    await player.forget();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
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
});
