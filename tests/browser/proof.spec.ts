import { expect } from '@playwright/test';
import { MapDriver } from '../support/map-editor';
import { expectAccessible, test } from './workspace';

test('a quest is proved, broken and mended', async ({ page, editor }) => {
  await editor.openSample('Rocket Escape');

  await test.step('the walkthrough is listed, drawn as a graph, and can be watched', async () => {
    await editor.open('Proof');
    const verdict = page.getByRole('region', { name: 'Verdict' });
    await expect(verdict.getByRole('listitem').last()).toContainText('That wins the game');
    const graph = page.getByRole('region', { name: 'What unlocks what' });
    await expect(graph.getByRole('button', { name: /silo key/ })).toHaveAccessibleName(/after 1$/);
    await expectAccessible(page);

    await verdict.getByRole('button', { name: 'Watch it' }).click();
    await expect(editor.game).toContainText(/Turn [1-9]/);
    await page.getByRole('slider', { name: 'Rewind' }).press('End');
    await expect(editor.game).toContainText('Victory!');
    await page.keyboard.press('F4');
  });

  await test.step('a trade that gives away the engine is shown as a dead end, with its steps', async () => {
    await editor.open('q');
    await editor.goToLine('trades:');
    await page.keyboard.insertText('\n    - { takes: [rocket-engine], gives: [sandwich] }');
    const badge = page.getByTestId('verdict');
    await expect(badge).toHaveText('Winnable · 1 dead end');
    await badge.click();
    const deadEnd = page.getByRole('region', { name: 'Dead end 1' });
    await expect(deadEnd).toBeInViewport();
    await expect(deadEnd).toContainText(
      'giving up the rocket engine for the sandwich, the game can no longer be won',
    );
    await expect(deadEnd).not.toContainText('silo key');
    await expect(deadEnd.getByRole('listitem').last()).toContainText('giving up the rocket engine');
  });

  await editor.undoAll();

  await test.step('a misplaced key is found, and undone', async () => {
    const [badge, rate] = [page.getByTestId('verdict'), page.getByTestId('win-rate')];
    const map = new MapDriver(page);
    await editor.openSample('Rocket Escape');
    await expect(badge).toHaveText('Winnable');

    await editor.open('volcano.tmx');
    await map.hover([2, 14]);
    await page.keyboard.press('s');
    await map.drag([
      [2, 14],
      [5, 4],
    ]);
    await expect(badge).toContainText(/Not winnable: The archive key is behind .* at 6, 8/i);
    await expect(rate).toBeHidden();

    await editor.open('grunt');
    await badge.click();
    await expect(editor.tree.getByRole('link', { name: 'volcano.tmx' })).toHaveAttribute(
      'aria-current',
      'page',
    );
    await expect(map.status).toContainText('6, 8');
    await page.keyboard.press('Control+z');
    await expect(badge).toHaveText('Winnable');
  });

  await test.step('the badge leaves room for Play in a narrow window', async () => {
    for (const width of [1280, 1150, 1000, 800]) {
      await page.setViewportSize({ width, height: 700 });
      await expect(page.getByTestId('verdict')).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeInViewport({
        ratio: 1,
      });
    }
  });
});
