import { expect, test } from '@playwright/test';
import { step } from '../../src/lib/engine/core/step';
import { parseAction } from '../../src/lib/play/actions';
import { playing } from '../support/boards';
import { playCarefully, rocketEscape } from '../support/rocket-escape';

const KEYS = { n: 'k', ne: 'u', e: 'l', se: 'n', s: 'j', sw: 'b', w: 'h', nw: 'y', pickup: 'g' };

test('Rocket Escape is played from the home page to its ending by keyboard alone', async ({
  page,
}) => {
  test.slow();
  const { keyboard } = page;
  const map = page.getByRole('application');
  const button = (name) => page.getByRole('button', { name });

  async function reach(target, key = 'Tab') {
    await expect(target).toBeVisible();
    while (!(await target.evaluate((element) => element === document.activeElement))) {
      await keyboard.press(key);
    }
  }
  async function choose(target) {
    await reach(target);
    await keyboard.press('Enter');
  }

  await page.goto('/');
  const samples = page.getByRole('region', { name: 'Samples' });
  await choose(
    samples.getByRole('listitem', { name: 'Rocket Escape' }).getByRole('link', { name: 'Play' }),
  );
  await choose(button('New game'));
  await reach(page.getByLabel('Seed'));
  await keyboard.type('1');
  await keyboard.press('Enter');
  await expect(page.getByRole('note')).toContainText('You wake in a cell');

  // The same game is played alongside, to know when a list or a talk has been left open.
  const { game, state } = playing(rocketEscape.bundle);
  for (const action of playCarefully({}).actions) {
    const [verb, item] = action.split(':');
    await expect(map).toBeFocused();
    if (verb === 'trade') {
      await keyboard.press('t');
      await choose(button(/get rocket body/));
    } else if (item) {
      await keyboard.press('i');
      const name = new RegExp(`^${game.content.items[item].name}`, 'i');
      await reach(page.getByRole('dialog').getByRole('button', { name }), 'ArrowDown');
      await keyboard.press(verb === 'drop' ? 'd' : 'Enter');
    } else await keyboard.press(KEYS[verb] ?? '.');
    const events = step(game, state, parseAction(action));
    const isListOpen = verb !== 'trade' && item && !events.some(({ type }) => type === 'used');
    if (state.outcome === 'playing' && (isListOpen || state.greeted !== null)) {
      await keyboard.press('Escape');
    }
  }

  await expect(page.getByRole('dialog', { name: 'Victory!' })).toContainText('Will he be back?');
});
