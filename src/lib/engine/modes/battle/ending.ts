import type { World } from '../../core/world';
import { takeSpoils } from '../../systems/experience';

export function endBattle(world: World, how: 'battleWon' | 'fled'): void {
  const { state, floor } = world;
  const { spoils } = world.battle!;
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
