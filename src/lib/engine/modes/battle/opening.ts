// How a battle begins: by meeting a foe, by chance or by a rule.
import type { Point } from '../../../grid/directions';
import { LIMITS } from '../../../model/limits';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import type { Battle } from '../../state/modes';
import { escortOf } from '../../systems/factions';
import { ledBy } from '../../systems/followers';
import { happens } from '../../systems/formulas';
import { invite } from '../../systems/population';
import { endTalk } from '../dialogue/dialogue';
import { opponentsOf } from './fighters';

export const hasGrace = ({ state }: World): boolean => state.turn <= (state.safeUntil ?? -1);

/** For a moment, no foe can open a battle. */
export function grantGrace({ game, state }: Pick<World, 'game' | 'state'>): void {
  const { combat, battle } = game.content;
  if (combat === 'battle' && battle.grace > 0) state.safeUntil = state.turn + battle.grace;
}

/** Those for whom the stage has no room become the battle's reserves. Returns the others. */
function inviteAll(world: World, battle: Battle, refs: readonly string[], host: Point): Creature[] {
  const guests = refs.map((ref) => invite(world, ref, host, ledBy(world, battle.leader)));
  const reserves = refs.filter((_, index) => !guests[index]);
  if (reserves.length > 0) battle.reserves = reserves;
  else delete battle.reserves;
  return guests.filter((guest) => guest !== undefined);
}

/** Fills the places that have come free on the stage. */
export function callReserves(world: World, battle: Battle): void {
  if (!battle.reserves) return;
  for (const guest of inviteAll(world, battle, battle.reserves, world.state.hero))
    world.emit({ type: 'appeared', target: world.witness(guest) });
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
      ...ledBy(world, leader?.id),
      spoils: { xp: [], rewards: {} },
    });
  }
  const battle = world.battle!;
  const known = party.filter((ref) => game.defines('monsters', ref));
  inviteAll(world, battle, [...(battle.reserves ?? []), ...known], leader ?? state.hero);
  const foes = opponentsOf(world, state.hero);
  const hasBoss =
    foes.some((foe) => world.statsOf(foe).definition.boss) ||
    battle.reserves?.some((ref) => game.content.monsters[ref]?.boss);
  if (hasBoss) battle.canFlee = false;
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
  if (hasGrace(world) || !happens(world, { self: world.state.hero }, chance)) return;
  const encounter = world.random.weighted(table, ({ weight }) => weight);
  if (encounter?.party.length) openBattle(world, encounter.party);
}
