import { directionToward, distance, neighbor } from '../../grid/directions';
import type { Direction, Point } from '../../grid/directions';
import { clamp } from '../../model/decimal';
import { commandOf, directionOf, type Command } from '../keys';
import type { Run } from '../run.svelte';
import { Walker } from '../walker';

/** Kept from one game to the next. */
export const preferences = $state({ classic: false });

/** Turns keys and clicks into actions, and holds what the player has open. */
export class Controls {
  panel = $state<'inventory' | 'trade' | 'help'>();
  /** While set, movement keys move this cell and not the hero. */
  looking = $state.raw<Point>();
  hovered = $state.raw<Point>();

  private readonly walker: Walker;
  private hasFailedToQuit = false;

  constructor(
    private readonly run: Run,
    private readonly onquit: () => void,
  ) {
    this.walker = new Walker(run);
  }

  /** Returns whether the key meant anything. */
  press(event: KeyboardEvent): boolean {
    this.stop();
    const command = commandOf(event);
    if (this.panel) {
      if (command !== this.panel && command !== 'quit') return false;
      this.command(command);
      return true;
    }
    const direction = directionOf(event);
    if (command) this.command(command);
    else if (direction) this.move(direction);
    else if (event.key === 'Escape' && this.looking) this.looking = undefined;
    else return false;
    this.hovered = undefined;
    return true;
  }

  command(command: Command): void {
    const { run, walker } = this;
    this.stop();
    if (command !== 'look') this.looking = undefined;
    const wasOpen = this.panel === command;
    this.panel = undefined;
    if (wasOpen) return;
    switch (command) {
      case 'pickUp':
        return run.act({ type: 'pickup' });
      case 'wait':
        return run.act({ type: 'wait' });
      case 'explore':
        return walker.explore();
      case 'toStairs':
        return walker.walkToStairs();
      case 'look':
        return this.lookAtNext();
      case 'glyphs':
        preferences.classic = !preferences.classic;
        return;
      case 'quit':
        return void this.quit();
      default:
        if (command === 'trade' && run.view.offers.length === 0) run.tell(run.game.say('noTrade'));
        else this.panel = command;
    }
  }

  pick(cell: Point): void {
    const { world } = this.run;
    const { hero } = world.state;
    this.stop();
    if (this.looking) this.looking = cell;
    else if (distance(hero, cell) === 0) {
      this.command(world.itemsAt(hero).length > 0 ? 'pickUp' : 'wait');
    } else if (distance(hero, cell) === 1) this.move(directionToward(hero, cell)!);
    else this.walker.walkTo(cell);
    this.hovered = undefined;
  }

  stop(): void {
    this.walker.stop();
  }

  private move(direction: Direction): void {
    const { run, looking } = this;
    if (looking) {
      const { width, height } = run.world.terrain.map;
      const { x, y } = neighbor(looking, direction);
      this.looking = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
      return;
    }
    run.act({ type: 'step', direction });
    const { events, offers } = run.view;
    const met = events.find((event) => event.type === 'met');
    const hasOffer = met && 'target' in met && offers.some((o) => o.trader.id === met.target.id);
    if (hasOffer) this.panel = 'trade';
  }

  /** Goes through what is in sight, creatures first and nearest first, and then stops looking. */
  private lookAtNext(): void {
    const { world } = this.run;
    const { hero, floor } = world.state;
    const { walls } = world.terrain;
    const cellsOf = (things: Point[]): number[] =>
      things
        .filter((thing) => world.isVisible(thing))
        .sort((a, b) => distance(hero, a) - distance(hero, b))
        .map((thing) => walls.cellAt(thing));
    const all = [...cellsOf(floor.creatures), ...cellsOf(floor.items), walls.cellAt(hero)];
    const cells = all.filter((cell, index) => all.indexOf(cell) === index);
    const next = cells[this.looking ? cells.indexOf(walls.cellAt(this.looking)) + 1 : 0];
    this.looking = next === undefined ? undefined : walls.pointOf(next);
  }

  private async quit(): Promise<void> {
    const { run } = this;
    if ((await run.save()) || this.hasFailedToQuit) return this.onquit();
    this.hasFailedToQuit = true;
    run.tell(run.game.say('quitUnsaved'), 'bad');
  }
}
