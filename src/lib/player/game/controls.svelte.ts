import type { Answer } from '../../engine';
import {
  directionToward,
  distance,
  isAt,
  neighbor,
  type Direction,
  type Point,
} from '../../grid/directions';
import { clamp } from '../../model/decimal';
import { abilityName } from '../../play/narrate';
import { commandOf, directionOf, numberOf, type Command } from '../keys';
import { toggle } from '../preferences.svelte';
import { SaveAndQuit } from '../save-and-quit';
import type { Run } from '../run.svelte';
import { Walker } from '../walker';

type Aiming = Answer<'aimOf'> & { name: string; cursor: Point };

/** Turns keys and clicks into actions, and holds what the player has open. */
export class Controls {
  panel = $state<'inventory' | 'trade' | 'help'>();
  /** While set, movement keys move this cell and not the hero. */
  looking = $state.raw<Point>();
  hovered = $state.raw<Point>();
  /** While set, movement keys and the mouse move its cursor. */
  aiming = $state.raw<Aiming>();
  /** The id of the creature that the inspector shows. */
  inspecting = $state<number>();

  private readonly walker: Walker;
  private readonly saveAndQuit: SaveAndQuit;
  private knowsToSqueeze = false;

  constructor(
    private readonly run: Run,
    onquit: () => void,
  ) {
    this.saveAndQuit = new SaveAndQuit(run, onquit);
    this.walker = new Walker(run, (direction) => this.step(direction));
  }

  /** Returns whether the key meant anything. */
  press(event: KeyboardEvent): boolean {
    this.stop();
    const command = commandOf(event, 'grid', this.run.game.content.undo);
    if (this.panel) {
      if (command !== this.panel && command !== 'quit') return false;
      this.command(command);
      return true;
    }
    if (this.aiming && this.pressAiming(event, this.aiming)) return true;
    const direction = directionOf(event);
    const ability = this.run.view.abilities[numberOf(event) ?? -1];
    if (command) this.command(command);
    else if (direction) this.move(direction);
    else if (ability) this.useAbility(ability.id);
    else if (event.key === 'Escape' && this.looking) this.looking = undefined;
    else if (event.key === 'Escape' && this.run.notice.length > 0) this.run.notice = [];
    else if (event.key === 'Escape' && this.inspecting !== undefined) this.inspecting = undefined;
    else return false;
    this.hovered = undefined;
    return true;
  }

  command(command: Command): void {
    const { run, walker } = this;
    this.stop();
    if (command !== 'look') this.looking = undefined;
    this.aiming = undefined;
    const wasOpen = this.panel === command;
    this.panel = undefined;
    if (wasOpen) return;
    switch (command) {
      case 'pickUp':
        return run.act({ type: 'pickup' });
      case 'wait':
        return run.act({ type: 'wait' });
      case 'rest':
        return walker.rest();
      case 'undo':
        return run.undo();
      case 'restart':
        return run.act({ type: 'restart' });
      case 'explore':
        return walker.explore();
      case 'toStairs':
        return walker.walkToStairs();
      case 'toUpstairs':
        return walker.walkToStairs('upstairs');
      case 'look':
        return this.lookAtNext();
      case 'glyphs':
        return toggle('classic');
      case 'sound':
        return toggle('sound');
      case 'quit':
        return void this.saveAndQuit.quit();
      default:
        if (command === 'trade' && run.view.offers.length === 0) run.log.add(run.say('noTrade'));
        else this.panel = command;
    }
  }

  /** Takes an action, or first brings up the targeting cursor if it must be aimed. */
  begin(action: Answer<'aimOf'>['action']): void {
    const { world } = this.run;
    const { x, y } = world.state.hero;
    const aim = world.aimOf(action);
    this.stop();
    this.looking = undefined;
    const name =
      action.type === 'ability'
        ? abilityName(world.game, action.ability)
        : world.nameOfCopy(world.pickedCopy(action) ?? { ref: action.item });
    this.aiming = aim && { ...aim, name, cursor: world.aimTargets(aim)[0] ?? { x, y } };
    if (aim && this.run.view.talk) this.run.act({ type: 'leave' });
    if (aim) this.run.notice = [];
    else this.run.act(action);
    if (aim || action.type === 'ability') this.panel = undefined;
  }

