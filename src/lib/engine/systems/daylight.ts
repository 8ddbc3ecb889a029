import type { Game } from '../core/game';
import type { World } from '../core/world';
import type { GameState } from '../state/state';

/** Whether it is night, and how many turns of this day or night have gone and are left. */
export function timeOfDay({
  game,
  state,
}: {
  game: Game;
  state: Pick<GameState, 'turn' | 'daytime'>;
}): {
  isNight: boolean;
  gone: number;
  left: number;
} {
  const { day, night } = game.content.daylight;
  const { turn = 0, isNight = false } = state.daytime ?? {};
  const since = state.turn - turn;
  if (day === undefined || night === undefined) return { isNight, gone: since, left: Infinity };
  const hour = (since + (isNight ? day : 0)) % (day + night);
  return hour < day
    ? { isNight: false, gone: hour, left: day - hour }
    : { isNight: true, gone: hour - day, left: day + night - hour };
}

export const isNight = (world: Pick<World, 'game' | 'state'>): boolean =>
  (world.state.daytime !== undefined || world.game.content.daylight.night !== undefined) &&
  timeOfDay(world).isNight;
