import { expect } from '@playwright/test';
import { bundleOf } from '../support/boards';
import { test } from '../support/player';
import { expectAccessible } from './workspace';

test('keys are changed, shown in the help, kept over a reload, and reset', async ({
  page,
  player,
}) => {
  await player.open(bundleOf('@....'));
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

test('a side view has keys of its own', async ({ page, player }) => {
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
});
