import type { World } from '../../core/world';
import type { Battle } from '../../state/modes';
import { takeSpoils } from '../../systems/experience';

export function endBattle(world: World, { spoils }: Battle, how: 'battleWon' | 'fled'): void {
  const { state, floor } = world;
  state.modes.pop();
  for (const guest of floor.creatures) {
    if (!guest.isGuest) continue;
    for (const item of guest.inventory) world.putDown(item, guest);
    world.remove(guest);
  }
  world.emit({ type: how });
  if (how === 'battleWon') return takeSpoils(world, spoils);
  // What a scene does after its battle is for the victor.
  state.modes = state.modes.filter(({ type }) => type !== 'scene');
}
