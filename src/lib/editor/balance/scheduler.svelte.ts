import { untrack } from 'svelte';
import { onEveryWorker, timeForBots } from './bot-pool';
import { FIRST_RUNS, type Series } from './series.svelte';

export interface Order {
  series: Series;
  runs: number;
  /** For a game whose runs are slow: it may stop short once the workers have spent this long. */
  mostMs?: number;
}

/** Fewer runs than this say too little to be shown as a rate. */
export const LEAST_RUNS = 10;

/** Bots wait this long after an edit, so that typing and the proof have the cores first. */
const DELAY_MS = 150;

function isOpen({ series: { pace, error }, runs, mostMs = Infinity }: Order): boolean {
  const isTooDear = pace.taken >= LEAST_RUNS && pace.spentMs > mostMs;
  return error === undefined && pace.taken < runs && !isTooDear;
}

/** In rounds, so that all get a first answer before any is refined, and a worker keeps to one game for a while. */
function nextOf(orders: Order[]): Order | undefined {
  function roundOf({ series }: Order): number {
    const { pace, paths } = series;
    // Each seed with things inert is many runs. Its first answer waits only for the first order's.
    if (paths.length > 0) return Math.floor(pace.taken / LEAST_RUNS) - 1;
    const round = Math.floor(pace.taken / FIRST_RUNS);
    return round === 0 && series === orders[0]?.series ? -2 : round;
  }
  return orders.filter(isOpen).sort((a, b) => roundOf(a) - roundOf(b))[0];
}

/** Shares the bots among all who want runs. Make one while a component is being set up. */
export class Scheduler {
  #askers = $state.raw<(() => Order[])[]>([]);
  #status = $state<'busy' | 'done' | 'cancelled'>('done');
  #round = $state(0);
  #controller = new AbortController();
  readonly #orders = $derived(this.#askers.flatMap((ask) => ask()));

  constructor(isPaused: () => boolean) {
    $effect(() => {
      void this.#round;
      const orders = isPaused() ? [] : this.#orders;
      const controller = (this.#controller = new AbortController());
      this.#status = untrack(() => orders.some(isOpen)) ? 'busy' : 'done';
      const timer = setTimeout(() => this.#play(orders, controller.signal), DELAY_MS);
      return () => (clearTimeout(timer), controller.abort());
    });
  }

  /** For as long as the component that calls it lives. Of orders that are as far along, the first goes first. */
  order(ask: () => Order[]): void {
    $effect(() => {
      this.#askers = [...untrack(() => this.#askers), ask];
      return () => (this.#askers = this.#askers.filter((one) => one !== ask));
    });
  }

  get isBusy(): boolean {
    return this.#status === 'busy';
  }

  get isCancelled(): boolean {
    return this.#status === 'cancelled';
  }

  get error(): string | undefined {
    return this.#orders.find(({ series }) => series.error !== undefined)?.series.error;
  }

  /** From 0 to 1. */
  get progress(): number {
    const sum = (of: (order: Order) => number): number =>
      this.#orders.reduce((total, order) => total + of(order), 0);
    return (
      sum(({ series, runs }) => Math.min(runs, series.runs.length)) / (sum(({ runs }) => runs) || 1)
    );
  }

  cancel(): void {
    this.#controller.abort();
    this.#status = 'cancelled';
  }

  restart(): void {
    this.#round++;
  }

  async #play(orders: Order[], signal: AbortSignal): Promise<void> {
    await onEveryWorker(async (worker) => {
      await timeForBots();
      const order = signal.aborted ? undefined : nextOf(orders);
      await order?.series.playSome(order.runs, worker, signal);
      return order !== undefined;
    });
    if (signal.aborted) return;
    for (const { series } of orders) series.show();
    this.#status = 'done';
  }
}
