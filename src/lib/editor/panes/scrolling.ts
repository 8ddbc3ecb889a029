/** A browser forgets how far things were scrolled once they leave the page, as a tab's content does. */
export class ScrollMemory {
  /** By the way to each element from the root. */
  readonly #offsets = new Map<string, [left: number, top: number]>();

  constructor(private readonly root: HTMLElement) {}

  note({ target }: Event): void {
    if (!(target instanceof Element) || !target.isConnected) return;
    const way: number[] = [];
    for (let at = target; at !== this.root && at.parentElement; at = at.parentElement)
      way.unshift([...at.parentElement.children].indexOf(at));
    this.#offsets.set(way.join(), [target.scrollLeft, target.scrollTop]);
  }

  clear(): void {
    this.#offsets.clear();
  }

  restore(): void {
    for (const [way, [left, top]] of this.#offsets) {
      way
        .split(',')
        .reduce<Element | undefined>((at, index) => at?.children[Number(index)], this.root)
        ?.scrollTo(left, top);
    }
  }
}
