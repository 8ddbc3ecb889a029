// From gathered maps to a project that can be played: a new one, or one that they are added to.
import { Checker, type Checked } from '../../content/checker';
import { textFile } from '../../content/encoding';
import {
  changedPaths,
  GAME_FILE,
  IMPORTS_FILE,
  isGameFile,
  textOf,
  type Files,
  type ProjectFile,
} from '../../content/files';
import { OBJECTS } from '../../content/maps/check-objects';
import { levelNamesIn, type ProjectMap } from '../../content/maps/conventions';
import { isObjectClass } from '../../content/maps/game-objects';
import {
  hasMark,
  keyOfMark,
  markInWords,
  wallMarksOn,
  withLikelyMarks,
  type WallMark,
} from '../../content/maps/wall-marks';
import { isSolidLayer } from '../../content/maps/solid';
import { isError } from '../../content/problem';
import { NO_CLASS, type ClassMapping, type Walls } from '../../model/definitions/imported';
import { nameFromId } from '../../model/resolve';
import { nounFor } from '../../schema/describe';
import { counted, someOf } from '../../text/grammar';
import { capitalize } from '../../text/phrasebook';
import { effectiveObjects, writeMap, type EffectiveObject } from '../../tiled';
import { editsToDefine, missingOnMaps } from '../missing-definitions';
import { unusedName } from '../names';
import { inOrderOfPlay } from './first-level';
import { newGame, withClasses, withLevels, withWalls } from './game-file';
import type { Gathered } from './gather';
import { OwnTypesImport } from './own-types';
import { newRecord, overlay, recordIn, type Overlaid } from './record';
import { stemOf } from './source';
import { startCellOf, withStart } from './start';
import { mappingOf, suggestClasses, type ClassRow } from './suggest-classes';

export interface Choices {
  walls: Walls;
  /** By the key of a row, what its objects are. */
  classes: ReadonlyMap<string, string>;
}

export interface Imported {
  files: Files;
  checked: Checked;
  classes: ClassMapping[];
  /** What the designer would not see for themselves. */
  notes: string[];
}

export const editsBetween = (before: Files, after: Files): [string, ProjectFile | null][] =>
  changedPaths(before, after).map((path) => [path, after.get(path) ?? null]);

export class MapImport {
  readonly marks: WallMark[];
  /** The classes that the project has no mapping for yet. */
  readonly rows: ClassRow[];
  readonly suggested: Choices;
  private readonly checker = new Checker();
  private readonly laid: Overlaid;
  private readonly gamePath: string;
  private readonly base: Checked;
  private readonly objects: EffectiveObject[];

  /** With no `project`, it makes a new one. @throws EditError if game.yaml cannot be added to. */
  constructor(
    readonly gathered: Gathered,
    readonly project: Files = new Map(),
  ) {
    this.laid = overlay(project, gathered);
    this.gamePath = [...project.keys()].find(isGameFile) ?? GAME_FILE;
    this.write(this.laid.files, this.gamePath, this.gameWithLevels());
    this.base = this.checker.check(this.laid.files);
    const { maps, conventions } = this.base.catalog;
    const resolved = gathered.levels.flatMap(
      ({ map }): ProjectMap | [] => maps.get(map)?.resolved ?? [],
    );
    const offered = recordIn(project, gathered.name)?.offered ?? [];
    const { wallClasses } = gathered;
    this.objects = resolved
      .flatMap(effectiveObjects)
      .filter(({ mappedFrom }) => mappedFrom === undefined);
    const isWall = (name: string | undefined): boolean =>
      this.objects.every((one) => one.class !== name || isSolidLayer(one.layer));
    this.rows = suggestClasses(this.objects, gathered.levels).filter(
      ({ mapping }) => mapping.is !== NO_CLASS || !isWall(mapping.class),
    );
    const isMeant = ({ kind, name }: WallMark): boolean =>
      kind === 'classes' &&
      this.rows.some(({ mapping }) => mapping.class === name && mapping.is !== NO_CLASS);
    this.marks = wallMarksOn(resolved)
      .filter((mark) => !isMeant(mark))
      .map((mark) =>
        wallClasses
          ? { ...mark, isLikely: mark.kind === 'classes' && wallClasses.includes(mark.name) }
          : mark,
      );
    const isNew = (key: string): boolean => !offered.includes(key);
    this.suggested = {
      walls: withLikelyMarks(
        conventions.walls,
        this.marks.filter((mark) => isNew(keyOfMark(mark))),
      ),
      classes: new Map(
        this.rows.map(({ key, mapping }) => [key, isNew(key) ? mapping.is : NO_CLASS]),
      ),
    };
  }

  mappingAs({ mapping }: ClassRow, is: string): ClassMapping {
    if (is === mapping.is) return mapping;
    const { is: _, properties: __, ...fitting } = mapping;
    const these = this.objects.filter((one) => one.class === mapping.class);
    return mappingOf(fitting, is, these, this.gathered.levels);
  }

