import type { Format } from '../../model/format';
import { GAME, type Place } from '../workspace/place';
import type { View } from './view';

/** Finds the view of a place, and goes between places and their part of the URL. */
export class ViewRegistry {
  readonly all: readonly View<Place>[];

  constructor(
    views: readonly { type: Place['type'] }[],
    private readonly format: () => Format,
  ) {
    // Each is only ever handed places of its own type.
    this.all = views as View<Place>[];
  }

  of(place: Place): View<Place> {
    const view = this.all.find(({ type }) => type === place.type);
    if (!view) throw new Error(`There is no view "${place.type}".`);
    return view;
  }

  /** Those that a project has a use for. */
  offeredIn({ isDataOnly }: { isDataOnly: boolean }): View<Place>[] {
    return this.all.filter(({ isAboutPlay }) => !(isDataOnly && isAboutPlay));
  }

  titleOf(place: Place): string {
    return this.of(place).title(place);
  }

  encode(place: Place): string {
    return this.of(place).encode(place).map(encodeURIComponent).join('/');
  }

  /** What no view knows leads to the game's settings. */
  decode(address: string): Place {
    try {
      const steps = address.split('/').map(decodeURIComponent);
      return this.all.map((view) => view.decode(steps, this.format())).find(Boolean) ?? GAME;
    } catch (error) {
      if (error instanceof URIError) return GAME;
      throw error;
    }
  }
}
