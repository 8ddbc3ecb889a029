import { printReplay, REPLAY_ENDING, replayOf, type Replay, type Subject } from '../replay/replay';
import { download, fileStem } from './download';
import type { Run } from './run.svelte';

/** The run up to where it now stands. */
export function replayOfRun({ tape, choices: { seed, from } }: Run, subject: Subject = {}): Replay {
  const { difficulty, hero, overrides } = tape.game.options;
  return replayOf(tape, { seed, difficulty, hero, overrides, from, ...subject });
}

export function downloadReplay(run: Run, subject?: Subject): void {
  const name = fileStem(`${run.game.content.title} ${run.choices.seed} ${run.view.turn}`);
  download(name + REPLAY_ENDING, printReplay(replayOfRun(run, subject)));
}
