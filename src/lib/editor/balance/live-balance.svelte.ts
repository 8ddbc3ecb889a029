import { createContext, untrack } from 'svelte';
import { DEFAULT_BOT, type BotName } from '../../analysis/bots/skills';
import { NO_CHECKPOINTS } from '../../analysis/simulate/run';
import type { Checked } from '../../content/checker';
import type { Bundle, Choices } from '../../model/bundle';
import { defaultDifficulty, difficultiesOf } from '../../model/resolve';
import { printAction } from '../../play/actions';
import { hashContent } from '../../play/fingerprint';
import { ENGINE_VERSION, REPLAY_FORMAT } from '../../replay/replay';
import type { Panes } from '../panes/panes.svelte';
import type { PlayTest } from '../play/play-test.svelte';
import type { LiveProof } from '../proof/live-proof.svelte';
import { notify } from '../ui/notices.svelte';
import { Preference } from '../ui/preference.svelte';
import { pool } from '../workers/pool';
import type { ProjectState } from '../workspace/project-state.svelte';
import { LiveWorth } from './live-worth.svelte';
import { LEAST_RUNS, Scheduler } from './scheduler.svelte';
import { Series } from './series.svelte';
import { Tuning } from './tuning.svelte';

/** What the badge is worth, since it is paid for after every edit. */
const FOR_BADGE = { runs: 100, mostMs: 10_000 };

/** A fight is shown from this many turns before its first blow. */
const LEAD_IN = 2;

/** How the bots fare in the open project, kept up with its edits. Make one while a component is being set up. */
export class LiveBalance {
  bot = $state<BotName>(DEFAULT_BOT);
  wanted = $state.raw<Choices>({});
  /** The snapshot that the Balance page compares the game with. */
  comparedWith = $state.raw<{ id: string; checked: Checked }>();
  readonly whileEditing = new Preference('bots-play', true);
  readonly scheduler: Scheduler;
  readonly tuning: Tuning;
  readonly worth: LiveWorth;
  readonly #series = new WeakMap<Bundle, Record<string, Series>>();
  #lastShown: Series | undefined;
  #rivals = $state.raw<(() => boolean)[]>([]);

  constructor(
    private readonly project: ProjectState,
    panes: Pick<Panes, 'undo'>,
    private readonly play: Pick<PlayTest, 'watch'>,
    private readonly proof: LiveProof,
  ) {
    this.tuning = new Tuning(project, panes, () => this.series.setup);
    this.worth = new LiveWorth(project, (paths) => this.seriesOf(this.choices, undefined, paths));
    const isPaused = $derived(
      proof.isBlocked || this.#rivals.some((isBusy) => isBusy()) || this.tuning.isBusy,
    );
    this.scheduler = new Scheduler(() => isPaused);
    this.scheduler.order(() =>
      this.whileEditing.value ? [{ series: this.series, ...FOR_BADGE }] : [],
    );
  }

  /** Bots wait while other work needs the cores, for as long as the component that calls this lives. */
  yieldTo(isBusy: () => boolean): void {
    $effect(() => {
      this.#rivals = [...untrack(() => this.#rivals), isBusy];
      return () => (this.#rivals = this.#rivals.filter((one) => one !== isBusy));
    });
  }

  get isBlocked(): boolean {
    return this.proof.isBlocked;
  }

  /** Then runs are judged by the depth that they reach. */
  get isEndless(): boolean {
    return this.proof.proof?.isEndless ?? false;
  }

  /** A game with no heroes to choose from has the one of `game.yaml`, which has no id. */
  get heroes(): (string | undefined)[] {
    const ids = Object.keys(this.project.checked.content.heroes);
    return ids.length > 0 ? ids : [undefined];
  }

  get choices(): Choices & { difficulty: string } {
    const { bundle } = this.project.checked;
    const { difficulty, hero } = this.wanted;
    return {
      difficulty:
        difficultiesOf(bundle).find((name) => name === difficulty) ?? defaultDifficulty(bundle),
      hero: this.heroes.includes(hero) ? hero : this.heroes[0],
    };
  }

  /** Of the game as it is now, with the chosen bot, difficulty and hero. */
  readonly series: Series = $derived.by(() => this.seriesOf(this.choices));

  /** The same, or the one before it while it has too few runs to say anything. */
  readonly shown: Series | undefined = $derived.by(() => {
    if (this.series.runs.length >= LEAST_RUNS) this.#lastShown = this.series;
    // An earlier game's win rate would contradict "Not winnable".
    const isOutdated = this.#lastShown !== this.series && this.proof.summary.tone === 'error';
    return isOutdated ? undefined : this.#lastShown;
  });

  seriesOf(choices: Choices, bundle = this.project.checked.bundle, paths: string[] = []): Series {
    const known = this.#series.get(bundle) ?? {};
    const { bot } = this;
    this.#series.set(bundle, known);
    const key = JSON.stringify([bot, choices.difficulty, choices.hero, paths]);
    return (known[key] ??= new Series({ bundle, choices, bot }, paths));
  }

  /** With `turn`, it starts just before that. */
  async watch({ setup }: Series, seed: number, turn?: number): Promise<void> {
    try {
      const from = turn === undefined ? 0 : turn - LEAD_IN;
      const { actions, position } = await pool.ask('recordRun', { ...setup, seed, turn: from });
      const replay = {
        format: REPLAY_FORMAT,
        engine: ENGINE_VERSION,
        content: hashContent(setup.bundle),
        opening: { ...setup.choices, overrides: [NO_CHECKPOINTS], seed },
        actions: actions.map(printAction).join(' '),
      };
      const earlier = this.comparedWith?.checked;
      const played = earlier?.bundle === setup.bundle ? earlier : undefined;
      this.play.watch(replay, position, turn === undefined, played);
    } catch (error) {
      notify(`Run ${seed} cannot be shown. ${(error as Error).message}`, 'error');
    }
  }
}

export const [useBalance, provideBalance] = createContext<LiveBalance>();
