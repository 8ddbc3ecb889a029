// Script time a frame in the built editor, which this serves itself. Run `npm run build` first.
import { writeMap } from '../../src/lib/tiled';
import { bigMap } from '../../tests/support/big-map';
import { MapDriver } from '../../tests/support/map-editor';
import { inEditor } from '../editor';
import { percentile, type Row } from '../measure';

const FRAMES = 120;
const BUDGET_MS = 16;

/** A move's script is its handlers, whose microtasks end before the last listener, and the frame that draws it. */
const STOPWATCH = `
  let start, hasDrawn, handling;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...given) {
    hasDrawn = true;
    drawImage.apply(this, given);
  };
  window.times = [];
  addEventListener('pointermove', () => ([start, hasDrawn] = [performance.now(), false]), true);
  addEventListener('pointermove', () => (handling = performance.now() - start));
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((now) => {
    const began = performance.now();
    callback(now);
    if (hasDrawn && handling !== undefined) times.push(handling + performance.now() - began);
    if (hasDrawn) handling = undefined;
  });
`;

/** Drags in a wide circle with a button held, one move a frame. */
async function frameTimes(
  { page, canvas }: MapDriver,
  button: 'left' | 'middle',
): Promise<number[]> {
  const box = (await canvas.boundingBox())!;
  const moveTo = (frame: number) =>
    page.mouse.move(
      box.x + box.width * (0.45 + 0.3 * Math.cos(frame / 20)),
      box.y + box.height * (0.5 + 0.4 * Math.sin(frame / 20)),
    );
  await moveTo(0);
  await page.mouse.down({ button });
  await page.evaluate('times.length = 0');
  for (let frame = 1; frame <= FRAMES; frame++) {
    await moveTo(frame);
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
  const times = await page.evaluate<number[]>('times');
  if (times.length < FRAMES / 4) throw new Error(`Only ${times.length} moves drew anything.`);
  await page.keyboard.press('Escape');
  await page.mouse.up({ button });
  return times;
}

async function measure(map: MapDriver): Promise<Row[]> {
  await map.start({ 'maps/entrance.tmx': writeMap(bigMap(1024), 'xml') });
  await map.pickTiles([8, 9]);
  await map.page.evaluate(`{${STOPWATCH}}`);
  const result: Row[] = [];
  for (const steps of [0, 7, 4, 4]) {
    for (let step = 0; step < steps; step++) await map.button('Zoom in').click();
    const scale = (await map.canvas.getAttribute('data-view'))!.split(' ')[2];
    const pan = percentile(await frameTimes(map, 'middle'), 0.95);
    const paint = percentile(await frameTimes(map, 'left'), 0.95);
    result.push({
      name: `A frame of a 1024×1024 three-layer map in Chromium, at ${scale} px a cell`,
      ours: `panning ${pan.toFixed(1)} ms, painting ${paint.toFixed(1)} ms, at the 95th percentile`,
      peer: 'none',
      result: `${Math.max(pan, paint).toFixed(1)} ms`,
      target: `under ${BUDGET_MS} ms`,
      met: Math.max(pan, paint) < BUDGET_MS,
    });
  }
  return result;
}

export const rows = (): Promise<Row[]> => inEditor((page) => measure(new MapDriver(page)));