  useAbility(ability: string): void {
    const action = { type: 'ability', ability } as const;
    const aimed = this.aiming?.action;
    if (aimed?.type === 'ability' && aimed.ability === ability) return this.fire();
    if (this.run.view.abilities.find(({ id }) => id === ability)!.isReady)
      return this.begin(action);
    // The engine refuses it, and says why.
    this.run.act(action);
  }

  hover(cell: Point | undefined): void {
    this.hovered = cell;
    if (cell && this.aiming) this.aiming = { ...this.aiming, cursor: cell };
  }

  fire(): void {
    const { run, aiming } = this;
    if (!aiming) return;
    const { action, cursor } = aiming;
    if (!run.world.aimPreview(aiming, cursor).landing) return run.log.add(run.say('cannotAim'));
    this.aiming = undefined;
    run.act({ ...action, aim: { x: cursor.x, y: cursor.y } });
  }

  swipe(direction: Direction): void {
    this.stop();
    this.move(direction);
  }

  pick(cell: Point, byFinger = false): void {
    const { world } = this.run;
    const { hero } = world.state;
    this.stop();
    if (this.aiming) {
      // A finger cannot hover, so its first tap only shows what would be hit.
      const isSure = !byFinger || isAt(cell, this.aiming.cursor);
      this.hover(cell);
      if (isSure) this.fire();
    } else if (this.inspect(cell)) this.looking = undefined;
    else if (this.looking) this.looking = cell;
    else if (distance(hero, cell) === 0) {
      this.command(world.itemsAt(hero).length > 0 ? 'pickUp' : 'wait');
    } else if (world.terrain.isWithinReach(hero, cell)) this.move(directionToward(hero, cell)!);
    else this.walker.walkTo(cell);
    this.hovered = undefined;
  }

  stop(): void {
    this.walker.stop();
  }

  private pressAiming(event: KeyboardEvent, aiming: Aiming): boolean {
    const targets = this.run.world.aimTargets(aiming);
    if (event.key === 'Escape') this.aiming = undefined;
    else if (event.key === 'Enter' || commandOf(event) === 'wait') this.fire();
    else if (event.key === 'Tab' && targets.length > 0) {
      const index = targets.findIndex((target) => isAt(target, aiming.cursor));
      const next = event.shiftKey ? Math.max(0, index) - 1 : index + 1;
      this.aiming = { ...aiming, cursor: targets.at(next % targets.length)! };
    } else return false;
    return true;
  }

  /** Returns whether that brought another creature into the inspector. */
  private inspect(cell: Point): boolean {
    const { world } = this.run;
    const creature =
      world.game.options.inspected && world.isVisible(cell) && world.creatureAt(cell);
    if (!creature || creature.kind === 'hero' || creature.id === this.inspecting) return false;
    this.inspecting = creature.id;
    return true;
  }

  private move(direction: Direction): void {
    const { run, looking, aiming } = this;
    const from = aiming?.cursor ?? looking;
    if (!from) return this.step(direction);
    const { width, height } = run.world.terrain.map;
    const { x, y } = neighbor(from, direction);
    const cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    if (aiming) this.aiming = { ...aiming, cursor };
    else this.inspect((this.looking = cursor));
  }

  private step(direction: Direction): void {
    const { run } = this;
    const to = neighbor(run.world.state.hero, direction);
    run.act({ type: 'step', direction });
    const { world, view } = run;
    const met = world.creatureAt(to);
    if (!met || met.id !== world.state.greeted || view.talk) return;
    if (view.offers.some(({ trader }) => trader === met)) this.panel = 'trade';
    if (!world.statsOf(met).moves || this.knowsToSqueeze) return;
    this.knowsToSqueeze = true;
    run.log.add(run.say('squeezeHint'));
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
    const all = [
      ...cellsOf(world.creaturesInSight()),
      ...cellsOf([...floor.items, ...world.knownLurkers()]),
      walls.cellAt(hero),
    ];
    const cells = all.filter((cell, index) => all.indexOf(cell) === index);
    const next = cells[this.looking ? cells.indexOf(walls.cellAt(this.looking)) + 1 : 0];
    this.looking = next === undefined ? undefined : walls.pointOf(next);
    if (this.looking) this.inspect(this.looking);
  }
}
