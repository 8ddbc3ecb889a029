// The replays that a project keeps as tests.
import type { Checked } from '../content/checker';
import { checkChoicesMade } from '../content/choose';
import { isTestFile, TESTS_FOLDER, textOf, type Files, type ProjectFile } from '../content/files';
import { isError } from '../content/problem';
import { Game } from '../engine';
import { asTest, differenceIn } from '../replay/expectations';
import { refuseMissing } from '../replay/playback';
import {
  followedReplay,
  printReplay,
  readReplay,
  REPLAY_ENDING,
  ReplayError,
  type Replay,
} from '../replay/replay';
import { stageOf } from './trial';

export const testPaths = (files: Files): string[] => [...files.keys()].filter(isTestFile).sort();

export const nameOfTest = (path: string): string =>
  path.slice(TESTS_FOLDER.length, -REPLAY_ENDING.length);

export interface TestResult {
  file: string;
  passed: boolean;
  message: string;
  /** Where it first goes differently, if it can be played at all. */
  turn?: number;
  position?: number;
}

/** The game that a replay is to be played on. @throws ReplayError */
export function gameFor(checked: Checked, replay: Replay, options?: Game['options']): Game {
  const { difficulty, hero, overrides = [] } = replay.opening;
  const { bundle, blocking } = stageOf(checked, replay.opening);
  const faults = overrides.length > 0 ? checkChoicesMade(checked, { overrides }) : [];
  const [fault] = [...blocking, ...faults].filter(isError);
  if (fault) throw new ReplayError(`It cannot be played: ${fault.file}: ${fault.message}`);
  refuseMissing(bundle, replay);
  return new Game(bundle, { ...options, difficulty, hero, overrides });
}

/** The text of a test that expects whatever the replay now leads to. @throws ReplayError */
export function testText(checked: Checked, written: Replay): string {
  const replay = followedReplay(written, checked.bundle);
  return printReplay(asTest(gameFor(checked, replay), replay));
}

export function runTest(checked: Checked, path: string, file: ProjectFile | undefined): TestResult {
  try {
    const test = followedReplay(readReplay(textOf(file) ?? ''), checked.bundle);
    const game = gameFor(checked, test);
    if (!test.expected) {
      return { file: path, passed: false, position: 0, message: 'It expects nothing yet.' };
    }
    const difference = differenceIn(game, test);
    return { file: path, passed: !difference, message: 'Passes.', ...difference };
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    return { file: path, passed: false, message: error.message };
  }
}
