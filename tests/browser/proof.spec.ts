import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

test('the walkthrough is listed, drawn as a graph, and can be watched', async ({
  page,
  editor,
}) => {
  await editor.openSample('Rocket Escape');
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
});

test('a trade that gives away the engine is shown as a dead end, with its steps', async ({
  page,
  editor,
}) => {
  await editor.openSample('Rocket Escape');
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

test('a step that crosses floors shows each, and can be watched from where it begins', async ({
  page,
  editor,
}) => {
  await editor.openSample('Paper Trail');
  await editor.open('Proof');
  const floors = page.getByRole('group', { name: 'Floors on the way' }).getByRole('button');
  await expect(floors).toHaveText([/foldwick/i, /ribbon road/i, /old mill/i]);
  await floors.first().click();
  await expect(floors.first()).toHaveAttribute('aria-pressed', 'true');

  await page.getByRole('button', { name: /^2 .*talk to Old Parch/ }).click();
  await page.getByRole('button', { name: 'Watch from step 2' }).click();
  await expect(editor.game.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(editor.game).toContainText('Quill');
});

test('the badge leaves room for Play in a narrow window', async ({ page, editor }) => {
  await editor.openSample('Rocket Escape');
  for (const width of [1280, 1150, 1000, 800]) {
    await page.setViewportSize({ width, height: 700 });
    await expect(page.getByTestId('verdict')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeInViewport({
      ratio: 1,
    });
  }
});
