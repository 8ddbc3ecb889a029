// What every command that loads a game shares: its flags, and the way from a folder to a Game.
import { Command, InvalidArgumentError, Option } from 'commander';
import { checkProject, type Checked } from '../lib/content/checker';
import { checkChoicesMade, OVERRIDE_SOURCE } from '../lib/content/choose';
import { textOf, type Files } from '../lib/content/files';
import { isError, type Problem } from '../lib/content/problem';
import { readValue } from '../lib/content/yaml/value';
import type { Choices, Override } from '../lib/model/bundle';
import { difficultiesOf } from '../lib/model/resolve';
import { listOf, quoted } from '../lib/schema/describe';
import { ProblemsError, UsageError } from './failure';
import { readFolder } from './folder';
import { allIcons } from './icons';

export interface GameFlags {
  difficulty?: string;
  set?: string[];
  json?: boolean;
}

export const gameCommand = (name: string): Command =>
  new Command(name)
    .argument('<project>', 'the project folder')
    .option('--difficulty <name>', "one of the game's difficulties")
    .option(
      '--set <path=value>',
      'change a value, such as hero.hp=50 or "monsters.*.hp={times: 2}"; may be repeated',
      (value, earlier: string[] = []) => [...earlier, value],
    )
    .option('--json', 'print one JSON value and nothing else');

export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    const limit = max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number from ${min} ${limit}.`);
  };

export const seedOption = (): Option =>
  new Option('--seed <number>', 'the same seed gives the same luck')
    .argParser(wholeNumber(0))
    .default(1);

function parseOverride(text: string): Override {
  const split = text.indexOf('=');
  if (split < 1) throw new UsageError(`--set needs PATH=VALUE, such as hero.hp=50, not "${text}".`);
  const read = readValue(text.slice(split + 1));
  if ('message' in read) throw ProblemsError.about(OVERRIDE_SOURCE, `${text}: ${read.message}`);
  return { path: text.slice(0, split).trim(), value: read.value };
}

export interface Loaded extends Checked {
  files: Files;
  choices: Choices;
}

/** Checks a project and the choices made for it. Its problems are returned, not thrown. */
export function inspectProject(folder: string, flags: GameFlags): Loaded {
  const choices = { difficulty: flags.difficulty, overrides: (flags.set ?? []).map(parseOverride) };
  const files = readFolder(folder);
  const hasIcons = [...files.values()].some((file) => textOf(file)?.includes('icon'));
  const checked = checkProject(files, hasIcons ? { icons: new Set(Object.keys(allIcons())) } : {});
  const names = difficultiesOf(checked.bundle);
  const isGameRead =
    !checked.catalog.game.problems.some(isError) && checked.catalog.game.value.levels;
  if (flags.difficulty !== undefined && !names.includes(flags.difficulty) && isGameRead) {
    throw new UsageError(
      `There is no difficulty "${flags.difficulty}". Use ${listOf(quoted(names))}.`,
    );
  }
  const more: Problem[] = checked.problems.some(isError) ? [] : checkChoicesMade(checked, choices);
  return { ...checked, problems: [...checked.problems, ...more], files, choices };
}

/** @throws ProblemsError if the project or the choices have errors. */
export function loadProject(folder: string, flags: GameFlags): Loaded {
  const loaded = inspectProject(folder, flags);
  if (loaded.problems.some(isError)) throw new ProblemsError(loaded.problems);
  return loaded;
}

export function requireHero(
  catalog: ReturnType<typeof loadProject>['catalog'],
  id: string | undefined,
): void {
  const unknown = id !== undefined && catalog.check({ to: 'heroes', id, path: [] });
  if (unknown) throw new UsageError(unknown.message);
}
