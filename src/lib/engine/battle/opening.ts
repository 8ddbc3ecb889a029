// How a battle begins: by meeting a foe, by chance or by a rule.
import { toMillionths } from '../../model/decimal';
import { LIMITS } from '../../model/limits';
import { invite } from '../grid/population';
import type { World } from '../grid/world';
import { endTalk } from '../rules/dialogue';
import { escortOf } from '../rules/factions';
import type { Creature } from '../state';
import { opponentsOf } from './fighters';

export const hasGrace = ({ state }: World): boolean => state.turn <= (state.safeUntil ?? -1);

/** For a moment, no foe can open a battle. */
export function grantGrace({ game, state }: Pick<World, 'game' | 'state'>): void {
  const { combat, battle } = game.content;
  if (combat === 'battle' && battle.grace > 0) state.safeUntil = state.turn + battle.grace;
}

/** `leader` is a foe on the map, and `party` are more that come for the battle alone. */
export function openBattle(world: World, party: readonly string[], leader?: Creature): void {
  const { game, state } = world;
  if (!world.battle) {
    const side = [state.hero, ...escortOf(world)].slice(0, LIMITS.fighters).map(({ id }) => id);
    endTalk(world);
    state.modes.push({
      type: 'battle',
      fighters: leader ? [...side, leader.id] : [...side],
      queue: [],
      defending: [],
      blow: null,
      canFlee: true,
      spoils: { xp: [], rewards: {} },
    });
  }
  for (const ref of party)
    if (game.defines('monsters', ref)) invite(world, ref, leader ?? state.hero);
  const foes = opponentsOf(world, state.hero);
  if (foes.some((foe) => world.statsOf(foe).definition.boss)) world.battle!.canFlee = false;
  world.emit({ type: 'battleOpened', foes: foes.map((foe) => world.witness(foe)) });
}

/** Opens the battle against a foe on the map and its party. */
export function challenge(world: World, foe: Creature): void {
  const placement = world.objectWithKey(foe.placement);
  const placed = placement?.class === 'monster' ? placement.party : [];
  foe.awake = true;
  openBattle(world, [...world.statsOf(foe).definition.party, ...placed], foe);
}

/** Call for each cell that the hero walks. */
export function rollEncounter(world: World): void {
  const { chance, table } = world.level.encounters;
  if (table.length === 0 || world.game.content.combat !== 'battle' || world.battle) return;
  if (hasGrace(world) || !world.random.happens(toMillionths(chance))) return;
  const encounter = world.random.weighted(table, ({ weight }) => weight);
  if (encounter?.party.length) openBattle(world, encounter.party);
}
