import { FORMAT, resolveContent, type Content } from '../engine';
import { BUNDLE_FORMAT, type Bundle } from '../model/bundle';
import { mapValues, tableOf, type DataMap } from '../model/data';
import { kindsOf, type Format } from '../model/format';
import { memoize } from '../model/memoize';
import { withOwnTypes } from '../model/own-types';
import { isWorld } from '../tiled';
import { assetsOf } from './assets';
import { errorsReachedFrom } from './blocking';
import { Catalog } from './catalog';
import { checkChoices, problemsAcrossChoices } from './checks/choices';
import { duplicateIds, extendsCircles, idleModifiers } from './checks/definitions';
import { eachDefinition } from './checks/each';
import { atTop, fileProblems, skippedLink } from './checks/files';
import { generatorFaults } from './checks/generators';
import { idleContent } from './checks/idle';
import { modeProblems } from './checks/modes';
import { ownTypeProblems } from './checks/own-types';
import { danglingReferences } from './checks/references';
import { gameRuleProblems, ruleFindings } from './checks/rules';
import { spriteProblems } from './checks/sprites';
import { terrainFindings } from './checks/terrain';
import { unknownBlanks } from './checks/text';
import { isDataOnly, NO_LEVELS } from './data-only';
import { GAME_FILE, isGameFile, isStray, kindOfFile, textOf, type Files } from './files';
import { namedFiles } from './game-files';
import { mappingFindings } from './maps/class-mapping';
import { conventionsOf, levelNamesIn } from './maps/conventions';
import { edgesOf } from './maps/edges';
import { levelMaps } from './maps/level-maps';
import { palettesInUse } from './maps/palette';
import { ProjectMaps } from './maps/project-maps';
import { withPlainMapPaths } from './maps/connections';
import { sideFilesIn } from './maps/side-files';
import { isError, sortProblems, type Problem } from './problem';
import { recordedRenames } from './renames';
import { withSheetValues } from './sprite-sheets';
import { typesFileIn } from './types/file';
import type { Definition, YamlUnit } from './unit';
import { definitionsIn, gameIn, type YamlFile } from './yaml-units';
import { readPassages, type YamlText } from './yaml/entries';

export interface CheckOptions {
  /** The icons that exist. Without this, icon names go unchecked. */
  icons?: ReadonlySet<string>;
  /** Symbolic links that were not followed, since they lead out of the project. */
  skippedLinks?: readonly string[];
}

export interface Checked {
  problems: Problem[];
  /** What stops play: the errors in content that the game uses, or else that there are no levels. */
  blocking: Problem[];
  /** Faulty values are left out, so it can always be resolved; it can be played if nothing blocks. */
  bundle: Bundle;
  /** The bundle resolved, with no difficulty applied. */
  content: Content;
  catalog: Catalog;
  /** The paths of the files that the game names, whether they are there or not. */
  named: ReadonlySet<string>;
}

interface Cached<U> {
  yaml: YamlText;
  result: YamlFile<U>;
}

const plainGame = memoize((game: YamlUnit, isThere: boolean) => {
  const unit = withPlainMapPaths(game);
  return isThere ? unit : { ...unit, problems: [] };
});

const playableMaps = memoize(levelMaps);

const knownEdges = memoize(edgesOf);

const withDifficulties = memoize((game: DataMap, json: string): DataMap => ({
  ...game,
  difficulties: JSON.parse(json),
}));

/** As JSON, so that the same names count as the same argument. */
const arrivalNames = (uses: Catalog['uses']): string =>
  JSON.stringify(
    [...uses.of('objects')]
      .flatMap(([id, all]) => (all.some(({ level }) => level !== undefined) ? id : []))
      .sort(),
  );

const bundleOf = ({ format, game, shelves, maps, edges, uses }: Catalog): Bundle => ({
  format: BUNDLE_FORMAT,
  game: game.value,
  ...(format.own && { types: format.own.types }),
  definitions: mapValues(shelves, ({ values }) => values),
  maps: playableMaps(maps, levelNamesIn(game.value), edges, arrivalNames(uses)),
});

/** Add here what can be told from one definition and what it inherits. */
const definitionProblems = eachDefinition((definition, resolved, format) => [
  ...idleModifiers(format, definition, resolved),
  ...ruleFindings(definition, resolved),
  ...terrainFindings(definition, resolved),
]);

/**
 * Checks a project again and again. Whatever an edit leaves alone stays the same object, from its
 * parsed entry to its resolved values, so that what was worked out from it can be memoized.
 */
export class Checker {
  private cache = new Map<string, Cached<YamlUnit>>();
  private readonly maps = new ProjectMaps();
  private catalog: Catalog | undefined;

  private format: Format;

  /** A project's own types are added to `base`. */
  constructor(private readonly base: Format = FORMAT) {
    this.format = base;
  }

