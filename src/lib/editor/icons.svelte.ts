import url from '@iconify-json/game-icons/icons.json?url';
import { mapValues } from '../model/data';
import { pathOfIcon } from '../render/icon-path';
import { Sheets } from '../render/sheets';
import { Sprites, type Icons } from '../render/sprites';
import { notify } from './ui/notices.svelte';

/** The whole icon set. It is large, so it is fetched when first asked for and drawn once it comes. */
class IconSet {
  #paths = $state.raw<Icons>();
  #loading: Promise<Icons> | undefined;

  /** Those of the open project. */
  sheets = $state.raw(new Sheets());
  readonly sprites = $derived(new Sprites(this.paths, this.sheets));
  /** Missing until the set has come. */
  readonly names = $derived(this.#paths && new Set(Object.keys(this.#paths)));

  get paths(): Icons {
    void this.load();
    return this.#paths ?? {};
  }

  load(): Promise<Icons> {
    return (this.#loading ??= this.#fetch());
  }

  async #fetch(): Promise<Icons> {
    try {
      const { icons } = (await (await fetch(url)).json()) as {
        icons: Record<string, { body: string }>;
      };
      return (this.#paths = mapValues(icons, (icon) => pathOfIcon(icon) ?? ''));
    } catch {
      notify('The icons could not be loaded, so glyphs stand in for them.', 'error');
      return {};
    }
  }
}

export const icons = new IconSet();
