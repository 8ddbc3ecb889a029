import type { Files } from '../../content/files';
import { createMap, createObjectLayer, effectiveObjects } from '../../tiled';
import type { ObjectLayer, Rectangle, TiledMap, TiledObject } from '../../tiled';
import { resolveIn } from '../map/map-file';
import { drawingShapes, type ShapeKind } from '../map/tools/collision';
import { selecting } from '../map/tools/objects';
import type { Pointer, ToolState } from '../map/tools/tool';

const NO_FILES: Files = new Map();

/**
 * One tile's collision shapes while they are edited. To the map editor's tools they are a map
 * whose cells are the tile's pixels.
 */
export class TileShapes {
  #draft = $state.raw<TiledMap>();
  #ids = $state.raw<readonly number[]>([]);
  #active: ToolState | undefined;
  readonly #read: () => readonly TiledObject[];

  isDrawing = $state(true);
  shape = $state<ShapeKind>('rectangle');
  ghost = $state.raw<Rectangle>();
  readonly options = { snaps: true, isOutline: false, erases: false, movesAll: false };
  readonly layer = undefined;
  readonly open = this;

  constructor(
    read: () => readonly TiledObject[],
    private readonly write: (label: string, shapes: readonly TiledObject[]) => void,
  ) {
    this.#read = read;
    this.isDrawing = read().length === 0;
  }

  readonly saved: TiledMap = $derived.by(() => {
    const objects = this.#read();
    return createMap({
      ...{ width: 1, height: 1, tileWidth: 1, tileHeight: 1, nextLayerId: 2 },
      nextObjectId: 1 + Math.max(0, ...objects.map(({ id }) => id)),
      layers: [createObjectLayer({ id: 1, name: 'Collision', objects })],
    });
  });

  readonly savedResolved = $derived.by(() => resolveIn(NO_FILES, '', this.saved));

  readonly objects = $derived.by(() => {
    const map = this.#draft ?? this.saved;
    return effectiveObjects({ ...this.savedResolved, map });
  });

  readonly selected = $derived(this.objects.filter(({ object }) => this.#ids.includes(object.id)));
  readonly selectedIds = $derived(this.selected.map(({ object }) => object.id));

  select(ids: readonly number[]): void {
    this.#ids = ids;
    if (ids.length > 0) this.isDrawing = false;
  }

  preview(map: TiledMap | undefined): void {
    this.#draft = map;
  }

  commit(label: string, map: TiledMap): void {
    this.#draft = undefined;
    if (map !== this.saved) this.write(label, (map.layers[0] as ObjectLayer).objects);
  }

  arrange(label: string, map: TiledMap): void {
    this.commit(label, map);
  }

  withDoorways(map: TiledMap): { map: TiledMap } {
    return { map };
  }

  press(at: Pointer): void {
    const idle = (this.isDrawing ? drawingShapes : selecting)(this);
    this.#active = (this.#active?.press ? this.#active : idle).press?.(at) ?? undefined;
  }

  move(at: Pointer): void {
    this.#active?.move?.(at);
  }

  release(at: Pointer): void {
    this.#active = this.#active?.release?.(at) ?? undefined;
    if (!this.#active) this.cancel();
  }

  cancel(): void {
    this.#active = this.#draft = this.ghost = undefined;
  }
}
