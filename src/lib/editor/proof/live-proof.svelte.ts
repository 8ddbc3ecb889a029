import { createContext, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Place, Playthrough, Proof, Question } from '../../analysis/solver/proof';
import type { Stage } from '../../analysis/solver/prove';
import { variantsOf, type Variant } from '../../analysis/variants';
import { Game } from '../../engine';
import type { Bundle } from '../../model/bundle';
import { LIMITS } from '../../model/limits';
import { defaultDifficulty } from '../../model/resolve';
import { hashContent } from '../../play/fingerprint';
import { ENGINE_VERSION, REPLAY_FORMAT, type Replay } from '../../replay/replay';
import { InterruptibleWorker } from '../../workers/interruptible';
import type { Panes } from '../panes/panes.svelte';
import type { PlayTest } from '../play/play-test.svelte';
import { startWorker } from '../workers/pool';
import { spareTime } from '../workers/spare-time';
import { placeOfLevel } from '../workspace/place';
import type { ProjectState } from '../workspace/project-state.svelte';
import { summaryOf, type Result, type Summary } from './verdict';

/** In seconds. The first is paid for after every edit, and "Search longer" goes on to the next. */
const BUDGETS = [4, 30, LIMITS.proofSeconds] as const;

/** All but the first verdict waits for a pause, so that typing and the bots have the cores first. */
const LULL_MS = { chosen: 300, others: 1000 };

const GRACE_MS = { verdict: 300, rest: 1000 };

interface Answer {
  proof?: Proof;
  error?: string;
  stage: Stage;
  /** What was asked. It is fresh while this is the very object that is asked now. */
  question: Question;
  /** A worker takes a proof up again only if these are the same. */
  hints: string[];
}

const keyOf = ({ difficulty, hero }: Variant): string => JSON.stringify([difficulty, hero]);

/** The last dead ends stay on show until the new ones are in, so that the badge does not flicker. */
const patched = (last: Proof | undefined, early: Proof): Proof =>
  last?.verdict === early.verdict
    ? { ...early, deadEnds: last.deadEnds, doubt: last.doubt, unreachable: last.unreachable }
    : early;

/** The proofs of the open project, kept up with its edits. Make one while a component is being set up. */
export class LiveProof {
  readonly #answers = new SvelteMap<string, Answer>();
  /** The last actions that won each variant. */
  readonly #wins: Record<string, string> = {};
  #longer = $state.raw<{ bundle: Bundle; budget: number }>();
  /** Whether the last verdict took long. */
  #isSlow = false;
  /** How long a question has stood. */
  #lull = $state.raw<{ question: Question; ms: number }>();

  seed = $state(1);
  wanted = $state.raw<Partial<Variant>>({});

