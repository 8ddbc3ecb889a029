import type { MapObject } from '../../model/level-map';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import type { Game } from '../core/game';
import type { Creature } from '../state/creature';
import type { GameState } from '../state/state';
import { rulesByTrigger } from '../core/queue';
import { bonusOf, formulaOfCopy, wornCopy } from './copies';
import { growthOf } from './growth';
import { influenced, type Influence, type Stats } from '../core/stats';

function influenceOfWorn(game: Game, wearer: Creature, ref: string): Influence {
  const plain = game.influenceOf('items', ref);
  const definition = game.item(ref);
  const copy = wornCopy(wearer, ref) ?? { ref };
  const { damage, accuracy } = definition.bonus;
  const item = { ...copy, isWorn: true } as const;
  return {
    ...plain,
    ...(copy.stats && { bonus: bonusOf(definition, copy) }),
    ...(typeof damage === 'string' && { damage: formulaOfCopy(definition, copy, damage) }),
    ...(typeof accuracy === 'string' && { accuracy: formulaOfCopy(definition, copy, accuracy) }),
    ...(definition.rules.length > 0 && {
      rules: rulesByTrigger((on) => plain.rules[on].map((rule) => ({ ...rule, item }))),
    }),
  };
}

function withInfluences(game: Game, state: GameState, creature: Creature, base: Stats): Stats {
  return influenced(creature.faction === null ? base : { ...base, faction: creature.faction }, [
    ...(creature.kind === 'hero' ? growthOf(game, state) : []),
    ...creature.equipped.map((item) => influenceOfWorn(game, creature, item)),
    ...creature.statuses.flatMap(({ ref, stacks }) =>
      Array<Influence>(stacks).fill(game.influenceOf('statuses', ref)),
    ),
  ]);
}

const MOST_BUILDS = 2000;

/** A bot's trials ask for the same few builds of the hero thousands of times. */
const buildsOf = memoizeOne<Game, Map<string, Stats>>(() => new Map());

function statsOfHero(game: Game, state: GameState, hero: Creature, base: Stats): Stats {
  const { ref, faction, override, equipped, statuses } = hero;
  // Even a known build counts as looking up its definitions.
  for (const item of equipped) game.item(item);
  for (const status of statuses) game.definition('statuses', status.ref);
  const key = JSON.stringify([
    [ref, faction, override, state.heroLevel, state.picks],
    equipped.map((item) => wornCopy(hero, item) ?? item),
    statuses.map((status) => [status.ref, status.stacks]),
  ]);
  const builds = buildsOf(game);
  if (builds.size > MOST_BUILDS) builds.clear();
  return getOrInsert(builds, key, () => withInfluences(game, state, hero, base));
}

/** A creature's stats with its levels, equipment and statuses. `World` keeps them between changes. */
export function currentStats(
  game: Game,
  state: GameState,
  creature: Creature,
  placement: MapObject | undefined,
): Stats {
  const base = game.baseStats(creature, placement);
  if (creature.kind === 'hero') return statsOfHero(game, state, creature, base);
  const isPlain = creature.faction === null && creature.statuses.length === 0;
  return isPlain ? base : withInfluences(game, state, creature, base);
}
