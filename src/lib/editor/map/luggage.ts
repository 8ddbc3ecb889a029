// The files that pasted tiles and objects need, on their way into the project that they are pasted in.
import { isSameFile, type Files, type ProjectFile } from '../../content/files';
import { documentIn } from '../../project/documents';
import { unusedPath } from '../../project/names';
import { relativePath, resolvePath, type ResolvedTileset } from '../../tiled';
import { withPicturePaths } from '../../tiled/edit/tilesets';
import { referencesIn, repoint } from '../../tiled/references';
import { fileIn } from './map-file';

export interface ProjectFiles {
  id: string;
  files: Files;
}

export class Luggage {
  /** What the project must gain, by path. */
  readonly added = new Map<string, ProjectFile>();
  /** Those whose own files are being fetched, since a faulty file may name itself. */
  readonly #opened = new Set<string>();

  constructor(
    private readonly from: ProjectFiles,
    private readonly to: ProjectFiles,
  ) {}

  /** Where a file will be. It comes with all that it names, and never replaces another. */
  file(path: string): string {
    const original = fileIn(this.from.files, path);
    const isAtHome = this.from.id === this.to.id && fileIn(this.to.files, path);
    if (!original || isAtHome) return path;
    const file = this.#repointed(path, original);
    const taken: string[] = [];
    for (;;) {
      const at = unusedPath(path.normalize('NFC'), taken);
      const there = this.to.files.get(at) ?? this.added.get(at);
      if (!there) this.added.set(at, file);
      if (!there || isSameFile(there, file)) return at;
      taken.push(at);
    }
  }

  tileset(one: ResolvedTileset): ResolvedTileset {
    const { firstGid, tileset } = one.reference;
    if (!tileset) return { ...one, path: this.file(one.path) };
    const moved = withPicturePaths(tileset, (source) => this.#named(one.path, source));
    return { ...one, tileset: moved, reference: { firstGid, tileset: moved } };
  }

  /** A file stays in its folder, so its owner's paths change only where a name was taken. */
  #named(owner: string, written: string): string {
    const path = resolvePath(owner, written);
    const at = this.file(path);
    return at === path ? written : relativePath(owner, at);
  }

  #repointed(path: string, file: ProjectFile): ProjectFile {
    const document = documentIn(path, file);
    if (!document || !('text' in file) || this.#opened.has(path)) return file;
    this.#opened.add(path);
    const changes = referencesIn(document)
      .map(({ written }) => [written, this.#named(path, written)] as const)
      .filter(([written, now]) => written !== now);
    this.#opened.delete(path);
    return { ...file, text: repoint(file.text, new Map(changes)) };
  }
}
