import { expect } from '@playwright/test';
import { test } from '../support/player';

// Small, since every frame is drawn, and on a clock that only the test moves.
test.use({ viewport: { width: 720, height: 480 } });

const CELL_MS = 1000 / 6;

async function begin(page, player, ...changes) {
  await page.clock.install();
  await player.openSample('paper-trail', ...changes.flatMap((change) => ['--set', change]));
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.begin('Pip');
  await expect(page.getByText('morning of the Story Fair').last()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.map).toBeFocused();

  /** Runs the clock until something shows. */
  async function until(locator) {
    for (let waited = 0; waited < 10_000 && !(await locator.isVisible()); waited += 100)
      await page.clock.runFor(100);
    await expect(locator).toBeVisible();
  }
  return {
    until,
    bar: page.getByRole('region', { name: 'Pip' }),
    async hold(keys, ms) {
      for (const key of keys) await page.keyboard.down(key);
      await page.clock.runFor(Math.round(ms));
      for (const key of keys) await page.keyboard.up(key);
    },
    /** As it is saved, once a second has been played. */
    async state() {
      await page.clock.runFor(1300);
      return JSON.parse((await player.saves())[0].state);
    },
  };
}

test('the hero walks, jumps, talks, buys, wins, levels up, is knocked out and wakes at the last save', async ({
  page,
  player,
}) => {
  const changes = [
    'hero.xp=90',
    'hero.hp=4',
    'stats.coins.start=10',
    'battle.flee=0',
    'monsters.crumple.moves=[bump]',
  ];
  const { hold, until, state, bar } = await begin(page, player, ...changes);
  await expect(bar).toContainText(
    /Hit points 4 \/ 4.*Flower points 5 \/ 5.*Kamas 10.*Experience level 1 90 \/ 100/,
  );
  await hold(['ArrowRight'], 17 * CELL_MS);
  await expect(bar).toBeHidden();
  expect((await state()).hero).toMatchObject({ x: 24, y: 11 });
  await expect(bar).toBeVisible();

  await player.press('e');
  await expect(page.getByRole('dialog', { name: 'Mr. Ream' })).toContainText('Finest goods');
  await player.press('e');
  await player.button(/get flower tea/).click();
  await expect(page.getByText('You have 6 Kamas.')).toBeVisible();
  await player.press('Escape');

  await hold(['d'], 18 * CELL_MS);
  expect((await state()).hero.x).toBe(40);
  await expect(player.log).toContainText('Saved.');
  await hold(['d', 'Space'], 23 * CELL_MS);
  await until(player.button('Hammer'));

  // The hammer's 3 and a well-timed press beat its 4 hit points at one blow.
  await player.button('Hammer').click();
  await page.clock.runFor(920);
  await player.press('Space');
  await until(player.button('Go on'));
  await expect(page.getByRole('status')).toContainText(
    /Well struck!.*for 4.*You gain 12 experience/,
  );
  await player.press('Enter');
  await player.button('+5 flower points').click();
  await page.clock.runFor(700);
  await expect(bar).toContainText(/Flower points 10 \/ 10.*Kamas 8.*Experience level 2 2 \/ 100/);

  await hold(['d'], 8 * CELL_MS);
  await hold(['d', 'w'], 14 * CELL_MS);
  for (const hp of [4, 2]) {
    await until(player.button('Flee'));
    await expect(bar).toContainText(`Hit points ${hp} / 4`);
    await player.button('Flee').click();
    await page.clock.runFor(100);
  }
  await until(player.button('Go on'));
  await player.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('You are knocked flat');
  await player.press('Enter');
  expect(await state()).toMatchObject({
    floor: { level: 'foldwick' },
    hero: { x: 29, wounds: 0, inventory: [{ ref: 'jam-tart' }, { ref: 'tea' }] },
    heroLevel: 1,
  });
});

/** Paper Trail, opening with these effects in place of its first scene. */
async function beginWith(player, effects, ...changes) {
  const rules = `levels.foldwick.rules=[{ on: enter, do: ${effects} }]`;
  await player.openSample('paper-trail', ...[rules, ...changes].flatMap((one) => ['--set', one]));
  await player.begin('Pip');
}

test('a side view has its ending, its knockouts, its own keys and a gamepad', async ({
  page,
  player,
}) => {
  await test.step('the ending can be read, and the scores go by time', async () => {
    await beginWith(
      player,
      '[{ scene: a-good-sleep }]',
      'scenes.a-good-sleep.do=[{ wait: 0.1 }, win]',
    );
    const story = page.getByText('The page goes back into the book');
    await expect(story).toHaveCSS('color', 'rgb(53, 40, 74)');
    await expect(story.locator('..')).toHaveCSS('background-color', /^color\(srgb 1 0\.97/);
    await player.button('High scores').click();
    await expect(page.getByRole('row')).toHaveText([
      /Name\s*Difficulty\s*Time\s*Fate/,
      /Pip\s*Normal\s*0:00\s*Won/,
    ]);
  });

  await player.forget();

  await test.step('a side view has keys of its own', async () => {
    await player.openSample('paper-trail');
    await player.begin();
    await expect(page.getByRole('button', { name: 'Go on' })).toHaveAccessibleDescription(/Fair/);
    await player.press('Escape');
    await expect(player.map).toBeFocused();
    await player.press('Escape');
    await player.button('Change keys').click();
    await player.button(/^Right/).click();
    await player.press('l Escape');
    await expect(page.getByRole('dialog')).toContainText('Arrows or A and L walk');
    await player.press('Escape');
    await page.keyboard.down('l');
    await expect(player.log).toContainText('Saved.');
    await page.keyboard.up('l');
  });

  await player.forget();

  await test.step('a knockout in the opening battle leads back into it, with room for the stage', async () => {
    await page.setViewportSize({ width: 500, height: 300 });
    await beginWith(
      player,
      '[{ battle: [crumple] }]',
      'hero.hp=1',
      'monsters.crumple.moves=[bump]',
    );
    await player.button('Hammer').click();
    await expect(player.button('Go on')).toBeVisible();
    await expect(player.hud).toBeHidden();
    await player.button('Go on').click();
    await expect(player.button('Hammer')).toBeVisible();
    expect((await page.locator('.desk').boundingBox()).y).toBeGreaterThan(150);
  });

  await player.forget();

  await test.step('a gamepad walks and works the menu, where the sound is switched off', async () => {
    await page.addInitScript(() => {
      const pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
      Object.assign(window, { pad, sounds: 0 });
      navigator.getGamepads = () => [pad];
      AudioBufferSourceNode.prototype.start = () => window.sounds++;
    });
    const { state } = await begin(page, player);
    async function tap(button) {
      for (const pressed of [true, false]) {
        await page.evaluate(
          ([button, pressed]) => (window.pad.buttons[button].pressed = pressed),
          [button, pressed],
        );
        await page.clock.runFor(50);
      }
    }
    const soundsOfJump = async () => {
      await page.evaluate(() => (window.sounds = 0));
      await tap(0);
      return page.evaluate(() => window.sounds);
    };
    await page.evaluate(() => (window.pad.axes[0] = 1));
    await page.clock.runFor(500);
    await page.evaluate(() => (window.pad.axes[0] = 0));
    expect(await soundsOfJump()).toBe(1);
    expect((await state()).hero.x).toBe(10);
    for (const button of [1, 13, 0]) await tap(button);
    await expect(player.button('Sound: No')).toBeFocused();
    await tap(1);
    expect(await soundsOfJump()).toBe(0);
  });
});