  constructor(
    private readonly project: ProjectState,
    private readonly panes: Pick<Panes, 'open' | 'shows'>,
    private readonly play: Pick<PlayTest, 'watch'>,
  ) {
    // The chosen variant's verdict has a worker to itself, so that no other search holds it up.
    const first = new InterruptibleWorker(startWorker, GRACE_MS.verdict);
    const rest = new InterruptibleWorker(startWorker, GRACE_MS.rest);
    const isWanted = $derived(!this.isBlocked);
    const isShown = $derived(panes.shows('proof'));
    const needsVerdict = $derived(isWanted && this.isVerdictStale);
    const next = $derived.by(() => {
      const work = isWanted && !needsVerdict ? this.#nextWork(isShown) : undefined;
      const wait = isShown || work?.variant === this.chosen ? LULL_MS.chosen : LULL_MS.others;
      return this.#lull?.question === this.#question && this.#lull.ms >= wait ? work : undefined;
    });
    const nextVariant = $derived(next?.variant);
    const nextStage = $derived(next?.stage);
    $effect(() => (needsVerdict ? this.#ask(first, this.chosen, 'verdict') : undefined));
    $effect(() => nextVariant && nextStage && this.#ask(rest, nextVariant, nextStage));
    $effect(() => {
      const question = this.#question;
      const timers = Object.values(LULL_MS).map((ms) =>
        setTimeout(() => (this.#lull = { question, ms }), ms),
      );
      return () => timers.forEach(clearTimeout);
    });
    $effect(() => () => [first, rest].forEach((worker) => worker.stop()));
  }

  readonly #bundle = $derived.by(() => this.project.checked.bundle);

  /** An edit takes it back to the least. */
  readonly budget: number = $derived(
    this.#longer?.bundle === this.#bundle ? this.#longer.budget : BUDGETS[0],
  );

  readonly #question: Question = $derived({
    bundle: this.#bundle,
    seed: this.seed,
    budget: this.budget,
  });

  readonly variants: Variant[] = $derived(variantsOf(this.#bundle));

  readonly chosen: Variant = $derived.by(() => {
    const { variants, wanted } = this;
    const on = (name?: string) => variants.filter(({ difficulty }) => difficulty === name);
    const usual = defaultDifficulty(this.#bundle);
    const those = [...on(wanted.difficulty), ...on(usual)];
    return those.find(({ hero }) => hero === wanted.hero) ?? those[0] ?? { difficulty: usual };
  });

  /** The game that is being proved. Ask only while it has no errors. */
  readonly game = $derived(new Game(this.#bundle, this.chosen));

  /** The question whose answers are on show. An old one bridges a quick proof, but would mislead during a slow one. */
  readonly #shown: Question = $derived.by(() => {
    const last = this.#answers.get(keyOf(this.chosen))?.question;
    const isOverdue = this.#lull?.question === this.#question && this.#lull.ms >= LULL_MS.others;
    return !last || (isOverdue && last.bundle !== this.#bundle) ? this.#question : last;
  });

  /** The chosen variant's comes first. It may be from before the last edit, and the rest are as old as it is. */
  readonly results: Result[] = $derived.by(() => {
    const shown = this.#shown;
    return this.#chosenFirst().map((variant) => {
      const answer = this.#answers.get(keyOf(variant));
      return answer?.question === shown
        ? { variant, proof: answer.proof, error: answer.error }
        : { variant };
    });
  });

  readonly summary: Summary = $derived(summaryOf(this.results, this.isBlocked));

  /** The last answer for the chosen variant, which may be to an earlier state of the project. */
  get proof(): Proof | undefined {
    return this.isBlocked ? undefined : this.results[0]?.proof;
  }

  /** How much of `proof` is for the project as it is now. */
  get stage(): Stage | undefined {
    return this.isBlocked ? undefined : this.#fresh(this.chosen)?.stage;
  }

  get isVerdictStale(): boolean {
    return this.stage === undefined;
  }

  /** Whether what the badge says may yet change. */
  get isBusy(): boolean {
    return !this.isBlocked && this.#nextWork(false) !== undefined;
  }

  get isBlocked(): boolean {
    return this.project.checked.blocking.length > 0;
  }

  get longerBudget(): number | undefined {
    return BUDGETS.find((seconds) => seconds > this.budget);
  }

  get isSearchingLonger(): boolean {
    return this.budget > BUDGETS[0] && this.stage !== 'whole';
  }

  /** With no budget, it goes back to the least. */
  searchFor(budget?: number): void {
    this.#longer = budget === undefined ? undefined : { bundle: this.#bundle, budget };
  }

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
  watch({ actions, seed, invulnerable }: Playthrough, skipped = 0): void {
    const replay: Replay = {
      format: REPLAY_FORMAT,
      engine: ENGINE_VERSION,
      content: hashContent(this.#bundle),
      opening: { ...this.chosen, seed },
      actions: `${invulnerable ? '!invulnerable' : ''} ${actions}`.trim(),
    };
    this.play.watch(replay, Number(invulnerable) + skipped, true);
  }

  #chosenFirst(): Variant[] {
    return [this.chosen, ...this.variants.filter((one) => one !== this.chosen)];
  }

  #fresh(variant: Variant): Answer | undefined {
    const answer = this.#answers.get(keyOf(variant));
    return answer?.question === this.#question ? answer : undefined;
  }

  /** In the order of what a designer needs to know. What only the Proof view shows waits for it. */
  #nextWork(isShown: boolean): { variant: Variant; stage: Stage } | undefined {
    const all = this.#chosenFirst();
    const lost = all.filter((one) => this.#fresh(one)?.proof?.verdict === 'unwinnable');
    const after = (variants: Variant[], done: Stage | undefined, stage: Stage) =>
      variants.flatMap((variant) =>
        this.#fresh(variant)?.stage === done ? { variant, stage } : [],
      );
    return [
      ...after([this.chosen, ...lost.slice(0, 1)], 'verdict', 'repairs'),
      ...after(all, undefined, 'verdict'),
      ...after(isShown ? [this.chosen] : [], 'repairs', 'whole'),
      ...after(all, 'verdict', 'repairs'),
    ][0];
  }

  /** Returns what aborts it. */
  #ask(worker: InterruptibleWorker, variant: Variant, stage: Stage): () => void {
    const question = this.#question;
    const controller = new AbortController();
    untrack(() => void this.#answer(worker, question, variant, stage, controller.signal));
    return () => controller.abort();
  }

  async #answer(
    worker: InterruptibleWorker,
    question: Question,
    variant: Variant,
    stage: Stage,
    signal: AbortSignal,
  ): Promise<void> {
    const key = keyOf(variant);
    const last = this.#answers.get(key);
    const isChosen = variant === this.chosen;
    const [own, other] = [key, keyOf(this.chosen)].map((one) => this.#wins[one]);
    const hints =
      this.#fresh(variant)?.hints ?? [own ?? [], other === own ? [] : (other ?? [])].flat();
    const isFirst = stage === 'verdict';
    try {
      // A search that the next key would break off costs its worker, which is slow to start anew.
      if (!isChosen || !isFirst || this.#isSlow) await spareTime();
      signal.throwIfAborted();
      const input = { ...question, choices: variant, hints, stage };
      const began = performance.now();
      const proof = await worker.ask('proveStage', input, signal).finally(() => {
        const isSlow = performance.now() - began > GRACE_MS.verdict;
        if (isChosen && isFirst) this.#isSlow = isSlow || (signal.aborted && this.#isSlow);
      });
      const isWon = proof.verdict === 'winnable';
      if (isFirst && isWon) this.#wins[key] = proof.actions;
      this.#answers.set(key, {
        question,
        stage,
        proof: isFirst ? patched(last?.proof, proof) : proof,
        // The other worker goes on from here, and need not find the win again.
        hints: isFirst && isWon && isChosen ? [proof.actions] : hints,
      });
    } catch (error) {
      if (signal.aborted) return;
      this.#answers.set(key, { question, stage: 'whole', hints, error: (error as Error).message });
    }
  }
}

export const [useProof, provideProof] = createContext<LiveProof>();
