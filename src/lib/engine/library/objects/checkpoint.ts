import { defineObject, when } from '../../core/object';
import { snapshot } from '../../state/checkpoints';

const fields = { when } as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    checkpoint: typeof fields;
  }
}

export const checkpoint = defineObject('checkpoint', {
  help: 'Where a game with "death: checkpoint" saves.',
  fields,
  glyph: '&',
  tile: () => 'checkpoint',
  footprint: () => ({ adds: [{ what: 'checkpoint' }] }),
  isSafe: () => true,
  isInert: ({ game }) => game.content.death !== 'checkpoint',
  trigger: () => 'cell',
  arrive(world) {
    if (world.game.content.death !== 'checkpoint') return;
    world.state.checkpoint = snapshot(world.state);
    world.emit({ type: 'checkpointReached' });
  },
});
