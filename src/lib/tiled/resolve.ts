import { TiledError } from './error';
import { resolvePath } from './file-paths';
import { allLayers } from './layers';
import type { Image, Sourced, Template, TiledMap, Tileset, TilesetReference } from './model';
import { readTemplate, readTileset } from './read';
import type { MissingFile, ResolvedMap, ResolvedTemplate, ResolvedTileset } from './resolved';

/** The files around a map, by paths that count from the same place as the map's own. */
export interface FileSource {
  /** A text file. */
  read(path: string): string | undefined;
  /** Whether a picture is there. Without this, none is listed as missing. */
  has?(path: string): boolean;
}

/** Like `FileSource`, for a caller that keeps files parsed. Either may throw `TiledError`. */
export interface DocumentSource extends Pick<FileSource, 'has'> {
  tileset(path: string): Tileset | undefined;
  template(path: string): Template | undefined;
}

function documentsIn(files: FileSource): DocumentSource {
  const reader = <T>(read: (text: string) => T) => {
    const known = new Map<string, T>();
    return (path: string): T | undefined => {
      const text = known.has(path) ? undefined : files.read(path);
      if (text !== undefined) known.set(path, read(text));
      return known.get(path);
    };
  };
  return {
    tileset: reader(readTileset),
    template: reader(readTemplate),
    has: files.has?.bind(files),
  };
}

export const imagesOf = (tileset: Tileset): Image[] =>
  [tileset, ...tileset.tiles.values()].flatMap(({ image }) => image ?? []);

/** Whether an image names a file, rather than holding its own picture or none. */
export const isFileImage = ({ source }: Image): boolean =>
  source !== '' && !source.startsWith('data:');

class Resolver {
  readonly missing = new Map<string, MissingFile>();

  constructor(private readonly source: DocumentSource) {}

  private miss(file: MissingFile): void {
    const key = `${file.owner}\n${file.path}`;
    if (!this.missing.has(key)) this.missing.set(key, file);
  }

  private load<T>(file: MissingFile, read: (path: string) => T | undefined): T | undefined {
    try {
      const document = read(file.path);
      if (!document) this.miss(file);
      return document;
    } catch (error) {
      if (!(error instanceof TiledError)) throw error;
      this.miss({ ...file, error });
      return undefined;
    }
  }

  picture(owner: string, image: Image): void {
    const path = resolvePath(owner, image.source);
    if (isFileImage(image) && this.source.has?.(path) === false) {
      this.miss({ kind: 'picture', path, owner, namedBy: image });
    }
  }

  tileset(owner: string, reference: TilesetReference): ResolvedTileset {
    const path = reference.source === undefined ? owner : resolvePath(owner, reference.source);
    const file = { kind: 'tileset', path, owner, namedBy: reference } as const;
    const tileset = reference.tileset ?? this.load(file, (at) => this.source.tileset(at));
    for (const image of tileset ? imagesOf(tileset) : []) this.picture(path, image);
    return { firstGid: reference.firstGid, reference, path, tileset };
  }

  template(owner: string, written: string, namedBy: Sourced): ResolvedTemplate | undefined {
    const path = resolvePath(owner, written);
    const template = this.load({ kind: 'template', path, owner, namedBy }, (at) =>
      this.source.template(at),
    );
    const tilesets = template?.tileset ? [this.tileset(path, template.tileset)] : [];
    return template && { path, template, tilesets };
  }
}

/** Loads what a map names. A file that is missing or broken is listed, and stops nothing. */
export function resolveMap(
  map: TiledMap,
  path: string,
  files: FileSource | DocumentSource,
): ResolvedMap {
  const resolver = new Resolver('read' in files ? documentsIn(files) : files);
  const tilesets = map.tilesets.map((reference) => resolver.tileset(path, reference));
  const templates = new Map<string, ResolvedTemplate>();
  const tried = new Set<string>();
  for (const layer of allLayers(map.layers)) {
    if (layer.kind === 'image' && layer.image) resolver.picture(path, layer.image);
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      if (!object.template || tried.has(object.template)) continue;
      tried.add(object.template);
      const template = resolver.template(path, object.template, object);
      if (template) templates.set(object.template, template);
    }
  }
  return { path, map, tilesets, templates, missing: [...resolver.missing.values()] };
}
