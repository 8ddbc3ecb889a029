// What a tester can do to a running game, beside playing it.
import { LIMITS } from '../../model/limits';
import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { intervene, resumeGame } from '../core/step';
import type { World } from '../core/world';
import { revealFloor } from '../library/effects/reveal';
import type { GameState } from '../state/state';
import { escortOf } from '../systems/factions';
import { gain, itemsOf, newItems, wearable } from '../systems/inventory';
import { spawnNear } from '../systems/population';
import { setFlag } from '../systems/switches';
import { travel } from '../systems/travel';

const MOST_AT_ONCE = 1000;

/** Each takes an id and a number, and does nothing with an id that the game does not have. */
const COMMANDS = {
  invulnerable({ state }, _, isOn) {
    if (isOn) state.isInvulnerable = true;
    else delete state.isInvulnerable;
  },

  reveal: revealFloor,

  spawn(world, ref) {
    const monster =
      world.game.defines('monsters', ref) && spawnNear(world, ref, world.state.hero, {});
    if (monster) world.emit({ type: 'appeared', target: world.witness(monster) });
  },

  give(world, ref, count) {
    if (!world.game.defines('items', ref)) return;
    const items = Array<string>(Math.min(count, MOST_AT_ONCE)).fill(ref);
    gain(world, world.state.hero, newItems(items), 'received');
  },

  wear(world, ref) {
    const { hero } = world.state;
    if (!itemsOf(hero).includes(ref)) return;
    hero.equipped = wearable(world.game, [...hero.equipped, ref]);
    world.refresh(hero);
  },

  flag: (world, name, value) => setFlag(world, name, Math.min(value, LIMITS.amount)),

  level(world, _, level) {
    world.state.heroLevel = Math.max(1, Math.min(level, LIMITS.levelUps));
    world.refresh(world.state.hero);
  },

  go(world, level, floor) {
    const { game, state } = world;
    if (!game.level(level)) return;
    state.modes.length = 1;
    for (const guest of state.floor.creatures.filter(({ isGuest }) => isGuest)) world.remove(guest);
    const escort = escortOf(world).filter(({ isCompanion }) => isCompanion);
    const number = game.level(level)!.map === undefined ? Math.max(1, floor) : 1;
    travel(game, state, { level, floor: number }, true, escort);
    world.emit({ type: 'arrived', level, depth: state.floor.depth });
  },

  /** Marks where a rewound run went on. */
  resume: ({ game, state }) => resumeGame(game, state),
} satisfies Record<string, (world: World, id: string, number: number) => unknown>;

export interface TestCommand {
  type: 'test';
  name: keyof typeof COMMANDS;
  id: string;
  number: number;
}

export const testCommand = (name: TestCommand['name'], id = '', number = 1): TestCommand => ({
  type: 'test',
  name,
  id,
  number,
});

/** Takes no turn. */
export function runCommand(game: Game, state: GameState, command: TestCommand): GameEvent[] {
  const work: (world: World, id: string, number: number) => unknown = COMMANDS[command.name];
  return intervene(game, state, (world) => work(world, command.id, command.number));
}

/** As `!reveal`, `!give:sword` or `!go:depths:3`. */
export function printCommand({ name, id, number }: TestCommand): string {
  const words = [name, id.replace(/[\s:%]/g, encodeURIComponent), number === 1 ? '' : number];
  return `!${words.join(':').replace(/:+$/, '')}`;
}

export function parseCommand(text: string): TestCommand | undefined {
  const [, name = '', id = '', number = '1'] =
    /^!(\w+)(?::([^:]*))?(?::(\d{1,9}))?$/.exec(text) ?? [];
  if (!Object.hasOwn(COMMANDS, name)) return undefined;
  try {
    return testCommand(name as TestCommand['name'], decodeURIComponent(id), Number(number));
  } catch {
    return undefined;
  }
}
