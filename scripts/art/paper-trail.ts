// Draws Paper Trail's art into content/paper-trail, and shares some with the side-view starter.
// Run it with `npx tsx scripts/art/paper-trail.ts`.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { launchOptions } from '../chromium';
import { BACKDROPS, BACKGROUNDS } from './paper/backgrounds';
import { FILTERS, type Picture } from './paper/cutting';
import { foes } from './paper/foes';
import { friends, things } from './paper/friends';
import { groundSheet, groundTileset } from './paper/ground';
import { hero } from './paper/hero';
import { PROPS, propTileset } from './paper/props';

const FOLDERS: Record<string, Record<string, Picture>> = {
  sprites: { pip: hero, things, ...foes, ...friends },
  tilesets: { ground: groundSheet },
  'tilesets/props': PROPS,
  'tilesets/backgrounds': BACKGROUNDS,
  backdrops: BACKDROPS,
};

function write(path: string, content: string | Buffer, game = 'paper-trail'): void {
  const file = `content/${game}/${path}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** Flat colors pack best unfiltered. */
const packed = (png: Buffer): Buffer =>
  PNG.sync.write(PNG.sync.read(png), { filterType: 0, deflateStrategy: 0 });

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const [folder, pictures] of Object.entries(FOLDERS)) {
  for (const [name, { width, height, svg }] of Object.entries(pictures)) {
    await page.setViewportSize({ width, height });
    await page.setContent(
      `<body style="margin:0"><svg display="block" width="${width}" height="${height}">${FILTERS}${svg}</svg>`,
    );
    const path = `${folder}/${name}.png`;
    const png = packed(await page.screenshot({ omitBackground: true }));
    write(path, png);
    if (existsSync(`content/side-view/${path}`)) write(path, png, 'side-view');
  }
}
await browser.close();
write('tilesets/ground.tsx', groundTileset());
write('tilesets/props.tsx', propTileset());
write('tilesets/ground.tsx', groundTileset('mixed'), 'side-view');
write('tilesets/props.tsx', propTileset(), 'side-view');
