import {
  encodeState,
  outlinesOf,
  startGame,
  StateError,
  viewOf,
  type Game,
  type GameEvent,
  type GameState,
  type WorldView,
} from '../engine';
import type { Point } from '../grid/directions';
import { hashText } from '../model/hash';
import { versionOf } from '../model/renames';
import { renamerOfEdit } from '../names/renamers';
import { withRenamedKeys } from '../names/values';
import { fingerprintOf } from '../play/fingerprint';
import { levelName, narrate } from '../play/narrate';
import { renamedOpening } from '../replay/renames';
import { NO_MOVES, type MoveCount } from '../replay/move-count';
import type { Opening } from '../replay/replay';
import { Tape, type Move } from '../replay/tape';
import { PLAY_DATA_FORMAT, type Progress, type SavedGame } from '../storage/save-store';
import type { Score, Stamp } from '../storage/save-store';
import type { Phrasebook } from '../text/phrasebook';
import type { Archive } from './archive.svelte';
import { countsMoves } from './features';
import type { PlayableGame } from './playable-game';
import { keyLabel } from './keys';
import { Log, LOG_LENGTH } from './log.svelte';
import type { NewGame } from './new-game';
import { withLevel, withRecords } from './progress';
import { noteOnLost, openSave } from './saves';
import { toneOf } from './tones';
import { hint } from './touch';
import { hudOf, type View } from './view';
import { causeOfDeath } from './words';

/** The most play that a crash can lose. */
const SAVE_DELAY_MS = 250;

/** A replay that has been played through, and wound to where it is to be shown. */
export interface Recording {
  tape: Tape;
  opening: Opening;
}

/** What the screens do with no one at the keys. That must not cut a rewound tape short. */
const comesByItself = (move: Move): boolean =>
  move.type === 'hold' ? move.keys === 0 : ['next', 'untimed', 'timing'].includes(move.type);

const countIn = ({ count }: SavedGame): MoveCount =>
  count && [count.moves, count.atEntrance].every(Number.isSafeInteger) ? count : NO_MOVES;

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** One game being played. The engine's state stays plain; screens follow `view` and `log`. */
export class Run {
  /** Tells it from any other on the screen. Its `id`, which its save has, can change. */
  readonly key = newId();
  choices: NewGame;
  view: View;
  readonly log = new Log();
  /** Words that lie over the map until the next action: the intro, a sign or a knockout. */
  notice = $state.raw<string[]>([]);
  /** Kept only in a game with a level list. */
  progress = $state.raw<Progress>({});

  /** Whether a tester has had a hand in it, so that it is neither saved nor scored. */
  isTest: boolean;
  /** Whether it could not take in the latest edit. */
  isLeftBehind = $state(false);
  /** Counts jumps along the tape, after each of which the screens begin anew. */
  jumps = $state(0);

