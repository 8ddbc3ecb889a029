import { tick } from 'svelte';
import type { Checked } from '../../content/checker';
import type { Files } from '../../content/files';
import type { Destination } from '../../engine/grid/travel';
import type { Bundle } from '../../model/bundle';
import { defaultDifficulty } from '../../model/resolve';
import type { NewGame } from '../../player/new-game';
import { Preference } from '../ui/preference.svelte';

export interface Run {
  /** The content as it was when the run was asked for; missing if its errors stopped the run. */
  bundle?: Bundle;
  /** The files that the bundle was made from. */
  files: Files;
  /** Missing to begin at the game's menu. */
  start?: NewGame;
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
    this.#begin(() => undefined);
  }

  /** Starts at once with the last game's choices, or the defaults. An open test run starts over. */
  again(): void {
    const { from, seed } = this.#run?.start ?? {};
    this.startFrom(from, from && seed);
  }

  /** With a destination, this is a test run that is neither saved nor scored. */
  startFrom(from: Destination | undefined, seed?: number): void {
    this.#begin((bundle) => {
      const defaults = { name: '', seed: 1, difficulty: defaultDifficulty(bundle), overrides: [] };
      const choices = this.#last.value ?? defaults;
      return { ...choices, seed: seed ?? choices.seed, from };
    });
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

  #begin(choose: (bundle: Bundle) => NewGame | undefined): void {
    if (!document.activeElement?.closest('aside')) this.#cameFrom = document.activeElement;
    const { bundle, blocking, files } = this.#settle();
    this.#run = {
      bundle: blocking.length === 0 ? bundle : undefined,
      files,
      start: choose(bundle),
    };
  }
}
