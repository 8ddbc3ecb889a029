// Gives every layer and object an id of its own, in the order in which Tiled would.
import { allLayers } from '../layers';
import type { Layer, Sourced } from '../model';
import type { Origin } from '../origin';

type Identified = Sourced & { readonly id: number };

function mend(origin: Origin, key: string, from: number | undefined, to: number): void {
  (origin.mended ??= new Map()).set(key, { from, to });
}

class Counter {
  private readonly used = new Set<number>();
  private next: number;
  private hasAdded = false;

  constructor(
    things: readonly Identified[],
    private readonly stated: number | undefined,
  ) {
    this.next = things.reduce((next, { id }) => Math.max(next, id + 1), stated || 1);
  }

  identify<T extends Identified>(thing: T): T {
    if (thing.id > 0 && !this.used.has(thing.id)) {
      this.used.add(thing.id);
      return thing;
    }
    if (thing.id > 0) mend(thing.origin!, 'id', thing.id, this.next);
    else this.hasAdded = true;
    return { ...thing, id: this.next++ };
  }

  finish(map: Origin, key: string): number {
    if (!this.hasAdded && this.next !== this.stated) mend(map, key, this.stated, this.next);
    return this.next;
  }
}

export function withIds(
  layers: readonly Layer[],
  stated: { nextLayerId?: number; nextObjectId?: number },
  map: Origin,
): { layers: Layer[]; nextLayerId: number; nextObjectId: number } {
  const all = allLayers(layers);
  const objects = all.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []));
  const layerIds = new Counter(all, stated.nextLayerId);
  const objectIds = new Counter(objects, stated.nextObjectId);
  const identify = (read: Layer): Layer => {
    const layer = layerIds.identify(read);
    if (layer.kind === 'group') return { ...layer, layers: layer.layers.map(identify) };
    if (layer.kind !== 'objects') return layer;
    return { ...layer, objects: layer.objects.map((object) => objectIds.identify(object)) };
  };
  return {
    layers: layers.map(identify),
    nextLayerId: layerIds.finish(map, 'nextLayerId'),
    nextObjectId: objectIds.finish(map, 'nextObjectId'),
  };
}
