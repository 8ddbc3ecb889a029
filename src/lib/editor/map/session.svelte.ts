import { untrack } from 'svelte';
import { isSolidLayer } from '../../content/maps/solid';
import {
  withoutFlags,
  type Point,
  type Rectangle,
  type ResolvedTileset,
  type TiledMap,
  type TileLayer,
} from '../../tiled';
import { singleTile, type Stamp } from '../../tiled/edit/stamp';
import { adoptGids } from '../../tiled/edit/tilesets';
import { notify } from '../ui/notices.svelte';
import type { EditOptions, ProjectState } from '../workspace/project-state.svelte';
import { withDoorways, type Doorways } from './doorways';
import { placeableOf, type Placeable } from './game-objects';
import { homeLayer, isSolidBrush, type Brush } from './home-layer';
import { eraserInk, stampInk, terrainInk, type Canvas, type Ink, type Tiles } from './ink';
import type { OpenMap } from './open-map.svelte';
import { layoutOf } from './sheet-layout';
import { terrainsOf, type Terrain } from './terrains';
import { TOOLS, type ToolName } from './tools';
import type { ShapeKind } from './tools/collision';
import type { ToolContext } from './tools/tool';

export type Palette = 'terrain' | 'tiles' | 'objects';

/** What the designer has in hand while editing one map: the tool, the layer, the brush, the selection. */
export class Session implements ToolContext {
  #layerId = $state<number>();
  #terrainKey = $state<string>();
  #tiles = $state.raw<Tiles>();
  #selectedIds = $state.raw<readonly number[]>([]);
  #tool = $state<ToolName>('stamp');
  #usesTerrain = $state(false);
  #hasChosenLayer = false;

  palette = $state<Palette>('tiles');
  placing = $state.raw<Placeable>({ class: 'start' });
  shape = $state<ShapeKind>('rectangle');
  dialog = $state<'resize' | 'settings'>();
  picking = $state.raw<(id: number) => void>();
  selection = $state.raw<Rectangle>();
  isRandom = $state(false);

  options = $state({ snaps: true, isOutline: false, erases: false, movesAll: false });

  ghost = $state.raw<Rectangle>();

  strokeEnd: Point | undefined;

  constructor(
    readonly project: ProjectState,
    readonly open: OpenMap,
  ) {
    if (!open.layers.some(({ layer }) => layer.kind === 'tiles')) this.chooseTool('objects');
    else if (this.terrain) this.chooseTerrain(this.terrain);
    else this.#goToHomeLayer();
  }

  get tool(): ToolName {
    return this.#tool;
  }

