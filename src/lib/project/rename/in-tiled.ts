// Finds and changes names in maps, tilesets and templates: in properties, and in paths to files.
import type { Catalog } from '../../content/catalog';
import { textOf, type Files } from '../../content/files';
import { OBJECTS } from '../../content/maps/check-objects';
import { isObjectClass, isWrittenAsYaml } from '../../content/maps/game-objects';
import { cellOfObject } from '../../content/maps/geometry';
import { TERRAIN_PROPERTY } from '../../content/maps/terrain';
import { FORMAT } from '../../engine';
import { dataAt, own, type Data, type KeyPath } from '../../model/data';
import type { Field, Fields } from '../../model/fields';
import { classesOf, type Format } from '../../model/format';
import { replaced, visitSpans, type Replacement, type Span } from '../../model/names';
import { childField } from '../../model/walk';
import { nameOf, spansIn, wholeSpan } from '../../names/spans';
import { fieldsOfObject } from '../../names/values';
import {
  allLayers,
  effectiveObjects,
  formatOf,
  isTiledProject,
  resolvePath,
  TiledError,
  type Point,
  type Properties,
  type Property,
  type Sourced,
  type TiledDocument,
  type Tileset,
} from '../../tiled';
import { declaredMember } from '../../tiled/member-types';
import { referencesIn, repoint } from '../../tiled/references';
import { isText, writtenAttribute, writtenProperties, type Written } from '../../tiled/written';
import { documentIn, readingOf } from '../documents';
import { visitPath } from './file-paths';
import { searchValue } from './in-yaml';
import type { Search } from './mention';

/** Something with properties, and the fields that give them a meaning. */
interface Holder {
  thing: Sourced & { readonly properties: Properties };
  fields: Fields;
  /** Set on objects, whose names can be referred to. */
  path?: KeyPath;
  cell?: Point;
}

const ON_GROUND: Fields = { [TERRAIN_PROPERTY]: { type: 'ref', to: 'terrain', help: '' } };

const fieldsOf = (format: Format, name = ''): Fields =>
  isObjectClass(name) ? fieldsOfObject(format, name) : (own(classesOf(format), name)?.fields ?? {});

const inTileset = (format: Format, tileset: Tileset): Holder[] => [
  ...[
    tileset,
    ...tileset.wangSets.flatMap((set) => [set, ...set.colors]),
    ...[...tileset.tiles.values()].flatMap(({ collision }) => collision?.objects ?? []),
  ].map((thing) => ({ thing, fields: {} })),
  ...[...tileset.tiles.values()].map((tile) => ({
    thing: tile,
    fields: { ...ON_GROUND, ...fieldsOf(format, tile.class) },
  })),
];

function inDocument(format: Format, document: TiledDocument): Holder[] {
  if (document.kind === 'tileset') return inTileset(format, document.tileset);
  if (document.kind === 'template') {
    const { object } = document.template;
    return [{ thing: object, fields: fieldsOf(format, object.class), path: [] }];
  }
  const { map } = document;
  return [
    { thing: map, fields: {} },
    ...allLayers(map.layers).map((layer) => ({ thing: layer, fields: ON_GROUND })),
    ...map.tilesets.flatMap(({ tileset }) => (tileset ? inTileset(format, tileset) : [])),
  ];
}

/** By file. An object's class also gives a meaning to what its template and its tile lend it. */
function placedHolders(catalog: Catalog): Map<string, Map<string, Holder>> {
  const byFile = new Map<string, Map<string, Holder>>();
  const add = (written: string, key: string, holder: Holder): void => {
    const file = written.normalize('NFC');
    byFile.set(file, (byFile.get(file) ?? new Map<string, Holder>()).set(key, holder));
  };
  for (const [file, { resolved }] of catalog.maps) {
    for (const placed of resolved ? effectiveObjects(resolved) : []) {
      const { object, tile } = placed;
      const fields = fieldsOf(catalog.format, placed.class);
      const cell = cellOfObject(resolved!.map, placed);
      add(file, `${object.id}`, { thing: object, fields, path: [OBJECTS, object.id], cell });
      const template = resolved!.templates.get(object.template ?? '');
      if (template) add(template.path, placed.class, { thing: template.template.object, fields });
      const key = `${tile?.from.firstGid} ${tile?.id} ${placed.class}`;
      if (tile?.tile) add(tile.from.path, key, { thing: tile.tile, fields });
    }
  }
  return byFile;
}

