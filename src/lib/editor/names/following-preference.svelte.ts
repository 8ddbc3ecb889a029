import type { Bundle } from '../../model/bundle';
import { renamesBetween, type Renamer, type Renaming } from '../../model/renames';
import { renamerSince } from '../../names/renamers';
import { Preference } from '../ui/preference.svelte';

/** A choice that this browser remembers, whose names follow the project's renames. */
export class FollowingPreference<T> {
  readonly #kept: Preference<T>;
  /** Those that the project had recorded when the choice was made. */
  readonly #renames: Preference<Renaming[]>;

  constructor(
    name: string,
    fallback: T,
    private readonly bundle: () => Bundle,
    private readonly follow: (value: T, rename: Renamer) => T,
  ) {
    this.#kept = new Preference(name, fallback);
    this.#renames = new Preference<Renaming[]>(`renames-of:${name}`, []);
  }

  get value(): T {
    const then = { renames: this.#renames.value };
    const bundle = this.bundle();
    const { undone, done } = renamesBetween(then, bundle);
    const { value } = this.#kept;
    return undone.length + done.length > 0 ? this.follow(value, renamerSince(then, bundle)) : value;
  }

  set value(value: T) {
    this.#kept.value = value;
    this.#renames.value = this.bundle().renames ?? [];
  }
}
