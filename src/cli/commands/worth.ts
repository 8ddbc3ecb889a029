import { gameFor } from '../../lib/analysis/simulate/run';
import { percent } from '../../lib/analysis/statistics';
import { WorthError, WorthTable, type WorthReport } from '../../lib/analysis/worth/report';
import { describePart, describeWorth } from '../../lib/analysis/worth/words';
import type { Worth } from '../../lib/analysis/worth/worth';
import type { Content, Game } from '../../lib/engine';
import { counted } from '../../lib/text/grammar';
import { ProblemsError } from '../../node/errors';
import { botCommand, jobsOf, setupOf, type BotFlags } from '../balance/flags';
import { shareOut, withPool } from '../balance/pool';
import { loadGame, wholeNumber } from '../load';
import { print, printJson, showProgress } from '../output';

function tableFor(game: Game, asked: string[] | undefined): WorthTable {
  try {
    return new WorthTable(game, asked);
  } catch (error) {
    throw error instanceof WorthError ? ProblemsError.about('--of', error.message) : error;
  }
}

const seemsReal = ({ isBeyondNoise, canBotsPlay, interval: [low, high] }: Worth): boolean =>
  canBotsPlay && !isBeyondNoise && (low > 0 || high < 0);

function linesOf(report: WorthReport, content: Content): string[] {
  const { runs, stuck, measure, winRate, worth } = report;
  if (!report.canBotsPlay)
    return [`Bots cannot play this game: ${stuck} of ${counted(runs, 'run')} got stuck.`];
  if (worth.length === 0) return ['The game has no monsters or items.'];
  const width = Math.max(...worth.map(({ path }) => path.length));
  return [
    measure === 'winRate'
      ? `The bot wins ${percent(winRate)} of ${counted(runs, 'run')}. These are points of that rate, with 95% intervals:`
      : `The game has no end, so these are floors reached in ${counted(runs, 'run')}, with 95% intervals:`,
    ...worth.flatMap((row) => [
      `${row.path.padEnd(width)}  ${describeWorth(row, measure, row.worstDepth)}`,
      ...(row.parts ?? []).map(
        (part) =>
          `  ${part.path} (${describePart(content, part.path)})  ${describeWorth(part, measure)}`,
      ),
    ]),
    ...(worth.some(seemsReal)
      ? [
          'An interval may leave out 0 and still be within noise, among so few runs or so many things.',
        ]
      : []),
  ];
}

export const worth = botCommand('worth')
  .summary('find the points of win rate that each monster and item costs or gives')
  .description(
    'Plays each seed as the game is, and again with one thing at a time inert. An inert thing is still placed, so every floor stays the same.',
  )
  .option('--runs <number>', 'how many seeds', wholeNumber(1), 200)
  .option(
    '--of <path>',
    'only this, such as monsters.rat or "items.*"; a monster comes with its rules and behaviors; may be repeated',
    (path, earlier: string[] = []) => [...earlier, path],
  )
  .addHelpText('after', '\nExample:\n  delvewright worth my-game --runs 20 --of monsters.rat')
  .action(async (project: string, flags: BotFlags & { runs: number; of?: string[] }) => {
    const loaded = loadGame(project, flags);
    const setup = setupOf(loaded, flags);
    const { seed, runs } = flags;
    const table = tableFor(gameFor(setup), flags.of);
    await withPool(jobsOf(flags), (pool) =>
      shareOut(pool, 'playInertRuns', { ...setup, seed, runs, paths: table.paths }, (played) => {
        table.add(played);
        showProgress(`${table.count} of ${runs} seeds`);
      }),
    ).finally(() => showProgress(''));
    const report = table.report();
    if (flags.json) printJson(report);
    else print(...linesOf(report, loaded.content));
  });
