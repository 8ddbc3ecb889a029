import type { Run } from './run.svelte';

/** Saves and leaves. If the save fails, it says so and leaves only when asked again. */
export class SaveAndQuit {
  private hasFailed = false;

  constructor(
    private readonly run: Run,
    private readonly onquit: () => void,
  ) {}

  async quit(): Promise<void> {
    const { run } = this;
    if ((await run.save()) || this.hasFailed) return this.onquit();
    this.hasFailed = true;
    run.log.add(run.say('quitUnsaved'), 'bad');
  }
}
