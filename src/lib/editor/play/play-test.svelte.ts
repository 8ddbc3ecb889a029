import { tick } from 'svelte';
import type { Checked } from '../../content/checker';
import type { Files } from '../../content/files';
import type { Problem } from '../../content/problem';
import type { Destination } from '../../engine/grid/travel';
import type { Bundle } from '../../model/bundle';
import { defaultDifficulty } from '../../model/resolve';
import type { NewGame } from '../../player/new-game';
import { Preference } from '../ui/preference.svelte';
import { trialOf, trialOfGenerator, type TriedFloor } from './trial';

export interface Run {
  /** The content as it was when the run was asked for; missing if its errors stopped the run. */
  bundle?: Bundle;
  /** The files that the bundle was made from. */
  files: Files;
  /** Missing to begin at the game's menu. */
  start?: NewGame;
  /** The map that is being tried, if the run was started from one. */
  map?: string;
  /** The generated floor that is being tried, if the run was started from one. */
  floor?: TriedFloor;
}

type Settled = Checked & { files: Files };

/** The game that runs beside the editor. */
export class PlayTest {
  #run = $state.raw<Run>();
  #cameFrom: Element | null = null;
  readonly #last: Preference<NewGame | null>;
  readonly #settle: () => Settled;

  isMaximized = $state(false);

  constructor(project: string, settle: () => Settled) {
    this.#last = new Preference<NewGame | null>(`last-game:${project}`, null);
    this.#settle = settle;
  }

  get run(): Run | undefined {
    return this.#run;
  }

  get isOpen(): boolean {
    return this.#run !== undefined;
  }

  openMenu(): void {
    this.#begin(this.#settle());
  }

  /** Starts at once with the last game's choices, or the defaults. An open test run starts over. */
  again(): void {
    const { from, seed } = this.#run?.start ?? {};
    if (this.#run?.map) this.tryMap(this.#run.map, from?.at);
    else if (this.#run?.floor) this.tryFloor(this.#run.floor);
    else this.startFrom(from, from && seed);
  }

  /** With a destination, this is a test run that is neither saved nor scored. */
  startFrom(from: Destination | undefined, seed?: number): void {
    const settled = this.#settle();
    this.#begin(settled, this.#choices(settled.bundle, from, seed));
  }

  /** A test run on a map, which needs neither a level nor a start. */
  tryMap(map: string, at?: Destination['at']): void {
    const settled = this.#settle();
    const { level, ...trial } = trialOf(settled, map);
    this.#begin({ ...settled, ...trial }, this.#choices(trial.bundle, { level, at }), map);
  }

  /** A test run on exactly the floor that a preview shows, so with none of the player's settings. */
  tryFloor(tried: TriedFloor): void {
    const settled = this.#settle();
    const { level, ...trial } = trialOfGenerator(settled, tried.generator);
    const { floor, seed, difficulty = defaultDifficulty(trial.bundle) } = tried;
    const choices = this.#choices(trial.bundle, { level, floor }, seed);
    this.#begin({ ...settled, ...trial }, { ...choices, difficulty, overrides: [] });
    this.#run = { ...this.#run!, floor: tried };
  }

  /** The errors that stand in the way of the open run, in content as it now is. */
  obstacles(checked: Checked): Problem[] {
    if (this.#run?.floor) return trialOfGenerator(checked, this.#run.floor.generator).blocking;
    return (this.#run?.map ? trialOf(checked, this.#run.map) : checked).blocking;
  }

  remember(choices: NewGame): void {
    if (!choices.from) this.#last.value = choices;
  }

  /** Closes the game, and puts the keyboard back where it was. */
  stop(): void {
    if (!this.#run) return;
    this.#run = undefined;
    const element = this.#cameFrom as HTMLElement | null;
    void tick().then(() => element?.focus());
  }

  #choices(bundle: Bundle, from: Destination | undefined, seed?: number): NewGame {
    const defaults = { name: '', seed: 1, difficulty: defaultDifficulty(bundle), overrides: [] };
    const choices = this.#last.value ?? defaults;
    return { ...choices, seed: seed ?? choices.seed, from };
  }

  #begin({ bundle, blocking, files }: Settled, start?: NewGame, map?: string): void {
    if (!document.activeElement?.closest('aside')) this.#cameFrom = document.activeElement;
    this.#run = { bundle: blocking.length === 0 ? bundle : undefined, files, start, map };
  }
}
