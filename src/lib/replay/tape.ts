import {
  decodeState,
  encodeState,
  fitState,
  outlinesOf,
  StateError,
  step,
  type Action,
  type Game,
  type GameEvent,
  type GameState,
  type TestCommand,
} from '../engine';
import { renamerOfEdit } from '../names/renamers';
import { appendAction } from '../play/actions';
import { testCommand } from './commands';
import { hashForReplay } from './content-hash';
import { countAfter, NO_MOVES, type MoveCount } from './move-count';

/** The content was edited here. */
export interface Reload {
  type: 'reload';
  /** The hash of what it became, which is worked out only when a replay is written. */
  content: () => string;
  /** The state just after, which earlier entries alone no longer lead to. */
  state?: string;
}

export type Move = Action | TestCommand;
export type Entry = Move | Reload;

/** A state that can be played on from. */
interface Frame {
  game: Game;
  state: string;
}

/** How things stand on the hero's level. */
interface Tally extends MoveCount {
  /** The position that an undo leads to. There is none before the level's first move. */
  undoTo?: number;
}

/** Going back replays at most this many entries. */
const FRAME_GAP = 100;

export function fitted(game: Game, saved: string): GameState {
  const state = decodeState(saved);
  fitState(game, state);
  return state;
}

/** A game in progress with all that led to it. It can go back, and take in edited content. */
export class Tape {
  readonly entries: Entry[] = [];
  /** The turn at each position, from the start to after the last entry. */
  readonly turns: number[];
  /** How many entries are in effect. */
  position = 0;

  /** By position. */
  private readonly frames = new Map<number, Frame>();
  /** At each position. */
  private readonly tallies: Tally[];
  private latest: Game;
  /** How many steps of the next entry's held keys have been shown. */
  private held = 0;
  /** The game before the edits since the last move, which always apply to it afresh. */
  private beforeEdits: Frame | undefined;

  constructor(
    public game: Game,
    public state: GameState,
    /** Whether it began from a saved game, which a replay must then hold. */
    readonly isFromSave = false,
    count = NO_MOVES,
  ) {
    this.latest = game;
    this.turns = [state.turn];
    this.tallies = [count];
    this.keepFrame();
  }

  get start(): Frame {
    return this.frames.get(0)!;
  }

  /** The content that the entry at `position` was played on. */
  gameAt(position: number): Game {
    for (let at = position; ; at--) {
      const frame = this.frames.get(at);
      if (frame) return frame.game;
    }
  }

  get isRewound(): boolean {
    return this.position < this.entries.length;
  }

  /** Whether the state is on other content than the last entry was played on. */
  get isEdited(): boolean {
    return this.beforeEdits !== undefined;
  }

  get count(): MoveCount {
    const { moves, atEntrance } = this.tally;
    return { moves, atEntrance };
  }

  get canUndo(): boolean {
    return this.tally.undoTo !== undefined;
  }

  private get tally(): Tally {
    return this.tallies[this.position] ?? NO_MOVES;
  }

  /** Takes the last move or restart on this level off the tape, with all that came after it. */
  undo(): void {
    const { undoTo } = this.tally;
    if (undoTo === undefined) return;
    this.seek(undoTo);
    this.goOn();
  }

  /** Plays and records a move. What lay ahead of a rewound tape is given up. */
  play(move: Move): GameEvent[] {
    this.goOn();
    const turn = this.turns[this.position - 1];
    const [events, tally] = this.tallied(move);
    // Held keys stay one entry until the turn ends, so that the tape can stop at every turn.
    const isSameTurn = turn === this.turns[this.position] && !this.frames.has(this.position);
    if (move.type === 'hold' && isSameTurn) appendAction(this.entries as Action[], move);
    else this.entries.push(move);
    this.recorded(tally);
    return events;
  }

  /** Makes the present position the end, and any edits part of the record. */
  goOn(): void {
    const { isRewound, position } = this;
    if (isRewound && (this.held > 0 || !this.beforeEdits)) this.seek(position);
    if (isRewound) {
      this.entries.length = position;
      this.turns.length = position + 1;
      for (const at of this.frames.keys()) if (at > position) this.frames.delete(at);
    }
    if (this.beforeEdits) this.recordReload(this.reloadEntry());
    if (isRewound && this.game.content.combat === 'battle') this.play(testCommand('resume'));
  }

