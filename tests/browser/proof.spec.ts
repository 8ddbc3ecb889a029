import { expect } from '@playwright/test';
import { tiledMapOf } from '../support/drawn';
import { MapDriver } from '../support/map-editor';
import { expectAccessible, test } from './workspace';

const [FLOOR, WALL] = [1, 33];

/** In the starter's own tiles. */
function mapOf(picture, legend) {
  const map = JSON.parse(tiledMapOf(picture, legend));
  const [walls, objects] = map.layers;
  const layers = [
    { ...walls, name: 'Floor', data: walls.data.map((isWall) => (isWall ? 0 : FLOOR)) },
    { ...walls, name: 'Walls', data: walls.data.map((isWall) => isWall * WALL) },
    { ...objects, objects: objects.objects.map((one, index) => ({ ...one, id: index + 1 })) },
  ].map((layer, index) => ({ ...layer, id: index + 1 }));
  const tilesets = [{ firstgid: 1, source: '../tilesets/dungeon.tsx' }];
  return JSON.stringify({ ...map, layers, tilesets });
}

/** The starter project with one level, which is drawn as this picture. */
const drawn = (picture, legend, game) => ({
  'maps/entrance.tmx': mapOf(picture, legend),
  'game.yaml': `format: 1
title: Trial
diagonals: false
levels: [{ id: entrance, map: maps/entrance.tmx, restart: true, fog: false }]
${game}`,
});

const GUARDED = {
  ...drawn(
    '####### #@.G.># #######',
    { G: { class: 'monster', ref: 'guard' } },
    `hero: { hp: 20, damage: 1 }
difficulties: { normal: {}, hard: { hero.hp: 8 } }`,
  ),
  'monsters/guard.yaml': 'guard: { hp: 3, damage: 1, behavior: [attack] }\n',
};

const CRATES = drawn(
  '####### #@..#.# #..$.o# #.....# #######',
  { $: { class: 'block' }, o: { class: 'plate', flag: 'solved', blocksOnly: true } },
  'rules: [{ on: turn, if: [{ flag: solved }], do: [win] }]',
);

test('a quest is proved, broken and mended', async ({ page, editor }) => {
  await editor.openSample('Rocket Escape');

  await test.step('the walkthrough is listed, drawn as a graph, and can be watched', async () => {
    await editor.open('Proof');
    const solution = page.getByRole('region', { name: 'Solution' });
    await expect(solution.getByRole('listitem').last()).toContainText('That wins the game');
    const graph = page.getByRole('region', { name: 'What unlocks what' });
    await expect(graph.getByRole('button', { name: /archive key/ })).toHaveAccessibleName(
      /after \d+$/,
    );
    await expectAccessible(page);

    await solution.getByRole('button', { name: 'Watch it' }).click();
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

  await test.step('a guard that is made deadly is named, and a repair is one step to undo', async () => {
    const badge = page.getByTestId('verdict');
    await new MapDriver(page).start(GUARDED);
    await expect(badge).toHaveText('Winnable');
    await editor.open('guard');
    await editor.field('Damage').fill('6');
    await expect(badge).toContainText(/Not winnable on hard: .*the guard kills the hero/);
    await editor.field('Damage').fill('30');
    await expect(badge).toContainText(
      /Not winnable: .*the guard kills the hero: \d+ hit points short/,
    );

    await page.getByRole('button', { name: 'Export the game' }).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('alert')).toContainText('the guard kills the hero');
    await expect(dialog.getByRole('button', { name: 'Export anyway' })).toBeEnabled();
    await page.keyboard.press('Escape');

    await page.getByRole('button', { name: 'Repair…' }).click();
    const repairs = page.getByRole('region', { name: 'Repairs' });
    await repairs.getByRole('button', { name: /Lower the damage of the guard from 30/ }).click();
    await expect(badge).toContainText('Not winnable on hard');
    await page.getByRole('button', { name: 'Repair…' }).click();
    await repairs.getByRole('button').first().click();
    await expect(badge).toHaveText('Winnable');
    await page.keyboard.press('Control+z');
    await expect(badge).toContainText('Not winnable on hard');
    await page.keyboard.press('Control+z');
    await expect(badge).toContainText('Not winnable:');
  });

  await test.step('a crate puzzle is solved in the fewest moves, and made impossible by a wall', async () => {
    const badge = page.getByTestId('verdict');
    const map = new MapDriver(page);
    await map.start(CRATES);
    await expect(badge).toHaveText('Winnable');
    await badge.click();
    const solution = page.getByRole('region', { name: 'Solution' });
    await expect(solution).toContainText(/4 turns\.\s+No win takes fewer/);
    await page.getByRole('button', { name: 'Set par' }).click();
    await expect(page.getByRole('region', { name: 'Par', exact: true })).toContainText('par 4.');
    await expect(solution).toContainText('No win takes fewer');
    await solution.getByRole('button', { name: 'Watch it' }).click();
    await expect(editor.game).toContainText('Victory!');
    await page.keyboard.press('F4');

    await map.open('entrance.tmx');
    await map.pick('Autotiles', 'Walls');
    await map.drag([[4, 2]]);
    await page.keyboard.press('e');
    await map.drag([[4, 1]]);
    await expect(badge).toContainText('Not winnable');
    await page.getByRole('button', { name: 'Repair…' }).click();
    await page.getByRole('button', { name: /Open the wall/ }).click();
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
