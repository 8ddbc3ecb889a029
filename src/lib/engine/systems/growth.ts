// What the hero's levels add to its stats. None of it is saved, so a changed table carries over.
import type { Bonus } from '../../model/definitions/bonus';
import { LIMITS } from '../../model/limits';
import type { Game } from '../core/game';
import type { GameState } from '../state/state';
import { rulesByTrigger } from '../core/queue';
import type { Influence } from '../core/stats';

const NO_RULES = rulesByTrigger(() => []);

export const levelsGained = (game: Game, state: GameState): number =>
  Math.max(0, Math.min(LIMITS.levelUps, state.heroLevel - game.heroOf(state.hero.ref).level));

export function growthOf(game: Game, state: GameState): Influence[] {
  const { table, bonus, choices } = game.content.experience;
  const gained = levelsGained(game, state);
  const bonuses: Bonus[] = [
    ...Array<Bonus>(gained).fill(bonus),
    ...table.slice(state.heroLevel - 1 - gained, state.heroLevel - 1).map((row) => row.bonus),
    ...(state.picks ?? []).flatMap((pick) => choices.find(({ id }) => id === pick)?.bonus ?? []),
  ];
  return bonuses.map((one) => ({ bonus: one, rules: NO_RULES, tactics: [] }));
}