  /** What would be recorded for the edits since the last move. */
  reloadEntry(): Reload {
    const { game } = this;
    return {
      type: 'reload',
      content: () => hashForReplay(game.bundle),
      state: encodeState(this.state),
    };
  }

  /** Plays an entry of a replay at the end of the tape, as an entry of its own. @throws StateError */
  append(entry: Entry): void {
    if (entry.type === 'reload') {
      if (entry.state) this.state = fitted(this.game, entry.state);
      return this.recordReload(entry);
    }
    const [, tally] = this.tallied(entry);
    this.entries.push(entry);
    this.recorded(tally);
  }

  /**
   * Goes on with other content, and returns the paths of the definitions that it has to do without.
   * @throws StateError if the hero's level is gone; nothing is changed then.
   */
  reload(game: Game): string[] {
    if (this.held > 0) this.seek(this.position);
    const before = this.beforeEdits ?? { game: this.game, state: encodeState(this.state) };
    const state = decodeState(before.state);
    const lost = fitState(game, state, {
      rename: renamerOfEdit(before.game.bundle, game.bundle),
      outlines: outlinesOf(before.game, state),
    });
    this.latest = game;
    this.game = game;
    this.state = state;
    this.beforeEdits = before;
    return lost;
  }

  /** Shows the game after `wanted` entries, on the latest content. Returns what led up to it. */
  seek(wanted: number): GameEvent[][] {
    const position = Math.max(0, Math.min(wanted, this.entries.length));
    const events = this.windTo(position);
    this.catchUp();
    return events;
  }

  /** Shows the next entry of a rewound tape as it was played, or one step of it if it holds keys. */
  advance(): GameEvent[] {
    if (this.beforeEdits) this.windTo(this.position);
    const entry = this.entries[this.position]!;
    const once = entry.type === 'hold' ? { ...entry, steps: 1 } : entry;
    if (once.type === 'reload') this.windTo(this.position + 1);
    const events = once.type === 'reload' ? [] : step(this.game, this.state, once);
    if (entry.type !== 'reload' && (entry.type !== 'hold' || ++this.held === entry.steps)) {
      this.position = this.position + 1;
      this.held = 0;
    }
    if (!this.isRewound) this.catchUp();
    return events;
  }

  private tallied(move: Move): [GameEvent[], Tally] {
    const { state, tally, position } = this;
    const { turn } = state;
    const { level } = state.floor;
    const events = step(this.game, state, move);
    if (state.floor.level !== level) return [events, NO_MOVES];
    const count = countAfter(tally, state.turn - turn, events);
    return [events, { ...count, undoTo: count.moves === tally.moves ? tally.undoTo : position }];
  }

  private windTo(position: number): GameEvent[][] {
    // From before it where that can be, so that there is something to tell.
    let from =
      position > 0 && this.entries[position - 1]!.type !== 'reload' ? position - 1 : position;
    while (!this.frames.has(from)) from--;
    const { game, state } = this.frames.get(from)!;
    [this.game, this.state] = [game, decodeState(state)];
    this.position = position;
    this.held = 0;
    this.beforeEdits = undefined;
    const moves = this.entries.slice(from, position) as Move[];
    return moves.map((move) => step(game, this.state, move));
  }

  private catchUp(): void {
    try {
      if (this.game !== this.latest) this.reload(this.latest);
    } catch (error) {
      // This part of the run is on a level that is gone, so it stays on its own content.
      if (!(error instanceof StateError)) throw error;
    }
  }

  private recordReload(reload: Reload): void {
    this.beforeEdits = undefined;
    this.entries.push(reload);
    this.recorded(this.tally);
    this.keepFrame();
  }

  private recorded(tally: Tally): void {
    this.position = this.entries.length;
    this.tallies[this.position] = tally;
    this.turns[this.position] = this.state.turn;
    if (this.position % FRAME_GAP === 0) this.keepFrame();
  }

  private keepFrame(): void {
    this.frames.set(this.position, { game: this.game, state: encodeState(this.state) });
  }
}
