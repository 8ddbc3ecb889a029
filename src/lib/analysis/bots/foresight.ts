// What some effects would do for the hero, read from the effects alone, so that it works on any game.
import { footprintOf } from '../../engine';
import { partName } from '../../engine/core/compile';
import type { PartUse } from '../../engine/core/part';
import type { World } from '../../engine/core/world';
import { friendsOf } from '../../engine/modes/battle/fighters';
import type { Creature } from '../../engine/state/creature';
import { limitOf, statOf } from '../../engine/systems/amounts';
import { areFoes } from '../../engine/systems/factions';
import { statusOf } from '../../engine/systems/statuses';
import type { Targeting } from '../../engine/systems/targets';
import { distance, isAt, lineFrom } from '../../grid/directions';
import { MILLION } from '../../model/decimal';
import { HERO_FACTION } from '../../model/definitions/creatures';
import { parametersOf } from '../library';
import { readStatus } from './status-reading';
import { felt, meanOf, rangeOf, threatOf, turnsToBeat, type Fight } from './strength';

export interface Outlook {
  /** Hit points that it spares the hero's side; below 0 if it does harm. */
  edge: number;
  /** Hit points that it gives back at once, and over time, if that many are lost. */
  healing: number;
  mending: number;
  /** How much it fills a stat that has a limit, where 1 is none of it wasted. */
  refill: number;
  escapes: boolean;
  /** It is as good now as it will ever be: it lasts, it tells something, or it wins. */
  isTimely: boolean;
}

export const noOutlook = (): Outlook => ({
  edge: 0,
  healing: 0,
  mending: 0,
  refill: 0,
  escapes: false,
  isTimely: false,
});

export interface Prospect {
  world: World;
  fight: Fight;
  self: Creature;
  /** Whom it is aimed at. */
  other?: Creature;
  /** Hit points that an earlier effect has taken already. */
  dealt?: Map<Creature, number>;
}

/** As the engine picks them, but only among those whom the hero knows of. */
function targetsIn({ world, fight, self, other }: Prospect, { to, range }: Targeting): Creature[] {
  const { hero } = world.state;
  if (to === 'self') return [self];
  if (to === 'hero') return [hero];
  if (to === 'target') return [other ?? self];
  if (to === 'other') return other ? [other] : [];
  if (to === 'friends')
    return world.battle ? friendsOf(world, self).filter((one) => one !== self) : [];
  if (world.battle) return to === 'nearest' ? fight.foes.slice(0, 1) : fight.foes;
  if (to === 'line') {
    const line = lineFrom(self, other ?? self, range);
    return fight.foes.filter((foe) => line.some((cell) => isAt(cell, foe)));
  }
  const center = to === 'radius' ? (other ?? self) : self;
  const near = (center === self ? fight.foes : [hero, ...fight.foes]).filter(
    (one) => distance(one, center) <= range,
  );
  return to === 'nearest'
    ? near.sort((a, b) => distance(a, self) - distance(b, self)).slice(0, 1)
    : near;
}

const isFoe = ({ world }: Prospect, one: Creature): boolean =>
  areFoes(world, world.state.hero, one);

/** Harm to a foe is worth the turns of fighting that it saves. */
function harming(prospect: Prospect, target: Creature, amount: number): number {
  const { world, fight } = prospect;
  if (!isFoe(prospect, target)) return amount >= world.hpOf(target) ? -MILLION : -amount;
  const before = (prospect.dealt ??= new Map()).get(target) ?? 0;
  prospect.dealt.set(target, before + amount);
  const left = world.hpOf(target) - before;
  const saved = turnsToBeat(world, target, left) - turnsToBeat(world, target, left - amount);
  return (saved * (threatOf(world, target) + fight.pressure)) / 2;
}

/** What taking all of a foe's next `turns` away is worth. */
const stalling = ({ world, fight }: Prospect, foe: Creature, turns: number): number =>
  threatOf(world, foe) * Math.min(turns, fight.turns);

/** The fields that the effects below have between them. */
interface Written extends Targeting {
  amount: string;
  plus?: string;
  damage?: string;
  by: string;
  count: string;
  duration?: string;
  type?: string;
  armor: boolean;
  ref?: string;
  into: string;
  stat: string;
  cells: number;
  loyal: boolean;
  at?: string;
}

type Reading = (outlook: Outlook, prospect: Prospect, written: Written, target: Creature) => void;

