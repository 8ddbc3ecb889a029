import { createContext, tick } from 'svelte';
import { gameFor } from '../../analysis/kept-tests';
import {
  stageOf,
  trialOf,
  trialOfGenerator,
  type Trial,
  type TriedFloor,
} from '../../analysis/trial';
import type { Checked } from '../../content/checker';
import type { Problem } from '../../content/problem';
import type { Destination } from '../../engine';
import type { Bundle } from '../../model/bundle';
import { own } from '../../model/data';
import { defaultDifficulty } from '../../model/resolve';
import { renamerSince } from '../../names/renamers';
import type { NewGame } from '../../player/new-game';
import type { Recording } from '../../player/run.svelte';
import { caveatsOn, playBack } from '../../replay/playback';
import { renamedOpening } from '../../replay/renames';
import { followedReplay, type Opening, type Replay, type Subject } from '../../replay/replay';
import { FollowingPreference } from '../names/following-preference.svelte';
import type { Panes } from '../panes/panes.svelte';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { commandsOf, LOADOUT_FORMAT, NO_LOADOUT, renamedLoadout, type Loadout } from './loadout';

/** One opening of the game beside the editor. */
export interface Session {
  /** The content that it begins on; missing if errors stopped it. */
  bundle?: Bundle;
  /** What it tries by itself. Empty for the whole game. */
  subject: Subject;
  /** With neither of these, it begins at the game's menu. */
  start?: NewGame;
  recording?: Recording;
  /** Whether its recording starts playing by itself. */
  isPlaying?: boolean;
  /** Why its replay may not play as it did. */
  caveats?: string[];
  /** Whether it leaves the keyboard where it is. */
  isQuiet?: boolean;
  /** Begins it anew, on the content as it then is. */
  repeat: () => void;
}

/** The game that runs beside the editor. */
export class PlayTest {
  #session = $state.raw<Session>();
  #cameFrom: Element | null = null;
  readonly #last: FollowingPreference<NewGame | null>;
  readonly #loadout: FollowingPreference<Loadout>;
  readonly #settle: () => Checked;

  readonly #panes: Panes;

