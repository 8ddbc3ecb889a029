import { expect } from '@playwright/test';
import { SOLUTIONS } from '../support/cold-storage';
import { test } from '../support/player';
import { expectAccessible } from './workspace';

const ARROWS = { n: 'ArrowUp', e: 'ArrowRight', s: 'ArrowDown', w: 'ArrowLeft' };
const keysOf = (level) => [...SOLUTIONS[level]].map((way) => ARROWS[way]).join(' ');

test('a puzzle is undone, solved in par, and picked again after a reload', async ({
  page,
  player,
}) => {
  const { button, hud, press } = player;
  await player.openSample('cold-storage');
  await button('Play').click();
  await expect(button('Round the corner')).toBeDisabled();
  await expect(button('First shift')).toBeFocused();
  await press('Enter');
  await expect(player.map).toBeFocused();
  await expect(hud).not.toContainText('Hit points');
  await expect(button('Inventory')).toHaveCount(0);

  await press('ArrowRight ArrowRight z');
  await expect(hud).toContainText(/Moves\s*1\s*Par\s*8/);
  await press('r');
  await expect(hud).toContainText(/Moves\s*0/);
  await button('Undo').click();
  await expect(hud).toContainText(/Moves\s*1/);
  await press(`z ${keysOf('first-shift')}`);
  await expect(page.getByRole('note')).toContainText('First shift is solved in par');
  await expect(hud).toContainText('Level 2 of 16');
  await expectAccessible(page);

  await page.reload();
  await button('Play').click();
  await expect(button('Round the corner')).toBeFocused();
  await expectAccessible(page);
  await button(/First shift.*Solved in par/).click();
  await expect(hud).toContainText(/Moves\s*0\s*Par\s*8\s*Best\s*8/);
});