  private reloads = $state(0);
  private hasLost = false;
  /** Whether there is anything that its save lacks. */
  private isUnsaved = true;
  private stamp: Stamp = { writer: this.key, revision: 0, loaded: 0 };
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  private readonly listeners = new Set<(events: readonly GameEvent[]) => void>();
  private saveTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    public id: string,
    choices: NewGame,
    readonly tape: Tape,
    private readonly archive: Archive,
    events: GameEvent[] = [],
  ) {
    this.choices = $state.raw(choices);
    this.view = $state.raw(hudOf(this.world, events));
    this.isTest = $state(choices.from !== undefined && !choices.isPicked);
    if (!this.game.content.levelList) return;
    this.progress = withLevel({}, this.state.floor.level);
    void archive.records().then((records) => {
      this.progress = withRecords(this.progress, records, this.game.bundle);
    });
  }

  /** `choices` must fit the game. */
  static start(playable: PlayableGame, archive: Archive, choices: NewGame): Run {
    const game = playable.game(choices);
    const events: GameEvent[] = [];
    const tape = new Tape(game, startGame(game, choices.seed, choices.from, events));
    for (const command of choices.loadout ?? []) tape.play(command);
    const run = new Run(newId(), choices, tape, archive, events);
    run.log.add(
      hint(game, 'welcome', { name: choices.name, key: keyLabel('help', game.content.movement) }),
    );
    const { intro, levels } = game.content;
    const isMidway = choices.isPicked && choices.from?.level !== levels[0]?.id;
    const isIntro = (event: GameEvent): boolean => intro !== '' && event === events[0];
    run.report(isMidway ? events.filter((event) => !isIntro(event)) : events, ['told', 'read']);
    return run;
  }

  /** Begins a level of the list. It takes over the save of `last`, unless that has more than a place. */
  static pick(playable: PlayableGame, archive: Archive, level: string, last?: Run): Run {
    if (last?.state.floor.level === level) return last;
    const choices = playable.fit({ ...last?.choices, from: { level }, isPicked: true });
    const run = Run.start(playable, archive, choices);
    if (!last) return run;
    run.progress = withLevel(last.progress, level);
    const gainsOf = ({ hero, xp, story }: GameState): string =>
      JSON.stringify([hero.inventory, hero.stats, xp, story]);
    if (gainsOf(last.state) === gainsOf(run.state)) [run.id, run.stamp] = [last.id, last.stamp];
    return run;
  }

  /** @throws StateError */
  static load(playable: PlayableGame, archive: Archive, saved: SavedGame): Run {
    try {
      const { choices, game, state, notes, isWhole } = openSave(playable, saved);
      const told = notes.map((text): GameEvent => ({ type: 'told', text }));
      // Under another id, the run leaves the save that it came from as it was.
      const id = isWhole ? saved.id : newId();
      const run = new Run(id, choices, new Tape(game, state, true, countIn(saved)), archive, told);
      if (game.content.levelList) run.progress = withRecords(run.progress, [saved], game.bundle);
      const revision = saved.stamp?.revision ?? 0;
      run.stamp = { ...run.stamp, revision, loaded: revision };
      run.isUnsaved = false;
      for (const text of saved.log) run.log.add(text);
      run.report(told, ['told']);
      return run;
    } catch (error) {
      throw error instanceof StateError ? error : new StateError('damaged');
    }
  }

  /** A test run on a tape that was recorded elsewhere. */
  static watch(playable: PlayableGame, archive: Archive, { tape, opening }: Recording): Run {
    const choices = playable.fit({
      ...opening,
      difficulty: opening.difficulty ?? undefined,
      overrides: opening.overrides?.slice(),
    });
    const run = new Run(newId(), choices, tape, archive);
    run.isTest = true;
    return run;
  }

  get game(): Game {
    void this.reloads;
    return this.tape.game;
  }

  get world(): WorldView {
    return viewOf(this.game, this.state);
  }

  /** As the game's own, with the values that its lines show. Only a screen that shows some follows each turn. */
  readonly say: Phrasebook = (key, blanks) => {
    if (this.game.shownInLines.size === 0) return this.game.say(key, blanks);
    void this.view;
    return this.world.say(key, blanks);
  };

  /** Those made on this level. */
  get moves(): number {
    void this.view;
    return this.tape.count.moves;
  }

  get canUndo(): boolean {
    return this.game.content.undo && this.view.outcome !== 'won' && this.tape.canUndo;
  }

  private get state(): GameState {
    return this.tape.state;
  }

  act(move: Move): void {
    if (this.state.outcome !== 'playing' || (this.tape.isRewound && comesByItself(move))) return;
    if (move.type === 'test') this.becomeTest();
    else if (this.hasLost && this.tape.isEdited) this.id = newId();
    this.isUnsaved = true;
    const { turn, hero, floor } = this.state;
    const { moves } = this;
    const aim = 'aim' in move && move.aim && this.world.landingOf(hero, move.aim);
    const { isRewound } = this.tape;
    const events = this.tape.play(move);
    const { state } = this;
    // Most steps of a side view change nothing that the view holds.
    const isQuiet = events.length === 0 && state.turn === turn && state.modes.length === 1;
    if (move.type === 'hold' && isQuiet && !isRewound) return;
    const isCast = events.some(({ type }) => type === 'used' || type === 'usedAbility');
    this.show(events, aim && isCast ? aim : undefined);
    if (move.type !== 'test') this.noteProgress(floor.level, moves + state.turn - turn);
    // Even with no turn taken there may be something to keep, as after a talk.
    if (this.isTest) return;
    if (state.outcome === 'playing')
      this.saveTimer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
    else this.finish(events);
  }

  undo(): void {
    if (!this.canUndo) return;
    // A death has been scored, and that has ended its save.
    if (this.state.outcome === 'dead' || (this.hasLost && this.tape.isEdited)) this.id = newId();
    this.tape.undo();
    this.isUnsaved = true;
    this.show([]);
    this.saveTimer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** Goes on with the game's content as it now is, if that still has the hero's level. */
  reload(playable: PlayableGame): void {
    this.flush();
    try {
      const rename = renamerOfEdit(this.tape.game.bundle, playable.bundle);
      const choices = renamedOpening(this.choices, rename);
      const lost = this.tape.reload(playable.game(playable.fit(choices)));
      this.choices = choices;
      this.progress = withRenamedKeys(this.progress, (level) => rename('levels', level));
      this.reloads++;
      this.isLeftBehind = false;
      // A battle's stage holds its own copy of the fighters.
      if (this.view.isInBattle) this.jumps++;
      this.view = hudOf(this.world, []);
      if (lost.length > 0 || this.hasLost) this.notice = noteOnLost(this.game, lost);
      this.hasLost = lost.length > 0;
    } catch (error) {
      if (!(error instanceof StateError)) throw error;
      this.isLeftBehind = true;
    }
  }

  /** From now on nothing is saved or scored. The save keeps the game as it was until now. */
  becomeTest(): void {
    this.flush();
    if (!this.isTest) this.log.add(this.say('becameTest'), 'news');
    this.isTest = true;
  }

  /** Brings the screens up to date with what has just happened on the tape. */
  show(events: GameEvent[], bolt?: Point): void {
    if (this.state.turn !== this.view.turn) this.log.age();
    this.view = hudOf(this.world, events, bolt);
    const hasArrived = events.some(({ type }) => type === 'arrived');
    this.report(events, hasArrived ? ['read', 'told'] : ['read', 'knockedOut']);
    for (const listener of [...this.listeners]) listener(events);
  }

  /** Several actions may come in one frame, and `view` keeps only the events of the last. Returns how to stop. */
  listen(listener: (events: readonly GameEvent[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves to false if there was something to save, and it could not be. */
  async save(): Promise<boolean> {
    this.cancelSave();
    if (this.isTest || !this.isUnsaved || this.state.outcome !== 'playing') return true;
    this.isUnsaved = false;
    const state = encodeState(this.state);
    const content = fingerprintOf(this.game, this.state);
    const isKept = await this.archive.save({
      ...this.record(),
      state,
      checksum: hashText(state),
      content,
      outlines: outlinesOf(this.game, this.state),
      count: this.tape.count,
      log: this.log.texts,
    });
    this.isUnsaved ||= !isKept;
    return isKept;
  }

  /** Saves at once if a save is waiting. */
  flush(): void {
    if (this.isUnsaved && (this.tape.position > 0 || this.saveTimer !== undefined))
      void this.save();
  }

  private report(events: GameEvent[], noticed: GameEvent['type'][]): void {
    const lines = narrate(this.game, events).slice(-LOG_LENGTH);
    for (const { text, event } of lines) this.log.add(text, toneOf(event));
    this.notice = lines
      .filter(({ event }) => noticed.includes(event.type))
      .map(({ text, event }) => ('text' in event ? event.text : text));
  }

  /** After a move on the level `left`. It is solved if the move won, or led to a later level. */
  private noteProgress(left: string, moves: number): void {
    const { game, state } = this;
    const { level } = state.floor;
    if (level === left && state.outcome !== 'won') return;
    const { levels, levelList } = game.content;
    const indexOf = (id: string): number => levels.findIndex((one) => one.id === id);
    const solved =
      state.outcome === 'won' || indexOf(level) > indexOf(left) ? game.level(left) : undefined;
    if (levelList)
      this.progress = withLevel(withLevel(this.progress, left, solved && moves), level);
    if (!solved || !countsMoves(game.content, solved)) return;
    const { par } = solved;
    const key = par === undefined ? 'solved' : moves > par ? 'solvedOverPar' : 'solvedInPar';
    const text = this.say(key, { level: levelName(game, left), moves, par: par ?? '' });
    // What was said on that level would mislead on the next.
    this.log.replaceOld(text, 'good');
    if (text !== '') this.notice = [text, ...this.notice];
  }

  private finish(events: GameEvent[]): void {
    this.cancelSave();
    const won = this.state.outcome === 'won';
    const cause = won ? undefined : causeOfDeath(this.game, events);
    void this.archive.finish({ ...this.record(), won, ...(cause && { cause }) });
  }

  private cancelSave(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
  }

  private record(): Omit<Score, 'won'> {
    const { id, choices, state } = this;
    const { depth, turn } = state;
    const stamp = (this.stamp = { ...this.stamp, revision: this.stamp.revision + 1 });
    const { content, bundle } = this.game;
    return {
      ...{ format: PLAY_DATA_FORMAT, id, stamp, time: Date.now(), choices, depth, turn },
      ...versionOf(bundle),
      ...(content.levelList && { progress: this.progress }),
    };
  }
}
