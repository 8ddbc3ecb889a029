import { createContext } from 'svelte';
import type { Place } from '../../analysis/solver/proof';
import type { Proof, Question } from '../../analysis/solver/proof';
import type { Stage } from '../../analysis/solver/prove';
import { Game } from '../../engine';
import { ENGINE_VERSION, REPLAY_FORMAT, type Replay } from '../../replay/replay';
import { hashContent } from '../../play/fingerprint';
import { clamp } from '../../model/decimal';
import { defaultDifficulty, difficultiesOf } from '../../model/resolve';
import type { Panes } from '../panes/panes.svelte';
import type { PlayTest } from '../play/play-test.svelte';
import { pool } from '../workers/pool';
import { placeOfLevel } from '../workspace/place';
import type { ProjectState } from '../workspace/project-state.svelte';

/** A proof cannot be interrupted, so a game that is slow to prove waits for the typing to stop. */
const DELAY_MS = { least: 0, most: 2000, quickProof: 300 };

/** Dead ends are looked for after this pause, so that the next key's verdict does not wait for them. */
const LULL_MS = 300;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The last findings stay on show until the new ones are in, so that the badge does not flicker. */
const patched = (last: Proof | undefined, early: Proof): Proof =>
  last?.verdict === early.verdict
    ? { ...early, deadEnds: last.deadEnds, doubt: last.doubt, unreachable: last.unreachable }
    : early;

/** The proof of the open project, kept up with its edits. Make one while a component is being set up. */
export class LiveProof {
  #proof = $state.raw<Proof>();
  /** How much of it is for the project as it is now. */
  #fresh = $state<Stage>();
  #error = $state<string>();
  /** Each question waits for the one before, so that the time of each is known. */
  #running: Promise<void> = Promise.resolve();
  /** How long the last two proofs took. One slow one, such as a worker's first, is no reason to wait. */
  #lastMs: [number, number] = [0, 0];

  seed = $state(1);
  wantedDifficulty = $state('');

  constructor(
    private readonly project: ProjectState,
    private readonly panes: Pick<Panes, 'open' | 'shows'>,
    private readonly play: Pick<PlayTest, 'watch'>,
  ) {
    const isWanted = $derived(!this.isBlocked);
    $effect(() => {
      const { bundle } = project.checked;
      const question = { bundle, seed: this.seed, choices: { difficulty: this.difficulty } };
      this.#fresh = undefined;
      if (!isWanted) return;
      const controller = new AbortController();
      void this.#follow(question, controller.signal);
      return () => controller.abort();
    });
  }

  /** The last answer, which may be to an earlier state of the project. */
  get proof(): Proof | undefined {
    return this.isBlocked ? undefined : this.#proof;
  }

  get isStale(): boolean {
    return this.#fresh !== 'whole';
  }

  get isVerdictStale(): boolean {
    return this.#fresh === undefined;
  }

  get error(): string | undefined {
    return this.#error;
  }

  get isBlocked(): boolean {
    return this.project.checked.blocking.length > 0;
  }

  get difficulty(): string {
    const { bundle } = this.project.checked;
    return difficultiesOf(bundle).includes(this.wantedDifficulty)
      ? this.wantedDifficulty
      : defaultDifficulty(bundle);
  }

  /** The game that is being proved. Ask only while it has no errors. */
  readonly game = $derived.by(
    () => new Game(this.project.checked.bundle, { difficulty: this.difficulty }),
  );

  /** Opens the map at that cell, or the generator that made the floor. */
  show({ level: id, x, y }: Place): void {
    const { content, catalog } = this.project.checked;
    const level = content.levels.find((one) => one.id === id);
    const area = catalog.maps.get(level?.map ?? '')?.play?.solid.area;
    const cell =
      area && x !== undefined && y !== undefined ? { x: x + area.x, y: y + area.y } : undefined;
    if (level) this.panes.open(placeOfLevel(level), { cell });
  }

  /** Plays the actions in the game, but for the first `skipped`, which it starts after. */
  watch(actions: string, skipped = 0): void {
    const { project, seed, difficulty } = this;
    const content = hashContent(project.checked.bundle);
    const replay: Replay = {
      format: REPLAY_FORMAT,
      engine: ENGINE_VERSION,
      content,
      opening: { seed, difficulty },
      actions: `!invulnerable ${actions}`.trim(),
    };
    this.play.watch(replay, 1 + skipped, true);
  }

  async #follow(question: Question, signal: AbortSignal): Promise<void> {
    const { least, most, quickProof } = DELAY_MS;
    const delay = clamp(Math.min(...this.#lastMs) - quickProof, least, most);
    const ask = (stage: Stage): Promise<void> =>
      (this.#running = this.#running.then(() => this.#ask(question, stage, signal)));
    // Even a timer of 0 would hold the worker up until the page is drawn.
    if (delay > 0) await pause(delay);
    await ask('verdict');
    if (!this.panes.shows('proof')) await pause(LULL_MS);
    if (this.isStale) await ask('whole');
  }

  async #ask(question: Question, stage: Stage, asked: AbortSignal): Promise<void> {
    if (asked.aborted) return;
    const start = performance.now();
    let proof: Proof | undefined = undefined;
    let error: string | undefined = undefined;
    await pool
      .run('proveStage', [{ ...question, stage }], {
        signal: new AbortController().signal,
        isUrgent: true,
        keepsWorker: true,
        onanswer: (answer) => (proof = stage === 'verdict' ? patched(this.#proof, answer) : answer),
      })
      .catch((failure: Error) => (error = failure.message));
    if (stage === 'verdict') this.#lastMs = [this.#lastMs[1], performance.now() - start];
    if (!asked.aborted)
      [this.#proof, this.#error, this.#fresh] = [proof, error, proof ? stage : 'whole'];
  }
}

export const [useProof, provideProof] = createContext<LiveProof>();
