import type { Action } from '../../engine/core/actions';
import { startGame, step } from '../../engine/core/step';
import type { GameState } from '../../engine/state/state';
import { appendAction } from '../../play/actions';
import type { Errand } from './errands';
import type { Whereabouts } from './floors';
import type { Walk } from './legs';
import { Pilot } from './pilot';
import type { Quest } from './quest';

/** A replay that needs more actions than this is given up. */
const MOST_ACTIONS = 60_000;

export interface Played {
  state: GameState;
  actions: Action[];
  /** For each errand begun, the cells that the hero walked, and how many actions there were by its end. */
  legs: { trail: Required<Whereabouts>[]; actions: number }[];
  /** The errand that could not be run, if one could not. */
  failed: Errand | undefined;
}

export interface Manner {
  /** How many turns a monster is let have before a fight whose spoils hang on luck. */
  dawdling?: number;
  /** Whether the hero goes out of its way for weapons. */
  isArmed?: boolean;
  /** Turns let pass at the start, so that all luck falls otherwise. */
  delay?: number;
}

/** Plays errands in the real engine. The quest's game must be one in which the hero loses no hit points. */
export function replay(
  quest: Quest,
  errands: readonly Errand[],
  { dawdling = 0, isArmed = false, delay = 0 }: Manner = {},
): Played {
  const state = startGame(quest.game, quest.seed);
  const played: Played = { state, actions: [], legs: [], failed: undefined };
  const pilot = new Pilot(quest, state, dawdling);
  let [left, trail] = [MOST_ACTIONS, [] as Required<Whereabouts>[]];

  function mark(): void {
    const [{ floor, hero }, last] = [state, trail.at(-1)];
    const here = { level: floor.level, floor: floor.number, x: hero.x, y: hero.y };
    if (
      last?.x !== here.x ||
      last.y !== here.y ||
      last.level !== here.level ||
      last.floor !== here.floor
    )
      trail.push(here);
  }

  function play(first: Action | undefined): void {
    for (
      let action = first;
      action && left-- > 0 && state.outcome === 'playing';
      action = pilot.interruption()
    ) {
      const isHold = action.type === 'hold';
      for (
        let steps = action.type === 'hold' ? action.steps : 1;
        steps > 0 && state.outcome === 'playing';
        steps--
      ) {
        const one = action.type === 'hold' ? { ...action, steps: 1 } : action;
        const { floor } = state;
        appendAction(played.actions, one);
        step(quest.game, state, one);
        mark();
        if (isHold && (state.modes.length > 1 || state.floor !== floor)) break;
      }
    }
  }

  function* carryOut(errand: Errand): Walk {
    if (errand === errands[0]) yield* Array<Action>(delay).fill({ type: 'wait' });
    if (isArmed) yield* pilot.arm(errand);
    return yield* pilot.run(errand);
  }

  play(pilot.interruption());
  for (const errand of errands) {
    trail = [];
    mark();
    const walk = carryOut(errand);
    let next = walk.next();
    for (; !next.done && left > 0 && state.outcome === 'playing'; next = walk.next())
      play(next.value);
    played.legs.push({ trail, actions: played.actions.length });
    if (state.outcome !== 'playing') break;
    if (next.value !== true) return { ...played, failed: errand };
  }
  return played;
}
