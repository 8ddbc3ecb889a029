import { expect } from '@playwright/test';

import { Random } from '../../src/lib/model/random';
import { toZip } from '../../src/lib/storage/zip';
import { randomProject } from '../fuzz/random-project';
import { filesOf, projectWith } from '../support/projects';
import { expectScriptRefused, test } from './workspace';

const HOSTILE = `</script><img src=x id=planted> "'&amp; \u001b[2J שלום \u202e`;

async function importZip(page, texts) {
  await page.goto('/');
  const buffer = Buffer.from(toZip(filesOf(texts)));
  await page
    .locator('input[accept^=".zip"]')
    .setInputFiles({ name: 'theirs.zip', mimeType: 'application/zip', buffer });
}

function placesIn({ bundle }) {
  const ofKind = ([kind, table]) =>
    Object.keys(table).length === 0
      ? []
      : [
          { type: 'table', kind },
          ...Object.keys(table).map((id) => ({ type: 'definition', kind, id })),
        ];
  const [generator] = Object.keys(bundle.definitions.generators);
  return [
    ...['world', 'proof', 'balance', 'tests', 'snapshots'],
    ...Object.entries(bundle.definitions)
      .flatMap(ofKind)
      .map(({ type, kind, id }) =>
        type === 'table' ? `table/${kind}` : `${kind}/${encodeURIComponent(id)}`,
      ),
    ...Object.keys(bundle.maps).map((path) => `file/${path}`),
    ...['search/__proto__', 'usages/items/constructor', `lab/${encodeURIComponent(generator)}`],
    'game',
  ];
}

test("a stranger's project is shown as text, or refused by name", async ({ page, editor }) => {
  test.slow();
  const seed = process.env.SEED ?? 2;

  await test.step(`every page shows a random project with odd ids and texts (${seed})`, async () => {
    const faults = [];
    page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    const { texts, checked } = randomProject(Random.stream('play', Number(seed)), () => {});
    const game = { ...JSON.parse(texts['game.yaml']), title: HOSTILE, intro: HOSTILE };
    await importZip(page, { ...texts, 'game.yaml': JSON.stringify(game) });
    await expect(editor.field('Title')).toHaveValue(HOSTILE);
    for (const place of placesIn(checked)) {
      await editor.goTo(place);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect(faults, place).toEqual([]);
    }
    await page.keyboard.press('F2');
    await expect(editor.game).toContainText('<img src=x id=planted>');
    await expect(page.locator('#planted')).toHaveCount(0);
    expect(faults).toEqual([]);
    await editor.saved();
  });

  await test.step("the editor's policy refuses an inline script", async () => {
    await expectScriptRefused(page);
  });

  await test.step('a project in a newer format is refused by name', async () => {
    await importZip(page, projectWith({ 'game.yaml': 'format: 2\n' }));
    await expect(page.getByText(/theirs.zip.*This project is in format 2/)).toBeVisible();

    await importZip(page, projectWith());
    await editor.goToLine('format: 1');
    await page.keyboard.type('1');
    await expect(editor.problems).toContainText('format 11');
    await editor.saved();
    await page.reload();
    await expect(page.getByRole('heading')).toContainText(
      'game.yaml: This project is in format 11',
    );
    await page.getByRole('button', { name: 'Edit it anyway' }).click();
    await expect(editor.yaml).toContainText('format: 11');
  });
});
