import { MapDriver, objectsOf } from '../support/map-editor';
import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

function labOn(page) {
  const region = (name) => page.getByRole('region', { name, exact: true });
  const [wall, histograms] = [region('Wall of seeds'), region('Histograms')];
  return {
    wall,
    histograms,
    region,
    enlarged: region('Enlarged floor'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    slider: (name) => page.getByRole('slider', { name, exact: true }),
    view: (name) =>
      page.getByRole('navigation', { name: 'Views of the lab' }).getByText(name).click(),
    measure: (name) => histograms.getByRole('group', { name, exact: true }),

    async measured() {
      await expect(histograms).toContainText('1,000 floors measured');
      await expect(histograms).toHaveAttribute('aria-busy', 'false');
    },

    async pictures() {
      await expect(wall).toHaveAttribute('aria-busy', 'false');
      return wall.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    },
  };
}

async function openLab(page, editor) {
  await editor.openDeepDelve();
  await editor.open('crypt');
  await editor.preview.getByRole('link', { name: 'Open the lab' }).click();
  const lab = labOn(page);
  await lab.measured();
  return lab;
}

const meanIn = async (measure) => Number(await measure.locator('strong').textContent());

const SEARCHED = { timeout: 100_000 };

test('a generator is studied, compared, fitted and baked in the lab', async ({ page, editor }) => {
  test.slow();
  const lab = await openLab(page, editor);
  const opened = page.url();

  await test.step('the verdict and the win rate stay live', async () => {
    await expect(page.getByTestId('verdict')).toHaveText(/Winnable/, SEARCHED);
    await expect(page.getByTestId('win-rate')).toContainText('%', SEARCHED);
  });

  await test.step('the lab plots, charts depths, sweeps, names a conflict and plays a floor', async () => {
    await lab.view('Plot');
    await page.getByLabel('Across').selectOption('Loops');
    const plot = page.getByRole('img', { name: 'Steps to stairs against loops, on 1000 floors' });
    await expect(plot.locator('circle')).toHaveCount(1000);
    await plot.locator('circle').first().hover({ force: true });
    // The press must count though the chart has been redrawn since the pointer moved.
    await page.getByLabel('Across').selectOption('Rooms');
    await page.getByLabel('Across').selectOption('Loops');
    await expect(plot.locator('circle')).toHaveCount(1000);
    await page.mouse.down();
    await page.mouse.up();
    await expect(lab.enlarged).toBeVisible();
    await expectAccessible(page);

    await lab.view('Depths');
    await expect(page.getByRole('row', { name: 'hollow-king' }).getByRole('cell')).toHaveText([
      ...Array(9).fill(''),
      '1',
    ]);
    await expectAccessible(page);

    await lab.view('Sweep');
    await lab.region('Sweep').getByRole('combobox').selectOption('Items');
    await expect(
      page.getByRole('img', { name: /^Loot: 1\.8 at 0, 5\.8 at 4, .* 41\.8 at 40$/ }),
    ).toBeVisible();

    await lab.view('Seeds');
    const monsters = page.getByLabel('Monsters, typed', { exact: true });
    await monsters.fill('2000');
    await monsters.press('Enter');
    await expect(page.getByRole('alert')).toContainText('Lower monsters.count');
    await monsters.fill('3');
    await monsters.press('Enter');
    await lab.button('Play seed 2').click();
    await expect(editor.game).toContainText('Dungeon level 1');
    await page.keyboard.press('F4');
  });

  await editor.undoAll();

  await test.step('the lab finds settings for wanted measures, and applies them as one step', async () => {
    await lab.view('Fit');
    const fit = page.getByRole('region', { name: 'Fit' });
    const width = page.getByLabel('Width, typed', { exact: true });
    await fit.getByLabel('Steps to stairs, at least').fill('60');
    await fit.getByLabel('Steps to stairs, at most').fill('90');
    await fit.getByLabel('Loops, at least').fill('3');
    await fit.getByRole('button', { name: 'Find settings' }).click();
    await expect(fit.getByRole('status')).toContainText('Found:', SEARCHED);
    await expectAccessible(page);
    await fit.getByRole('button', { name: 'Apply' }).click();
    await expect(
      fit
        .getByRole('row', { name: /^Steps/ })
        .getByRole('cell')
        .first(),
    ).toHaveText(/^[678]\d /, SEARCHED);
    await expect(width).not.toHaveValue('38');
    await page.getByRole('button', { name: /^Undo: Fit crypt/ }).click();
    await expect(width).toHaveValue('38');
  });

  await test.step('a slider moves the wall and the histograms, and the longest floor is baked, edited and played', async () => {
    await lab.view('Seeds');
    await lab.measured();
    const [before, area] = [await lab.pictures(), await meanIn(lab.measure('Open area'))];
    expect(new Set(before).size).toBe(24);

    await test.step('the wall follows while the slider is still held', async () => {
      const box = await lab.slider('Width').boundingBox();
      await page.mouse.move(box.x + box.width * 0.24, box.y + box.height / 2);
      await page.mouse.down();
      await page.mouse.move(box.x + box.width * 0.4, box.y + box.height / 2, { steps: 4 });
      expect((await lab.pictures()).filter((picture) => before.includes(picture))).toEqual([]);
      await page.mouse.up();
      await lab.measured();
      expect(await meanIn(lab.measure('Open area'))).toBeGreaterThan(1.3 * area);
    });

    const width = Number(await lab.slider('Width').inputValue());
    await test.step('the last bar holds the longest path', async () => {
      const steps = lab.measure('Steps to stairs');
      const longest = await steps.getByRole('button', { name: /with the most/ }).textContent();
      await steps.getByRole('toolbar').getByRole('button').last().click();
      await lab.wall
        .getByRole('button', { name: /^Enlarge/ })
        .first()
        .click();
      await page.reload();
      await expect(lab.enlarged).toContainText(
        new RegExp(`${width}×26.*Steps to stairs\\s*${longest}\\D`),
      );
    });

    await lab.button('Bake').click();
    const map = new MapDriver(page);
    await expect(page).toHaveURL(/file\/maps\/crypt-floor-1-seed-\d+\.tmx$/);
    await expect(editor.problems).toContainText('No problems');
    const baked = await map.download();
    expect(baked.width).toBe(width);
    const start = objectsOf(baked)
      .find((object) => object.startsWith('start'))
      .match(/\d+/g)
      .map(Number);

    await map.pick('Objects', 'war-hammer');
    await map.drag([start]);
    await map.hover(start);
    await page.keyboard.press('g');
    await expect(editor.game.getByRole('log')).toContainText('Welcome');
    await page.keyboard.press('g');
    await expect(editor.game.getByRole('log')).toContainText(/pick up the war hammer/i);
    await page.keyboard.press('F4');
  });

  await test.step('a setting is kept as A, compared with B, and gone back to in one step', async () => {
    await editor.goTo(opened.replace(/.*#\/edit\/[^/]+\//, ''));
    await page.getByLabel('Width, typed', { exact: true }).fill('38');
    await page.keyboard.press('Enter');
    await lab.measured();
    await lab.region('One seed at every depth').getByRole('button', { name: 'Floor 5' }).click();
    await expect(page.getByLabel('Algorithm')).toHaveValue('caves');
    await lab.button('Pin seed 7').click();
    await expect(lab.region('One seed at every depth')).toContainText('Seed 7');
    const a = await lab.pictures();
    await lab.button('Keep as A').click();
    await lab.button('Rubble').click();
    await expect(page.getByRole('list', { name: 'From A to B' })).toContainText(
      /grottoes.openness\s+42% → 62%/,
    );
    const b = await lab.pictures();
    expect(b).not.toEqual(a);
    await expect(lab.measure('Open area')).toContainText(/6\d\d(\.\d)?\s*→\s*[78]\d\d/);
    await expectAccessible(page);

    await lab.button('Show A').click();
    expect(await lab.pictures()).toEqual(a);
    await lab.button('Go back to A').click();
    await expect(lab.slider('Openness')).toHaveValue('42');
    expect(await lab.pictures()).toEqual(a);
    await page.keyboard.press('Control+z');
    await expect(lab.slider('Openness')).toHaveValue('62');
    expect(await lab.pictures()).toEqual(b);
  });

  await test.step('a renamed generator keeps its A, which differs in no more than before', async () => {
    const changes = page.getByRole('list', { name: 'From A to B' });
    const before = await changes.textContent();
    await editor.open('crypt');
    await lab.button('Rename crypt').click();
    await page.keyboard.type('tombs\n');
    await editor.preview.getByRole('link', { name: 'Open the lab' }).click();
    await expect(changes).toHaveText(before);
  });
});