  constructor(project: ProjectState, panes: Panes) {
    const bundle = (): Bundle => project.checked.bundle;
    this.#last = new FollowingPreference<NewGame | null>(
      `last-game:${project.id}`,
      null,
      bundle,
      (last, rename) => last && renamedOpening(last, rename),
    );
    this.#loadout = new FollowingPreference(
      `loadout:${project.id}`,
      NO_LOADOUT,
      bundle,
      renamedLoadout,
    );
    this.#settle = () => project.settle();
    this.#panes = panes;
  }

  get session(): Session | undefined {
    return this.#session;
  }

  get isOnScreen(): boolean {
    return this.#panes.shows('play');
  }

  get loadout(): Loadout {
    return this.#loadout.value.format === LOADOUT_FORMAT ? this.#loadout.value : NO_LOADOUT;
  }

  set loadout(loadout: Loadout) {
    this.#loadout.value = loadout;
  }

  openMenu(): void {
    this.#begin(this.#settle(), { subject: {}, repeat: () => this.startFrom(undefined) });
  }

  /** As `openMenu`, in a pane that is there already, and with the keyboard left where it is. */
  restore(): void {
    const { bundle, blocking } = this.#settle();
    const repeat = (): void => this.startFrom(undefined);
    this.#session = {
      subject: {},
      repeat,
      isQuiet: true,
      bundle: blocking.length === 0 ? bundle : undefined,
    };
  }

  /** Starts at once with the last game's choices, or the defaults. An open test run starts over. */
  again(): void {
    if (this.#session) this.#session.repeat();
    else this.startFrom(undefined);
  }

  /** With a destination, this is a test run that is neither saved nor scored. */
  startFrom(from: Destination | undefined, seed?: number): void {
    const checked = this.#settle();
    const start = this.#choices(checked, from, seed);
    this.#begin(checked, {
      subject: {},
      start,
      repeat: () => this.startFrom(this.#since(checked, { from }).from, seed),
    });
  }

  /** A test run on a map, which needs neither a level nor a start. */
  tryMap(map: string, at?: Destination['at']): void {
    const checked = this.#settle();
    const trial = trialOf(checked, map);
    this.#begin(trial, {
      subject: trial.bundle === checked.bundle ? {} : { map },
      start: this.#choices(checked, { level: trial.level, at }),
      repeat: () => this.tryMap(this.#since(checked, { map }).map, at),
    });
  }

  /** A test run on exactly the floor that a preview shows, so with none of the player's settings. */
  tryFloor(tried: TriedFloor): void {
    const checked = this.#settle();
    const { generator, floor, seed, difficulty = defaultDifficulty(checked.bundle) } = tried;
    const trial = trialOfGenerator(checked, generator);
    const choices = this.#choices(checked, { level: trial.level, floor }, seed);
    this.#begin(trial, {
      subject: trial.bundle === checked.bundle ? {} : { generator },
      start: { ...choices, difficulty, overrides: [] },
      repeat: () => this.tryFloor(this.#since(checked, tried)),
    });
  }

  /** Starts the open test run over, or else a new one at the game's beginning. */
  tryLoadout(): void {
    const [first] = this.#settle().content.levels;
    if (this.#session?.start?.from) this.again();
    else this.startFrom({ level: first?.id ?? '' });
  }

  /** Opens a replay, wound to `position`. `checked` may be a snapshot. @throws ReplayError */
  watch(written: Replay, position = 0, isPlaying = false, checked = this.#settle()): void {
    const replay = followedReplay(written, checked.bundle);
    const { map, generator } = replay.opening;
    const game = gameFor(checked, replay, { inspected: true });
    const tape = playBack(game, replay);
    tape.seek(position);
    this.#begin(
      { bundle: game.bundle, blocking: [] },
      {
        subject: { map, generator },
        recording: { tape, opening: replay.opening },
        isPlaying,
        caveats: caveatsOn(replay, game.bundle),
        repeat: () => this.startFrom(undefined),
      },
    );
  }

  /** The open game's content as it now is, and the errors that keep it from being played. */
  stage(checked: Checked): { bundle: Bundle; blocking: Problem[] } {
    const { subject = {}, bundle = checked.bundle } = this.#session ?? {};
    const rename = renamerSince(bundle, checked.bundle);
    return stageOf(checked, renamedOpening(subject, rename));
  }

  remember(choices: NewGame): void {
    if (!choices.from) this.#last.value = choices;
  }

  stop(): void {
    this.#panes.closeView('play');
    this.end();
  }

  /** For when its pane has closed. Puts the keyboard back where it was. */
  end(): void {
    if (!this.#session) return;
    this.#session = undefined;
    const element = this.#cameFrom as HTMLElement | null;
    void tick().then(() => element?.focus());
  }

  /** What was chosen on `then`, under the names that it has now. */
  #since<T extends Partial<Opening>>(then: Checked, chosen: T): T {
    return renamedOpening(chosen, renamerSince(then.bundle, this.#settle().bundle));
  }

  #choices({ bundle, content }: Checked, from: Destination | undefined, seed?: number): NewGame {
    const defaults = { name: '', seed: 1, difficulty: defaultDifficulty(bundle), overrides: [] };
    const last: NewGame = this.#last.value ?? defaults;
    const choices = { ...last, seed: seed ?? last.seed };
    if (!from) return choices;
    const { hero = last.hero, difficulty = last.difficulty } = this.loadout;
    const gone = this.loadout.items.filter((id) => !own(content.items, id));
    if (gone.length > 0)
      notify(`Left out of the loadout, since there is no such item now: ${gone.join(', ')}.`);
    return { ...choices, hero, difficulty, from, loadout: commandsOf(this.loadout, content) };
  }

  #begin({ bundle, blocking }: Omit<Trial, 'level'>, session: Session): void {
    if (!document.activeElement?.closest('aside')) this.#cameFrom = document.activeElement;
    this.#session = { ...session, bundle: blocking.length === 0 ? bundle : undefined };
    this.#panes.open({ type: 'play' });
  }
}

export const [usePlay, providePlay] = createContext<PlayTest>();
