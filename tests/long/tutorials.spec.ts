import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { test } from '../browser/workspace';
import { followTutorial, TUTORIALS } from '../support/tutorials';

for (const starter of Object.keys(TUTORIALS))
  test(`the tutorial of the ${starter} starter gives a game that opens`, async ({
    page,
    editor,
  }, info) => {
    const file = info.outputPath('game.html');
    await (await followTutorial(starter, page, editor, () => {})).saveAs(file);
    await editor.saved();
    await page.goto(pathToFileURL(file).href);
    await expect(page.getByRole('heading', { name: `My ${starter}` })).toBeVisible();
  });
