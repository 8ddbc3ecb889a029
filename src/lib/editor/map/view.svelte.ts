import { centeredOn, fitting, worldAt, zoomedAbout, type Camera } from '../../render/camera';
import type { Point } from '../../tiled';
import { Preference } from '../ui/preference.svelte';
import type { OpenMap } from './open-map.svelte';

/** Canvas pixels across a cell. */
const SCALES = [
  0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 20, 24, 28, 32, 40, 48, 64, 96, 128, 192, 256,
];
const LARGEST_FIT = 64;

type Center = Point & { scale: number };

/** What those that any map has are called, after "Show". */
export const OVERLAYS = {
  grid: 'the grid',
  solid: 'solid cells',
  unreachable: 'cells that cannot be reached',
  problems: 'problems',
  minimap: 'the minimap',
};

export type Overlay = keyof typeof OVERLAYS | 'night' | 'parallax' | 'noArc';

/** Where each map was last looked at, so that coming back to it finds the same view. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- read only when a map is opened
const lastViews = new Map<string, Center>();

/** What the canvas shows of a map. */
export class View {
  readonly #open: OpenMap;
  readonly #key: string;
  readonly #overlays = new Preference<Overlay[]>('map-overlays', ['problems', 'minimap']);
  /** The point in the middle, so that it stays there when the pane is resized. Absent: fit it all. */
  #center = $state.raw<Center>();

  #size = $state.raw({ width: 0, height: 0 });
  /** The height that the map was last centered in. */
  #framedHeight = $state(0);

  /** A cell that was jumped to. */
  marked = $state.raw<Point>();

  constructor(open: OpenMap, project: string) {
    this.#open = open;
    this.#key = `${project} ${open.path}`;
    this.#center = lastViews.get(this.#key);
  }

  /** In canvas pixels. */
  get size(): { width: number; height: number } {
    return this.#size;
  }

  /** A problem that comes or goes changes the height, and the map must not jump under the pointer. */
  set size(size: { width: number; height: number }) {
    const isSlight = Math.abs(size.height - this.#framedHeight) < this.#framedHeight / 3;
    if (size.width !== this.#size.width || !isSlight) this.#framedHeight = size.height;
    this.#size = size;
  }

  readonly camera: Camera = $derived({ ...this.#framed(), height: this.size.height });

  #framed(): Camera {
    const { saved, area } = this.#open;
    const canvas = {
      width: this.size.width,
      height: this.#framedHeight,
      aspect: saved.tileHeight / saved.tileWidth,
    };
    if (this.#center) return centeredOn(canvas, this.#center.scale, this.#center.x, this.#center.y);
    const most = Math.min(fitting(canvas, area).scale * 0.98, LARGEST_FIT * devicePixelRatio);
    const scale = SCALES.findLast((step) => step <= most) ?? SCALES[0]!;
    return centeredOn(canvas, scale, area.x + area.width / 2, area.y + area.height / 2);
  }

  get middle(): Point {
    return worldAt(this.camera, this.size.width / 2, this.size.height / 2);
  }

  get percent(): number {
    return Math.round((100 * this.camera.scale) / devicePixelRatio / this.#open.saved.tileWidth);
  }

  shows(overlay: Overlay): boolean {
    return this.#overlays.value.includes(overlay);
  }

  toggle(overlay: Overlay): void {
    const others = this.#overlays.value.filter((other) => other !== overlay);
    this.#overlays.value = this.shows(overlay) ? others : [...others, overlay];
  }

  save(): Center | undefined {
    return this.#center;
  }

  restore(center: Center | undefined): void {
    this.#center = center;
  }

  fit(): void {
    this.#center = undefined;
    this.#framedHeight = this.size.height;
    lastViews.delete(this.#key);
  }

  centerOn({ x, y }: Point, scale = this.camera.scale): void {
    this.#framedHeight = this.size.height;
    lastViews.set(this.#key, (this.#center = { x, y, scale }));
  }

  /** Stops following the map's size, which on an infinite map a stroke would change. */
  hold(): void {
    this.centerOn(this.middle);
  }

  /** By canvas pixels. */
  pan(dx: number, dy: number): void {
    this.centerOn(worldAt(this.camera, this.size.width / 2 + dx, this.size.height / 2 + dy));
  }

  /** One step in or out, about a canvas pixel. */
  zoom(step: 1 | -1, x = this.size.width / 2, y = this.size.height / 2): void {
    const now = this.camera.scale;
    const scale =
      step > 0 ? SCALES.find((next) => next > now) : SCALES.findLast((next) => next < now);
    const camera = zoomedAbout(this.camera, scale ?? now, x, y);
    this.centerOn(worldAt(camera, camera.width / 2, camera.height / 2), camera.scale);
  }

  /** Scrolls only if the point is off the canvas or at its edge. */
  reveal(point: Point): void {
    const { camera } = this;
    const end = worldAt(camera, camera.width, camera.height);
    const beyond = (at: number, low: number, high: number): number =>
      Math.min(0, at - low - 0.5) + Math.max(0, at - high + 0.5);
    const dx = beyond(point.x, camera.x, end.x);
    const dy = beyond(point.y, camera.y, end.y);
    if (dx || dy) this.centerOn({ x: this.middle.x + dx, y: this.middle.y + dy });
  }
}
