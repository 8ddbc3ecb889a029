import {
  PLAY_DATA_FORMAT,
  type RunRecord,
  type SavedGame,
  type SaveStore,
  type Score,
  type Written,
} from '../storage/save-store';

/** No later time can be shown as a date. */
const LAST_DATE = 8.64e15;

/** Storage can be edited or cut short, so a record is looked over before it is shown. */
export const isReadable = (record: SavedGame | Score): boolean =>
  typeof record.choices?.name === 'string' &&
  typeof record.choices.difficulty === 'string' &&
  [record.time, record.depth, record.turn].every(Number.isFinite) &&
  Math.abs(record.time) <= LAST_DATE;

const deepestFirst = (a: Score, b: Score): number =>
  b.depth - a.depth || Number(b.won) - Number(a.won) || a.turn - b.turn || a.time - b.time;

/** A store as the screens use it: lists in order, and a failure kept to be shown. */
export class Archive {
  /** Why the last write, or a read since, failed. */
  failure = $state<string>();

  /** Whether the scores that were last read left out some that a later release wrote. */
  hasNewerScores = $state(false);

  /** Whether the last record was not written, since its run has gone on or ended in another tab. */
  isSuperseded = $state(false);

  constructor(private readonly store: SaveStore) {}

  /** Newest first, with the unreadable ones last. */
  async saves(): Promise<SavedGame[]> {
    const saves = await this.read(() => this.store.saves());
    return saves.sort((a, b) => (b.time || 0) - (a.time || 0));
  }

  async scores(): Promise<Score[]> {
    const scores = await this.read(() => this.store.scores());
    const known = scores.filter(({ format }) => !(format > PLAY_DATA_FORMAT));
    this.hasNewerScores = known.length < scores.length;
    return known.filter(isReadable).sort(deepestFirst);
  }

  async records(): Promise<RunRecord[]> {
    return [...(await this.saves()), ...(await this.scores())];
  }

  save(game: SavedGame): Promise<boolean> {
    return this.write(() => this.store.save(game));
  }

  deleteSave(id: string): Promise<boolean> {
    return this.write(() => this.store.deleteSave(id));
  }

  finish(score: Score): Promise<boolean> {
    return this.write(() => this.store.finish(score));
  }

  private async read<T>(work: () => Promise<T[]>): Promise<T[]> {
    try {
      return await work();
    } catch (error) {
      this.fail(error);
      return [];
    }
  }

  private async write(work: () => Promise<Written | void>): Promise<boolean> {
    try {
      this.isSuperseded = (await work()) === 'superseded';
      this.failure = undefined;
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  private fail(error: unknown): void {
    this.failure = error instanceof Error ? error.message : String(error);
  }
}
