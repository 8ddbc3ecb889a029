// The monsters that a floor really starts with: the engine plays the hero's arrival on it.
import { creaturesOnArrival, footprintOf, FORMAT, Game, type Content } from '../../engine';
import { BUNDLE_FORMAT, type Bundle } from '../../model/bundle';
import { mapValues, own, type Data, type DataMap } from '../../model/data';
import type { RuleDefinition } from '../../model/definitions/rules';
import type { Field, Kind } from '../../model/fields';
import { mentions } from '../../model/footprint';
import { kindsOf } from '../../model/format';
import { completeObject, keyOfObject, type LevelMap } from '../../model/level-map';
import { memoize, memoizeOne } from '../../model/memoize';
import { objectsWithoutMissing, withoutMissing } from '../../names/values';

/** As much of a game as an arrival takes. It is plain data, fit for a worker. */
export interface Arrival {
  bundle: Bundle;
  /** The monsters and characters whose rules change who is there; or all floors', if the level's do. */
  stirrers: string[] | typeof LEVEL;
}

const LEVEL = 'level';

function stirs(rules: readonly RuleDefinition[], trigger: 'start' | 'enter'): boolean {
  const { adds, removes } = footprintOf({ rules: rules.filter(({ on }) => on === trigger) });
  return mentions([...adds, ...removes], 'creature');
}

/** Nothing, if no rule changes who is on a floor of this level as the hero comes to it. */
export const arrivalIn = memoize((content: Content, level: string): Arrival | undefined => {
  const { rules = [], diagonals } = content.levels.find(({ id }) => id === level) ?? {};
  const creatures = [...Object.entries(content.monsters), ...Object.entries(content.npcs)];
  const stirrers = stirs(rules, 'enter')
    ? LEVEL
    : creatures.flatMap(([id, one]) => (stirs(one.rules, 'start') ? id : []));
  if (stirrers.length === 0) return undefined;
  // The lab works on while the project has errors, so whatever names a missing thing is left out.
  const sound = (field: Field, value: unknown): DataMap =>
    withoutMissing(FORMAT, field, JSON.parse(JSON.stringify(value)) as Data, (kind, ref) =>
      Object.hasOwn(content[kind], ref),
    ) as DataMap;
  const kinds = kindsOf(FORMAT).filter((kind) => !['generators', 'heroes'].includes(kind));
  const tableOf = (kind: Kind) =>
    mapValues<object, DataMap>(content[kind], (one) =>
      sound(FORMAT.kinds[kind], { ...one, extends: undefined }),
    );
  const { stats, formulas, disguises, combat } = content;
  const game = {
    stats,
    formulas,
    disguises,
    combat,
    diagonals: diagonals ?? content.diagonals,
    levels: [{ id: LEVEL, rules }],
  };
  const definitions = Object.fromEntries(kinds.map((kind) => [kind, tableOf(kind)]));
  return {
    bundle: { format: BUNDLE_FORMAT, game: sound(FORMAT.game, game), definitions, maps: {} },
    stirrers,
  };
});

const gameOf = memoizeOne(({ bundle }: Arrival) => new Game(bundle, { invulnerable: true }));

/** The floor with a monster object for each monster that is on it once the hero has come. */
export function afterArrival(
  arrival: Arrival | undefined,
  map: LevelMap,
  seed: number,
  floor: number,
): LevelMap {
  const { stirrers = [] } = arrival ?? {};
  const isStirred =
    stirrers === LEVEL || map.objects.some((one) => 'ref' in one && stirrers.includes(one.ref));
  if (!arrival || !isStirred) return map;
  const game = gameOf(arrival);
  const sound = objectsWithoutMissing(FORMAT, map.objects, (kind, ref) => game.defines(kind, ref));
  const creatures = creaturesOnArrival(
    game,
    seed,
    { level: LEVEL, floor },
    { ...map, objects: sound },
  );
  const byKey = Object.fromEntries(map.objects.map((one) => [keyOfObject(one), one]));
  let id = Math.max(...map.objects.map((one) => one.id));
  const monsters = creatures
    .filter(({ kind }) => kind === 'monsters')
    .map(({ placement, ref, x, y }) => ({
      ...(own(byKey, placement ?? '') ?? completeObject(FORMAT, 'monster', { id: ++id, x, y })),
      ref,
    }));
  return {
    ...map,
    objects: [...map.objects.filter((one) => one.class !== 'monster'), ...monsters],
  };
}