  check(files: Files, options: CheckOptions = {}): Checked {
    const paths = [...files.keys()].filter((path) => !isStray(path)).sort();
    const gamePath = paths.find(isGameFile);
    const typesFile = typesFileIn(files, this.base);
    this.use(withOwnTypes(this.base, typesFile?.types));
    const { game, definitionFiles } = this.readYaml(files, gamePath ?? GAME_FILE, paths);
    const yamlFiles = [
      game,
      ...(typesFile ? [typesFile] : []),
      ...Object.values(definitionFiles).flat(),
    ];
    const gameUnit = plainGame(game.units[0]!, gamePath !== undefined);
    const levelPaths = gameUnit.references.flatMap(({ to, id }) => (to === 'maps' ? id : []));
    const { renames, problems: ofRenames } = recordedRenames(files, this.format);
    const sideFiles = sideFilesIn(files, paths);
    const conventions = conventionsOf(
      gameUnit.value,
      sideFiles,
      renames,
      this.format,
      this.catalog?.conventions,
    );
    const maps = this.maps.read(files, paths, new Set(levelPaths), conventions);
    const worlds = sideFiles.filter(({ path }) => isWorld(path));
    const catalog = (this.catalog = new Catalog(
      {
        format: this.format,
        game: gameUnit,
        types: typesFile?.units[0],
        definitionFiles,
        maps: maps.units,
        conventions,
        edges: knownEdges(maps.units, levelNamesIn(gameUnit.value), ...worlds),
        tilesets: maps.tilesets,
        unread: yamlFiles.flatMap((file) => file.unread || []).join('\n'),
        icons: options.icons,
        paths,
      },
      this.catalog,
    ));

    const draft = withSheetValues(bundleOf(catalog), catalog, files);
    const content = resolveContent(draft, { difficulty: null }, this.format);
    const { difficulties, extremes, ...choices } = checkChoices(catalog, content);
    const tilesets = palettesInUse(catalog, choices.references, files);
    const assets = assetsOf(files, catalog, choices.references);
    const bundle = {
      ...draft,
      ...(renames.length > 0 && { renames }),
      ...assets,
      ...tilesets,
      game: withDifficulties(draft.game, JSON.stringify(difficulties)),
    };
    const named = namedFiles(catalog, choices.references);
    const missing = `There is no ${GAME_FILE} here. A project needs one, with format, title and levels.`;
    const problems = [
      ...(gamePath ? [] : [atTop(GAME_FILE, 'error', missing)]),
      ...fileProblems(files, { catalog, named }),
      ...(options.skippedLinks ?? []).map(skippedLink),
      ...yamlFiles.flatMap((file) => file.problems),
      ...[gameUnit, ...(typesFile?.units ?? []), ...catalog.faulty, ...maps.units.values()].flatMap(
        (unit) => unit.problems,
      ),
      ...danglingReferences(catalog),
      ...maps.problems,
      ...sideFiles.flatMap((file) => file.problems),
      ...mappingFindings(conventions.classes).map(catalog.game.place),
      ...ofRenames,
      ...duplicateIds(catalog),
      ...extendsCircles(catalog),
      ...definitionProblems(catalog, content),
      ...ownTypeProblems(catalog, content),
      ...gameRuleProblems(catalog, content),
      ...generatorFaults(catalog, content, bundle),
      ...spriteProblems(catalog, content, files),
      ...modeProblems(catalog, content),
      ...choices.problems,
      ...problemsAcrossChoices(catalog, bundle, extremes),
      ...unknownBlanks(content).map(catalog.game.place),
    ];

    // With an error about, what seems unused or never set may only be misspelled.
    if (!problems.some(isError))
      problems.push(...idleContent(catalog, content, choices.references));

    const roots = [...catalog.game.references, ...choices.references];
    const blocking = errorsReachedFrom(catalog, problems, roots);
    if (blocking.length === 0 && isDataOnly(content))
      blocking.push(atTop(gameUnit.file, 'error', NO_LEVELS));
    return { problems: sortProblems(problems), blocking, bundle, content, catalog, named };
  }

  /** Nothing that was read holds in another format. */
  private use(format: Format): void {
    if (format === this.format) return;
    this.format = format;
    this.cache = new Map();
    this.catalog = undefined;
  }

  private readYaml(files: Files, gamePath: string, paths: string[]) {
    const previous = this.cache;
    this.cache = new Map();
    const read = <U extends YamlUnit>(path: string, make: (yaml: YamlText) => YamlFile<U>) => {
      const text = textOf(files.get(path)) ?? '';
      let cached = previous.get(path) as Cached<U> | undefined;
      if (cached?.yaml.text !== text) {
        const yaml = readPassages(text, cached?.yaml);
        cached = { yaml, result: make(yaml) };
      }
      this.cache.set(path, cached);
      return cached.result;
    };
    const definitionFiles = tableOf(kindsOf(this.format), (): YamlFile<Definition>[] => []);
    for (const path of paths) {
      const kind = kindOfFile(this.format, path);
      if (kind)
        definitionFiles[kind].push(
          read(path, (yaml) => definitionsIn(this.format, path, kind, yaml)),
        );
    }
    return { game: read(gamePath, (yaml) => gameIn(this.format, gamePath, yaml)), definitionFiles };
  }
}

export const checkProject = (files: Files, options?: CheckOptions): Checked =>
  new Checker().check(files, options);
