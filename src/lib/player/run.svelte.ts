import type { Action } from '../engine/actions';
import { decodeState, encodeState, StateError } from '../engine/encoding';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import type { World } from '../engine/grid/world';
import { narrate } from '../engine/narrate';
import { resumeGame, startGame, step, worldOf } from '../engine/play';
import { reconcile } from '../engine/reconcile';
import { landingOf } from '../engine/rules/aiming';
import type { GameState } from '../engine/state';
import { nameFromId } from '../model/resolve';
import { PLAY_DATA_FORMAT, type SavedGame, type Score } from '../storage/save-store';
import type { Archive } from './archive.svelte';
import type { Edition } from './edition';
import type { NewGame } from './new-game';
import { viewOf, type View } from './view';

const LOG_LENGTH = 100;

/** The most play that a crash can lose. */
const SAVE_DELAY_MS = 250;

export interface Line {
  id: number;
  text: string;
  tone: 'plain' | 'good' | 'bad' | 'news';
  /** Whether it tells of the latest turn. */
  isFresh: boolean;
}

const NEWS: GameEvent['type'][] = [
  'arrived',
  'won',
  'woke',
  'looted',
  'noticed',
  'said',
  'told',
  'read',
  'afflicted',
  'identified',
  'checkpointReached',
];

function toneOf(event: GameEvent): Line['tone'] {
  switch (event.type) {
    case 'hit':
    case 'hurt':
      return event.target.kind === 'hero' ? 'bad' : 'plain';
    case 'died':
      return event.target.kind === 'hero' ? 'bad' : 'good';
    case 'healed':
      return event.target.kind === 'hero' ? 'good' : 'plain';
    case 'trapped':
    case 'compelled':
    case 'stole':
      return event.target.kind === 'hero' ? 'bad' : 'plain';
    case 'knockedOut':
      return 'bad';
    default:
      return NEWS.includes(event.type) ? 'news' : 'plain';
  }
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** One game being played. The engine's state stays plain; screens follow `view` and `log`. */
export class Run {
  view: View;
  log = $state.raw<Line[]>([]);
  /** Words that lie over the map until the next action: the intro, a sign or a knockout. */
  notice = $state.raw<string[]>([]);

  private readonly listeners = new Set<(events: readonly GameEvent[]) => void>();
  private lineCount = 0;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    readonly id: string,
    readonly choices: NewGame,
    readonly game: Game,
    private readonly state: GameState,
    private readonly archive: Archive,
    events: GameEvent[] = [],
  ) {
    this.view = $state.raw(viewOf(this.world, events));
  }

  /** `choices` must fit the edition. */
  static start(edition: Edition, archive: Archive, choices: NewGame): Run {
    const game = edition.game(choices);
    const events: GameEvent[] = [];
    const state = startGame(game, choices.seed, choices.from, events);
    const run = new Run(newId(), choices, game, state, archive, events);
    run.tell(game.say('welcome', { name: choices.name }));
    run.report(events, ['told', 'read']);
    return run;
  }

  /** @throws StateError */
  static load(edition: Edition, archive: Archive, saved: SavedGame): Run {
    if (saved.format > PLAY_DATA_FORMAT) throw new StateError('newer');
    try {
      const state = decodeState(saved.state);
      const choices = edition.fit(saved.choices);
      const game = edition.game(choices);
      const lost = reconcile(state, game).map((path) => nameFromId(path.split('.')[1]!));
      resumeGame(game, state);
      const run = new Run(saved.id, choices, game, state, archive);
      for (const text of saved.log) run.tell(text);
      if (lost.length > 0) run.tell(game.say('contentGone', { names: lost.join(', ') }));
      return run;
    } catch (error) {
      throw error instanceof StateError ? error : new StateError('damaged');
    }
  }

  get world(): World {
    return worldOf(this.game, this.state);
  }

  get isTest(): boolean {
    return this.choices.from !== undefined;
  }

  act(action: Action): void {
    const { game, state } = this;
    if (state.outcome !== 'playing') return;
    const { turn } = state;
    const aim = 'aim' in action && action.aim && landingOf(this.world, state.hero, action.aim);
    const events = step(game, state, action);
    // Most steps of a side view change nothing that the view holds.
    if (
      action.type === 'hold' &&
      events.length === 0 &&
      state.turn === turn &&
      state.modes.length === 1
    )
      return;
    const isCast = events.some(({ type }) => type === 'used' || type === 'usedAbility');
    this.view = viewOf(this.world, events, aim && isCast ? aim : undefined);
    if (state.turn !== turn)
      this.log = this.log.map((line) => (line.isFresh ? { ...line, isFresh: false } : line));
    const hasArrived = events.some(({ type }) => type === 'arrived');
    this.report(events, hasArrived ? ['read', 'told'] : ['read', 'knockedOut']);
    for (const listener of [...this.listeners]) listener(events);
    // Even with no turn taken there may be something to keep, as after a talk.
    if (this.isTest) return;
    if (state.outcome === 'playing')
      this.saveTimer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
    else this.finish();
  }

  /** Several actions may come in one frame, and `view` keeps only the events of the last. Returns how to stop. */
  listen(listener: (events: readonly GameEvent[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(text: string, tone: Line['tone'] = 'plain'): void {
    const line = { id: this.lineCount++, text, tone, isFresh: true };
    if (text !== '') this.log = [...this.log.slice(1 - LOG_LENGTH), line];
  }

  /** Resolves to false if there was something to save, and it could not be. */
  async save(): Promise<boolean> {
    this.cancelSave();
    if (this.isTest || this.state.outcome !== 'playing') return true;
    const log = this.log.map((line) => line.text);
    return this.archive.save({ ...this.record(), state: encodeState(this.state), log });
  }

  /** Saves at once if a save is waiting. */
  flush(): void {
    if (this.saveTimer !== undefined) void this.save();
  }

  private report(events: GameEvent[], noticed: GameEvent['type'][]): void {
    const lines = narrate(this.game, events).slice(-LOG_LENGTH);
    for (const { text, event } of lines) this.tell(text, toneOf(event));
    this.notice = lines
      .filter(({ event }) => noticed.includes(event.type))
      .map(({ text, event }) => ('text' in event ? event.text : text));
  }

  private finish(): void {
    this.cancelSave();
    void this.archive.finish({ ...this.record(), won: this.state.outcome === 'won' });
  }

  private cancelSave(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
  }

  private record(): Omit<Score, 'won'> {
    const { id, choices, state } = this;
    const { depth, turn } = state;
    return { format: PLAY_DATA_FORMAT, id, time: Date.now(), choices, depth, turn };
  }
}
