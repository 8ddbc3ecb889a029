// Stands in for the chosen tool while an object is being picked for a link.
import { objectAt } from './objects';
import type { Begin } from './tool';

export const linking: Begin = (context) => ({
  move: (at) => (context.ghost = objectAt(context, at)?.box),
  press: () => ({
    release(at) {
      const id = objectAt(context, at)?.id;
      if (id === undefined) return;
      context.picking?.(id);
      context.picking = undefined;
    },
  }),
});
