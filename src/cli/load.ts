// What every command that loads a game shares: its flags, and the way from a folder to a Game.
import { Command, InvalidArgumentError, Option } from 'commander';
import { OVERRIDE_SOURCE } from '../lib/content/choose';
import { readTyped } from '../lib/content/yaml/value';
import type { Override } from '../lib/model/bundle';
import { ProblemsError, UsageError } from '../node/errors';
import { openFolder } from '../node/folder';
import { inspectFiles, requireLevels, requireValid, type Loaded } from '../node/inspect';

export { requireHero, type Loaded } from '../node/inspect';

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
  const read = readTyped(text.slice(split + 1));
  if ('message' in read) throw ProblemsError.about(OVERRIDE_SOURCE, `${text}: ${read.message}`);
  return { path: text.slice(0, split).trim(), value: read.value };
}

/** Checks a project and the choices made for it. Its problems are returned, not thrown. */
export function inspectProject(folder: string, flags: GameFlags): Loaded {
  const choices = { difficulty: flags.difficulty, overrides: (flags.set ?? []).map(parseOverride) };
  const { files, skippedLinks } = openFolder(folder);
  return inspectFiles(files, choices, skippedLinks);
}

/** @throws ProblemsError if the project or the choices have errors. */
export const loadProject = (folder: string, flags: GameFlags): Loaded =>
  requireValid(inspectProject(folder, flags));

/** As `loadProject`, for a command that plays it. */
export const loadGame = (folder: string, flags: GameFlags): Loaded =>
  requireLevels(loadProject(folder, flags));
