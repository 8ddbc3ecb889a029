// The flags that the commands for bots share.
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { BOT_NAMES, DEFAULT_BOT, type BotName } from '../../lib/analysis/bots/skills';
import { TURN_CAP, type Setup } from '../../lib/analysis/simulate/run';
import type { Interval } from '../../lib/analysis/statistics';
import { amountOf } from '../../lib/analysis/tune/ranges';
import {
  gameCommand,
  requireHero,
  seedOption,
  wholeNumber,
  type GameFlags,
  type Loaded,
} from '../load';

export interface BotFlags extends GameFlags {
  seed: number;
  jobs?: number;
  bot: BotName;
  hero?: string;
  turnCap: number;
}

const MOST_JOBS = 256;

export const botCommand = (name: string): Command =>
  gameCommand(name)
    .addOption(seedOption())
    .option(
      '--jobs <number>',
      'threads to use (default: one for each core)',
      wholeNumber(1, MOST_JOBS),
    )
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default(DEFAULT_BOT))
    .option('--hero <id>', "one of the game's heroes; else its own")
    .option('--turn-cap <number>', 'a run this long is stuck', wholeNumber(1), TURN_CAP);

export const jobsOf = ({ jobs }: BotFlags): number => jobs ?? availableParallelism();

export function setupOf(
  { bundle, choices, catalog }: Loaded,
  { bot, hero, turnCap }: BotFlags,
): Setup {
  requireHero(catalog, hero);
  return { bundle, choices: { ...choices, hero }, bot, turnCap };
}

export function share(text: string): number {
  const value = /^\d*\.?\d+%?$/.test(text) ? amountOf(text) : NaN;
  if (value <= 1) return value;
  throw new InvalidArgumentError(
    'It must be from 0 to 1, such as 0.4, or a percentage, such as 40%.',
  );
}

function shareRange(text: string): Interval {
  const ends = text.split('..');
  const [low, high] = ends.length === 2 ? ends.map(share) : [];
  if (low! <= high!) return [low!, high!];
  throw new InvalidArgumentError('It must go from low to high, such as 0.3..0.5.');
}

export const expectOption = (): Option =>
  new Option(
    '--expect-win-rate <low..high>',
    'exit with 1 unless the win rate is in this range',
  ).argParser(shareRange);
