import { isMap } from '../../model/data';
import type { Beat } from '../core/events';
import {
  content,
  count,
  creatureId,
  flag,
  list,
  nullable,
  number,
  oneOf,
  optional,
  record,
  text,
  unkeyed,
  variants,
  where,
  whole,
  type Codec,
  type TypeOf,
} from './codec';
import { point, tally } from './creature';

const side = record({
  type: oneOf('side'),
  /** Steps into the present turn, which is one second. */
  steps: count,
  /** Steps left of a swing. */
  swing: count,
  /** The keys of the objects that the hero overlaps, each of which has been set off already. */
  touching: list(text),
  /** The ids of the foes that the hero came at from below, and passes through. */
  beneath: list(creatureId),
  /** Where a fall into a pit ends. */
  safe: point,
  /** The cell that the hero put something down on, and has not left since. */
  droppedAt: nullable(point),
});

/** A move that has been chosen, and has not landed. */
const blow = record({
  /** Empty for a plain attack. */
  move: text,
  targets: list(creatureId),
  /** What good timing adds to its damage. */
  edge: number,
});

/** Creatures are named by id, and stay on their floor. */
const battle = record({
  type: oneOf('battle'),
  fighters: list(creatureId),
  /** The monsters for which the stage has no room yet, by their definitions' ids. */
  reserves: optional(list(text)),
  /** The foe on the map whose followers the party and the reserves are. */
  leader: optional(creatureId),
  /** Those still to act in this round. It is the first one's turn. */
  queue: list(creatureId),
  defending: list(creatureId),
  blow: nullable(blow),
  canFlee: flag,
  /** What the beaten foes are worth, if the battle is won. */
  spoils: record({ xp: list(whole), rewards: tally }),
});

/** Only whether there is one decides what comes next. */
const beat: Codec<Beat> = {
  ...content<Beat>((json) => isMap(json) && typeof json.type === 'string'),
  key: () => '',
};

const cutscene = record({
  type: oneOf('scene'),
  scene: text,
  /** The index of its next effect. */
  next: count,
  /** The ids of the parties to the rule that started it. */
  self: creatureId,
  other: nullable(creatureId),
  /** What it is showing, while it waits for `next`. */
  beat: nullable(beat),
  isDark: flag,
});

const dialogue = record({
  type: oneOf('dialogue'),
  /** The id of the creature that is talked to. */
  speaker: creatureId,
  /** The index of its line that waits for an answer. */
  line: count,
  /** The line as it was said, if it shows values, which its own effects may have changed since. */
  said: unkeyed(optional(text)),
});

const grid = record({ type: oneOf('grid') });

const mode = variants({ grid, side, battle, scene: cutscene, dialogue });

/** What the player is doing now. The last of the stack takes the next action. */
export type Mode = TypeOf<typeof mode>;
export type SideMode = TypeOf<typeof side>;
export type Blow = TypeOf<typeof blow>;
export type Battle = TypeOf<typeof battle>;
export type CutsceneMode = TypeOf<typeof cutscene>;

const isOnMap = ({ type }: Mode): boolean => type === 'grid' || type === 'side';

/** The grid or a side view, and then whatever lies over it. */
export const modeStack = where(
  list(mode),
  (modes) => modes.length > 0 && modes.every((one, index) => isOnMap(one) === (index === 0)),
);
