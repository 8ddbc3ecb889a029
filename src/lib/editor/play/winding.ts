// Moving a run along its tape, and its screens with it.
import { narrate } from '../../play/narrate';
import type { Entry } from '../../replay/tape';
import type { Run } from '../../player/run.svelte';
import { toneOf } from '../../player/tones';
import { hudOf } from '../../player/view';

/** How many of the moves before a position the log tells of. */
const MOVES_TOLD = 12;

/** Goes to a position. A run that has been rewound is a test from then on. */
export function seek(run: Run, position: number): void {
  // Its save keeps the game as it was before the tape moved.
  run.flush();
  const events = run.tape.seek(position).slice(-MOVES_TOLD).flat();
  run.log.clear();
  run.notice = [];
  for (const { text, event } of narrate(run.game, events)) run.log.add(text, toneOf(event));
  run.becomeTest();
  run.view = hudOf(run.world, []);
  run.jumps++;
}

/** Shows a little more of a rewound run, and returns the kind of entry that it came from. */
export function advance(run: Run): Entry['type'] | undefined {
  const { tape, view } = run;
  const { position } = tape;
  const type = tape.entries[position]?.type;
  if (type === undefined) return undefined;
  const events = tape.advance();
  if (events.length > 0 || tape.position !== position) run.show(events);
  // A box of speech or a battle's end waits for a key that no one will press.
  const isCovered = run.world.isSideView ? type !== 'hold' : view.isInBattle;
  if (isCovered && !run.view.isInBattle) run.jumps++;
  return type;
}

/** Gives up what came after the present position. */
export function goOn(run: Run): void {
  run.tape.goOn();
  run.view = hudOf(run.world, []);
  run.jumps++;
}
