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
  /** The next id as Tiled counts, with no regard for those that are taken. */
  private counted: number | undefined;
  /** The next id that is sure to be free. */
  private next: number;

  constructor(things: readonly Identified[], stated: number | undefined) {
    const lacking = things.filter(({ id }) => id <= 0).length;
    this.counted = stated;
    this.next = things.reduce((next, { id }) => Math.max(next, id + 1), (stated || 1) + lacking);
  }

  identify<T extends Identified>(thing: T): T {
    const id = thing.id > 0 ? thing.id : this.count();
    if (this.used.has(id)) {
      mend(thing.origin!, 'id', id, this.next);
      return { ...thing, id: this.next++ };
    }
    this.used.add(id);
    return id === thing.id ? thing : { ...thing, id };
  }

  finish(map: Origin, key: string): number {
    if (this.next !== this.counted) mend(map, key, this.counted, this.next);
    return this.next;
  }

  private count(): number {
    const id = this.counted || 1;
    this.counted = id + 1;
    return id;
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
