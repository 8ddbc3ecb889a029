/** A small choice that this browser remembers, such as a pane's width. */
export class Preference<T> {
  #value: T;
  readonly #key: string;

  constructor(name: string, fallback: T) {
    this.#key = `delvewright:${name}`;
    this.#value = $state.raw(this.#read() ?? fallback);
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Where storage is refused, the choice lasts until the page is closed.
    }
  }

  #read(): T | null {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? 'null') as T | null;
    } catch {
      return null;
    }
  }
}
