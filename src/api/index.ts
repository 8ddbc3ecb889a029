// What `import … from 'delvewright'` gives. Every name here is a promise: see docs/api.md.
import { UsageError } from '../node/errors';
import { parseActions, requireLevels, withGenerator } from '../node/inspect';
import { BOT_NAMES } from '../lib/analysis/bots/skills';
import { floorsFrom } from '../lib/analysis/floors/sampling';
import { prove as proveGame } from '../lib/analysis/solver/prove';
import { reportOnProof, type ProofReport } from '../lib/analysis/solver/report';
import { simulate as simulateBatch, type Report } from '../lib/analysis/simulate';
import { gameFor, split, type Batch } from '../lib/analysis/simulate/run';
import { playInertRuns } from '../lib/analysis/worth/inert-runs';
import { WorthError, WorthTable, type WorthReport } from '../lib/analysis/worth/report';
import { Game, startGame, step, type GameEvent } from '../lib/engine';
import {
  compilationOf,
  plainFloor,
  type Compilation,
  type Compiled,
  type Floor,
} from '../lib/export/compile';
import { COMPILED_FILES } from '../lib/export/compiled-files';
import { LIMITS } from '../lib/model/limits';
import { narrate } from '../lib/play/narrate';
import { reportOn, type RunReport } from '../lib/play/report';
import { listOf, quoted } from '../lib/text/grammar';
import { contentsOf, type Project } from './project';

export { ProblemsError, UsageError } from '../node/errors';
export { check, load } from './project';
export type { LoadOptions, Problem, Project, Source } from './project';
export type { Compiled, Floor, ProofReport, Report as SimulationReport, RunReport, WorthReport };

interface Seeded {
  /** The same seed gives the same luck. Left out, 1. */
  seed?: number;
}

export interface PlayOptions extends Seeded {
  /** The hero loses no hit points. */
  invulnerable?: boolean;
}

export interface ProveOptions extends PlayOptions {
  /** How much work the search may do, in seconds. Left out, 10. */
  budget?: number;
}

export interface GenerateOptions extends Seeded {
  /** Which of its level's floors, from 1. */
  floor?: number;
}

export interface SimulateOptions extends Seeded {
  /** How many games, on the seeds from `seed` upward. Left out, 200. */
  runs?: number;
  bot?: 'reckless' | 'average' | 'careful';
  /** A run of this many turns is stuck. */
  turnCap?: number;
}

export interface WorthOptions extends SimulateOptions {
  /** Paths such as `monsters.rat` or `items.*`. Left out, every monster and item. */
  of?: string[];
}

/** A game in progress. */
export interface Play {
  /** Plays actions such as `"e e pickup"`, and returns what they add to the log. */
  act(actions: string): string[];
  /** How things stand now. */
  report(): RunReport;
}

function whole(name: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new UsageError(`"${name}" must be a whole number from ${least} up, not ${value}.`);
}

const seedOf = ({ seed = 1 }: Seeded): number => whole('seed', seed, 0);

/** Starts a game without a screen. */
export function play(project: Project, options: PlayOptions = {}): Play {
  const { bundle, choices } = requireLevels(contentsOf(project));
  const game = new Game(bundle, { ...choices, invulnerable: options.invulnerable });
  const told = (events: GameEvent[]): string[] => narrate(game, events).map(({ text }) => text);
  const opening: GameEvent[] = [];
  const state = startGame(game, seedOf(options), undefined, opening);
  const log = [told(opening)];
  return {
    act(actions) {
      const lines = parseActions(actions).flatMap((action) => told(step(game, state, action)));
      log.push([...lines]);
      return lines;
    },
    report: () => reportOn(game, state, log.flat()),
  };
}

/**
 * The floor that a player would get from a generator.
 * @throws ProblemsError if there is no such generator, or it cannot make this floor.
 */
export function generate(
  project: Project,
  generator: string,
  options: GenerateOptions = {},
): Floor {
  const floor = whole('floor', options.floor ?? 1, 1);
  const seed = seedOf(options);
  return withGenerator(contentsOf(project), 'generators', generator, (source) =>
    structuredClone(plainFloor(floorsFrom(source, floor)(seed))),
  );
}

/** Whether the hero can win, and whether there are dead ends. */
export function prove(project: Project, options: ProveOptions = {}): ProofReport {
  const { bundle, choices } = requireLevels(contentsOf(project));
  const { invulnerable, budget } = options;
  if (budget !== undefined && !(budget > 0 && budget <= LIMITS.proofSeconds))
    throw new UsageError(
      `"budget" must be above 0 and up to ${LIMITS.proofSeconds}, not ${budget}.`,
    );
  return reportOnProof(proveGame({ bundle, choices, seed: seedOf(options), invulnerable, budget }));
}

function batchOf(project: Project, options: SimulateOptions): Batch {
  const { bundle, choices } = requireLevels(contentsOf(project));
  const { runs = 200, bot, turnCap } = options;
  if (bot !== undefined && !BOT_NAMES.includes(bot))
    throw new UsageError(`There is no bot "${bot}". Use ${listOf(quoted(BOT_NAMES))}.`);
  return {
    bundle,
    choices,
    bot,
    seed: seedOf(options),
    runs: whole('runs', runs, 1),
    turnCap: turnCap === undefined ? undefined : whole('turnCap', turnCap, 1),
  };
}

/** Has a bot play many games, in this thread. */
export function simulate(project: Project, options: SimulateOptions = {}): Report {
  return simulateBatch(batchOf(project, options));
}

/** The points of win rate that each monster and item costs or gives. It plays in this thread. */
export function worth(project: Project, options: WorthOptions = {}): WorthReport {
  const batch = batchOf(project, options);
  try {
    const table = new WorthTable(gameFor(batch), options.of);
    for (const share of split(batch, 1)) table.add(playInertRuns({ ...share, paths: table.paths }));
    return table.report();
  } catch (error) {
    throw error instanceof WorthError ? new UsageError(error.message) : error;
  }
}

function compiled(project: Project): Compilation {
  const { bundle, choices } = contentsOf(project);
  return compilationOf(bundle, choices);
}

/** All of the content as plain JSON, after inheritance, defaults and difficulty. */
export const compile = (project: Project): Compiled => compiled(project).content;

/** The text of a `.d.ts` file that exports the exact type of what `compile` gives, as `Content`. */
export const compileTypes = (project: Project): string => COMPILED_FILES.types(compiled(project));

/** The JSON Schema, draft 7, of what `compile` gives. */
export const compileSchema = (project: Project): Record<string, unknown> =>
  JSON.parse(COMPILED_FILES.schema(compiled(project)));
