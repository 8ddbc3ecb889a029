import { awardFor, costOfLevel } from '../../model/definitions/experience';
import { LIMITS } from '../../model/limits';
import type { World } from '../core/world';
import type { Battle } from '../state/modes';
import { reward } from './amounts';
import { levelsGained } from './growth';

export function takeSpoils(world: World, { xp, rewards }: Battle['spoils']): void {
  const { game, state } = world;
  const { experience } = game.content;
  const amount = awardFor(experience, state.heroLevel, xp);
  if (amount > 0) world.emit({ type: 'gainedXp', amount });
  reward(world, rewards);
  state.xp += amount;
  const before = state.heroLevel;
  while (levelsGained(game, state) < LIMITS.levelUps) {
    const cost = costOfLevel(experience, state.heroLevel);
    if (cost === undefined || state.xp < cost) break;
    state.xp -= cost;
    state.heroLevel++;
  }
  if (state.heroLevel === before) return;
  world.emit({ type: 'leveledUp', amount: state.heroLevel });
  world.refresh(state.hero);
  const rules = [
    ...game.rulesOf(game.content, 'game').levelUp,
    ...world.statsOf(state.hero).rules.levelUp,
  ];
  for (let level = before; level < state.heroLevel; level++)
    world.rules.add(rules, { self: state.hero });
}

/** How many level-up choices are waiting to be made. */
export const picksDue = ({ game, state }: World): number =>
  game.content.experience.choices.length === 0
    ? 0
    : Math.max(0, levelsGained(game, state) - (state.picks?.length ?? 0));

/** `wanted` is a choice's id, or its place from 1. It takes no turn. */
export function pickLevelUp(world: World, wanted: string): void {
  const { game, state } = world;
  const { choices } = game.content.experience;
  const choice = choices.find(({ id }) => id === wanted) ?? choices[Number(wanted) - 1];
  if (!choice || picksDue(world) === 0) return void world.refuse('noLevelUp');
  state.picks = [...(state.picks ?? []), choice.id];
  world.refresh(state.hero);
  world.rules.add([game.ruleOf(choice, `experience.choices.${choice.id}`)], { self: state.hero });
  world.rules.run(world);
}
