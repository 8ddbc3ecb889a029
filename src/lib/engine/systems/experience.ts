import type { Experience } from '../../model/definitions/experience';
import { LIMITS } from '../../model/limits';
import type { World } from '../core/world';
import type { Battle } from '../state/modes';
import { reward } from './amounts';
import { levelsGained } from './growth';

export const hasExperience = ({ award, perLevel, table }: Experience): boolean =>
  award !== undefined || perLevel !== undefined || table.length > 0;

/** What it takes to leave `level` for the next; nothing at the top. */
export const costOfLevel = ({ table, perLevel }: Experience, level: number): number | undefined =>
  table[level - 1]?.xp ?? perLevel;

/** What one fight gives a hero of `level`, from the xp of each foe beaten in it. */
export function awardFor(experience: Experience, level: number, foes: readonly number[]): number {
  if (!hasExperience(experience)) return 0;
  const isRelative = experience.award === 'relative';
  const total = foes.reduce((sum, xp) => sum + Math.max(0, isRelative ? xp - level + 1 : xp), 0);
  return isRelative ? Math.max(1, total) : total;
}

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
