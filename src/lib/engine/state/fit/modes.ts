// Ending a talk, a scene or a battle that changed content cannot go on with.
import type { Game } from '../../core/game';
import type { Mode, SideMode } from '../modes';
import type { GameState } from '../state';

function canGoOn(mode: Mode, { hero, floor }: GameState, game: Game): boolean {
  const find = (id: number) => [hero, ...floor.creatures].find((creature) => creature.id === id);
  switch (mode.type) {
    case 'dialogue': {
      const speaker = find(mode.speaker);
      return (
        speaker?.kind === 'npcs' && mode.line < game.definition('npcs', speaker.ref).dialogue.length
      );
    }
    case 'scene':
      return game.defines('scenes', mode.scene);
    case 'battle':
      return !mode.blow?.move || game.defines('moves', mode.blow.move);
    default:
      return true;
  }
}

const sideModeAt = ({ x, y }: GameState['hero']): SideMode => ({
  type: 'side',
  steps: 0,
  swing: 0,
  touching: [],
  beneath: [],
  safe: { x, y },
  droppedAt: null,
});

/** `gone` holds the ids of the creatures that the change took off the floor. */
export function fitModes(state: GameState, game: Game, gone: readonly number[]): void {
  const { movement } = game.content;
  const [ground, ...over] = state.modes;
  const hasLostFighter = (mode: Mode): boolean =>
    mode.type === 'battle' && mode.fighters.some((id) => gone.includes(id));
  const kept = over.filter((mode) => canGoOn(mode, state, game) && !hasLostFighter(mode));
  const other: Mode = movement === 'side' ? sideModeAt(state.hero) : { type: 'grid' };
  state.modes = [ground?.type === movement ? ground : other, ...kept];
  if (!kept.some(({ type }) => type === 'battle')) {
    state.floor.creatures = state.floor.creatures.filter(({ isGuest }) => !isGuest);
  }
}
