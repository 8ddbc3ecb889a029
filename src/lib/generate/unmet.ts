// What a floor that could be made has less of than its generator asks.
import type { Dressing } from '../model/dressing';
import type { LevelMap } from '../model/level-map';
import { SOLID } from '../model/level-map';
import { ALGORITHMS } from './algorithms';
import type { Conflict } from './conflicts';
import type { Pack } from './passes/draw';
import { sum, type FloorPlan } from './plan';

/** Falling short of the open share by less than this much of it is no more than the layout's luck. */
const USUAL_SHORTFALL = 0.2;

function ofPools({ pools }: FloorPlan, made: Dressing['pools']): Conflict[] {
  return pools.flatMap(({ terrain, count, size, carves }, index) => {
    const covered = made[index]?.cells.length ?? 0;
    // One that does not carve is meant to cover from half of its size to all of it.
    if (carves || covered >= count * (size >> 1)) return [];
    const message = `The pools${terrain ? ` of ${terrain}` : ''} cover ${covered} cells of the ${count * size} asked for, since a pool keeps within rooms and blocks no way. Set "carves: true" for a lake, or lower its size.`;
    return { path: ['pools'], message };
  });
}

function ofOpenness(
  { algorithm, openness }: FloorPlan,
  { rows, width, height }: LevelMap,
): Conflict[] {
  const share = rows.join('').replaceAll(SOLID, '').length / ((width - 2) * (height - 2));
  const isRead = ALGORITHMS[algorithm].reads.includes('openness');
  if (!isRead || share >= openness * (1 - USUAL_SHORTFALL)) return [];
  const message = `${Math.round(100 * share)}% of the floor is open, of the ${Math.round(100 * openness)}% asked for, since "${algorithm}" found room for no more. Lower openness, or try another algorithm.`;
  return [{ path: ['openness'], message }];
}

function ofMonsters({ monsters: { count, table } }: FloorPlan, packs: Pack[]): Conflict[] {
  const placed = sum(packs.map(({ at, size }) => (at ? 0 : size)));
  if (placed >= count || table.length === 0) return [];
  const habitats = [...new Set(table.map(({ on }) => on))].join(' or ');
  const message = `${placed} monsters are placed of the ${count} asked for, since all in the table live on ${habitats} and the floor has too little of that. Add pools of it, or a monster with no habitat.`;
  return [{ path: ['monsters', 'count'], message }];
}

function ofHabitats({ monsters: { always } }: FloorPlan, packs: Pack[]): Conflict[] {
  const homeless = always
    .filter(({ ref, on }) => !packs.some((one) => one.at && one.ref === ref && one.on === on))
    .map(({ ref, on }) => ({
      path: ['monsters', 'always'],
      message: `"${ref}" is left out, since it lives on ${on} and the floor has none. Add pools of it.`,
    }));
  const crowded = packs
    .filter(({ leftOut }) => leftOut)
    .map(({ ref, on, at, followers: { length }, leftOut = 0 }) => ({
      path: ['monsters', at ? 'always' : 'table'],
      message: `"${ref}" has ${length} of its ${length + leftOut} followers, since the floor has too little ${on} for them. Add pools of it, or make them larger.`,
    }));
  return [...homeless, ...crowded];
}

export const unmetWishes = (plan: FloorPlan, map: LevelMap, packs: Pack[]): Conflict[] => [
  ...ofPools(plan, map.dressing?.pools ?? []),
  ...ofOpenness(plan, map),
  ...ofMonsters(plan, packs),
  ...ofHabitats(plan, packs),
];
