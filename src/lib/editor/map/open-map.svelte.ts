import { untrack } from 'svelte';
import { withConventions, type ProjectMap } from '../../content/maps/conventions';
import { sceneOf } from '../../content/maps/scenery';
import { realSpanOf } from '../../content/maps/sheet-sizes';
import { pictureUrl, TileArts, wholePicture, type FileAt } from '../../content/maps/tile-art';
import { SceneryPainter } from '../../render/scene-painter';
import { loadPictures, type Pictures } from '../../render/surface';
import { allLayers, effectiveObjects, mapBounds, placeLayers } from '../../tiled';
import type { Rectangle, ResolvedMap, ResolvedTileset, TiledMap } from '../../tiled';
import { mapLayers } from '../../tiled/edit/layers';
import { isCrowded, renumberMap } from '../../tiled/edit/renumber';
import { Preference } from '../ui/preference.svelte';
import type { EditOptions, ProjectState } from '../workspace/project-state.svelte';
import { fileIn, heldMap, resolveIn } from './map-file';

const EVERYWHERE: Rectangle = { x: -(2 ** 20), y: -(2 ** 20), width: 2 ** 21, height: 2 ** 21 };

/** Gives its last answer for as long as the keys are the same objects, so a stroke redoes little. */
function memoize<T>(): (keys: unknown[], make: () => T) => T {
  let last: { keys: unknown[]; value: T } | undefined;
  return (keys, make) => {
    if (last?.keys.length !== keys.length || last.keys.some((key, i) => key !== keys[i])) {
      last = { keys, value: make() };
    }
    return last.value;
  };
}

/** By a layer's id. */
type Visibility = Record<number, boolean>;

const withVisibility = (map: TiledMap, visibility: Visibility): TiledMap =>
  mapLayers(map, (layer) => {
    const visible = visibility[layer.id] ?? layer.visible;
    return visible === layer.visible ? layer : { ...layer, visible };
  });

function picturePaths({ path, map, tilesets, templates }: ResolvedMap): string[] {
  const all = [...tilesets, ...[...templates.values()].flatMap((template) => template.tilesets)];
  const owned = [
    ...all.flatMap(({ path, tileset }) =>
      [tileset, ...(tileset?.image ? [] : (tileset?.tiles.values() ?? []))].map(
        (of) => [path, of?.image] as const,
      ),
    ),
    ...allLayers(map.layers).map(
      (layer) => [path, layer.kind === 'image' ? layer.image : undefined] as const,
    ),
  ];
  return owned.flatMap(([owner, image]) =>
    image?.source ? wholePicture(owner, image).picture : [],
  );
}

/** A map as it is in the project, the unsaved draft of a gesture over it, and all it takes to draw. */
export class OpenMap {
  readonly #project: ProjectState;
  readonly #read: () => TiledMap;
  readonly #fileAt: FileAt = (path) => fileIn(this.#project.files, path);
  readonly #lastSaved = memoize<TiledMap>();
  readonly #lastResolved = memoize<ProjectMap>();
  readonly #lastArts = memoize<TileArts>();
  readonly #lastObjects = memoize<ReturnType<typeof effectiveObjects>>();
  /** The layers that the editor shows or hides against the word of the file, which the game follows. */
  readonly #overrides: Preference<Visibility>;
  #draft = $state.raw<{ map: TiledMap; over: TiledMap }>();
  #pictures = $state.raw<Pictures>();

