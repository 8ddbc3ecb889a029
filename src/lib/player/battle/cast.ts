// Who stands where on the stage, and what each is doing. Lengths are in cells, from the middle of the floor.
import type { Creature, GameEvent, WorldView } from '../../engine';
import type { Point } from '../../grid/directions';
import type { MoveDefinition } from '../../model/definitions/moves';
import { UNITS } from '../../physics/body';
import type { Appearance } from '../../render/looks';
import type { Stance } from '../../render/sheets';
import { progress } from '../board/motion';
import { Flourishes } from '../side/flourishes';

export interface Player {
  id: number;
  look: Appearance;
  kind: Creature['kind'];
  /** -1 for the hero's, on the left. */
  side: 1 | -1;
  home: Point;
  halfWidth: number;
  height: number;
  hp: number;
  maxHp: number;
  statuses: Appearance[];
  isDefending: boolean;
  hurtAt: number;
  /** When it fell, fainted or ran. */
  leftAt: number | undefined;
}

export interface Act {
  actor: number;
  targets: number[];
  move: MoveDefinition;
  start: number;
  length: number;
}

const MS = { flash: 110, hurt: 450, exit: 450, back: 420, strike: 260 };

/** From the middle to the first of each side, and between one and the next. */
const FRONT = 1.3;
const GAP = 0.55;
const HOVER = 1.5;

export class Cast {
  readonly players = new Map<number, Player>();
  readonly flourishes: Flourishes;
  act: Act | undefined;

  constructor(private readonly isReduced: () => boolean) {
    this.flourishes = new Flourishes(isReduced);
  }

  /** How far from the middle the stage must reach. */
  get reach(): number {
    return Math.max(
      0,
      ...[...this.players.values()].map(({ home, halfWidth }) => Math.abs(home.x) + halfWidth),
    );
  }

  follow(world: WorldView, events: readonly GameEvent[], now: number, isOver: boolean): void {
    if (!isOver) for (const fighter of world.fightersOf()) this.update(world, fighter);
    for (const event of events) {
      const player = 'target' in event ? this.players.get(event.target.id) : undefined;
      if (player) this.react(player, event, now, isOver);
      if (event.type === 'timedBlow' || event.type === 'timedGuard')
        this.remark(world.say(event.type), now);
      if (event.type === 'knockedOut') this.players.get(world.state.hero.id)!.leftAt = now;
    }
  }

  perform(act: Act): void {
    this.act = act;
  }

  remark(text: string, now: number): void {
    this.flourishes.say({ x: 0, y: -3.4 }, text, '#ffd166', now, 0.5);
  }

  poseOf(player: Player, now: number): Point & Stance & { opacity: number } {
    const { home, side, hurtAt, leftAt } = player;
    const gone = leftAt === undefined ? 0 : progress(leftAt + MS.hurt / 2, MS.exit, now);
    const isHurt = now < hurtAt + MS.hurt;
    const pose = {
      ...home,
      animation: isHurt ? 'hurt' : 'idle',
      time: this.isReduced() ? 0 : isHurt ? now - hurtAt : now + player.id * 137,
      turn: -side,
      opacity: 1 - gone,
    };
    if (this.isReduced()) return pose;
    const shake = isHurt
      ? 0.14 * Math.sin((now - hurtAt) / 24) * (1 - progress(hurtAt, MS.hurt, now))
      : 0;
    const acting =
      this.act?.actor === player.id ? this.actingPose(player, this.act, now) : undefined;
    const shown = { ...pose, ...acting };
    return {
      ...shown,
      x: shown.x + shake,
      turn: shown.turn * Math.cos(gone * 3 * Math.PI),
      color: now < hurtAt + MS.flash ? '#fffc' : undefined,
    };
  }

  /** Where what was thrown is, while it flies. */
  missileAt(now: number): Point | undefined {
    const { act } = this;
    const from = this.players.get(act?.actor ?? -1);
    const to = this.players.get(act?.targets[0] ?? -1);
    if (act?.move.motion !== 'throw' || !from || !to || this.isReduced()) return undefined;
    const flown = ((now - act.start) / act.length) * 2 - 1;
    return flown > 0 && flown < 1 ? arc(chestOf(from), chestOf(to), flown, 1.2) : undefined;
  }

