import { InvalidArgumentError } from 'commander';
import { winRateOf } from '../../lib/analysis/simulate/rates';
import { percent, percentRange } from '../../lib/analysis/statistics';
import {
  describeOverride,
  matchesIn,
  parseRange,
  TuneError,
  type TuningRange,
} from '../../lib/analysis/tune/ranges';
import {
  faultWith,
  keepAsDifficulty,
  keepInPlace,
  requireNewName,
} from '../../lib/analysis/tune/keep';
import {
  tuneWinRate,
  USUAL_TOLERANCE,
  type Progress,
  type Tuned,
} from '../../lib/analysis/tune/win-rate';
import { nameOfTarget, type Reached, type Target } from '../../lib/analysis/tune/targets';
import { explainPath } from '../../lib/content/checks/overrides';
import { playOn, withPool } from '../balance/pool';
import { botCommand, jobsOf, setupOf, share, type BotFlags } from '../balance/flags';
import { ProblemsError, UsageError } from '../../node/errors';
import { EXIT_PROBLEMS } from '../failure';
import { editFolder } from '../../node/folder';
import { loadGame, wholeNumber, type Loaded } from '../load';
import { print, printJson, showProgress } from '../output';

interface Flags extends BotFlags {
  vary: TuningRange[];
  winRate?: number;
  survival?: Target[];
  tolerance: number;
  runs?: number;
  write?: boolean;
  newDifficulty?: string;
}

function addRange(text: string, earlier: TuningRange[] = []): TuningRange[] {
  const split = text.lastIndexOf('=');
  const range = split > 0 && parseRange(text.slice(split + 1));
  if (!range) throw new InvalidArgumentError('It must be PATH=LOW..HIGH, such as hero.hp=20..60.');
  return [...earlier, { path: text.slice(0, split).trim(), ...range }];
}

function addSurvival(text: string, earlier: Target[] = []): Target[] {
  const targets = text.split(/[,;]/).map((point): Target => {
    const [, depth, wanted] = /^\s*([1-9]\d*)\s*[=:]\s*(\S+)\s*$/.exec(point) ?? [];
    if (wanted === undefined)
      throw new InvalidArgumentError('It must be DEPTH=SHARE, such as 3=90%,6=60%.');
    return { depth: Number(depth), share: share(wanted) };
  });
  return [...earlier, ...targets];
}

const describeReached = (target: Reached): string =>
  `  ${percent(target.measured)} ${nameOfTarget(target)} (${percentRange(target.interval)}), where ${percent(target.share)} should`;

const onprogress = ({ overrides, totals, isConfirming }: Progress): void =>
  showProgress(
    `${isConfirming ? 'Confirming' : 'Trying'}: ${percent(winRateOf(totals))} of ${totals.runs} with ${overrides.map(describeOverride).join(', ')}`,
  );

async function search(loaded: Loaded, flags: Flags): Promise<Tuned> {
  const { vary: ranges, winRate, survival = [], tolerance, seed, runs, newDifficulty } = flags;
  const targets = winRate === undefined ? survival : [...survival, { share: winRate }];
  const unknown = ranges.find(({ path }) => matchesIn(loaded.content, path).length === 0);
  if (unknown) throw new TuneError(explainPath(loaded.content, unknown.path));
  if (newDifficulty !== undefined) requireNewName(loaded.bundle, newDifficulty);
  const wish = { ...setupOf(loaded, flags), ranges, targets, tolerance, seed, runs };
  return withPool(jobsOf(flags), (pool) =>
    tuneWinRate(wish, {
      play: (batch) => playOn(pool, batch),
      faultWith: (overrides) => faultWith(loaded, loaded.choices, overrides),
      onprogress,
    }),
  ).finally(() => showProgress(''));
}

function write(project: string, loaded: Loaded, tuned: Tuned, name: string | undefined): string[] {
  const { files } = loaded;
  const texts =
    name === undefined
      ? keepInPlace(files, loaded, tuned)
      : keepAsDifficulty(files, loaded, tuned, name);
  return editFolder(project, files, texts);
}

export const tune = botCommand('tune')
  .summary('search for values that give a wanted win rate, or survival by depth')
  .description(
    'Searches within the ranges, and confirms the result on seeds that the search did not use. If the target is out of reach, it gives the closest, writes nothing, and exits with 1.',
  )
  .requiredOption(
    '--vary <path=low..high>',
    'a value and its range: 20..60, 50%..90%, x0.5..2 to scale it, or +0..5 to add to it; may be repeated',
    addRange,
  )
  .option('--win-rate <rate>', 'the target, such as 0.4', share)
  .option(
    '--survival <depth=share,…>',
    'the share of heroes who should survive each of some depths, such as 3=90%,6=60%',
    addSurvival,
  )
  .option('--tolerance <rate>', 'how far off still counts', share, USUAL_TOLERANCE)
  .option(
    '--runs <number>',
    'games for a try near the target (default: 400 to 3200, by their length)',
    wholeNumber(1),
  )
  .option('--write', 'put the values into the project')
  .option('--new-difficulty <name>', 'put them into the project as a new difficulty')
  .addHelpText(
    'after',
    '\nExample:\n  delvewright tune my-game --vary hero.hp=20..60 --vary "monsters.*.damage=x0.5..2" --win-rate 0.4 --write',
  )
  .action(async (project: string, flags: Flags) => {
    if (flags.winRate === undefined && !flags.survival)
      throw new UsageError('Give a target: --win-rate, --survival or both.');
    const loaded = loadGame(project, flags);
    const tuned = await search(loaded, flags).catch((error: unknown) => {
      throw error instanceof TuneError ? ProblemsError.about(project, error.message) : error;
    });
    const { overrides, winRate, interval, targets, runs, firstSeed, difficulty, isMet } = tuned;
    const isWanted = flags.write || flags.newDifficulty !== undefined;
    const written = isWanted && isMet ? write(project, loaded, tuned, flags.newDifficulty) : [];
    if (!isMet) process.exitCode = EXIT_PROBLEMS;
    if (flags.json) {
      const values = Object.fromEntries(
        flags.vary.map(({ path }, index) => [path, tuned.values[index]]),
      );
      return printJson({
        values,
        winRate,
        interval,
        targets,
        runs,
        firstSeed,
        difficulty,
        isMet,
        written,
      });
    }
    const aim = flags.survival ? undefined : percent(flags.winRate ?? 0);
    print(
      isMet
        ? `These values give about ${aim ?? 'that curve'}:`
        : `${aim ?? 'That curve'} is out of reach within these ranges. The closest is:`,
      ...overrides.map((override) => `  ${describeOverride(override)}`),
      `On ${runs} fresh seeds, the ${flags.bot} bot wins ${percent(winRate)} on ${difficulty} (95% interval ${percentRange(interval)}).`,
      ...(flags.survival ? targets.map(describeReached) : []),
      ...(isWanted
        ? [written.length > 0 ? `Wrote ${written.join(', ')}.` : 'Nothing was written.']
        : []),
    );
  });
