// Paces a battle for the eye: a move winds up, the player may time it, it lands, and the result is shown.
import type { GameEvent } from '../../engine';
import { narrate } from '../../play/narrate';
import { preferences } from '../preferences.svelte';
import type { Run } from '../run.svelte';
import { Cast } from './cast';

/** A move lands this long after it sets out. */
const WINDUP_MS = 1000;

/** A press is well timed from this long before a move lands until this long after. */
const WINDOW_MS = { early: 200, late: 70 };

const RESULT_MS = { least: 650, aLine: 250, most: 1600 };

export type Phase = 'result' | 'menu' | 'windup' | 'over';

const ENDINGS: readonly GameEvent['type'][] = ['battleWon', 'fled', 'knockedOut', 'won'];

/** What these tell of happens back on the map. */
const SEQUELS: readonly GameEvent['type'][] = [
  'said',
  'told',
  'battleOpened',
  'appeared',
  'vanished',
];

export class Director {
  phase = $state<Phase>('result');
  /** What the stage is showing, in words. */
  lines = $state.raw<string[]>([]);
  /** Whether a press would count now. */
  canPress = $state(false);
  /** The run is then back at its last save, and its numbers are no longer this battle's. */
  isKnockedOut = $state(false);
  readonly cast: Cast;

  private until = 0;
  private isWellTimed = false;
  private isOver = false;
  private announced: string[] = [];

  constructor(
    private readonly run: Run,
    isReduced: () => boolean,
    now: number,
  ) {
    this.cast = new Cast(isReduced);
    // A battle that this one followed at once is not told again. After a knockout this one may
    // have no opening, if the hero saved in it.
    const { events } = run.view;
    const opening = events.findLastIndex(({ type }) => type === 'battleOpened');
    const ending = events.findLastIndex(({ type }) => ENDINGS.includes(type));
    this.follow(events.slice(Math.max(opening, ending + 1)), now);
  }

  follow(all: readonly GameEvent[], now: number): void {
    const { game, world, view } = this.run;
    if (this.isOver) return;
    const ending = all.findIndex(({ type }) => ENDINGS.includes(type));
    const after = all.findIndex(({ type }, index) => index > ending && SEQUELS.includes(type));
    const events = ending >= 0 && after >= 0 ? all.slice(0, after) : all;
    this.isOver = ending >= 0 || !world.battle || view.outcome !== 'playing';
    this.isKnockedOut = all[ending]?.type === 'knockedOut';
    const next = world.battle?.blow ? events.findLast(({ type }) => type === 'moved') : undefined;
    const told = narrate(
      game,
      events.filter((event) => event !== next),
    ).map(({ text }) => text);
    this.cast.follow(world, events, now, this.isOver);
    if (next || !world.battle?.blow)
      this.announced = next ? narrate(game, [next]).map(({ text }) => text) : [];
    if (told.length > 0) this.lines = told;
    const reading = Math.min(RESULT_MS.most, RESULT_MS.least + RESULT_MS.aLine * (told.length - 1));
    this.until = Math.max(
      this.phase === 'result' ? this.until : 0,
      told.length > 0 || this.phase === 'windup' ? now + reading : now,
    );
    this.phase = 'result';
    this.canPress = false;
  }

  /** Call for each frame. */
  tick(now: number): void {
    const { run } = this;
    if (this.phase === 'menu' && !run.world.battle) this.follow([], now);
    if (now < this.until) return;
    if (this.phase === 'windup') {
      if (this.canPress && now < this.until + WINDOW_MS.late) return;
      run.act({ type: this.isWellTimed ? 'timed' : 'untimed' });
    } else if (this.phase === 'result') {
      if (this.isOver) this.phase = 'over';
      else if (run.world.battle?.blow) this.windUp(now);
      else this.phase = 'menu';
    }
  }

  /** Only the first press counts, so that hammering the key gains nothing. */
  press(now: number): void {
    if (!this.canPress) return;
    this.canPress = false;
    this.isWellTimed = now >= this.until - WINDOW_MS.early;
    if (!this.isWellTimed) this.cast.remark(this.run.say('tooEarly'), now);
  }

  private windUp(now: number): void {
    const { world } = this.run;
    const { move, targets } = world.battle!.blow!;
    this.phase = 'windup';
    this.until = now + WINDUP_MS;
    this.isWellTimed = false;
    this.canPress = preferences.timing && world.canBeTimed();
    this.lines = this.announced;
    this.cast.perform({
      actor: world.actorOf()?.id ?? -1,
      targets: [...targets],
      move: world.game.move(move),
      start: now,
      length: WINDUP_MS,
    });
  }
}