  private actingPose(
    player: Player,
    { targets, move, start, length }: Act,
    now: number,
  ): Partial<Point & Stance> | undefined {
    const target = this.players.get(targets[0] ?? -1) ?? player;
    const out = progress(start, length, now);
    const back = progress(start + length + 150, MS.back, now);
    if (back === 1) return undefined;
    const { home, side } = player;
    const striking = { animation: move.animation, time: now - (start + length - MS.strike) };
    if (target === player || move.motion === 'stay')
      return striking.time < 0 ? undefined : striking;
    if (move.motion === 'throw')
      return { ...striking, time: now - (start + length / 2 - MS.strike) };

    const beside = {
      x: target.home.x + side * (target.halfWidth + player.halfWidth + 0.3),
      y: home.y < 0 ? target.home.y - 0.3 : 0,
    };
    if (move.motion === 'charge') {
      if (back > 0) return { ...arc(beside, home, back, 0), animation: 'walk', turn: side };
      return {
        ...arc(home, beside, Math.min(1, out / 0.65), 0),
        ...(striking.time < 0 ? { animation: 'walk' } : striking),
      };
    }
    const runUp = { x: beside.x + side * 1.2, y: home.y };
    const top = { x: target.home.x, y: target.home.y - target.height };
    if (back > 0) return { ...arc(top, home, back, 1.3), animation: 'fall' };
    if (out < 0.4) return { ...arc(home, runUp, out / 0.4, 0), animation: 'walk' };
    return { ...arc(runUp, top, (out - 0.4) / 0.6, 1.5), animation: out < 0.75 ? 'jump' : 'fall' };
  }

  private update(world: WorldView, fighter: Creature): void {
    const { definition, hp, flies } = world.statsOf(fighter);
    const figure = world.figureFor(fighter);
    const [side, halfWidth] = [
      world.isWithHero(fighter) ? -1 : 1,
      figure.halfWidth / UNITS,
    ] as const;
    const known = this.players.get(fighter.id);
    const x = known?.side === side ? known.home.x : this.freePlace(side, halfWidth);
    this.players.set(fighter.id, {
      hurtAt: -Infinity,
      ...known,
      id: fighter.id,
      look: definition,
      kind: fighter.kind,
      side,
      home: { x, y: flies ? -HOVER : 0 },
      halfWidth,
      height: figure.height / UNITS,
      hp: world.hpOf(fighter),
      maxHp: hp,
      statuses: fighter.statuses.map(({ ref }) => world.game.definition('statuses', ref)),
      isDefending: world.battle!.defending.includes(fighter.id),
      leftAt: undefined,
    });
  }

  /** The nearest to the middle, which may be where another has fallen. */
  private freePlace(side: number, halfWidth: number): number {
    const room = Math.max(0.45, halfWidth);
    const others = [...this.players.values()].filter(
      (one) => one.side === side && one.leftAt === undefined,
    );
    let x = FRONT + room;
    for (const other of others.sort((a, b) => side * (a.home.x - b.home.x))) {
      const apart = room + Math.max(0.45, other.halfWidth) + GAP;
      if (Math.abs(side * other.home.x - x) < apart - 0.01) x = side * other.home.x + apart;
    }
    return side * x;
  }

  private react(player: Player, event: GameEvent, now: number, isOver: boolean): void {
    const over = { x: player.home.x, y: player.home.y - player.height - 0.2 };
    if (event.type === 'hit' || event.type === 'hurt') {
      this.flourishes.say(
        over,
        `${event.amount}`,
        player.side < 0 ? '#ff8a85' : '#fff3d6',
        now,
        0.7,
      );
      if (event.amount > 0) player.hurtAt = now;
      // The engine has let go of the battle, so its last blows are counted here.
      if (isOver) player.hp = Math.max(0, player.hp - event.amount);
    }
    if (event.type === 'healed') this.flourishes.say(over, `+${event.amount}`, '#7fe09a', now, 0.6);
    if (event.type === 'missed') this.flourishes.say(over, '–', '#d9d4e9', now, 0.7);
    if (!['died', 'fainted', 'vanished'].includes(event.type)) return;
    Object.assign(player, { leftAt: now, hp: 0 });
    this.flourishes.burst(chestOf(player), now);
  }
}

export const chestOf = ({ home, height }: Player): Point => ({ x: home.x, y: home.y - height / 2 });

const arc = (from: Point, to: Point, share: number, height: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share - 4 * height * share * (1 - share),
});
