// Whether a state within a replay is one that play could go on from. A save has a checksum instead.
import type { Point } from '../../grid/directions';
import { isMap } from '../../model/data';
import { objectFields } from '../../model/definitions/objects';
import type { LevelMap } from '../../model/level-map';
import { decodeState, StateError } from '../state/encoding';
import type { Body } from '../modes/side/body';
import type {
  ActiveStatus,
  Battle,
  Belongings,
  Blow,
  DialogueMode,
  Creature,
} from '../state/state';
import type {
  Floor,
  FloorItem,
  SideMode,
  GameState,
  CutsceneMode,
  FloorMemory,
} from '../state/state';
import { between, either, isSwitch, isText, isWhole, listOf, oneOf } from './shape';
import { optional, orNull, shaped, tableOf, type Test } from './shape';

const isCount = between(0, 2 ** 31 - 1);
const isSmall = between(-(2 ** 31), 2 ** 31 - 1);
const [isTexts, isIds, isTally] = [listOf(isText), listOf(isCount), tableOf(Number.isFinite)];
const isMark = optional(oneOf(true));

const point = { x: isCount, y: isCount };
const isPoint = shaped<Point>(point);

const isCreature = shaped<Creature>({
  ...point,
  id: isCount,
  kind: oneOf('hero', 'monsters', 'npcs'),
  ref: isText,
  wounds: isWhole,
  sparedWounds: optional(isCount),
  energy: isSmall,
  awake: isSwitch,
  traded: isIds,
  statuses: listOf(
    shaped<ActiveStatus>({ ref: isText, turnsLeft: orNull(isWhole), stacks: isCount }),
  ),
  stats: isTally,
  readyAt: isTally,
  carried: isTexts,
  placement: orNull(isText),
  override: optional(isMap),
  faction: orNull(isText),
  home: isPoint,
  waypoint: isCount,
  body: optional(
    shaped<Body>({
      ...{ x: isSmall, y: isSmall, vx: isSmall, vy: isSmall },
      ...{ facing: oneOf(1, -1), air: isCount, wish: isCount, isJumpHeld: isSwitch },
    }),
  ),
  pace: optional(shaped({ heading: isSmall, steps: isSmall })),
  isCompanion: isMark,
  isGuest: isMark,
});

const hasLayoutFields = shaped<LevelMap>({
  width: isCount,
  height: isCount,
  rows: isTexts,
  objects: listOf(shaped({ ...point, id: isCount, class: oneOf(...Object.keys(objectFields)) })),
  terrain: optional(tableOf(isIds)),
  platforms: optional(isIds),
  scenery: optional(isMap),
  dressing: optional(isMap),
});

function isLayout(value: unknown): boolean {
  if (!hasLayoutFields(value)) return false;
  const { width, height, rows, objects } = value as LevelMap;
  return (
    rows.length === height &&
    rows.every((row) => row.length === width) &&
    objects.every(({ x, y }) => x < width && y < height)
  );
}

const recollection = { switched: isTexts, absent: isTexts, changed: tableOf(isText) };

const isFloor = shaped<Floor>({
  ...recollection,
  level: isText,
  number: isCount,
  depth: isCount,
  layout: orNull(isLayout),
  creatures: listOf(isCreature),
  items: listOf(shaped<FloorItem>({ ...point, ref: isText, isUnseen: isMark })),
  seen: (value) => value instanceof Uint8Array,
  pending: isTally,
  moved: tableOf(isPoint),
  recalled: shaped<FloorMemory>(recollection),
});

const isGround = either(
  shaped({ type: oneOf('grid') }),
  shaped<SideMode>({
    ...{ type: oneOf('side'), steps: isCount, swing: isCount, touching: isTexts },
    ...{ beneath: isIds, safe: isPoint, droppedAt: orNull(isPoint) },
  }),
);

const isInterlude = either(
  shaped<DialogueMode>({ type: oneOf('dialogue'), speaker: isCount, line: isCount }),
  shaped<Battle>({
    ...{ type: oneOf('battle'), fighters: isIds, queue: isIds, defending: isIds },
    blow: orNull(shaped<Blow>({ move: isText, targets: isIds, edge: Number.isFinite })),
    reserves: optional(isTexts),
    canFlee: isSwitch,
    spoils: shaped({ xp: listOf(isWhole), rewards: isTally }),
  }),
  shaped<CutsceneMode>({
    ...{ type: oneOf('scene'), scene: isText, next: isCount, self: isCount },
    ...{ other: orNull(isCount), beat: orNull(shaped({ type: isText })), isDark: isSwitch },
  }),
);

const isModes: Test = (modes) =>
  Array.isArray(modes) && isGround(modes[0]) && modes.slice(1).every(isInterlude);

const stateWith = (isEarlier: Test): Test =>
  shaped<GameState>({
    format: isCount,
    seed: isWhole,
    outcome: oneOf('playing', 'won', 'dead'),
    turn: isCount,
    depth: isCount,
    modes: isModes,
    random: (value) => listOf(isWhole)(value) && (value as number[]).length === 4,
    nextId: isCount,
    hero: (value) => isCreature(value) && (value as Creature).kind === 'hero',
    belongings: shaped<Belongings>({
      ...{ items: isTexts, equipped: isTexts, spent: isTally, identified: isTexts },
    }),
    xp: Number.isFinite,
    heroLevel: isCount,
    floor: isFloor,
    left: listOf(isFloor),
    story: isTally,
    greeted: orNull(isCount),
    checkpoint: orNull(isEarlier),
    entrance: orNull(isEarlier),
    picks: optional(isTexts),
    safeUntil: optional(isWhole),
    daytime: optional(shaped({ turn: isCount, isNight: isSwitch })),
    isPaced: optional(isSwitch),
    isInvulnerable: isMark,
  });

function encoded(isState: Test): Test {
  return (text) => {
    try {
      return typeof text === 'string' && isState(decodeState(text));
    } catch (error) {
      if (error instanceof StateError) return false;
      throw error;
    }
  };
}

/** The earlier states that it holds have none of their own. */
export const isSoundState: Test = encoded(stateWith(encoded(stateWith(() => false))));