  constructor(
    project: ProjectState,
    readonly path: string,
    read: () => TiledMap,
  ) {
    this.#project = project;
    this.#read = read;
    this.#overrides = new Preference(`map-layers:${project.id}:${path}`, {});
    const lastPaths = memoize<string[]>();
    const paths = $derived.by(() => {
      const now = picturePaths(this.resolved);
      return lastPaths([...now, ...now.map(this.#fileAt)], () => now);
    });
    $effect(() => {
      let isCurrent = true;
      const wanted = paths;
      const urls = untrack(() =>
        wanted.map((path): [string, string] => [path, pictureUrl(path, this.#fileAt) ?? '']),
      );
      void loadPictures(urls.filter(([, url]) => url)).then((loaded) => {
        if (isCurrent) this.#pictures = loaded;
      });
      return () => (isCurrent = false);
    });
  }

  /** As the project has it. */
  readonly stored: TiledMap = $derived.by(() => this.#read());

  /** With room for every tile of a tileset that has grown. The file gets that with its next edit. */
  readonly #roomy: TiledMap = $derived.by(() => {
    const resolved = this.#resolve(this.stored);
    const spanOf = (from: ResolvedTileset): number => realSpanOf(from, this.#fileAt);
    if (!isCrowded(resolved.tilesets, spanOf)) return resolved.map;
    const keys = [resolved.map, ...resolved.tilesets.map(spanOf)];
    return this.#lastSaved(keys, () => renumberMap(resolved, spanOf));
  });

  /** What tools work on. Its layers are visible where the editor shows them. */
  readonly saved: TiledMap = $derived.by(() => withVisibility(this.#roomy, this.#overrides.value));

  /** Whether the game draws each layer. */
  readonly inGame: Visibility = $derived(
    Object.fromEntries(allLayers(this.stored.layers).map(({ id, visible }) => [id, visible])),
  );

  /** What is shown. A draft lapses if the map changes under it, as by an undo. */
  readonly map: TiledMap = $derived(
    this.#draft?.over === this.saved ? this.#draft.map : this.saved,
  );

  /** The same object through edits to other files, which then cost this map no work. */
  readonly savedResolved: ProjectMap = $derived.by(() => {
    const resolved = this.#resolve(this.saved);
    const { map, conventions, tilesets, templates, missing } = resolved;
    const used = [...templates.values()];
    const sheets = [...tilesets, ...used.flatMap((one) => one.tilesets)];
    const read = [...sheets.map((one) => one.tileset), ...used.map((one) => one.template)];
    return this.#lastResolved([map, conventions, JSON.stringify(missing), ...read], () => resolved);
  });

  readonly resolved: ProjectMap = $derived(
    this.map.tilesets === this.saved.tilesets
      ? { ...this.savedResolved, map: this.map }
      : this.#resolve(this.map),
  );

  /** The cells in use. An infinite map's grow as it is painted. */
  readonly area: Rectangle = $derived(mapBounds(this.saved));
  /** The cells that may be painted. */
  readonly limits: Rectangle = $derived(this.saved.infinite ? EVERYWHERE : this.area);
  readonly layers = $derived(placeLayers(this.saved.layers));

  readonly objects = $derived.by(() => {
    const holders = allLayers(this.map.layers).filter(({ kind }) => kind !== 'tiles');
    return this.#lastObjects([...holders, this.savedResolved], () =>
      effectiveObjects(this.resolved),
    );
  });

  readonly arts: TileArts = $derived.by(() => {
    const { tilesets, map } = this.resolved;
    const keys = tilesets.flatMap(({ firstGid, tileset }) => [firstGid, tileset]);
    return this.#lastArts(
      [...keys, map.tileWidth, map.tileHeight, this.#pictures],
      () => new TileArts(this.resolved, this.#fileAt),
    );
  });

  readonly painter = $derived(this.createPainter());
  readonly scene = $derived(sceneOf(this.resolved, this.arts, this.limits));

  /** Nothing until the pictures have loaded. Each view needs its own, as each keeps its own pages. */
  createPainter(): SceneryPainter | undefined {
    return this.#pictures && new SceneryPainter(this.arts, this.#pictures);
  }

  /** The map as it was last checked, a moment after its last edit. Absent if it cannot be played. */
  readonly playable = $derived.by(() => this.#project.checked.catalog.maps.get(this.path)?.play);

  isSolid(x: number, y: number): boolean {
    const { grid, area } = this.playable?.solid ?? {};
    return !!grid && !!area && grid.isBlocked(x - area.x, y - area.y);
  }

  /** Shows a map in place of the saved one, or with none, stops doing so. */
  preview(map: TiledMap | undefined): void {
    this.#draft = map && { map, over: this.saved };
  }

  /** Makes one step of the project's history, unless nothing has changed. */
  commit(label: string, map: TiledMap, options?: EditOptions): void {
    this.#draft = undefined;
    if (map !== this.saved) this.#write(label, withVisibility(map, this.inGame), options);
  }

  /** In the editor alone, so it is no step of the history. */
  showLayer(id: number, isShown: boolean): void {
    if ((this.#overrides.value[id] ?? this.inGame[id]) === isShown) return;
    const overrides = { ...this.#overrides.value, [id]: isShown };
    if (isShown === this.inGame[id]) delete overrides[id];
    this.#overrides.value = overrides;
  }

  /** The editor then does as the game does. */
  showLayerInGame(label: string, id: number, isShown: boolean): void {
    const { [id]: _, ...others } = this.#overrides.value;
    this.#overrides.value = others;
    this.#write(label, withVisibility(this.#roomy, { [id]: isShown }));
  }

  #write(label: string, map: TiledMap, options?: EditOptions): void {
    this.#project.edit(
      label,
      [[this.path, heldMap(this.path, map, this.#project.files.get(this.path))]],
      { origin: { type: 'file', path: this.path }, ...options },
    );
  }

  #resolve(map: TiledMap): ProjectMap {
    const { files, checked } = this.#project;
    return withConventions(resolveIn(files, this.path, map), checked.catalog.conventions);
  }
}
