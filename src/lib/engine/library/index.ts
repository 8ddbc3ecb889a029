import { libraryOf, type Parts } from '../core/library';
import { act } from './behaviors/act';
import { attack } from './behaviors/attack';
import { chase } from './behaviors/chase';
import { flee } from './behaviors/flee';
import { follow } from './behaviors/follow';
import { guard } from './behaviors/guard';
import { keepAway } from './behaviors/keep-away';
import { patrol } from './behaviors/patrol';
import { shoot } from './behaviors/shoot';
import { throwItem } from './behaviors/throw';
import { wait } from './behaviors/wait';
import { wander } from './behaviors/wander';
import { all } from './conditions/all';
import { any } from './conditions/any';
import { carries } from './conditions/carries';
import { chance } from './conditions/chance';
import { cooldown } from './conditions/cooldown';
import { counter } from './conditions/counter';
import { day } from './conditions/day';
import { difficulty } from './conditions/difficulty';
import { distanceTo } from './conditions/distance';
import { flagIsSet } from './conditions/flag';
import { flying } from './conditions/flying';
import { formulaHolds } from './conditions/formula';
import { hp } from './conditions/hp';
import { is } from './conditions/is';
import { night } from './conditions/night';
import { not } from './conditions/not';
import { once } from './conditions/once';
import { sees } from './conditions/sees';
import { stat } from './conditions/stat';
import { tagged } from './conditions/tagged';
import { battle } from './effects/battle';
import { branch } from './effects/branch';
import { change } from './effects/change';
import { count } from './effects/count';
import { cure } from './effects/cure';
import { damage } from './effects/damage';
import { drop } from './effects/drop';
import { fade } from './effects/fade';
import { flag } from './effects/flag';
import { give } from './effects/give';
import { heal } from './effects/heal';
import { identify } from './effects/identify';
import { join } from './effects/join';
import { open } from './effects/open';
import { pause } from './effects/pause';
import { push } from './effects/push';
import { reveal } from './effects/reveal';
import { say } from './effects/say';
import { scene } from './effects/scene';
import { set } from './effects/set';
import { sound } from './effects/sound';
import { split } from './effects/split';
import { status } from './effects/status';
import { steal } from './effects/steal';
import { strike } from './effects/strike';
import { summon } from './effects/summon';
import { take } from './effects/take';
import { teleport } from './effects/teleport';
import { tiles } from './effects/tiles';
import { time } from './effects/time';
import { transform } from './effects/transform';
import { vanish } from './effects/vanish';
import { walk } from './effects/walk';
import { warp } from './effects/warp';
import { win } from './effects/win';
import { OBJECTS } from './objects';

/** The rule vocabulary, under the names that content uses, in the order that menus offer them. */
const PARTS: Parts = {
  behavior: {
    attack,
    chase,
    flee,
    keepAway,
    follow,
    wander,
    patrol,
    guard,
    shoot,
    throw: throwItem,
    act,
    wait,
  },
  condition: {
    chance,
    distance: distanceTo,
    sees,
    hp,
    carries,
    is,
    tagged,
    flying,
    day,
    night,
    flag: flagIsSet,
    counter,
    stat,
    test: formulaHolds,
    cooldown,
    once,
    difficulty,
    all,
    any,
    not,
  },
  effect: {
    damage,
    strike,
    heal,
    status,
    cure,
    push,
    teleport,
    summon,
    split,
    transform,
    vanish,
    give,
    take,
    steal,
    drop,
    identify,
    say,
    flag,
    count,
    change,
    set,
    branch,
    open,
    tiles,
    warp,
    win,
    reveal,
    battle,
    join,
    time,
    sound,
    scene,
    walk,
    wait: pause,
    fade,
  },
};

export const LIBRARY = libraryOf(PARTS, OBJECTS);