  make({ walls, classes: meanings }: Choices = this.suggested): Imported {
    const files = new Map(this.laid.files);
    const notes: string[] = [];
    const { conventions } = this.base.catalog;
    let game = withWalls(textOf(files.get(this.gamePath))!, conventions.walls, walls);
    let classes = this.rows
      .map((row) => this.mappingAs(row, meanings.get(row.key) ?? NO_CLASS))
      .filter(({ is, class: name = '', properties }) =>
        isObjectClass(name) ? is !== name || properties : is !== NO_CLASS,
      );
    const check = (): Checked => {
      this.write(files, this.gamePath, withClasses(game, conventions.classes.length, classes));
      return this.checker.check(files);
    };

    let checked = check();
    // Objects that only happen to have one of our classes are forgiven as mapped ones are.
    const faulty = this.classesAtFault(checked).filter(
      (name) => isObjectClass(name) && !classes.some((one) => one.class === name),
    );
    if (faulty.length > 0) {
      classes = [...classes, ...faulty.map((name) => ({ class: name, is: name }))];
      checked = check();
    }
    const types = new OwnTypesImport(
      {
        gathered: this.gathered,
        files: this.laid.files,
        offered: recordIn(this.project, this.gathered.name)?.offered ?? [],
        write: (texts) => {
          for (const [path, text] of texts) this.write(files, path, text);
          return (checked = check());
        },
      },
      checked,
    );
    types.make();
    notes.push(...types.notes);
    const missing = missingOnMaps(checked.catalog);
    for (const [path, text] of editsToDefine({ files, catalog: checked.catalog }, missing))
      this.write(files, path, text);
    for (const kind of new Set(missing.map((one) => one.kind))) {
      const ids = missing.filter((one) => one.kind === kind).map(({ id }) => id);
      notes.push(
        `Made ${counted(ids.length, nounFor(checked.catalog.format, kind))} that the maps name, with default values: ${someOf(ids)}.`,
      );
    }
    if (this.project.size === 0) {
      const levels = inOrderOfPlay(this.gathered.levels, checked.catalog);
      game = withWalls(newGame(this.title, levels), conventions.walls, walls);
    }
    notes.unshift(...this.placeStarts(files, checked));
    const offered = [
      ...types.offered,
      ...this.marks.filter((one) => one.isLikely).map(keyOfMark),
      ...this.rows.flatMap(({ key, mapping }) => (isObjectClass(mapping.class ?? '') ? [] : key)),
    ];
    files.set(IMPORTS_FILE, newRecord(files, this.gathered, this.laid.fresh, offered));
    checked = check();
    return {
      files,
      checked,
      classes,
      notes: [...this.gathered.notes, ...this.laid.notes, ...notes],
    };
  }

  /** The marks that make walls, in words. */
  wallsInWords(walls: Walls): string[] {
    return this.marks.filter((mark) => mark.isBuiltIn || hasMark(walls, mark)).map(markInWords);
  }

  private get title(): string {
    return capitalize(nameFromId(stemOf(this.gathered.name))) || 'Imported maps';
  }

  private write(files: Map<string, ProjectFile>, path: string, text: string): void {
    const old = files.get(path);
    if (text !== textOf(old))
      files.set(path, old && 'text' in old ? { ...old, text } : textFile(text));
  }

  private gameWithLevels(): string {
    const { project, gathered, laid } = this;
    if (project.size === 0) return newGame(this.title, gathered.levels);
    const levels = levelNamesIn(this.checker.check(project).catalog.game.value);
    const ids = levels.map(({ id }) => id);
    // A level that the designer has taken out stays out.
    const added = gathered.levels
      .filter(
        ({ map }) =>
          !project.has(map) && laid.files.has(map) && !levels.some((one) => one.map === map),
      )
      .map(({ id, map }) => ({ id: ids[ids.push(unusedName(id, ids)) - 1]!, map }));
    return withLevels(textOf(project.get(this.gamePath)) ?? '', levels, added, laid.removed);
  }

  /** Those of the imported objects that have an error, other than a definition that can be made. */
  private classesAtFault({ problems, catalog }: Checked): string[] {
    const missing = missingOnMaps(catalog).map(({ id }) => `"${id}"`);
    const names = problems.filter(isError).flatMap(({ file, path, message }) => {
      const resolved = this.laid.fresh.has(file) && catalog.maps.get(file)?.resolved;
      if (!resolved || path?.[0] !== OBJECTS || missing.some((id) => message.includes(id)))
        return [];
      return effectiveObjects(resolved).find(({ object }) => object.id === path[1])?.class ?? [];
    });
    return [...new Set(names)];
  }

  private placeStarts(files: Map<string, ProjectFile>, { catalog }: Checked): string[] {
    const placed = this.gathered.levels.flatMap(({ id, map }) => {
      const { play, resolved } = catalog.maps.get(map) ?? {};
      const isNeeded =
        this.laid.fresh.has(map) && play && !play.objects.some((one) => one.class === 'start');
      const cell = isNeeded && startCellOf(resolved!, play);
      if (!cell) return [];
      const format = resolved!.map.origin?.element ? 'xml' : 'json';
      this.write(files, map, writeMap(withStart(resolved!.map, cell), format));
      return id;
    });
    return placed.length > 0
      ? [`Placed a start on the largest open area of ${someOf(placed)}.`]
      : [];
  }
}
