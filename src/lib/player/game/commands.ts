// The commands that the toolbar and the help offer.
import { countsMoves, featuresOf, timeHeals } from '../features';
import type { Command } from '../keys';
import type { Run } from '../run.svelte';

export function isOffered({ game, view, world }: Run, command: Command): boolean {
  const { creatures, items } = featuresOf(game);
  const isPuzzle = countsMoves(game.content, world.level) && !world.level.fog;
  const offered: Partial<Record<Command, boolean>> = {
    undo: game.content.undo,
    restart: view.canRestart,
    pickUp: items,
    inventory: items,
    trade: creatures,
    wait: creatures || !isPuzzle,
    rest: timeHeals(world),
    look: creatures || items || !isPuzzle,
    explore: !isPuzzle,
    toStairs: !isPuzzle,
    toUpstairs: world.terrain.fixtures.some((one) => one.class === 'upstairs'),
  };
  return offered[command] ?? true;
}

export function labelOf({ game, isTest, say }: Run, command: Command): string {
  if (command !== 'quit') return say(command);
  return say(isTest ? 'quitTest' : game.content.levelList ? 'levels' : 'quit');
}