  readonly layer = $derived.by(() => {
    const { layers } = this.open;
    return (
      layers.find(({ layer }) => layer.id === this.#layerId) ??
      layers.findLast(
        ({ layer, visible, locked }) => layer.kind === 'tiles' && visible && !locked,
      ) ??
      layers.findLast(({ visible, locked }) => visible && !locked) ??
      layers.at(-1)
    );
  });

  /** Why the current layer cannot be painted on, if it cannot. */
  readonly obstacle = $derived.by(() => {
    if (this.layer?.layer.kind !== 'tiles') return 'Choose a tile layer to paint on.';
    if (this.layer.locked) return `The layer "${this.layer.layer.name}" is locked.`;
    return this.layer.visible ? undefined : `The layer "${this.layer.layer.name}" is hidden.`;
  });

  /** The current layer, if it can be painted on. */
  readonly tileLayer = $derived(this.obstacle ? undefined : (this.layer!.layer as TileLayer));

  /** Where the current layer's cells are drawn, in cells. */
  readonly offset: Point = $derived.by(() => {
    const { tileWidth, tileHeight } = this.open.saved;
    if (this.layer?.layer.kind !== 'tiles' || this.isOnObjects) return { x: 0, y: 0 };
    const { offsetX, offsetY, layer } = this.layer;
    return { x: offsetX / tileWidth + layer.x, y: offsetY / tileHeight + layer.y };
  });

  get isOnObjects(): boolean {
    return TOOLS[this.#tool].kind === 'objects';
  }

  get isPainting(): boolean {
    const { kind } = TOOLS[this.#tool];
    return kind === 'brush' || kind === 'shape';
  }

  get isErasing(): boolean {
    return TOOLS[this.#tool].kind === 'shape' ? this.options.erases : this.#tool === 'eraser';
  }

  /** A new object only when a tileset changes. */
  readonly #arts = $derived.by(() => this.open.arts);
  readonly terrains = $derived.by(
    () => (void this.#arts, terrainsOf(untrack(() => this.open.savedResolved.tilesets))),
  );
  readonly terrain = $derived(
    this.terrains.find(({ key }) => key === this.#terrainKey) ?? this.terrains[0],
  );

  get usesTerrain(): boolean {
    return this.#usesTerrain && this.terrain !== undefined;
  }

  get tiles(): Tiles {
    const { tilesets } = this.open.savedResolved;
    return this.#tiles ?? { stamp: singleTile(tilesets[0]?.firstGid ?? 0), tilesets };
  }

  readonly #brush: Brush = $derived.by(() => {
    const { savedResolved } = this.open;
    if (this.usesTerrain && this.terrain) {
      const { gid, brush } = this.terrain;
      return { gid, tilesets: savedResolved.tilesets, showsIn: (one) => brush.showsIn(one) };
    }
    const { stamp, tilesets, layerName } = this.tiles;
    const here = adoptGids(savedResolved, tilesets, stamp.gids).gids.map(withoutFlags);
    const showsIn = (gid: number): boolean => here.includes(withoutFlags(gid));
    return { gid: stamp.gids.find(Boolean) ?? 0, tilesets, layerName, showsIn };
  });

  /** Said while the brush would paint something that blocks the way only for the layer that it is on. */
  readonly caution = $derived.by(() => {
    const { layer } = this;
    const on = this.open.savedResolved;
    if (!layer || !isSolidLayer(layer, on) || this.isErasing || isSolidBrush(this.#brush, on))
      return;
    return `Whatever is painted on the layer "${layer.layer.name}" blocks the way.`;
  });

  readonly #canvas: Canvas | undefined = $derived.by(
    () =>
      this.tileLayer && {
        resolved: this.open.savedResolved,
        layerId: this.tileLayer.id,
        limits: this.open.limits,
        selection: this.selection,
        salt: Math.floor(Math.random() * 2 ** 30),
      },
  );

  readonly eraser: Ink | undefined = $derived(
    this.#canvas && eraserInk(this.#canvas, this.usesTerrain ? this.terrain!.brush : undefined),
  );

  /** Absent if the current layer cannot be painted on. */
  readonly ink: Ink | undefined = $derived.by(() => {
    if (!this.#canvas || this.isErasing) return this.eraser;
    if (this.usesTerrain) return terrainInk(this.#canvas, this.terrain!.brush);
    return stampInk(this.#canvas, this.tiles, this.isRandom);
  });

  readonly selected = $derived.by(() =>
    this.open.objects.filter(({ object }) => this.#selectedIds.includes(object.id)),
  );
  readonly selectedIds = $derived(this.selected.map(({ object }) => object.id));

  /** Gives what puts the same things in hand in a later session. */
  save(): (later: Session) => void {
    const { palette, placing, shape, selection, isRandom, options } = this;
    return (later) => {
      Object.assign(later, {
        palette,
        placing,
        shape,
        selection,
        isRandom,
        options: { ...options },
      });
      later.#layerId = this.#layerId;
      later.#terrainKey = this.#terrainKey;
      later.#tiles = this.#tiles;
      later.#selectedIds = this.#selectedIds;
      later.#tool = this.#tool;
      later.#usesTerrain = this.#usesTerrain;
      later.#hasChosenLayer = this.#hasChosenLayer;
    };
  }

  select(ids: readonly number[]): void {
    this.#selectedIds = ids;
    if (ids.length > 0) this.palette = 'objects';
  }

  withDoorways(map: TiledMap, ids: readonly number[]): Doorways {
    return withDoorways(this.open.savedResolved, map, ids, this.terrains);
  }

  arrange(label: string, changed: TiledMap, ids: readonly number[], options?: EditOptions): void {
    const { map, fault } = this.withDoorways(changed, ids);
    this.open.commit(label, map, options);
    if (fault) notify(fault);
  }

  chooseTool(tool: ToolName): void {
    this.#tool = tool;
    this.picking = undefined;
    if (tool === 'collision') this.#showCollisionLayers();
    if (tool === 'stamp' || tool === 'terrain') this.#usesTerrain = tool === 'terrain';
    if (this.isOnObjects) this.palette = 'objects';
    else {
      this.#selectedIds = [];
      this.palette = tool === 'terrain' || this.usesTerrain ? 'terrain' : 'tiles';
      const isBrush = tool === 'stamp' || tool === 'terrain';
      if (isBrush || this.layer?.layer.kind !== 'tiles') this.#goToHomeLayer();
    }
  }

  chooseLayer(id: number): void {
    this.#layerId = id;
    this.#hasChosenLayer = true;
    const kind = this.layer?.layer.kind;
    if (kind === 'objects' && !this.isOnObjects) this.chooseTool('objects');
    if (kind === 'tiles' && this.isOnObjects) {
      this.chooseTool(this.usesTerrain ? 'terrain' : 'stamp');
      this.#layerId = id;
    }
  }

  chooseTiles(stamp: Stamp, tilesets = this.open.savedResolved.tilesets, layerName?: string): void {
    this.#tiles = { stamp, tilesets, layerName };
    this.#takeUp('stamp');
  }

  /** A crate that is painted would be a mere picture, so a tile that stands for an object places one. */
  chooseFromSheet(stamp: Stamp): void {
    this.chooseTiles(stamp);
    const [gid = 0, ...more] = stamp.gids;
    const piece = more.length === 0 && placeableOf(this.open.savedResolved, gid);
    if (!piece) return;
    this.placing = piece;
    this.#tool = 'place';
  }

  /** Takes up a tileset's first tile, so that the palette shows it. */
  chooseTileset(from: ResolvedTileset | undefined): void {
    const gid = from ? layoutOf(from, this.project.files).gidAt({ x: 0, y: 0 }) : 0;
    this.chooseTiles(singleTile(gid || (from?.firstGid ?? 0)));
  }

  chooseTerrain({ key }: Terrain): void {
    this.#terrainKey = key;
    this.#takeUp('terrain');
  }

  changeStamp(change: (stamp: Stamp) => Stamp): void {
    this.#tiles = { ...this.tiles, stamp: change(this.tiles.stamp) };
  }

  /** A shape tool paints with whatever is in hand, so it stays chosen. */
  #takeUp(brush: 'stamp' | 'terrain'): void {
    const before = this.#tool;
    this.options.erases = false;
    this.chooseTool(brush);
    if (TOOLS[before].kind === 'shape') this.#tool = before;
  }

  /** Maps from elsewhere tend to hide them, and a shape would then get a layer of its own. */
  #showCollisionLayers(): void {
    for (const placed of this.open.layers)
      if (placed.layer.kind === 'objects' && isSolidLayer(placed, this.open.savedResolved))
        this.open.showLayer(placed.layer.id, true);
  }

  #goToHomeLayer(): void {
    const map = { ...this.open.savedResolved, layers: this.open.layers };
    this.#layerId = homeLayer(map, this.#brush, this.layer, this.#hasChosenLayer)?.layer.id;
  }
}
