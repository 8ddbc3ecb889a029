// The known floor at a glance. Each kind of mark has a shape of its own as well as a color.
import type { WorldView } from '../../engine';
import type { Point } from '../../grid/directions';
import type { Context } from '../../render/camera';
import { createSurface } from '../../render/surface';
import { FRIEND, GOLD } from './marks';

/** The canvas's longer side, unless the floor has more cells than that. */
const PIXELS = 400;

/** As SVG paths on a square from -2 to 2. */
const MARKS = {
  item: ['#8ec9f0', 'M-1 0 0-1 1 0 0 1z'],
  fixture: [GOLD, 'M-1.6-1.6h3.2v3.2h-3.2zM-.8-.8v1.6h1.6v-1.6z'],
  foe: ['#ff7a76', 'M0-2.2 2.2 1.8h-4.4z'],
  friend: [FRIEND, 'M-.6-2h1.2v1.4h1.4v1.2h-1.4v1.4h-1.2v-1.4h-1.4v-1.2h1.4z'],
  hero: ['#fff', 'M-1.8 0a1.8 1.8 0 1 0 0-.01z'],
} as const;

export class Minimap {
  private readonly ground: Context;
  private readonly scale: number;

  constructor(
    private readonly context: Context,
    private readonly world: WorldView,
  ) {
    const { width, height } = world.terrain.map;
    this.ground = createSurface(width, height);
    this.scale = Math.max(1, Math.floor(PIXELS / Math.max(width, height)));
    context.canvas.width = width * this.scale;
    context.canvas.height = height * this.scale;
  }

  draw(): void {
    const { context, world } = this;
    const walls = world.knownTerrain().seemingWalls;
    const image = new ImageData(walls.width, walls.height);
    world.floor.seen.forEach((isSeen, cell) => {
      if (isSeen && !walls.blocked[cell]) image.data.set([84, 80, 114, 255], cell * 4);
    });
    this.ground.putImageData(image, 0, 0);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.ground.canvas, 0, 0, context.canvas.width, context.canvas.height);

    const creatures = world.creaturesInSight();
    const foes = creatures.filter((one) => world.sideOf(one) === 'foe');
    const friends = creatures.filter((one) => !foes.includes(one));
    this.mark('item', [...world.knownItems(), ...world.knownLurkers()]);
    this.mark('fixture', world.knownFixtures());
    this.mark('friend', friends);
    this.mark('foe', foes);
    this.mark('hero', [world.state.hero]);
  }

  private mark(kind: keyof typeof MARKS, places: readonly Point[]): void {
    const { context, scale, world } = this;
    const [color, outline] = MARKS[kind];
    const shape = new Path2D(outline);
    const size = Math.max(context.canvas.width, context.canvas.height) / 100;
    context.fillStyle = color;
    for (const place of places) {
      if (!world.floor.seen[world.terrain.walls.cellAt(place)]) continue;
      context.setTransform(size, 0, 0, size, (place.x + 0.5) * scale, (place.y + 0.5) * scale);
      context.fill(shape);
    }
    context.resetTransform();
  }
}
