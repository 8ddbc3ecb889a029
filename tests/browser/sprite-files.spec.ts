import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { asepriteFile } from '../support/aseprite';
import { numberedPicture } from '../support/ldtk';
import { test } from './folder';

const upload = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

const dot = (color) =>
  asepriteFile({ width: 1, height: 1, frames: [{ cels: [{ pixels: [...color, 255] }] }] });

/** Whether a canvas has a pixel in which that channel is far above the others. */
const shows = (canvases, channel) =>
  canvases.evaluateAll(
    (all, channel) =>
      all.some((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const lead = (at) => 2 * data[at + channel] - data[at] - data[at + 1] - data[at + 2];
        return data.some((_, at) => at % 4 === 0 && lead(at) > 170);
      }),
    channel,
  );

test("a sprite is imported from a painter's files", async ({ page, editor, folder }) => {
  await editor.open('rat');
  await editor.form.getByRole('button', { name: 'More appearance fields' }).click();
  const picker = editor.form.locator('[aria-label="Import a sprite"] + input');

  await test.step('a trimmed and rotated frame is put back as it was drawn', async () => {
    const frame = {
      ...{ frame: { x: 1, y: 0, w: 2, h: 1 }, rotated: true },
      ...{ spriteSourceSize: { x: 1, y: 0 }, sourceSize: { w: 3, h: 1 } },
    };
    await picker.setInputFiles([
      upload('pest.png', numberedPicture(2, 2)),
      upload('pest.json', JSON.stringify({ frames: { pest: frame } })),
    ]);
    await editor.form.getByRole('button', { name: 'Open pest' }).click();
    const canvas = editor.preview.getByRole('img', { name: 'Frame 0' }).locator('canvas');
    await expect
      .poll(() => canvas.evaluate((one) => [...one.getContext('2d').getImageData(0, 0, 3, 1).data]))
      .toEqual([0, 0, 0, 0, 1, 0, 0, 255, 1, 1, 0, 255]);
  });

  await test.step('saving in Aseprite updates the running game', async () => {
    writeFileSync(join(folder.root, 'sprites/dot.aseprite'), dot([0, 255, 0]));
    await editor.saved();
    folder.write('sprites/dot.yaml', 'dot: { picture: sprites/dot.aseprite }\n');
    folder.change('game.yaml', 'hero:\n', 'hero:\n  sprite: dot\n');
    await editor.open('dot');
    await page.keyboard.press('F2');
    const canvases = editor.game.locator('canvas');
    await expect.poll(() => shows(canvases, 1)).toBe(true);
    writeFileSync(join(folder.root, 'sprites/dot.aseprite'), dot([0, 0, 255]));
    await expect.poll(() => shows(canvases, 2)).toBe(true);
  });
});
