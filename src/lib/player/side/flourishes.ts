// Words and scraps of paper that float over a side view or a stage for a moment.
import type { Point } from '../../grid/directions';
import { cellBox, type Camera, type Context } from '../../render/camera';
import { drawLabel } from '../board/marks';
import { progress } from '../board/motion';
import { wrapped } from '../board/overlays';

interface Words extends Point {
  text: string;
  color: string;
  size: number;
  start: number;
  length: number;
}

const SCRAP_MS = 700;
const SCRAPS = ['#fff3d6', '#ffd166', '#f28f6b', '#8fd6a8', '#8ec9f0'];

export class Flourishes {
  private words: Words[] = [];
  private bursts: (Point & { start: number })[] = [];

  constructor(private readonly isReduced: () => boolean) {}

  /** Words that would cover others are set above them. `size` is their height in cells. */
  say(at: Point, text: string, color: string, now: number, size = 0.34): void {
    const length = 900 + 45 * text.length;
    for (const line of wrapped(text).reverse())
      this.place({ x: at.x, y: at.y, text: line, color, size, start: now, length });
  }

  private place(words: Words): void {
    const { x, text, size } = words;
    let { y } = words;
    const isTaken = (other: Words): boolean =>
      Math.abs(other.x - x) < 1 + text.length / 8 && Math.abs(other.y - y) < size;
    while (this.words.some(isTaken)) y -= size * 1.2;
    this.words.push({ ...words, y });
  }

  burst({ x, y }: Point, now: number): void {
    if (!this.isReduced()) this.bursts.push({ x, y, start: now });
  }

  clear(): void {
    this.words = [];
    this.bursts = [];
  }

  draw(context: Context, camera: Camera, now: number): void {
    this.bursts = this.bursts.filter(({ start }) => now < start + SCRAP_MS);
    this.words = this.words.filter(({ start, length }) => now < start + length);
    context.save();
    for (const burst of this.bursts)
      drawScraps(context, camera, burst, progress(burst.start, SCRAP_MS, now));
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (const { x, y, text, color, size, start, length } of this.words) {
      const rise = this.isReduced() ? 0 : 0.5 * (1 - (1 - progress(start, 500, now)) ** 3);
      const at = cellBox(camera, x, y - rise, 1, size);
      const half = Math.min(camera.width, text.length * at.height * 0.6) / 2;
      context.globalAlpha = Math.min(1, 5 * (1 - progress(start, length, now)));
      drawLabel(
        context,
        text,
        { ...at, x: Math.max(half, Math.min(camera.width - half, at.x)) },
        color,
      );
    }
    context.restore();
  }
}

function drawScraps(context: Context, camera: Camera, from: Point, age: number): void {
  context.globalAlpha = Math.min(1, 3 * (1 - age));
  for (let index = 0; index < 14; index++) {
    const angle = index * 2.4;
    const speed = 0.9 + (index % 4) * 0.35;
    const at = cellBox(
      camera,
      from.x + Math.cos(angle) * speed * age,
      from.y + (Math.sin(angle) * speed - 1.4 + 2.4 * age) * age,
      0.16,
      0.16,
    );
    context.fillStyle = SCRAPS[index % SCRAPS.length]!;
    context.fillRect(at.x, at.y, at.width * Math.cos(index + age * 14), at.height);
  }
}