function readStatusOn(...[outlook, prospect, written, target]: Parameters<Reading>): void {
  const { world, fight, self } = prospect;
  const definition = world.game.content.statuses[written.ref!]!;
  if (statusOf(target, written.ref!) && !['extend', 'stack'].includes(definition.stacking)) return;
  const duration = written.duration ?? definition.duration;
  const turns = duration === undefined ? Infinity : meanOf(world, self, duration);
  const { hpEachTurn, strength } = readStatus(world, target, written.ref!);
  const span = Math.min(turns, Math.max(fight.turns, 1));
  if (isFoe(prospect, target)) {
    outlook.edge += stalling(prospect, target, turns) * -strength;
    outlook.edge +=
      hpEachTurn > 0 ? -hpEachTurn * span : harming(prospect, target, -hpEachTurn * span);
    return;
  }
  const total = hpEachTurn * Math.min(turns, world.statsOf(target).hp);
  if (total > 0) outlook.mending += total;
  else outlook.edge += total;
  outlook.edge += (fight.pressure * span * strength) / (1 + Math.abs(strength));
  if (strength < 0) outlook.edge += strength;
  outlook.isTimely ||= turns === Infinity && strength + hpEachTurn > 0;
}

/** Each is asked once for each target. */
const READINGS: Record<string, Reading> = {
  damage(outlook, prospect, { amount, type, armor }, target) {
    const { world, self } = prospect;
    const roll = meanOf(world, self, amount);
    outlook.edge += harming(prospect, target, felt(world.statsOf(target), roll, type, armor));
  },
  strike(outlook, prospect, { damage, plus = '0' }, target) {
    const { world, self } = prospect;
    const stats = world.statsOf(self);
    const own =
      damage === undefined ? rangeOf(world, self, stats.damage).mean : meanOf(world, self, damage);
    const blow = felt(
      world.statsOf(target),
      own + meanOf(world, self, plus),
      stats.definition.damageType,
    );
    outlook.edge += (harming(prospect, target, blow) * stats.accuracy) / MILLION;
  },
  heal(outlook, prospect, { amount }, target) {
    const mean = meanOf(prospect.world, prospect.self, amount);
    if (isFoe(prospect, target)) outlook.edge -= Math.min(mean, target.wounds);
    else outlook.healing += mean;
  },
  status: readStatusOn,
  cure(outlook, prospect, { ref }, target) {
    for (const { ref: had, turnsLeft } of target.statuses) {
      if (had !== (ref ?? had) || isFoe(prospect, target)) continue;
      const { hpEachTurn, strength } = readStatus(prospect.world, target, had);
      const turns = turnsLeft ?? prospect.world.statsOf(target).hp;
      outlook.edge -= turns * (hpEachTurn + strength * prospect.fight.pressure);
    }
  },
  teleport(outlook, prospect, { at }, target) {
    outlook.escapes ||=
      at === undefined &&
      !prospect.world.battle &&
      (target.kind === 'hero' || isFoe(prospect, target));
  },
  push(outlook, prospect, { cells }, target) {
    if (isFoe(prospect, target) && !prospect.world.battle)
      outlook.edge += stalling(prospect, target, cells / 4);
  },
  transform(outlook, prospect, { into }, target) {
    const { world } = prospect;
    if (!isFoe(prospect, target)) return;
    const next = world.game.baseStats({ kind: 'monsters', ref: into });
    const might = (hp: number, { damage }: typeof next): number =>
      hp * Math.max(1, rangeOf(world, target, damage).mean);
    const share = might(next.hp, next) / might(world.hpOf(target), world.statsOf(target));
    outlook.edge += stalling(prospect, target, turnsToBeat(world, target)) * (1 - share);
  },
  vanish(outlook, prospect, _, target) {
    if (target.kind !== 'hero')
      outlook.edge += harming(prospect, target, prospect.world.hpOf(target));
  },
  summon(outlook, { world, self, fight }, { ref, count, loyal }) {
    const { hp, faction } = world.game.content.monsters[ref!]!;
    const total = hp * meanOf(world, self, count);
    outlook.edge += loyal || faction === HERO_FACTION ? Math.min(total, fight.cost / 2) : -total;
  },
  change(outlook, { world, self }, { stat, by }, target) {
    const [amount, limit] = [meanOf(world, self, by), limitOf(world, target, stat)];
    if (amount <= 0 || target.kind !== 'hero') return;
    if (limit === undefined) outlook.isTimely = true;
    else
      outlook.refill += Math.min(
        1,
        (limit - statOf(world, target, stat)) / Math.min(amount, limit || 1),
      );
  },
};

/** Adds to `outlook`. An effect that has no reading here counts only by what it declares that it gains. */
export function foresee(
  prospect: Prospect,
  effects: readonly PartUse[],
  outlook = noOutlook(),
): Outlook {
  for (const effect of effects) {
    const name = partName(effect);
    const written = parametersOf('effect', effect) as unknown as Written;
    const read = READINGS[name];
    if (read) {
      for (const target of written.to ? targetsIn(prospect, written) : [prospect.self])
        read(outlook, prospect, written, target);
    } else
      outlook.isTimely ||= footprintOf({ do: [effect] }).adds.some(({ what }) =>
        ['knowledge', 'victory', 'item'].includes(what),
      );
  }
  return outlook;
}
