// Paper Trail's art and rules on a map of 500×50, with 100 characters. Run `npm run build` first.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { readFolder } from '../../src/node/folder';
import { checkProject } from '../../src/lib/content/checker';
import { FORMAT, Game } from '../../src/lib/engine';
import { startGame, step } from '../../src/lib/engine/core/step';
import { KEYS, STEPS_PER_SECOND } from '../../src/lib/physics/body';
import { gamePage } from '../../src/lib/export/page';
import type { Bundle } from '../../src/lib/model/bundle';
import { completeObject } from '../../src/lib/model/level-map';
import { packCells } from '../../src/lib/model/scenery';
import { median, percentile, time, type Row } from '../measure';

const [WIDTH, HEIGHT, CHARACTERS, GROUND] = [500, 50, 100, 12];
const FRAMES = 600;

/** All wander within 60 cells of the start, so that about a third are drawn in any frame. */
function crowded(): Bundle {
  const { bundle } = checkProject(readFolder('content/paper-trail'));
  const scenery = bundle.maps['maps/foldwick.tmx']!.scenery!;
  const [turf, soil] = [15, 16];
  const gids = Uint32Array.from({ length: WIDTH * HEIGHT }, (_, cell) =>
    cell < GROUND * WIDTH ? 0 : cell < (GROUND + 1) * WIDTH ? turf : soil,
  );
  const layers = scenery.layers.map((layer) =>
    layer.kind === 'tiles' ? { ...layer, cells: packCells(gids) } : layer,
  );
  const walkers = Array.from({ length: CHARACTERS }, (_, index) =>
    completeObject(
      FORMAT,
      'npc',
      { id: 1000 + index, x: 3 + (index % 60), y: GROUND - 1 },
      { ref: 'scrap' },
    ),
  );
  const map = {
    width: WIDTH,
    height: HEIGHT,
    rows: Array.from({ length: HEIGHT }, (_, y) => (y < GROUND ? '.' : '#').repeat(WIDTH)),
    objects: [completeObject(FORMAT, 'start', { id: 999, x: 2, y: GROUND - 1 }), ...walkers],
    scenery: { ...scenery, area: { x: 0, y: 0, width: WIDTH, height: HEIGHT }, layers },
  };
  return {
    ...bundle,
    game: { ...bundle.game, levels: [{ id: 'crowd', map: 'crowd' }] },
    maps: { crowd: map },
  };
}

function timesRealTime(bundle: Bundle): number {
  const game = new Game(bundle);
  const state = startGame(game, 1);
  const SECONDS = 300;
  const elapsed = time(() => {
    for (let second = 0; second < SECONDS; second++) {
      const keys = (second % 20 < 10 ? KEYS.right : KEYS.left) | (second % 2 ? KEYS.jump : 0);
      step(game, state, { type: 'hold', keys, steps: STEPS_PER_SECOND });
    }
  });
  if (state.turn !== SECONDS) throw new Error(`Only ${state.turn} seconds were played.`);
  return (SECONDS * 1000) / elapsed;
}

/** Each frame is made one step long, however fast the machine paints. Its script ends with the microtasks after it. */
const STOPWATCH = `
  const [request, real] = [requestAnimationFrame, performance.now.bind(performance)];
  let now = 0;
  performance.now = () => now;
  window.times = [];
  window.requestAnimationFrame = (frame) => request(async () => {
    const start = real();
    now += 1000 / 60;
    frame(now);
    for (let task = 0; task < 5; task++) await 0;
    times.push(real() - start);
  });
`;

async function frameTimes(bundle: Bundle): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'side-view-'));
  const browser = await chromium.launch(launchOptions());
  try {
    const file = join(folder, 'game.html');
    writeFileSync(
      file,
      gamePage(readFileSync('dist/player.js.gz'), { bundle, icons: {}, preset: {} }),
    );
    // An export forbids `eval`, which waiting for the frames needs.
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, bypassCSP: true });
    await page.goto(pathToFileURL(file).href);
    for (const name of ['New game', 'Begin']) await page.getByRole('button', { name }).click();
    await page.evaluate(`{${STOPWATCH}}`);
    await page.keyboard.down('ArrowRight');
    await page.waitForFunction(`times.length > ${FRAMES + 60}`, null, { polling: 500, timeout: 0 });
    return await page.evaluate<number[]>(`times.slice(60, ${FRAMES + 60})`);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

export async function rows(): Promise<Row[]> {
  const bundle = crowded();
  const [, ...runs] = Array.from({ length: 6 }, () => timesRealTime(bundle));
  const [speed, times] = [median(runs), await frameTimes(bundle)];
  const worst = percentile(times, 0.95);
  const setting = `${CHARACTERS} characters on a ${WIDTH}×${HEIGHT} side-view map`;
  return [
    {
      name: `${setting}, with no screen`,
      ours: `${Math.round(speed * STEPS_PER_SECOND)} steps a second`,
      peer: `real time, ${STEPS_PER_SECOND} steps a second`,
      result: `${Math.round(speed)}×`,
      target: 'at least 200×',
      met: speed >= 200,
    },
    {
      name: `${setting}: a step and its drawing in Chromium`,
      ours: `median ${median(times).toFixed(1)} ms of script`,
      peer: 'none',
      result: `${worst.toFixed(1)} ms at the 95th percentile`,
      target: 'under 4 ms',
      met: worst < 4,
    },
  ];
}
