// A bot that is well enough goes to the bottom of each side branch once, and comes back.
import type { MapObject } from '../../model/level-map';
import { isSideBranch } from '../../model/level-order';
import type { Bot } from './bot';
import { cachedFootprint } from './knowledge';

const waysOf = (fixture: MapObject) =>
  cachedFootprint(fixture).adds.filter(({ what }) => what === 'level');

const isAside = ({ game }: Bot, level: string): boolean =>
  isSideBranch(game.content.levels, game.knownLevel(level));

export const isOnSideTrip = (bot: Bot): boolean => isAside(bot, bot.state.floor.level);

/** Whether it leads to a floor of a side branch that the hero has not been on. */
export function leadsAside(bot: Bot, fixture: MapObject): boolean {
  const { game, state } = bot;
  return (
    !!game.classOf(fixture).isWayOut &&
    waysOf(fixture).some((way) => {
      const to = way.isBack ? undefined : game.floorBeyond(state.floor, way);
      const isNew = ({ level, number }: typeof state.floor): boolean =>
        level !== to?.level || number !== (to.floor ?? 1);
      return !!to && isAside(bot, to.level) && state.left.every(isNew);
    })
  );
}

export const leadsBack = (fixture: MapObject): boolean =>
  waysOf(fixture).some(({ isBack }) => isBack);
