// Samples as exported, on a small phone, with no key pressed.
import { expect } from '@playwright/test';
import { step } from '../../src/lib/engine/core/step';
import { neighbor } from '../../src/lib/grid/directions';
import { parseAction } from '../../src/lib/play/actions';
import { playing } from '../support/boards';
import { test } from '../support/player';
import { playCarefully, rocketEscape } from '../support/rocket-escape';
import { expectAccessible } from './workspace';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 630 } });

/** No word is broken across lines, and every button is high enough for a thumb. */
async function expectFitsPhone(page) {
  const faults = await page.evaluate(() => {
    const found = [...document.querySelectorAll('button')]
      .filter(({ offsetHeight }) => offsetHeight > 0 && offsetHeight < 44)
      .map(({ textContent }) => `low: ${textContent}`);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let node; (node = texts.nextNode());) {
      if (node.parentElement.closest('script, .unseen-text')) continue;
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (range.getClientRects().length > 1) found.push(`broken: ${word}`);
      }
    }
    return found;
  });
  expect(faults).toEqual([]);
}

async function begin(page, player, seed) {
  await player.button('New game').tap();
  await expect(player.button('Begin')).toBeInViewport({ ratio: 1 });
  await expectFitsPhone(page);
  await page.getByLabel('Seed').fill(seed);
  await player.button('Begin').tap();
  const screen = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('Rocket Escape is won by swipes and taps', async ({ page, player }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.openSample('rocket-escape');
  const touch = await begin(page, player, '1');
  const middle = await middleOf(player.map);
  const dialog = page.getByRole('dialog');

  // The same game is played alongside, to know when a list or a talk has been left open.
  const { game, state } = playing(rocketEscape.bundle);
  for (const action of playCarefully({}).actions) {
    const [verb, item] = action.split(':');
    const { direction } = parseAction(action);
    if (direction) {
      const { x, y } = neighbor({ x: 0, y: 0 }, direction);
      await Promise.all([
        touch('touchStart', middle),
        touch('touchMove', { x: middle.x + 40 * x, y: middle.y + 40 * y }),
        touch('touchEnd'),
      ]);
    } else if (verb === 'trade') {
      await player.button('Trade').tap();
      await player.button(/get rocket body/).tap();
    } else if (item) {
      await player.button('Inventory').tap();
      const name = new RegExp(
        `^${verb === 'drop' ? 'Drop: ' : ''}${game.content.items[item].name}`,
        'i',
      );
      await dialog.getByRole('button', { name }).tap();
    } else await player.button(verb === 'pickup' ? 'Pick up' : 'Wait').tap();
    const events = step(game, state, parseAction(action));
    const isListOpen = verb !== 'trade' && item && !events.some(({ type }) => type === 'used');
    const mayBeOpen = state.outcome === 'playing' && (isListOpen || state.greeted !== null);
    if (mayBeOpen && (await dialog.isVisible()))
      await dialog.getByRole('button', { name: /^(Close|Leave)$/ }).tap();
  }
  await expect(page.getByRole('dialog', { name: 'Victory!' })).toBeVisible();
  await player.button('High scores').tap();
  await expect(page.getByRole('row', { name: /Won/ })).toBeVisible();
  await expectFitsPhone(page);
});

test('the other samples are played by touch', async ({ page, player }) => {
  await test.step('Deep Delve is aimed in two taps, and fits the screen either way up', async () => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await player.openDeepDelve();
    await begin(page, player, '3');
    await expect(player.log).toContainText('Tap a cell to walk there');
    const { x, y } = await middleOf(player.map);
    await player.button('Inventory').tap();
    await player.button('Throw').tap();
    await page.touchscreen.tap(x - 64, y);
    await expect(player.button('Let fly')).toBeVisible();
    await expect(player.hud).toContainText('Turn 0');
    await page.touchscreen.tap(x - 64, y);
    await expect(player.log).toContainText('You throw');
    await page.touchscreen.tap(x, y - 96);
    await expect(player.hud).toContainText('Turn 4');
    await player.button('Look').tap();
    await player.button('Close').tap();
    await player.button('Stairs').tap();
    await expect(player.log).toContainText('You know of no way there');

    for (const [width, height] of [
      [375, 630],
      [667, 331],
    ]) {
      await page.setViewportSize({ width, height });
      for (const button of await page.getByRole('button').all())
        await expect(button).toBeInViewport({ ratio: 1 });
      await expectFitsPhone(page);
      await player.button('Inventory').tap();
      await expectFitsPhone(page);
      await player.button('Close').tap();
      const map = await player.map.boundingBox();
      expect(map.width * map.height).toBeGreaterThan((width * height) / 2);
    }
    await expectAccessible(page);
  });

  await player.forget();

  await test.step('many stats leave room for the toolbar, and a tap rests the hero', async () => {
    await player.openSample('dawn-bell', '--set', 'hero.rules=[{ on: start, do: [damage: 2] }]');
    await begin(page, player, '5');
    await expect(player.button('Rest')).toBeInViewport({ ratio: 1 });
    await player.button('Rest').tap();
    await expect(player.log).toContainText(/You regain 1 HP. ×2\s*You are fully rested/);
  });

  await player.forget();

  await page.setViewportSize({ width: 375, height: 630 });
  await page.emulateMedia({ reducedMotion: 'no-preference' });

  await test.step('Paper Trail is walked and jumped with two thumbs, and fought by taps', async () => {
    await page.clock.install();
    await player.openSample('paper-trail');
    await page.clock.pauseAt(Date.now() + 60_000);
    const touch = await begin(page, player, '1');
    async function until(locator, act = async () => {}) {
      for (let waited = 0; waited < 20_000 && !(await locator.isVisible()); waited += 250) {
        await act();
        await page.clock.runFor(250);
      }
    }
    await player.button('Skip').tap();
    const right = { id: 0, ...(await middleOf(player.button('Right'))) };
    const jump = { id: 1, ...(await middleOf(player.button('Jump'))) };
    await touch('touchStart', right);
    await page.clock.runFor(5800);
    await touch('touchStart', right, jump);
    await until(page.getByRole('dialog', { name: 'Battle' }));
    await touch('touchEnd');

    await until(player.button('Hammer'));
    const upright = page.viewportSize()!;
    for (const size of [{ width: upright.height, height: upright.width }, upright]) {
      await page.setViewportSize(size);
      await expectFitsPhone(page);
    }
    await player.button('Hammer').tap();
    await page.clock.runFor(920);
    await expect(page.getByRole('status')).toContainText('Tap as the rings meet');
    await page.touchscreen.tap(180, 250);
    await until(player.button('Go on'));
    await expect(page.getByRole('status')).toContainText('Well struck!');
    await player.button('Go on').tap();

    // The thumbs were lifted during the battle, so the hero stands and the bar comes down.
    await page.clock.runFor(1500);
    await player.button('Menu').tap();
    await expectFitsPhone(page);
    await player.button('Save and quit').tap();
    await expect(player.button('New game')).toBeVisible();
  });

  await player.forget();

  await test.step('buttons walk and talk', async () => {
    await page.reload();
    const touch = await begin(page, player, '1');
    await player.button('Skip').tap();
    await touch('touchStart', await middleOf(player.button('Right')));
    await page.clock.runFor(700);
    await touch('touchEnd');
    await page.clock.runFor(1300);
    expect(JSON.parse((await player.saves())[0].state).hero.x).toBe(11);
    await player.button('Talk').tap();
    await expect(page.getByRole('dialog', { name: 'Postmistress Vellum' })).toBeVisible();
  });
});
