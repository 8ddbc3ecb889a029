// Finds a project's Tiled files, and reads again only those that changed.
import { isSameList } from '../../model/memoize';
import { didYouMean } from '../../model/suggest';
import { leavesRoot, notOfKind, resolveMap } from '../../tiled';
import type {
  DocumentKind,
  DocumentSource,
  MissingFile,
  TiledDocument,
  TiledMap,
  Tileset,
} from '../../tiled';
import type { Files, ProjectFile } from '../files';
import type { Problem } from '../problem';
import { withConventions, type Conventions } from './conventions';
import { brokenUnit, mapUnit, type MapUnit } from './map-unit';
import { resizedSheets } from './sheet-sizes';
import { TiledFile } from './tiled-file';

const TILED_NAME = /\.(tmx|tmj|json|tsx|tsj|tx|tj)$/i;

export interface ReadMaps {
  /** The same object for as long as every map is. */
  units: Map<string, MapUnit>;
  /** By path, the tilesets in files of their own. One that cannot be read has no value. */
  tilesets: Map<string, Tileset | undefined>;
  /** Those of tilesets and templates, and of references to files. */
  problems: Problem[];
}

interface Cached {
  unit: MapUnit;
  /** Every file that it was made from, as it was then. */
  inputs: Map<string, ProjectFile | undefined>;
}

/** What an unreadable file was meant to be. Other programs also use `.json` and `.tsx`. */
function presumedKind({ path, text }: TiledFile): DocumentKind | undefined {
  if (/\.tm[xj]$/i.test(path)) return 'map';
  if (/\.t[xj]$/i.test(path)) return 'template';
  if (/\.tsx$/i.test(path)) return /<tileset\s/.test(text) ? 'tileset' : undefined;
  if (/\.tsj$/i.test(path)) return 'tileset';
  if (
    /"(tilelayer|orientation|infinite|nextobjectid)"/.test(text) &&
    /"(tile\w+|compressionlevel)"/.test(text)
  )
    return 'map';
  return /"tilewidth"/.test(text) ? 'tileset' : undefined;
}

function missingMessage({ kind, path, error }: MissingFile, files: Files): string {
  if (error) return `"${path}" cannot be used as a ${kind}. ${error.message}`;
  if (leavesRoot(path))
    return `The ${kind} "${path}" is outside the project. Copy it in, and point to the copy.`;
  const ending = (pattern: RegExp): string[] =>
    [...files.keys()].filter((other) => pattern.exec(other)?.[0] === pattern.exec(path)?.[0]);
  const [moved] = ending(/[^/]*$/);
  const advice = moved ? ` Did you mean "${moved}"?` : didYouMean(path, ending(/[^.]*$/));
  return `The ${kind} "${path}" is missing.${advice}`;
}

export class ProjectMaps {
  private files: Files = new Map();
  private parsed = new Map<string, TiledFile>();
  private units = new Map<string, MapUnit>();
  private cached = new Map<string, Cached>();

  /** `named` are the paths that levels give, which are maps whatever they are called. */
  read(
    files: Files,
    paths: readonly string[],
    named: ReadonlySet<string>,
    conventions: Conventions,
  ): ReadMaps {
    this.files = files;
    this.parsed = new Map([...this.parsed].filter(([path]) => files.has(path)));
    const previous = this.cached;
    this.cached = new Map();
    const result: ReadMaps = { units: new Map(), tilesets: new Map(), problems: [] };
    for (const path of paths.filter((one) => TILED_NAME.test(one) || named.has(one))) {
      const file = this.parse(path)!;
      const { document, error, text } = file;
      const kind =
        document?.kind ?? (error || !/\.json$/i.test(path) ? presumedKind(file) : undefined);
      const wanted = named.has(path) ? 'map' : kind;
      if (!wanted) continue;
      const problems =
        error || document?.kind === wanted
          ? file.problems
          : [file.problemOf(notOfKind(wanted, document?.kind, text))];
      if (wanted === 'tileset')
        result.tilesets.set(path, document?.kind === wanted ? document.tileset : undefined);
      if (document?.kind === 'map')
        result.units.set(path, this.unitOf(file, document.map, conventions, previous.get(path)));
      else if (wanted === 'map') result.units.set(path, brokenUnit(file, problems));
      else result.problems.push(...problems);
      result.problems.push(...resizedSheets(file, (one) => files.get(one)));
    }
    const missing = [...result.units.values()].flatMap((unit) => unit.resolved?.missing ?? []);
    const reported = new Set(result.problems.map(({ file }) => file));
    result.problems.push(...missing.flatMap((one) => this.problemsOf(one, reported)));
    if (isSameList([...result.units.values()], [...this.units.values()])) result.units = this.units;
    this.units = result.units;
    return result;
  }

  private parse(path: string): TiledFile | undefined {
    const file = this.files.get(path);
    const known = this.parsed.get(path);
    if (file && !isSame(file, known?.file))
      this.parsed.set(path, new TiledFile(path, file, known?.document));
    return this.parsed.get(path);
  }

  /** A broken file has its problem in itself; a missing or mistaken one, where it is named. */
  private problemsOf(missing: MissingFile, reported: ReadonlySet<string>): Problem[] {
    const target = missing.error && this.parse(missing.path.normalize('NFC'));
    if (target && !target.document && reported.has(target.path)) return [];
    if (target?.error) return target.problems;
    const severity = missing.kind === 'picture' ? 'warning' : 'error';
    const owner = this.parse(missing.owner.normalize('NFC'))!;
    return [owner.problemAt(missing.namedBy, missingMessage(missing, this.files), severity)];
  }

  private unitOf(
    file: TiledFile,
    map: TiledMap,
    conventions: Conventions,
    earlier: Cached | undefined,
  ): MapUnit {
    const isFresh =
      earlier?.unit.resolved?.conventions === conventions &&
      [...earlier.inputs].every(([path, was]) => isSame(this.files.get(path), was));
    const cached = isFresh ? earlier : this.resolve(file, map, conventions);
    this.cached.set(file.path, cached);
    return cached.unit;
  }

  private resolve(file: TiledFile, map: TiledMap, conventions: Conventions): Cached {
    const inputs: Cached['inputs'] = new Map();
    const has = (written: string): boolean => {
      const path = written.normalize('NFC');
      inputs.set(path, this.files.get(path));
      return this.files.has(path);
    };
    const load = <K extends DocumentKind>(path: string, kind: K) => {
      if (!has(path)) return undefined;
      const { document, error, text } = this.parse(path.normalize('NFC'))!;
      if (document?.kind !== kind) throw error ?? notOfKind(kind, document?.kind, text);
      return document as Extract<TiledDocument, { kind: K }>;
    };
    const source: DocumentSource = {
      has,
      tileset: (path) => load(path, 'tileset')?.tileset,
      template: (path) => load(path, 'template')?.template,
    };
    const resolved = withConventions(resolveMap(map, file.path, source), conventions);
    const fileAt = (path: string) => this.files.get(path.normalize('NFC'));
    const unit = mapUnit(file, resolved, [...inputs.keys()], fileAt);
    return { unit, inputs: inputs.set(file.path, file.file) };
  }
}

/** Text is compared as well, since a worker is sent copies. */
function isSame(a: ProjectFile | undefined, b: ProjectFile | undefined): boolean {
  return a === b || (!!a && !!b && 'text' in a && 'text' in b && a.text === b.text);
}
