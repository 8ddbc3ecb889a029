import type { Content } from '../engine/format';
import { resolveContent } from '../engine/game';
import { BUNDLE_FORMAT, type Bundle } from '../model/bundle';
import { KINDS, type Kind } from '../model/fields';
import { closest } from '../model/suggest';
import { assetsOf } from './assets';
import { errorsReachedFrom } from './blocking';
import { Catalog } from './catalog';
import { checkChoices, problemsAcrossChoices } from './checks/choices';
import { duplicateIds, extendsCircles, idleModifiers } from './checks/definitions';
import { generatorFaults } from './checks/generators';
import { idleContent } from './checks/idle';
import { modeProblems } from './checks/modes';
import { ruleProblems } from './checks/rules';
import { unknownBlanks } from './checks/text';
import { GAME_FILE, isGameFile, isStray, isYaml, kindOfFile, textOf, type Files } from './files';
import { palettesInUse } from './maps/palette';
import { ProjectMaps } from './maps/project-maps';
import { pictureSize } from './maps/tile-art';
import { levelMaps, withPlainMapPaths } from './maps/ways';
import { isError, sortProblems, type Problem } from './problem';
import type { Definition, YamlUnit } from './unit';
import { definitionsIn, gameIn, type YamlFile } from './yaml-units';
import { readPassages, type PlacedPassage } from './yaml/entries';

export interface CheckOptions {
  /** The icons that exist. Without this, icon names go unchecked. */
  icons?: ReadonlySet<string>;
}

export interface Checked {
  problems: Problem[];
  /** The errors that stop play: those in content that the game uses. */
  blocking: Problem[];
  /** Faulty values are left out, so it can always be resolved; it can be played if nothing blocks. */
  bundle: Bundle;
  /** The bundle resolved, with no difficulty applied. */
  content: Content;
  catalog: Catalog;
}

interface Cached<U> {
  text: string;
  passages: PlacedPassage[];
  result: YamlFile<U>;
}

const atTop = (file: string, severity: Problem['severity'], message: string): Problem => ({
  severity,
  file,
  line: 1,
  column: 1,
  message,
  owner: file,
});

/** YAML in a folder whose name is nearly right would otherwise be ignored without a word. */
function misplaced(path: string): Problem | [] {
  const folder = isYaml(path) && !kindOfFile(path) && closest(path.split(/[/.]/)[0]!, KINDS);
  return folder ? atTop(path, 'warning', `This file is not read. Move it into ${folder}/.`) : [];
}

function bundleOf(catalog: Catalog): Bundle {
  const valuesOf = (kind: Kind) => [...catalog.ofKind(kind)].map(([id, { value }]) => [id, value]);
  const definitions = Object.fromEntries(
    KINDS.map((kind) => [kind, Object.fromEntries(valuesOf(kind))]),
  );
  return {
    format: BUNDLE_FORMAT,
    game: catalog.game.value,
    definitions: definitions as Bundle['definitions'],
    maps: levelMaps(catalog.maps),
  };
}

/** Checks a project again and again, parsing and validating only the entries that changed. */
export class Checker {
  private cache = new Map<string, Cached<YamlUnit>>();
  private readonly maps = new ProjectMaps();

  check(files: Files, options: CheckOptions = {}): Checked {
    const paths = [...files.keys()].filter((path) => !isStray(path)).sort();
    const gamePath = paths.find(isGameFile);
    const { game, definitionFiles } = this.readYaml(files, gamePath ?? GAME_FILE, paths);
    const yamlFiles = [game, ...definitionFiles];
    const gameUnit = withPlainMapPaths(game.units[0]!);
    const named = gameUnit.references.flatMap(({ to, id }) => (to === 'maps' ? id : []));
    const maps = this.maps.read(files, paths, new Set(named));
    const catalog = new Catalog(
      gamePath ? gameUnit : { ...gameUnit, problems: [] },
      definitionFiles.flatMap((file) => file.units),
      maps.units,
      yamlFiles.map((file) => file.unread).join('\n'),
      options.icons,
      maps.tilesets,
      paths,
    );

    const draft = bundleOf(catalog);
    const content = resolveContent(draft, { difficulty: null });
    const { difficulties, extremes, ...choices } = checkChoices(catalog, content);
    const tilesets = palettesInUse(catalog, choices.references, files);
    const assets = assetsOf(files, [
      ...catalog.units.flatMap((unit) => unit.references),
      ...choices.references,
    ]);
    const bundle = { ...draft, ...assets, ...tilesets, game: { ...draft.game, difficulties } };
    const missing = `There is no ${GAME_FILE} here. A project needs one, with format, title and levels.`;
    const problems = [
      ...(gamePath ? [] : [atTop(GAME_FILE, 'error', missing)]),
      ...paths.flatMap(misplaced),
      ...yamlFiles.flatMap((file) => file.problems),
      ...catalog.units.flatMap((unit) => [
        ...unit.problems,
        ...unit.references.flatMap((reference) => catalog.check(reference) ?? []).map(unit.place),
      ]),
      ...maps.problems,
      ...duplicateIds(catalog),
      ...extendsCircles(catalog),
      ...catalog.definitions.flatMap((one) =>
        catalog.isSound(one) ? idleModifiers(one, content) : [],
      ),
      ...ruleProblems(catalog, content),
      ...generatorFaults(catalog, content, bundle),
      ...modeProblems(catalog, content, (picture) => pictureSize(files.get(picture))),
      ...choices.problems,
      ...problemsAcrossChoices(catalog, bundle, extremes),
      ...unknownBlanks(content.text).map(catalog.game.place),
    ];

    // With an error about, what seems unused or never set may only be misspelled.
    if (!problems.some(isError))
      problems.push(...idleContent(catalog, content, choices.references));

    const roots = [...catalog.game.references, ...choices.references];
    const blocking = errorsReachedFrom(catalog, problems, roots);
    return { problems: sortProblems(problems), blocking, bundle, content, catalog };
  }

  private readYaml(files: Files, gamePath: string, paths: string[]) {
    const previous = this.cache;
    this.cache = new Map();
    const read = <U extends YamlUnit>(path: string, make: (p: PlacedPassage[]) => YamlFile<U>) => {
      const text = textOf(files.get(path)) ?? '';
      let cached = previous.get(path) as Cached<U> | undefined;
      if (cached?.text !== text) {
        const passages = readPassages(text, cached?.passages);
        cached = { text, passages, result: make(passages) };
      }
      this.cache.set(path, cached);
      return cached.result;
    };
    const definitionFiles = paths.flatMap((path) => {
      const kind = kindOfFile(path);
      return kind ? read<Definition>(path, (passages) => definitionsIn(path, kind, passages)) : [];
    });
    return { game: read(gamePath, (passages) => gameIn(gamePath, passages)), definitionFiles };
  }
}

export const checkProject = (files: Files, options?: CheckOptions): Checked =>
  new Checker().check(files, options);