class TiledSearch {
  private readonly replacements: Replacement[] = [];

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly search: Search,
    /** Where the file is going, since the paths in it are relative. */
    private readonly destination: string,
    private readonly files: Files,
    /** What each .tiled-project file holds. */
    private readonly projects: Data[],
  ) {}

  run(document: TiledDocument, holders: Holder[]): string {
    for (const holder of holders) this.holder(holder);
    const saved =
      document.kind === 'map' ? document.map : document.kind === 'tileset' && document.tileset;
    const exported = saved && saved.editorSettings?.export;
    // Tiled writes a dot for no target.
    if (exported && exported.target !== '.') this.changePath(writtenAttribute(exported, 'target'));
    const paths = referencesIn(document).flatMap(({ written }): [string, string][] => {
      const path = this.filePath(written, Math.max(0, this.text.indexOf(written)));
      return path === written ? [] : [[written, path]];
    });
    const text = replaced(this.text, this.replacements);
    return paths.length > 0 ? repoint(text, new Map(paths)) : text;
  }

  private visit(span: Span, path: KeyPath = [], cell?: Point, isDeclaration = false) {
    const { file } = this;
    return this.search.visit({ ...span, file, owner: file, path, cell, isDeclaration });
  }

  private filePath(written: string, start: number): string {
    const { file, destination, search } = this;
    return visitPath({ file, destination, search }, written, start);
  }

  private changePath(written: Written | undefined): void {
    this.change(written, (text, start) => this.filePath(text, start));
  }

  /** The paths in a property that means nothing to the game, however deep in classes and lists. */
  private paths(property: Property, written: Written | undefined): void {
    if (property.type === 'file') return this.changePath(written);
    if (!written || isText(written)) return;
    if (property.type === 'list')
      property.value.forEach((entry, index) => this.paths(entry, written.get(index)));
    if (property.type !== 'class') return;
    for (const [name, member] of property.value)
      this.paths(this.typed(property, name, member), written.get(name));
  }

  /** JSON gives a member no type. Tiled's project does; failing that, it is a path if it leads to a file. */
  private typed(owner: Property, name: string, member: Property): Property {
    if (member.origin) return member;
    const declared = this.projects
      .map((one) => declaredMember(one, owner.propertyType, name))
      .find(Boolean);
    if (member.type === 'class') {
      const propertyType = dataAt(declared, ['propertyType']);
      return typeof propertyType === 'string' ? { ...member, propertyType } : member;
    }
    if (member.type !== 'string') return member;
    const isPath = declared
      ? dataAt(declared, ['type']) === 'file'
      : this.files.has(nameOf('files', resolvePath(this.file, member.value)).id);
    return isPath ? { ...member, type: 'file' } : member;
  }

  private change(written: Written | undefined, to: (text: string, start: number) => string): void {
    if (!isText(written) || written.text.trim() === '') return;
    const text = to(written.text, written.start);
    if (text !== written.text)
      this.replacements.push([written.start, written.end, written.encode(text)]);
  }

  private holder({ thing, fields, path, cell }: Holder): void {
    this.change(path && writtenAttribute(thing, 'name'), (text, start) => {
      return this.visit(wholeSpan('objects', text, start), path, cell, true) ?? text;
    });
    if (thing.properties.size === 0) return;
    const written = writtenProperties(thing);
    for (const [key, property] of thing.properties) {
      const field = own(fields, key);
      const text = written.get(key);
      const id = field?.ownName;
      this.change(
        id === undefined ? undefined : writtenAttribute(property, 'name'),
        (name, start) => {
          const span = { ...wholeSpan('ownFields', name, start), id: id ?? '' };
          return this.visit(span, [...(path ?? []), key], cell) ?? name;
        },
      );
      if (field && text) this.property(field, text, [...(path ?? []), key], cell);
      else if (!field) this.paths(property, text);
      else if (this.search.mayBeIn(String(property.value)))
        this.search.doubt(this.file, 0, 'This file is too old to change. Save it in Tiled first.');
    }
  }

  private property(field: Field, written: Written, path: KeyPath, cell?: Point): void {
    if (!isText(written)) {
      for (const [key, member] of written) {
        const child = childField(field, key, FORMAT.vocabulary);
        if (child) this.property(child, member, [...path, key], cell);
      }
      return;
    }
    this.change(written, (text, start) => {
      const visit = (span: Span, within: KeyPath = []) => {
        const placed = { ...span, start: start + span.start, end: start + span.end };
        return this.visit(placed, [...path, ...within], cell);
      };
      if (isWrittenAsYaml(field)) {
        const doubt = (_: number, cause: string) => this.search.doubt(this.file, start, cause);
        return searchValue(text, field, {
          format: FORMAT,
          mayBeIn: this.search.mayBeIn,
          visit,
          doubt,
        });
      }
      const spans =
        field.type === 'list'
          ? [...text.matchAll(/[^,]+/g)].flatMap(({ 0: entry, index }) =>
              spansIn(FORMAT, field.of, entry).map((span) => ({
                ...span,
                start: span.start + index,
                end: span.end + index,
              })),
            )
          : spansIn(FORMAT, field, text);
      return visitSpans(text, spans, visit);
    });
  }
}

const projectsIn = (files: Files): Data[] =>
  [...files].flatMap(([path, file]) => {
    try {
      return isTiledProject(path) ? [JSON.parse(textOf(file) ?? '') as Data] : [];
    } catch {
      return [];
    }
  });

/** The new text of each Tiled file that `search` changes. `moves` are files that get a new path. */
export function searchTiled(
  files: Files,
  catalog: Catalog,
  search: Search,
  moves: ReadonlyMap<string, string>,
): [path: string, text: string][] {
  let projects: Data[] | undefined;
  let placed: ReturnType<typeof placedHolders> | undefined;
  return [...files].flatMap(([path, file]): [string, string][] => {
    const text = formatOf(path) && textOf(file);
    if (!text || !(moves.has(path) || search.mayBeIn(text))) return [];
    const map = catalog.maps.get(path)?.resolved?.map;
    const document = map ? { kind: 'map' as const, map } : documentIn(path, file);
    if (!document) {
      const isOurs =
        catalog.maps.has(path) || !/\.(json|tsx)$/i.test(path) || /<tileset\s/.test(text);
      if (isOurs && readingOf(path, file) instanceof TiledError)
        search.doubt(path, 0, 'This file cannot be read. Mend it first.');
      return [];
    }
    placed ??= placedHolders(catalog);
    const holders = [
      ...inDocument(catalog.format, document),
      ...(placed.get(path)?.values() ?? []),
    ];
    const result = new TiledSearch(
      path,
      text,
      search,
      moves.get(path) ?? path,
      files,
      (projects ??= projectsIn(files)),
    ).run(document, holders);
    return result === text ? [] : [[path, result]];
  });
}
